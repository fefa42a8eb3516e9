"""Past weekends: listed, resumed, looked back on, imported and deleted."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.city.street import Street
from osrad_desktop.art.covers import COVERS, paint_cover
from osrad_desktop.art.draw import CENTRE, RIGHT, text
from osrad_desktop.art.panels.cards import paint_window, row
from osrad_desktop.art.panels.plots import paint_backdrop
from osrad_desktop.art.panels.tape import icon_tile
from osrad_desktop.art.theme import BONE, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError, Unsaved
from osrad_desktop.store.savefile import Listing, read_shelf
from osrad_desktop.ui import afterwards
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.shell import Shell

PAGE = 7


def _paint_game(painter: QPainter, rect: QRectF, look: controls.Look, game: Listing) -> None:
    controls.card(painter, rect, look)
    picture = QRectF(8, 8, 220, rect.height() - 16)
    if game.game in COVERS:
        paint_cover(painter, picture, game.game)
    else:
        paint_window(painter, picture, Street(game.id, 6 if game.finished else 4), 0.4)
    text(painter, row(rect, 8, 50, 252, 300), game.title, 34, SUN, Face.MARKER)
    text(painter, row(rect, 58, 34, 252, 300), game.progress, 23, DIM)
    text(painter, row(rect, 14, 40), "Credits" if game.finished else "Carry on", 22, TEAL, Face.HEADING, RIGHT)
    text(
        painter, row(rect, 58, 34), time.strftime("%d %b %Y, %H:%M", time.localtime(game.played)), 20, DIM, align=RIGHT
    )


class Past:
    def __init__(self, ui: Shell, resume: Callable[[str, int], None]) -> None:
        self.ui, self.resume = ui, resume
        self.page = 0
        self.deleted: list[Listing] = []
        self.shelf = read_shelf(ui.path, most=PAGE)

    def compose(self) -> None:
        ui, pages = self.ui, max(1, -(-self.shelf.total // PAGE))
        ui.picture((0, 0, 1920, 1080), paint_backdrop, solid=True)
        ui.label((56, 30, 900, 80), "Past weekends", 52, BONE, Face.HEADING)
        hint = "Bring in a game that was exported, here or on another machine."
        ui.button((1404, 40, 220, 60), "Import", self._import, key="I", hint=hint)
        ui.button((1640, 40, 220, 60), "Home", ui.go_home, key="Esc")
        for index, game in enumerate(self.shelf.games):
            y, label = 132 + index * 118, f"{game.title}. {game.progress}"
            ui.button(
                (60, y, 1336, 106),
                label,
                partial(self.resume, game.game, game.id),
                _paint_game,
                game,
                key=str(index + 1),
            )
            self._tiles(game, y)
        if not self.shelf.games:
            ui.label((60, 440, 1800, 80), "Nothing here. Go and skate.", 44, DIM, Face.MARKER, CENTRE)
        if self.deleted:
            gone = self.deleted[-1]
            ui.button((60, 980, 330, 64), "Undo delete", partial(self._set_deleted, gone, False), key="Ctrl+Z")
            ui.label((406, 980, 820, 64), f"Deleted “{gone.title}”.", 23, DIM)
        if pages > 1:
            first, last = (None, "This is the first page.")[self.page == 0], "This is the last page."
            ui.button((1260, 980, 220, 64), "Newer", partial(self._turn, -1), key="Left", why_not=first)
            ui.label((1484, 980, 152, 64), f"{self.page + 1} of {pages}", 22, DIM, Face.BOLD, CENTRE)
            older = partial(self._turn, 1)
            ui.button(
                (1640, 980, 220, 64), "Older", older, key="Right", why_not=last if self.page + 1 == pages else None
            )

    def _tiles(self, game: Listing, y: float) -> None:
        tiles: dict[str, Callable[[], object]] = {
            "Timeline": partial(self._look_back, afterwards.timeline, game),
            "Plots": partial(self._look_back, afterwards.plots, game),
            "Export": partial(afterwards.export, self.ui, game.game, game.id),
            "Delete": partial(self._set_deleted, game, True),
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
        from osrad_desktop.ui.exports import import_game

        import_game(self.ui, lambda: self._turn(-self.page))

    def _set_deleted(self, game: Listing, deleted: bool) -> None:
        try:
            self.ui.store.set_deleted(game.id, deleted)
        except StoreError as error:
            if isinstance(error, Unsaved):
                error.retry = partial(self._set_deleted, game, deleted)
            self.ui.tell(str(error))
            return
        self.deleted = [*self.deleted, game] if deleted else self.deleted[:-1]
        self._turn(-1 if deleted and self.page and len(self.shelf.games) == 1 else 0)

    def _turn(self, pages: int) -> None:
        try:
            self.shelf = read_shelf(self.ui.path, (self.page + pages) * PAGE, PAGE)
            self.page += pages
        except StoreError as error:
            self.ui.notice = str(error)
        self.ui.refresh()
