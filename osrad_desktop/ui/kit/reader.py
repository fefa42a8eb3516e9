"""A scrolling page of text."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextEdit, QWidget

from osrad_desktop.art.theme import BONE, DIM, LINE, Face, font
from osrad_desktop.ui.kit.pieces import zoom_of
from osrad_desktop.ui.kit.sheet import Sheet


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

    def fill(self, content: Hashable, write: Callable[["Reader", float], None]) -> None:
        """Call `write(self, zoom)` if the content or the window's size has changed since last time."""
        zoom = zoom_of(self)
        if self._showing != (content, zoom):
            self._showing = (content, zoom)
            self.clear()
            self.document().setDefaultFont(font(Face.TEXT, round(24 * zoom)))
            write(self, zoom)

    def take_keys(self, sheet: Sheet) -> None:
        for key, pages in {"Up": -0.15, "Down": 0.15, "PgUp": -0.9, "PgDown": 0.9}.items():
            sheet.on_key(key, partial(self._scroll_by, pages))

    def _scroll_by(self, pages: float) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + round(pages * bar.pageStep()))
