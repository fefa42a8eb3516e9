"""The trick book editor: a shelf of books, the open one's 40 tricks, and a board on which to change one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, text_width
from osrad_desktop.art.osrad.panels.book_page import paint_entry, paint_invitation, paint_spine
from osrad_desktop.art.theme import BONE, DANGER, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Book, Part
from osrad_desktop.engine.record import NAME_LIMIT, Refusal, count
from osrad_desktop.play.file_names import file_name
from osrad_desktop.play.osrad.book_text import read_book
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.confirm_replace import ask_before_replacing
from osrad_desktop.ui.app.recently_deleted import Sort, recently_deleted_button
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.file_dialog import choose_file
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns, grid
from osrad_desktop.ui.osrad.books.body_board import BodyBoard
from osrad_desktop.ui.osrad.books.book_files import KINDS, export_book, import_book
from osrad_desktop.ui.osrad.books.bookshelf import BUILT_IN, Bookshelf, changed_parts, with_body

_PARTS = FLIPS + GRINDS
_ROWS = 10
_SPINES = 5
_ARROWS = {"Up": -1, "Down": 1, "Left": -_ROWS, "Right": _ROWS}
_RECONSTRUCTION = (
    "This book is a reconstruction: the printed pictures are lost. Change any trick, and you get a copy of your own."
)
_INVITATION = "Own the printed game? Lay its dice out trick by trick, or paste all 40 at once."
_PASTE = "Copy a list of all 40 tricks, one to a line, without the stomp:\nOllie\nKickflip 2\nSmith: 2 5"


class Books(Screen):
    """With `use`, the main button hands the open book to a weekend that is under way, and `playing` with another."""

    fits_tv = False

    def __init__(self, ui: Shell, use: Callable[[Book], None] | None = None, playing: Book | None = None) -> None:
        self.ui = ui
        self._use = use
        self.shelf = Bookshelf(ui)
        names = [book.name for book in self.shelf.books]
        if playing and playing.name in names:
            self.shelf.open(names.index(playing.name))
        self.board = BodyBoard(ui, self._set_body, self._warn)
        self.part = FLIPS[1]
        self._page = self.shelf.opened // _SPINES
        self._news = ""
        self._bad_news = False

    def compose(self) -> None:
        ui = self.ui
        ui.picture((24, 20, 1872, 1040), controls.panel)
        ui.label((44, 34, 380, 70), "Trick books", 44, BONE, Face.HEADING)
        self._shelf()
        self._heading()
        self._tricks()
        beside = text_width(self.part.name, Face.HEADING, 38) + 16
        ui.label((448, 664, beside, 60), self.part.name, 38, BONE, Face.HEADING)
        how = "Drag dice on, along and off. Or click them, or type 1 to 6 and Backspace."
        ui.label((464 + beside, 664, 948 - beside, 60), how, 21, DIM, Face.TEXT, RIGHT)
        self._foot()
        self.board.compose(self.shelf.book.body(self.part))

    def _shelf(self) -> None:
        ui = self.ui
        shelf = self.shelf
        first = self._page * _SPINES
        for at, rect in zip(range(first, len(shelf.books)), grid((48, 120, 372, 492), 1, _SPINES, 8), strict=False):
            book = shelf.books[at]
            about = f"{count(len(changed_parts(book)), 'trick')} changed" if at else "Built in"
            pick = partial(self._do, partial(shelf.open, at))
            ui.button(rect, book.name, pick, paint_spine, about, at == shelf.in_use, chosen=at == shelf.opened)
        if len(shelf.books) == 1:
            ui.picture((48, 220, 372, 434), paint_invitation, _INVITATION, says=_INVITATION)
        if (pages := (len(shelf.books) - 1) // _SPINES + 1) > 1:
            back, middle, on = columns((48, 620, 372, 48), 3, 8)
            ui.button(back, "Back", partial(self._turn, (self._page - 1) % pages))
            ui.label(middle, f"{self._page + 1} of {pages}", 20, DIM, Face.TEXT, CENTRE)
            ui.button(on, "More", partial(self._turn, (self._page + 1) % pages))
        new, paste, bring, send, deleted = grid((48, 678, 372, 280), 1, 5, 6)
        ui.button(new, "New book", self._new, key="N", hint="Start from a copy of the open book.")
        ui.button(paste, "Paste all 40", self._paste, key="Ctrl+V", hint=_PASTE)
        ui.button(bring, "Import CSV", partial(choose_file, ui, "Import a trick book", KINDS, self._import), key="I")
        export = partial(ask_before_replacing, ui, self._export)
        name = file_name(shelf.book.name, ".csv")
        ui.button(send, "Export CSV", partial(choose_file, ui, "Export a trick book", KINDS, export, name), key="E")
        recently_deleted_button(ui, deleted, [Sort.BOOKS], self._show_restored)

    def _heading(self) -> None:
        ui = self.ui
        shelf = self.shelf
        name = (448, 38, 700, 64)
        if shelf.opened:
            style = Face.MARKER, 28, SUN
            draft = ui.draft(f"book/{shelf.book.name}", shelf.book.name, self._rename)
            ui.draft_field(name, "The book's name", draft, NAME_LIMIT, None, style, key="F2", edited=self._check_name)
        else:
            ui.label(name, shelf.book.name, 40, SUN, Face.MARKER)
        undo, reset, delete, close = columns((1164, 42, 708, 56), 4, 10)
        nothing = None if shelf.can_undo else "Nothing has been changed yet."
        ui.button(undo, "Undo", self._undo, why_not=nothing, hint="Ctrl+Z")
        if shelf.can_undo:
            ui.on_key("Ctrl+Z", self._undo)
        same = None if changed_parts(shelf.book) else "Every trick is as it is in the reconstruction."
        ui.button(reset, "Reset", self._reset, why_not=same, hint="Put every trick back as in the reconstruction.")
        ui.button(delete, "Delete", self._delete, why_not=None if shelf.opened else "The built-in book is always here.")
        ui.button(close, "Close", ui.shut, key="Esc")

    def _tricks(self) -> None:
        ui = self.ui
        book = self.shelf.book
        changes = changed_parts(book)
        for heading, parts, (x, _, width, _) in zip(
            ("Flips", "Grinds"), (FLIPS, GRINDS), columns((448, 0, 1424, 0), 2, 28), strict=True
        ):
            ui.label((x, 112, width, 36), heading, 24, DIM, Face.HEADING)
            cells = grid((x, 150, width, 504), 2, _ROWS, 6)
            for part, rect in zip(parts, cells[::2] + cells[1::2], strict=True):
                data = book.body(part), part in changes
                ui.button(rect, part.name, partial(self._pick, part), paint_entry, *data, chosen=part == self.part)
        for key, step in _ARROWS.items():
            ui.on_key(key, partial(self._pick, _PARTS[(_PARTS.index(self.part) + step) % len(_PARTS)]))

    def _foot(self) -> None:
        ui = self.ui
        shelf = self.shelf
        in_use = shelf.opened == shelf.in_use
        plain = "Every change is saved at once. A weekend keeps its own copy of the book that it plays by."
        words = self._news or (plain if shelf.opened else _RECONSTRUCTION)
        colour = DANGER if self._bad_news else TEAL if self._news else DIM
        ui.paragraph((448, 946, 964, 106), words, 23, colour, Face.TEXT, LEFT)
        if self._use:
            adopt = partial(self._do, shelf.use)
            ui.button((48, 968, 372, 60), "Use for new weekends", adopt, controls.toggle_chip, chosen=in_use)
        label = "Play by this book" if self._use else "Done" if in_use else "Use this book"
        ui.button((1432, 958, 440, 82), label, self._finish, controls.main_button, key="Space")

    def _do(self, action: Callable[[], object], news: str = "") -> bool:
        """Change the shelf, and say how it went."""
        try:
            action()
            self._news = news
            self._bad_news = False
        except (Refusal, StoreError) as error:
            self._news = f"{error} Nothing has changed."
            self._bad_news = True
        self._page = self.shelf.opened // _SPINES
        self.ui.refresh()
        return not self._bad_news

    def _warn(self, words: str) -> None:
        self._news = words
        self._bad_news = True
        self.ui.refresh()

    def _turn(self, page: int) -> None:
        self._page = page
        self.ui.refresh()

    def _pick(self, part: Part) -> None:
        self.part = part
        self._do(lambda: None)

    def _set_body(self, body: tuple[int, ...]) -> None:
        book = with_body(self.shelf.book, self.part, body)
        copied = not self.shelf.opened and book != BUILT_IN
        news = "The reconstruction stays as it is, so this is now a copy of your own." if copied else ""
        self._do(partial(self.shelf.rewrite, book), news)

    def _check_name(self, text: str) -> None:
        self._do(partial(self.shelf.checked_name, text))

    def _rename(self, text: str) -> bool:
        return self._do(partial(self.shelf.rename, text))

    def _new(self) -> None:
        book = self.shelf.book
        self._do(partial(self.shelf.add, replace(book, name="My book")), f"Copied from “{book.name}”.")

    def _reset(self) -> None:
        self._do(self.shelf.reset, "Every trick is as in the reconstruction. Yours is in Recently deleted.")

    def _delete(self) -> None:
        self._do(self.shelf.delete, f"Deleted “{self.shelf.book.name}”. Undo, or find it in Recently deleted.")

    def _show_restored(self) -> None:
        before = self.shelf.books

        def open_it() -> None:
            self.shelf.read()
            self.shelf.open(next((at for at, book in enumerate(self.shelf.books) if book not in before), 0))

        self._do(open_it, "Restored.")

    def _undo(self) -> None:
        before = self.shelf.book

        def undo() -> None:
            self.shelf.undo()
            undone = [part for part in _PARTS if before.body(part) != self.shelf.book.body(part)]
            self.part = undone[0] if len(undone) == 1 else self.part

        self._do(undo, "Undone.")

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._do(lambda: self.shelf.add(read_book(text, "Pasted book")), "All 40 tricks were read into a new book.")

    def _import(self, path: Path) -> None:
        self._do(lambda: self.shelf.add(import_book(path)), f"All 40 tricks were read from {path.name}.")

    def _export(self, path: Path, overwrite: bool) -> None:
        self._do(partial(export_book, self.shelf.book, path, overwrite), f"Exported to {path}")

    def _finish(self) -> None:
        if self._use:
            self.ui.shut()
            self._use(self.shelf.book)
        elif self._do(self.shelf.use):
            self.ui.shut()
