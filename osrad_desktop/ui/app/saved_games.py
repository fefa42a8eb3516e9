"""Past weekends: listed, resumed, looked back on, imported and deleted."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, text
from osrad_desktop.art.osrad.panels.crew_sheet import paint_vacancy
from osrad_desktop.art.osrad.panels.plots import paint_backdrop
from osrad_desktop.art.osrad.panels.tape import icon_tile
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, TEAL, Face, faded
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store.bin_listing import BIN_DAYS
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import Listing, read_shelf
from osrad_desktop.ui.app.recently_deleted import Sort, paint_thumbnail, recently_deleted_button
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.ending import look_back

PAGE = 7


def _paint_game(painter: QPainter, rect: QRectF, look: controls.Look, game: Listing) -> None:
    controls.card(painter, rect, look)
    paint_thumbnail(painter, QRectF(8, 8, 220, rect.height() - 16), game)
    text(painter, band(rect, 8, 50, 252, 300), game.title, 34, SUN, Face.MARKER)
    text(painter, band(rect, 58, 34, 252, 300), game.progress, 23, DIM)
    text(painter, band(rect, 14, 40), "Credits" if game.finished else "Carry on", 22, TEAL, Face.HEADING, RIGHT)
    text(
        painter, band(rect, 58, 34), time.strftime("%d %b %Y, %H:%M", time.localtime(game.played)), 20, DIM, align=RIGHT
    )


def _paint_gap(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.85))
    paint_vacancy(painter, rect)


class SavedGames(Screen):
    fits_tv = False

    def __init__(self, ui: Shell, resume: Callable[[str, int], None]) -> None:
        self.ui = ui
        self.resume = resume
        # The games deleted on this visit, by their place in the list, the last deleted last. Each leaves a gap, so
        # that a second click finds no other game under the pointer.
        self._gaps: dict[int, Listing] = {}
        self._read(0)

    def compose(self) -> None:
        ui = self.ui
        pages = self._pages
        ui.picture((0, 0, 1920, 1080), paint_backdrop, solid=True)
        ui.label((56, 30, 900, 80), "Past weekends", 52, BONE, Face.HEADING)
        hint = "Bring in a game that was exported, here or on another machine."
        ui.button((1404, 40, 220, 60), "Import", self._import, key="I", hint=hint)
        ui.button((1640, 40, 220, 60), "Home", ui.navigation.home, key="Esc")
        recently_deleted_button(ui, (1068, 40, 320, 60), list(Sort), self._close_gaps)
        for index, game in enumerate(self.games):
            place = self.page * PAGE + index
            y = 132 + index * 118
            if place in self._gaps:
                self._gap(place, y)
            else:
                resume = partial(self.resume, game.game, game.id)
                label = f"{game.title}. {game.progress}"
                ui.button((60, y, 1336, 106), label, resume, _paint_game, game, key=str(index + 1))
                self._tiles(game, place, y)
        if not self.games:
            ui.label((60, 440, 1800, 80), "Nothing here. Go and skate.", 44, DIM, Face.MARKER, CENTRE)
        if self._gaps:
            ui.on_key("Ctrl+Z", partial(self._undelete, next(reversed(self._gaps))))
        if pages > 1:
            first, last = (None, "This is the first page.")[self.page == 0], "This is the last page."
            ui.button((1260, 980, 220, 64), "Newer", partial(self._turn, -1), key="Left", why_not=first)
            ui.label((1484, 980, 152, 64), f"{self.page + 1} of {pages}", 22, DIM, Face.BOLD, CENTRE)
            older = partial(self._turn, 1)
            ui.button(
                (1640, 980, 220, 64), "Older", older, key="Right", why_not=last if self.page + 1 == pages else None
            )

    def _gap(self, place: int, y: float) -> None:
        ui = self.ui
        title = self._gaps[place].title
        ui.picture((60, y, 1800, 106), _paint_gap)
        ui.label((308, y + 10, 1080, 48), f"Deleted “{title}”", 30, DIM, Face.MARKER)
        ui.label((308, y + 58, 1080, 34), f"It stays in Recently deleted for {BIN_DAYS} days.", 23, DIM)
        undo = partial(self._undelete, place)
        ui.button((1404, y + 21, 300, 64), "Undo delete", undo, hint="Ctrl+Z", says=f"Undo delete: {title}")

    def _tiles(self, game: Listing, place: int, y: float) -> None:
        tiles: dict[str, Callable[[], object]] = {
            "Timeline": partial(self._look_back, look_back.timeline, game),
            "Plots": partial(self._look_back, look_back.plots, game),
            "Export": partial(look_back.export, self.ui, game.game, game.id),
            "Delete": partial(self._delete, game, place),
        }
        for (label, action), rect in zip(tiles.items(), columns((1404, y, 456, 106), len(tiles), 8), strict=True):
            if game.game == OSRAD.name or label in ("Export", "Delete"):
                self.ui.button(rect, label, action, icon_tile, label.lower(), says=f"{label}: {game.title}")

    def _look_back(self, show: Callable[[Shell, Table[Weekend]], None], game: Listing) -> None:
        try:
            show(self.ui, Table.resume(OSRAD, game.id, self.ui.store, self.ui.dice))
        except StoreError as error:
            self.ui.tell(str(error))

    def _import(self) -> None:
        from osrad_desktop.ui.app.export_dialog import import_game

        import_game(self.ui, lambda: self._turn(-self.page))

    def _delete(self, game: Listing, place: int) -> None:
        from osrad_desktop.store.bin import delete_game

        def delete() -> None:
            delete_game(self.ui.store.connection, game.id)
            self._gaps[place] = game
            self.ui.announce(f"Deleted {game.title}")

        self._change(delete)

    def _undelete(self, place: int) -> None:
        from osrad_desktop.store.bin import restore_game

        def undelete() -> None:
            restore_game(self.ui.store.connection, self._gaps[place].id)
            del self._gaps[place]
            self.page = place // PAGE

        self._change(undelete)

    def _change(self, change: Callable[[], None]) -> None:
        def and_show() -> None:
            change()
            self._turn(0)

        self.ui.attempt(and_show)

    def _close_gaps(self) -> None:
        self._gaps = {}
        self._turn(-self.page)

    def _turn(self, pages: int) -> None:
        try:
            self._read(self.page + pages)
        except StoreError as error:
            self.ui.notice = str(error)
        self.ui.refresh()

    def _read(self, page: int) -> None:
        first = page * PAGE
        gaps_before = sum(place < first for place in self._gaps)
        shelf = read_shelf(self.ui.file.path, first - gaps_before, PAGE)
        others = iter(shelf.games)
        rows = (self._gaps.get(place) or next(others, None) for place in range(first, first + PAGE))
        self.games = [game for game in rows if game]
        self.page = page
        self._pages = max(1, -(-(shelf.total + len(self._gaps)) // PAGE))
