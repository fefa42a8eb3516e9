"""Recently deleted: the games, seasons and keepsakes that can still be restored."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop import games
from osrad_desktop.art.covers import paint_cover, paint_summary, summary_heights
from osrad_desktop.art.draw import CENTRE, RIGHT, box, pen
from osrad_desktop.art.theme import DANGER, DIM, INK, LINE, SUN, TEAL, Face
from osrad_desktop.engine.record import count
from osrad_desktop.play.game import KeepsakeKind
from osrad_desktop.store.bin_listing import BIN_DAYS, bin_cutoff, days_left, deleted_games
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.season_listing import read_seasons
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, centred, column, grid, over, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_LIST_HEIGHT = 696
_SUMMARY_WIDTH = 764


class _Entry(NamedTuple):
    """`id` is a game's own, or a keepsake's in the bin. `picture` is its thumbnail's painter and data.

    A season has its own id as `season`, and as `id` its number, negated so that it is no game's.
    """

    id: int
    name: str
    about: str
    deleted: float
    picture: tuple[Any, ...]
    season: str = ""


def _games_and_seasons(path: Path) -> Iterator[_Entry]:
    for game, when in deleted_games(path):
        yield _Entry(game.id, game.title, game.progress, when, (paint_cover, game.game, game.id, game.finished))
    for season in read_seasons(path, bin_cutoff()):
        about = f"A season, with its weekends · {season.progress}"
        cover = paint_cover, games.FRONT, season.number, True
        yield _Entry(-season.number, season.name, about, season.deleted or 0, cover, season.id)


def _entries(ui: Shell, kind: KeepsakeKind | None) -> list[_Entry]:
    if not kind:
        return sorted(_games_and_seasons(ui.file.path), key=lambda entry: -entry.deleted)
    from osrad_desktop.store.bin import binned_keepsakes

    return [
        _Entry(number, keepsake.name, kind.about(keepsake), when, (kind.paint, keepsake))
        for number, keepsake, when in binned_keepsakes(ui.store.connection, kind.saved_class)
    ]


def _paint_nothing(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, None, pen(LINE, 3, dashed=True))


class RecentlyDeleted(Screen):
    """An overlay that leads back to the one before it. A kind of None is the games and seasons."""

    def __init__(self, ui: Shell, kinds: Sequence[KeepsakeKind | None], restored: Callable[[], object]) -> None:
        self.ui = ui
        self._kinds = kinds
        self._restored = restored
        self._back = partial(ui.open, ui.overlay)
        self._read(kinds[0])

    def compose(self) -> None:
        parts = Parts(self.ui)
        rule = parts.line(f"Kept for {BIN_DAYS} days. Restoring never replaces anything.", 23, DIM, Face.TEXT, CENTRE)
        rows = self._rows(parts) if self._entries else self._nothing(parts)
        pager = self._pager.buttons(parts, ("Newer", "Older"))
        done = parts.main(Command("Done", self._back, "Space")).wide(340)
        body = column(
            self._tabs(parts),
            padded(rows.tall(_LIST_HEIGHT), 0, 3),
            row(centred(pager) if pager else None, rule, done),
        )
        dialog(parts, "Recently deleted", body, self._back, width=1600)

    def _tabs(self, parts: Parts) -> Block:
        if len(self._kinds) == 1 and self._kind:
            return parts.line(self._kind.label, 26, SUN, Face.HEADING).tall(parts.sizes.button)
        tabs = []
        for kind in self._kinds:
            show = partial(self._show, kind)
            command = Command(kind.label, show, kind.key) if kind else Command("Games", show, "G")
            tabs.append(parts.tab(command, kind is self._kind))
        return row(*tabs, gap=10)

    def _nothing(self, parts: Parts) -> Block:
        words = self._trouble or (self._kind.none_left if self._kind else "No games in the bin.")
        line = parts.text(words, 40, DANGER if self._trouble else DIM, Face.MARKER, CENTRE)
        return over(padded(centred(line), 96), parts.picture(_paint_nothing))

    def _rows(self, parts: Parts) -> Block:
        """As many as fit, when each has room for the wordiest."""
        wordiest = max(self._entries, key=lambda entry: len(entry.name + entry.about))
        height = sum(summary_heights(wordiest.name, wordiest.about, _SUMMARY_WIDTH, self.ui.tv))
        per_page = max(1, min(6, int(_LIST_HEIGHT // (height + 20))))
        shown = enumerate(self._pager.shown(self._entries, per_page), start=1)
        return grid((self._row(parts, entry, str(number)) for number, entry in shown), 1, per_page, 12)

    def _row(self, parts: Parts, entry: _Entry, key: str) -> Block:
        """One that has been restored keeps its place, so that no other moves under the pointer."""
        name = self._back_as.get(entry.id)
        if name is None:
            restore = partial(self.ui.attempt, partial(self._restore, entry))
            button = parts.button(Command("Restore", restore, key, says=f"Restore {entry.name}")).wide(232)
            left = parts.line(f"{count(days_left(entry.deleted), 'day')} left", 22, DIM, Face.TEXT, RIGHT)
            status = row(left, centred(button.tall(64)), gap=24)
        else:
            words = "Restored" if name == entry.name else f"Restored as “{name}”"
            status = parts.line(words, 24, TEAL, Face.BOLD, RIGHT)
        thumbnail = padded(parts.picture(*entry.picture).wide(220), 8)
        summary = parts.picture(paint_summary, entry.name, entry.about, says=f"{entry.name}. {entry.about}")
        return over(row(thumbnail, summary.wide(_SUMMARY_WIDTH), status, space().wide(8)), parts.picture(box, INK))

    def _read(self, kind: KeepsakeKind | None) -> None:
        self._kind = kind
        self._pager = Pager(self.ui.refresh)
        self._back_as: dict[int, str] = {}
        self._entries: list[_Entry] = []
        self._trouble = ""
        try:
            self._entries = _entries(self.ui, kind)
        except StoreError as error:
            self._trouble = str(error)

    def _show(self, kind: KeepsakeKind | None) -> None:
        self._read(kind)
        self.ui.refresh()

    def _restore(self, entry: _Entry) -> None:
        from osrad_desktop.store import seasons
        from osrad_desktop.store.bin import restore_game, restore_keepsake

        connection = self.ui.store.connection
        if self._kind:
            name = restore_keepsake(connection, self._kind.saved_class, entry.id).name
        elif entry.season:
            name = seasons.restore(self.ui.store, entry.season)
        else:
            name = restore_game(connection, entry.id)
            self._note_seasons_back()
        self._back_as[entry.id] = name
        self._restored()
        self.ui.announce(f"Restored {name}")
        self.ui.refresh()

    def _note_seasons_back(self) -> None:
        """A weekend brings its season back with it."""
        back = {season.id for season in read_seasons(self.ui.file.path)}
        self._back_as |= {entry.id: entry.name for entry in self._entries if entry.season in back}


def recently_deleted(ui: Shell, kinds: Sequence[type] | None, restored: Callable[[], object]) -> Command:
    """For these classes of keepsake, or with None for everything. `restored` is called when something is back."""

    def show() -> None:
        every = (kind for name in games.GAMES for kind in games.load(name).keepsakes())
        wanted = [kind for kind in every if kind.saved_class in kinds] if kinds else [None, *every]
        ui.open(RecentlyDeleted(ui, wanted, restored))

    hint = f"Restore what was deleted or replaced in the last {BIN_DAYS} days."
    return Command("Recently deleted", show, "D", hint=hint)
