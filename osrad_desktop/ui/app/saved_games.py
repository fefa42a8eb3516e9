"""Past weekends: listed, resumed, looked back on, imported and deleted."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop import games
from osrad_desktop.art import controls
from osrad_desktop.art.covers import paint_cover, paint_summary
from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, on_tv, pen, text, text_width
from osrad_desktop.art.ink import placed, stroke
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, TEAL, Face, faded
from osrad_desktop.play.game import LookBack
from osrad_desktop.play.saves import WholeGame
from osrad_desktop.play.table import Table
from osrad_desktop.store.bin_listing import BIN_DAYS
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import Listing, read_shelf
from osrad_desktop.ui.app.recently_deleted import recently_deleted
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.file_dialog import choose_file
from osrad_desktop.ui.kit.frames import Pager, page
from osrad_desktop.ui.kit.keyboard import key_label
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, over, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE

_ROWS = 7
_ROWS_ON_TV = 4
_OUT_TRAY = "M-15 2 -15 14 15 14 15 2 M0 6 0 -15 M-8 -7 0 -15 8 -7"
_DUSTBIN = "M-14 -9 14 -9 M-5 -9 -5 -15 5 -15 5 -9 M-11 -9 -9 15 9 15 11 -9 M-3 -2 -3 8 M3 -2 3 8"


def _paint_game(painter: QPainter, rect: QRectF, look: controls.Look, game: Listing) -> None:
    controls.card(painter, rect, look)
    paint_cover(painter, QRectF(8, 8, 220, rect.height() - 16), game.game, game.id, game.finished)
    # On a TV the date takes two lines, to leave more room for the names.
    aside, date_height = (196, 76) if on_tv(painter) else (300, 34)
    paint_summary(painter, rect.adjusted(252, 0, -aside, 0), game.title, game.progress)
    top = (rect.height() - 44 - date_height) / 2
    left = rect.width() - aside
    text(painter, band(rect, top, 40, left), "Credits" if game.finished else "Carry on", 22, TEAL, Face.HEADING, RIGHT)
    played = time.strftime("%d %b %Y, %H:%M", time.localtime(game.played))
    text(painter, band(rect, top + 44, date_height, left), played, 20, DIM, align=RIGHT)


def _paint_tile(painter: QPainter, rect: QRectF, look: controls.Look, icon: str, lit: QColor) -> None:
    controls.card(painter, rect, look)
    with placed(painter, rect.center().x(), rect.center().y() - 15, 1.15):
        stroke(painter, icon, lit if look.lit else DIM, 3)
    label = band(rect, rect.height() / 2 + 15, 28, 4, 4)
    text(painter, label, look.label, 19, BONE if look.lit else DIM, Face.BOLD, CENTRE)


def _tile_width(parts: Parts, label: str) -> float:
    return max(108, text_width(label, Face.BOLD, parts.sizes.smallest) + 16)


def _tiles_width(parts: Parts) -> float:
    """Every row leaves room for as many as the front game has."""
    labels = [*(way.label for way in games.load(games.FRONT).look_backs), "Export", "Delete"]
    return sum(_tile_width(parts, label) + 8 for label in labels) - 8


def _paint_gap(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.85), pen(LINE, 3, dashed=True))


class SavedGames(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.pager = Pager(self._reread)
        self._rows = _ROWS
        # The games deleted on this visit, by their place in the list, the last deleted last. Each leaves a gap, so
        # that a second click finds no other game under the pointer.
        self._gaps: dict[int, Listing] = {}
        self._read()

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        if (rows := _ROWS_ON_TV if ui.tv else _ROWS) != self._rows:
            self._rows = rows
            self._try_to_read()
        ui.picture(WHOLE, games.front().paint_backdrop, solid=True)
        places = self.pager.window(self._total, rows)
        shown = (self._row(parts, game, place) for place, game in zip(places, self.games, strict=False))
        nothing = parts.line("Nothing here. Go and skate.", 44, DIM, Face.MARKER, CENTRE)
        listed = grid(shown, 1, rows, 12) if self.games else centred(nothing)
        pager = self.pager.buttons(parts, ("Newer", "Older"))
        body = column(listed.tall(814), space(), row(space(), pager))
        hint = "Bring in a game or a season that was exported, here or on another machine."
        page(
            parts,
            "Past weekends",
            body,
            Command("Home", ui.navigation.home, "Esc"),
            recently_deleted(ui, None, self._close_gaps),
            Command("Import", self._choose_import, "I", hint=hint),
        )
        if self._gaps:
            ui.offer(Command("Undo delete", self._changing(self._undelete, next(reversed(self._gaps))), "Ctrl+Z"))

    def _row(self, parts: Parts, game: Listing, place: int) -> Block:
        if place in self._gaps:
            return self._gap(parts, game, place)

        def tile(label: str, action: Callable[[], object], icon: str, lit: QColor = TEAL) -> Block:
            command = Command(label, action, says=f"{label}: {game.title}")
            return parts.card(command, _paint_tile, icon, lit).wide(_tile_width(parts, label))

        navigation = self.ui.navigation
        look_backs = games.load(game.game).look_backs if game.game in games.GAMES else ()
        tiles = [
            *(tile(way.label, partial(self._look_back, way, game), way.icon) for way in look_backs),
            tile("Export", partial(navigation.export, game.game, game.id), _OUT_TRAY),
            tile("Delete", self._changing(self._delete, game, place), _DUSTBIN, DANGER),
        ]
        spare = _tiles_width(parts) - sum((tile.width or 0) + 8 for tile in tiles)
        key = str(place % self._rows + 1)
        resume = Command(f"{game.title}. {game.progress}", partial(navigation.open_game, game.game, game.id), key)
        return row(parts.card(resume, _paint_game, game), space().wide(spare) if spare > 0 else None, *tiles, gap=8)

    def _gap(self, parts: Parts, game: Listing, place: int) -> Block:
        """Its button stops short of where Delete was."""
        words = column(
            parts.text(f"Deleted “{game.title}”", 30, DIM, Face.MARKER),
            parts.line(f"It stays in Recently deleted for {BIN_DAYS} days.", 23, DIM),
            gap=0,
        )
        undelete = self._changing(self._undelete, place)
        undo = Command("Undo delete", undelete, hint=key_label("Ctrl+Z"), says=f"Undo delete: {game.title}")
        button = centred(parts.button(undo).wide(300).tall(64))
        line = row(space().wide(248), centred(words), button, space().wide(_tiles_width(parts) - 300), gap=0)
        return over(line, parts.picture(_paint_gap))

    def _look_back(self, way: LookBack[Any, Shell], game: Listing) -> None:
        ui = self.ui
        ui.attempt(lambda: way.show(ui, Table.resume(games.rules_of(game.game), game.id, ui.store, ui.dice)))

    def _choose_import(self) -> None:
        kinds = "Exported games (*.json);;All files (*)"
        choose_file(self.ui, "Import a game", kinds, lambda path: self._changing(self._import, path)())

    def _changing(self, change: Callable[..., None], *arguments: object) -> Callable[[], object]:
        def and_show() -> None:
            change(*arguments)
            self._reread()

        return partial(self.ui.attempt, and_show)

    def _import(self, path: Path) -> None:
        from osrad_desktop.export.game_file import read_export
        from osrad_desktop.store.imports import import_whole

        incoming = read_export(path)
        imported = import_whole(self.ui.store, incoming)
        # A game that has been added speaks for itself, at the top of the list.
        self.ui.notice = "" if imported.added and isinstance(incoming, WholeGame) else imported.news
        self.pager.page = 0

    def _delete(self, game: Listing, place: int) -> None:
        from osrad_desktop.store.bin import delete_game

        delete_game(self.ui.store.connection, game.id)
        self._gaps[place] = game
        self.ui.announce(f"Deleted {game.title}")

    def _undelete(self, place: int) -> None:
        from osrad_desktop.store.bin import restore_game

        restore_game(self.ui.store.connection, self._gaps[place].id)
        del self._gaps[place]
        self.pager.page = place // self._rows

    def _close_gaps(self) -> None:
        self._gaps = {}
        self.pager.turn_to(0)

    def _reread(self) -> None:
        self._try_to_read()
        self.ui.refresh()

    def _try_to_read(self) -> None:
        try:
            self._read()
        except StoreError as error:
            self.ui.notice = str(error)
            self.pager.page = self.page

    def _read(self) -> None:
        first = self.pager.page * self._rows
        gaps_before = sum(place < first for place in self._gaps)
        shelf = read_shelf(self.ui.file.path, first - gaps_before, self._rows)
        others = iter(shelf.games)
        rows = (self._gaps.get(place) or next(others, None) for place in range(first, first + self._rows))
        self.games = [game for game in rows if game]
        # The page that `games` are from.
        self.page = self.pager.page
        self._total = shelf.total + len(self._gaps)
