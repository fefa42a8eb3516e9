"""Recently deleted: the games, trick books and skaters that can still be restored."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.covers import COVERS, paint_cover
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, text
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.cards import paint_window, stats_line
from osrad_desktop.art.osrad.panels.crew_sheet import paint_face, paint_vacancy
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, TEAL, Face
from osrad_desktop.engine.osrad.book import FLIPS, STOMP, Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.record import count
from osrad_desktop.store.bin_listing import BIN_DAYS, days_left, deleted_games
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import Listing
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.books.bookshelf import changed_parts

_PAGE = 6
_ROOM = (192, 236, 1536, 704)


class Sort(StrEnum):
    GAMES = "Games"
    BOOKS = "Trick books"
    SKATERS = "Skaters"


class _Entry(NamedTuple):
    """`id` is a game's own, or a keepsake's in the bin."""

    id: int
    thing: Listing | Book | Profile
    name: str
    about: str
    deleted: float


def paint_thumbnail(painter: QPainter, rect: QRectF, thing: Listing | Book | Profile) -> None:
    if isinstance(thing, Profile):
        paint_face(painter, rect, thing, SUN)
    elif isinstance(thing, Book):
        kickflip = (*thing.body(FLIPS[1]), STOMP)
        paint_row(painter, rect.center().x() - 20 * len(kickflip), rect.center().y() - 17, kickflip, 34)
    elif thing.game in COVERS:
        paint_cover(painter, rect, thing.game)
    else:
        paint_window(painter, rect, Street(thing.id, 6 if thing.finished else 4), 0.4)


def _paint_entry(painter: QPainter, rect: QRectF, entry: _Entry, status: str, restored: bool) -> None:
    box(painter, rect, INK)
    paint_thumbnail(painter, QRectF(8, 8, 220, rect.height() - 16), entry.thing)
    text(painter, band(rect, 8, 50, 252, 520), entry.name, 34, SUN, Face.MARKER)
    text(painter, band(rect, 60, 34, 252, 520), entry.about, 23, DIM)
    if restored:
        text(painter, rect.adjusted(rect.width() - 500, 0, -32, 0), status, 24, TEAL, Face.BOLD, RIGHT)
    else:
        text(painter, rect.adjusted(0, 0, -284, 0), status, 22, DIM, Face.TEXT, RIGHT)


def _entries(ui: Shell, sort: Sort) -> list[_Entry]:
    if sort is Sort.GAMES:
        return [_Entry(game.id, game, game.title, game.progress, when) for game, when in deleted_games(ui.file.path)]
    from osrad_desktop.store.bin import binned_keepsakes

    if sort is Sort.BOOKS:
        return [
            _Entry(number, book, book.name, f"{count(len(changed_parts(book)), 'trick')} changed", when)
            for number, book, when in binned_keepsakes(ui.store.connection, Book)
        ]
    return [
        _Entry(number, skater, skater.name, f"{skater.species} · {stats_line(skater)}", when)
        for number, skater, when in binned_keepsakes(ui.store.connection, Profile)
    ]


def _restore(ui: Shell, entry: _Entry) -> str:
    """Returns the name that it now has."""
    from osrad_desktop.store.bin import restore_game, restore_keepsake

    if isinstance(entry.thing, Listing):
        return restore_game(ui.store.connection, entry.id)
    if isinstance(entry.thing, Book):
        return restore_keepsake(ui.store.connection, Book, entry.id).name
    return restore_keepsake(ui.store.connection, Profile, entry.id).name


class RecentlyDeleted(Screen):
    """An overlay that leads back to the one before it. `restored` is called whenever something has come back."""

    fits_tv = False

    def __init__(self, ui: Shell, sorts: Sequence[Sort], restored: Callable[[], object]) -> None:
        self.ui = ui
        self._sorts = sorts
        self._restored = restored
        self._back = partial(ui.open, ui.overlay)
        self._read(sorts[0])

    def compose(self) -> None:
        ui = self.ui
        ui.picture((160, 30, 1600, 1030), controls.panel)
        ui.label((188, 54, 700, 70), "Recently deleted", 44, BONE, Face.HEADING)
        rule = f"Kept for {BIN_DAYS} days. Restoring never replaces anything."
        ui.label((900, 150, 832, 60), rule, 23, DIM, Face.TEXT, RIGHT)
        if len(self._sorts) > 1:
            for sort, rect in zip(self._sorts, columns((192, 150, 690, 60), len(self._sorts), 10), strict=True):
                show = partial(self._show, sort)
                ui.button(rect, sort, show, controls.tab, INK, key=sort[0], chosen=sort is self._sort)
        else:
            ui.label((188, 150, 600, 60), self._sort, 26, SUN, Face.HEADING)
        page = self._entries[self._page * _PAGE :]
        for number, (entry, rect) in enumerate(zip(page, grid(_ROOM, 1, _PAGE, 12), strict=False), start=1):
            self._row(entry, rect, str(number))
        if not self._entries:
            ui.picture(_ROOM, paint_vacancy)
            words = self._trouble or f"No {self._sort.lower()} in the bin."
            ui.paragraph((292, 488, 1336, 200), words, 40, DANGER if self._trouble else DIM, Face.MARKER, CENTRE)
        self._pages()
        ui.button((1388, 962, 340, 78), "Done", self._back, controls.main_button, key="Space")

    def _row(self, entry: _Entry, rect: Rect, key: str) -> None:
        """One that has been restored keeps its place, so that no other moves under the pointer."""
        name = self._back_as.get(entry.id)
        if name is None:
            status = f"{count(days_left(entry.deleted), 'day')} left"
        else:
            status = "Restored" if name == entry.name else f"Restored as “{name}”"
        self.ui.picture(rect, _paint_entry, entry, status, name is not None, says=f"{entry.name}. {status}")
        if name is None:
            x, y, width, height = rect
            place = (x + width - 256, y + (height - 64) / 2, 232, 64)
            self.ui.button(place, "Restore", partial(self._restore, entry), key=key, says=f"Restore {entry.name}")

    def _pages(self) -> None:
        pages = (len(self._entries) - 1) // _PAGE + 1
        if pages > 1:
            newer, middle, older = columns((192, 968, 620, 64), 3, 8)
            first = "This is the first page." if self._page == 0 else None
            last = "This is the last page." if self._page + 1 == pages else None
            self.ui.button(newer, "Newer", partial(self._turn, -1), key="Left", why_not=first)
            self.ui.label(middle, f"{self._page + 1} of {pages}", 22, DIM, Face.BOLD, CENTRE)
            self.ui.button(older, "Older", partial(self._turn, 1), key="Right", why_not=last)

    def _read(self, sort: Sort) -> None:
        self._sort = sort
        self._page = 0
        self._back_as: dict[int, str] = {}
        self._entries: list[_Entry] = []
        self._trouble = ""
        try:
            self._entries = _entries(self.ui, sort)
        except StoreError as error:
            self._trouble = str(error)

    def _show(self, sort: Sort) -> None:
        self._read(sort)
        self.ui.refresh()

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.ui.refresh()

    def _restore(self, entry: _Entry) -> None:
        def restore() -> None:
            self._back_as[entry.id] = _restore(self.ui, entry)
            self._restored()
            self.ui.announce(f"Restored {self._back_as[entry.id]}")
            self.ui.refresh()

        self.ui.attempt(restore)


def recently_deleted_button(ui: Shell, rect: Rect, sorts: Sequence[Sort], restored: Callable[[], object]) -> None:
    hint = f"Restore what was deleted or replaced in the last {BIN_DAYS} days."
    ui.button(rect, "Recently deleted", lambda: ui.open(RecentlyDeleted(ui, sorts, restored)), key="D", hint=hint)


def recently_deleted(ui: Shell, kinds: Sequence[type], restored: Callable[[], object]) -> Command:
    sorts = [Sort.BOOKS if kind is Book else Sort.SKATERS for kind in kinds]
    hint = f"Restore what was deleted or replaced in the last {BIN_DAYS} days."
    return Command("Recently deleted", lambda: ui.open(RecentlyDeleted(ui, sorts, restored)), "D", hint=hint)
