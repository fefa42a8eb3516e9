"""A scrolling page of text."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextEdit, QWidget

from osrad_desktop.art.theme import BONE, DIM, LINE, Face, font
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, Rect
from osrad_desktop.ui.kit.pieces import zoom_of
from osrad_desktop.ui.kit.sheet import Sheet

# It brings the log's details up to the smallest type of TV size.
_TV_ZOOM = 4 / 3
_SCROLLS = (
    ("Scroll up", "Up", -0.15),
    ("Scroll down", "Down", 0.15),
    ("Previous page", "PgUp", -0.9),
    ("Next page", "PgDown", 0.9),
)
Write = Callable[["Reader", float], None]


def reading(sheet: Sheet, name: str, content: Hashable, write: Write) -> Block:
    """`write(reader, zoom)` is called whenever the content or the size of the type has changed."""

    def put(rect: Rect) -> None:
        reader = sheet.piece(Reader, rect, Reader)
        reader.setAccessibleName(name)
        reader.fill(content, write)
        for label, key, pages in _SCROLLS:
            sheet.offer(Command(label, partial(reader.scroll_by, pages), key))

    return Block(put)


class Reader(QTextEdit):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._showing: Hashable = None
        self.setReadOnly(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for part in (self, self.verticalScrollBar()):
            part.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(
            f"QTextEdit {{ background: transparent; border: none; color: {BONE.name()} }}"
            f" QScrollBar:vertical {{ background: {LINE.name()}; width: 12px; border-radius: 6px }}"
            f" QScrollBar::handle:vertical {{ background: {DIM.name()}; min-height: 40px; border-radius: 6px }}"
            " QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
            " QScrollBar::add-page, QScrollBar::sub-page { background: none }"
        )

    def fill(self, content: Hashable, write: Write) -> None:
        zoom = zoom_of(self) * (_TV_ZOOM if self.property("tv") else 1)
        if self._showing != (content, zoom):
            self._showing = (content, zoom)
            self.clear()
            self.document().setDefaultFont(font(Face.TEXT, round(24 * zoom)))
            write(self, zoom)

    def scroll_by(self, pages: float) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + round(pages * bar.pageStep()))
