"""The trick book editor: a shelf of books, the open one's 40 tricks, and a board on which to change one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT
from osrad_desktop.art.osrad.panels.book_page import paint_entry, paint_invitation, paint_spine
from osrad_desktop.art.theme import BONE, DANGER, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Book, Part
from osrad_desktop.engine.record import NAME_LIMIT, Refusal, count
from osrad_desktop.play.file_names import file_name
from osrad_desktop.play.osrad.book_text import read_book
from osrad_desktop.ui.app.confirm_replace import ask_before_replacing
from osrad_desktop.ui.app.recently_deleted import recently_deleted
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.file_dialog import choose_file
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.keyboard import key_label
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, grid, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.books.body_board import BodyBoard
from osrad_desktop.ui.osrad.books.book_files import KINDS, export_book, import_book
from osrad_desktop.ui.osrad.books.bookshelf import BUILT_IN, Bookshelf, changed_parts, with_body
from osrad_desktop.ui.osrad.books.trick_grid import ROWS, trick_grid

_PARTS = FLIPS + GRINDS
_KINDS = {"Flips": FLIPS, "Grinds": GRINDS}
_ARROWS = {
    "Up": ("Previous trick", -1),
    "Down": ("Next trick", 1),
    "Left": ("Previous column", -ROWS),
    "Right": ("Next column", ROWS),
}
_RECONSTRUCTION = (
    "This book is a reconstruction: the printed pictures are lost. Change any trick, and you get a copy of your own."
)
_INVITATION = "Own the printed game? Lay its dice out trick by trick, or paste all 40 at once."
_PASTE = "Copy a list of all 40 tricks, one to a line, without the stomp:\nOllie\nKickflip 2\nSmith: 2 5"


class Books(Screen):
    """With `use`, the main button hands the open book to a weekend that is under way, and `playing` with another."""

    def __init__(self, ui: Shell, use: Callable[[Book], None] | None = None, playing: Book | None = None) -> None:
        self.ui = ui
        self._use = use
        self.shelf = Bookshelf(ui)
        names = [book.name for book in self.shelf.books]
        if playing and playing.name in names:
            self.shelf.open(names.index(playing.name))
        self.board = BodyBoard(ui, self._set_body, self._warn)
        self.part = FLIPS[1]
        # The shelf shows the page that this place is on.
        self._browsed = self.shelf.opened
        self._news = ""
        self._bad_news = False

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        body = self.shelf.book.body(self.part)
        how = "Drag dice on, along and off. Or click them, or type 1 to 6 and Backspace."
        heading = row(parts.word(self.part.name, 38, BONE, Face.HEADING), parts.text(how, 21, DIM, align=RIGHT))
        board = column(
            heading.tall(2 * parts.sizes.smallest + 18), Block(partial(self.board.put_board, body)).tall(208), gap=0
        )
        dice = row(board, Block(self.board.put_tray).wide(440), gap=20)
        page = column(self._tricks(parts).filling(), dice, self._foot(parts), gap=8)
        shelf = self._shelf(parts).wide(372)
        dialog(parts, "Trick books", row(shelf, page, gap=24), ui.shut, *self._tools(parts), width=1872)
        for key, (label, step) in _ARROWS.items():
            ui.offer(Command(label, partial(self._pick, _PARTS[(_PARTS.index(self.part) + step) % len(_PARTS)]), key))
        self.board.compose_dice(body)

    def _shelf(self, parts: Parts) -> Block:
        ui = self.ui
        shelf = self.shelf
        export = partial(ask_before_replacing, ui, self._export)
        name = file_name(shelf.book.name, ".csv")
        commands = (
            Command("New book", self._new, "N", hint="Start from a copy of the open book."),
            Command("Paste all 40", self._paste, "Ctrl+V", hint=_PASTE),
            Command("Import CSV", partial(choose_file, ui, "Import a trick book", KINDS, self._import), "I"),
            Command("Export CSV", partial(choose_file, ui, "Export a trick book", KINDS, export, name), "E"),
            recently_deleted(ui, [Book], self._show_restored),
        )
        adopt = Command("Use for new weekends", partial(self._do, shelf.use))
        return column(
            self._spines(parts),
            grid(map(parts.button, commands), 1, len(commands), 6).tall(280),
            parts.toggle(adopt, shelf.opened == shelf.in_use).tall(60) if self._use else None,
            gap=10,
        )

    def _spines(self, parts: Parts) -> Block:
        shelf = self.shelf
        per_page = 3 if self.ui.tv else 5
        pages = -(-len(shelf.books) // per_page)
        page = self._browsed // per_page
        spines = []
        for at in range(len(shelf.books))[page * per_page :][:per_page]:
            book = shelf.books[at]
            about = f"{count(len(changed_parts(book)), 'trick')} changed" if at else "Built in"
            pick = Command(book.name, partial(self._do, partial(shelf.open, at)))
            spines.append(parts.card(pick, paint_spine, about, at == shelf.in_use, chosen=at == shelf.opened))
        if len(shelf.books) == 1:
            invitation = parts.picture(paint_invitation, _INVITATION, says=_INVITATION)
            return column(spines[0].filling(), invitation.filling(per_page - 0.3), gap=8)
        turning = row(
            parts.button(Command("Back", partial(self._browse, (page - 1) % pages * per_page))),
            parts.line(f"{page + 1} of {pages}", 20, DIM, Face.TEXT, CENTRE),
            parts.button(Command("More", partial(self._browse, (page + 1) % pages * per_page))),
            gap=8,
        )
        return column(grid(spines, 1, per_page, 8), (turning if pages > 1 else space()).tall(48), gap=8)

    def _tools(self, parts: Parts) -> list[Block]:
        shelf = self.shelf
        nothing = None if shelf.can_undo else "Nothing has been changed yet."
        same = None if changed_parts(shelf.book) else "Every trick is as it is in the reconstruction."
        commands = (
            Command("Undo", self._undo, why_not=nothing, hint=key_label("Ctrl+Z"), other_keys=("Ctrl+Z",)),
            Command("Reset", self._reset, why_not=same, hint="Put every trick back as in the reconstruction."),
            Command("Delete", self._delete, why_not=None if shelf.opened else "The built-in book is always here."),
        )
        name = parts.typing(self._name_field) if shelf.opened else parts.line(shelf.book.name, 40, SUN, Face.MARKER)
        return [name.wide(668).tall(64), *(parts.button(command).wide(160) for command in commands)]

    def _name_field(self, rect: Rect) -> None:
        style = Face.MARKER, 28, SUN
        draft = self._name_draft()
        self.ui.draft_field(rect, "The book's name", draft, NAME_LIMIT, None, style, key="F2", edited=self._check_name)

    def _name_draft(self) -> Draft:
        name = self.shelf.book.name
        return self.ui.draft(f"book/{name}", name, self._rename)

    def _tricks(self, parts: Parts) -> Block:
        book = self.shelf.book
        changes = changed_parts(book)

        def entry(part: Part) -> Block:
            pick = Command(part.name, partial(self._pick, part))
            return parts.card(pick, paint_entry, book.body(part), part in changes, chosen=part == self.part)

        if not self.ui.tv:
            kinds = (column(parts.heading(name), trick_grid(kind, entry, 5), gap=0) for name, kind in _KINDS.items())
            return row(*kinds, gap=28)
        # There is room for only one kind at a time.
        tabs = (
            parts.tab(Command(name, partial(self._pick, kind[0])), self.part in kind) for name, kind in _KINDS.items()
        )
        return row(column(*tabs, gap=8).wide(170), trick_grid(FLIPS if self.part in FLIPS else GRINDS, entry, 5))

    def _foot(self, parts: Parts) -> Block:
        shelf = self.shelf
        plain = "Every change is saved at once. A weekend keeps its own copy of the book that it plays by."
        words = self._news or (plain if shelf.opened else _RECONSTRUCTION)
        colour = DANGER if self._bad_news else TEAL if self._news else DIM
        label = "Play by this book" if self._use else "Done" if shelf.opened == shelf.in_use else "Use this book"
        finish = centred(parts.main(Command(label, self._finish, "Space")).wide(440))
        return row(parts.text(words, 23, colour, Face.TEXT, LEFT), finish, gap=20).tall(4 * parts.sizes.note)

    def _do(self, action: Callable[[], object], news: str = "") -> bool:
        """Change the shelf, and say how it went. If it must be tried again, that is with the same book open."""
        opened = self.shelf.opened

        def change() -> None:
            self.shelf.open(opened)
            self._news = ""
            self._bad_news = False
            try:
                action()
                self._news = news
            except Refusal as refusal:
                self._news = f"{refusal} Nothing has changed."
                self._bad_news = True
            self._browse(self.shelf.opened)

        return self.ui.attempt(change) and not self._bad_news

    def _warn(self, words: str) -> None:
        self._news = words
        self._bad_news = True
        self.ui.refresh()

    def _browse(self, place: int) -> None:
        self._browsed = place
        self.ui.refresh()

    def _pick(self, part: Part) -> None:
        self.part = part
        self._do(lambda: None)

    def _set_body(self, body: tuple[int, ...]) -> None:
        part = self.part
        copied = not self.shelf.opened and body != BUILT_IN.body(part)
        news = "The reconstruction stays as it is, so this is now a copy of your own." if copied else ""
        self._do(lambda: self.shelf.rewrite(with_body(self.shelf.book, part, body)), news)

    def _check_name(self, text: str) -> None:
        self._do(partial(self.shelf.checked_name, text))

    def _rename(self, text: str) -> bool:
        def rename() -> None:
            draft = self._name_draft()
            self.shelf.rename(text)
            draft.clear()

        return self._do(rename)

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
        else:
            self._do(self._use_and_close)

    def _use_and_close(self) -> None:
        self.shelf.use()
        self.ui.shut()
