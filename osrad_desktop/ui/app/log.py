"""The log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor

from osrad_desktop.art.theme import DIM, LINE, SUN, Face, font
from osrad_desktop.play.direction import in_order
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.reader import Reader, reading
from osrad_desktop.ui.kit.screen import Screen

Colours = Callable[[Any], QColor]
# A line's face and size, the space above it, and its indent.
_HEADING = Face.HEADING, 30, 26, 0
_PLAIN = Face.TEXT, 24, 7, 0
_DETAIL = Face.TEXT, 21, 2, 36


class Log(Screen):
    def __init__(
        self,
        ui: Shell,
        title: str,
        lines: Sequence[Line],
        colour_of: Colours,
        tools: Sequence[Command] = (),
    ) -> None:
        self.ui = ui
        self.title = title
        self.lines = tuple(lines)
        self._colour_of = colour_of
        self._tools = tools

    def compose(self) -> None:
        body = log_page(self.ui, self.title, self.lines, self._colour_of)
        dialog(Parts(self.ui), self.title, body, self.ui.shut, *self._tools, close_keys=("G",))


def log_page(ui: Shell, title: str, lines: tuple[Line, ...], colour_of: Colours) -> Block:
    return reading(ui, title, lines, partial(_write, lines or (Line("Nothing has happened yet."),), colour_of))


def _write(lines: tuple[Line, ...], colour_of: Colours, reader: Reader, zoom: float) -> None:
    """Written as formatted text and never as markup, so that whatever players have typed stays text."""
    cursor = QTextCursor(reader.document())
    cursor.beginEditBlock()
    for index, (words, rider, weight) in enumerate(lines):
        block = QTextBlockFormat()
        style = QTextCharFormat()
        heading = weight is Weight.HEADING
        detail = weight is Weight.DETAIL
        face, size, above, indent = _HEADING if heading else _DETAIL if detail else _PLAIN
        block.setTopMargin(above * zoom)
        block.setLeftMargin(indent * zoom)
        style.setFont(font(face, round(size * zoom)))
        style.setForeground(DIM if detail else SUN if heading and rider is None else colour_of(rider))
        if weight is Weight.SECRET:
            block.setBackground(LINE)
        (cursor.insertBlock if index else cursor.setBlockFormat)(block)
        cursor.insertText(in_order(words), style)
    cursor.endEditBlock()
    reader.moveCursor(QTextCursor.MoveOperation.End)
