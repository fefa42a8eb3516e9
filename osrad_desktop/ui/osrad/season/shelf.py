"""The seasons in the save file: opened, started, exported and deleted."""

import time
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, RIGHT, band, text
from osrad_desktop.art.ink import dot
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.panels.host import paint_star_row
from osrad_desktop.art.osrad.panels.plots import paint_backdrop
from osrad_desktop.art.osrad.panels.versus import paint_face
from osrad_desktop.art.theme import BONE, DIM, LINE, PANEL, SKATER_COLOURS, SUN, Face, faded
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.store import seasons
from osrad_desktop.store.bin_listing import BIN_DAYS
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.season_listing import ListedSeason
from osrad_desktop.ui.app.export_dialog import why_not_export
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.recently_deleted import recently_deleted
from osrad_desktop.ui.app.season_export import export_season
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, page
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.season.shelf_start import NewSeason

_ROWS = 3
_HOST_PITCH = 152


def _paint_season(painter: QPainter, rect: QRectF, look: Look, season: Season | None, name: str, played: str) -> None:
    """One that cannot be read has no pictures."""
    card(painter, rect, look, SUN)
    text(painter, band(rect, 10, 44), look.key, 28, DIM, Face.BOLD, RIGHT)
    text(painter, band(rect, 54, 38, 240, 22), played, 28, DIM, align=RIGHT)
    text(painter, band(rect, 6, 52, 240, 60), name, 42, BONE, Face.MARKER)
    text(painter, band(rect, 54, 38, 240, 220), look.label, 28, SUN, Face.BOLD)
    if not season:
        return
    paint_face(painter, QRectF(14, 10, 210, rect.height() - 36), season.skater, SKATER_COLOURS[0], None)
    for place, fixture in enumerate(season.fixtures):
        left = 240 + place * _HOST_PITCH
        is_open = season.is_open(fixture.number)
        colour = DISTRICTS[fixture.host.local.key].colour if is_open else LINE
        face = QRectF(left + 14, 98, 108, 108)
        paint_face(painter, face, fixture.host, colour, None)
        if is_open:
            paint_star_row(painter, QRectF(left, 212, 136, 28), len(season.stars_of(fixture.number)), len(Star))
        else:
            dot(painter, face.center().x(), face.center().y() + 3, 62, faded(PANEL, 0.78))


class Shelf(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self._pager = Pager(ui.refresh)
        self._listed = seasons.seasons(ui.store)
        # Each is read when its page is first shown.
        self._read: dict[str, Season | None] = {}
        self._news = ""

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        parts = Parts(ui)
        ui.picture(WHOLE, paint_backdrop, solid=True)
        rows = [self._row(parts, one, key) for key, one in enumerate(self._pager.shown(self._listed, _ROWS), 1)]
        nothing = centred(parts.line("No season yet. Eight Legends are waiting.", 44, BONE, Face.MARKER, CENTRE))
        new = parts.main(Command("New season", lambda: ui.go(NewSeason(ui, partial(ui.go, self))), "N"))
        foot = row(parts.line(self._news, 28, SUN), self._pager.buttons(parts), new.wide(400))
        body = column((grid(rows, 1, _ROWS) if rows else nothing).filling(), foot)
        deleted = recently_deleted(ui, None, partial(ui.attempt, self._reread))
        page(parts, "Seasons", body, Command("Home", ui.navigation.home, "Esc"), deleted)

    def _season(self, season_id: str) -> Season | None:
        if season_id not in self._read:
            try:
                self._read[season_id] = seasons.load(self.ui.store, season_id)
            except StoreError:
                # Opening it says what is wrong.
                self._read[season_id] = None
        return self._read[season_id]

    def _row(self, parts: Parts, listed: ListedSeason, key: int) -> Block:
        says = f"{listed.name}. {listed.progress}"
        season = self._season(listed.id)
        skater = season.skater.name if season else "This season cannot be read"
        about = f"{listed.name} · {listed.progress.removeprefix(f'{skater} · ')}"
        show = Command(about, partial(self.ui.navigation.open_season, listed.id), str(key), says=says)
        played = time.strftime("%d %b %Y", time.localtime(listed.played))
        export = Command("Export", partial(export_season, self.ui, listed), why_not=why_not_export(self.ui))
        delete = Command("Delete", partial(self._ask_to_delete, listed))
        tools = (parts.button(one._replace(says=f"{one.label}: {listed.name}")).filling() for one in (export, delete))
        cover = parts.card(show, _paint_season, season, skater, played)
        return row(cover, column(*tools).wide(240))

    def _ask_to_delete(self, listed: ListedSeason) -> None:
        words = f"{listed.name} goes to Recently deleted for {BIN_DAYS} days, with its stars, map and weekends."
        delete = partial(self.ui.attempt, partial(self._delete, listed))
        self.ui.open(Confirm(self.ui, "Delete this season?", words, "Delete", delete, "Keep it"))

    def _delete(self, listed: ListedSeason) -> None:
        seasons.delete(self.ui.store, listed.id)
        self._reread()
        self._say("It is in Recently deleted.")

    def _reread(self) -> None:
        self._listed = seasons.seasons(self.ui.store)
        self._read = {}
        self._say("")

    def _say(self, news: str) -> None:
        self._news = news
        self.ui.announce(news)
        self.ui.refresh()


def choose_season(ui: Shell) -> None:
    ui.attempt(lambda: ui.go(Shelf(ui)))
