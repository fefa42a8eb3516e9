"""The table's trick books, and which is in use. Each change is saved before it is shown, and can be undone."""

from dataclasses import replace
from typing import NamedTuple

from osrad_desktop.engine import record
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Book, Kind, Part
from osrad_desktop.play.free_name import free_name
from osrad_desktop.ui.app.shell import Shell

BUILT_IN = Book()
_IN_USE = "trick_book"


def book_in_use(ui: Shell) -> Book:
    """The book that a new weekend takes a copy of."""
    if not (name := ui.settings.values.get(_IN_USE)):
        return BUILT_IN
    return next((book for book in _own_books(ui) if book.name == name), BUILT_IN)


def _own_books(ui: Shell) -> list[Book]:
    # Past weekends imports this module, and is listed without sqlmodel.
    from osrad_desktop.store.keepsakes import kept

    return kept(ui.store.connection, Book)


def changed_parts(book: Book) -> list[Part]:
    return [part for part in FLIPS + GRINDS if book.body(part) != BUILT_IN.body(part)]


def with_body(book: Book, part: Part, body: tuple[int, ...]) -> Book:
    bodies = list(book.flips if part.kind is Kind.FLIP else book.grinds)
    bodies[part.number - 1] = body
    return replace(book, flips=tuple(bodies)) if part.kind is Kind.FLIP else replace(book, grinds=tuple(bodies))


class _Arrangement(NamedTuple):
    """The built-in book is always first. `opened` and `in_use` are places on the shelf."""

    books: tuple[Book, ...]
    opened: int
    in_use: int


class _Change(NamedTuple):
    """`binned` is the id in Recently deleted of the book that the change put there."""

    before: _Arrangement
    binned: int | None


class Bookshelf:
    def __init__(self, ui: Shell) -> None:
        self._ui = ui
        self.read()

    def read(self) -> None:
        """Start afresh from the file, with nothing to undo: undo would take away a book that has been restored."""
        self.books = (BUILT_IN, *_own_books(self._ui))
        self.in_use = next(
            (at for at, book in enumerate(self.books) if book.name == self._ui.settings.values.get(_IN_USE)), 0
        )
        self.opened = self.in_use
        self._history: list[_Change] = []

    @property
    def book(self) -> Book:
        return self.books[self.opened]

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def open(self, at: int) -> None:
        self.opened = at

    def use(self) -> None:
        if self.in_use != self.opened:
            self._change(self.books, self.opened, self.opened)

    def add(self, book: Book) -> None:
        """Under its own name, or with a number after it if that is taken."""
        stem = record.note(book.name[: record.NAME_LIMIT]) or "My book"
        name = free_name(stem, (other.name for other in self.books))
        self._change((*self.books, replace(book, name=name)), len(self.books), self.in_use)

    def rewrite(self, book: Book, to_bin: str = "") -> None:
        """Replace the open book. The built-in one never changes, so a copy is made of it."""
        if book == self.book:
            return
        if self.opened:
            books = (*self.books[: self.opened], book, *self.books[self.opened + 1 :])
            self._change(books, self.opened, self.in_use, to_bin)
        else:
            self.add(replace(book, name="My book"))

    def reset(self) -> None:
        """The book as it was goes to Recently deleted."""
        self.rewrite(replace(BUILT_IN, name=self.book.name), to_bin=self.book.name)

    def checked_name(self, text: str) -> str:
        """Refuses a name that the open book cannot have."""
        name = record.name(text, "A book")
        record.forbid(None if self._place_of(name) in (None, self.opened) else f"Another book is called “{name}”.")
        return name

    def rename(self, text: str) -> None:
        self.rewrite(replace(self.book, name=self.checked_name(text)))

    def delete(self) -> None:
        """The built-in book is opened next, so that a second click has nothing to delete."""
        at = self.opened
        in_use = 0 if self.in_use == at else self.in_use
        if in_use > at:
            in_use -= 1
        self._change(self.books[:at] + self.books[at + 1 :], 0, in_use, to_bin=self.book.name)

    def undo(self) -> None:
        last = self._history[-1]
        self._save(last.before, from_bin=last.binned)
        self._history.pop()

    def _place_of(self, name: str) -> int | None:
        return next((at for at, book in enumerate(self.books) if book.name.casefold() == name.casefold()), None)

    def _change(self, books: tuple[Book, ...], opened: int, in_use: int, to_bin: str = "") -> None:
        before = _Arrangement(self.books, self.opened, self.in_use)
        binned = self._save(_Arrangement(books, opened, in_use), to_bin)
        self._history.append(_Change(before, binned))

    def _save(self, wanted: _Arrangement, to_bin: str = "", from_bin: int | None = None) -> int | None:
        from osrad_desktop.store.keepsakes import edit

        changes: dict[str, Book | None] = {book.name: None for book in self.books if book not in wanted.books}
        changes |= {book.name: book for book in wanted.books if book not in self.books}
        binned = edit(self._ui.store.connection, Book, changes, to_bin, from_bin)
        self.books, self.opened, self.in_use = wanted
        name = self.books[self.in_use].name if self.in_use else ""
        if name != self._ui.settings.values.get(_IN_USE, ""):
            self._ui.settings.keep(_IN_USE, name)
        return binned
