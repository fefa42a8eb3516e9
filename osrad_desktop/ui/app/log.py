"""The log."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor

from osrad_desktop.art import controls
from osrad_desktop.art.theme import BONE, DIM, SUN, Face, font
from osrad_desktop.play.direction import in_order
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.reader import Reader
from osrad_desktop.ui.kit.screen import Screen

Colours = Callable[[Any], QColor]


class Log(Screen):
    """`doors` are more buttons, each pressed by its first letter."""

    fits_tv = False

    def __init__(
        self,
        ui: Shell,
        title: str,
        lines: Sequence[Line],
        colour_of: Colours,
        doors: Mapping[str, Callable[[], object]] = {},
    ) -> None:
        self.ui = ui
        self.title = title
        self.lines = tuple(lines)
        self._colour_of = colour_of
        self._doors = doors

    def compose(self) -> None:
        ui = self.ui
        ui.picture((300, 40, 1320, 1000), controls.panel)
        ui.label((336, 60, 500, 70), self.title, 44, BONE, Face.HEADING)
        for index, (label, door) in enumerate(self._doors.items(), start=-len(self._doors)):
            ui.button((1380 + 246 * index, 64, 230, 60), label, door, key=label[0])
        ui.button((1380, 64, 204, 60), "Close", ui.shut, key="Esc")
        ui.on_key("G", ui.shut)
        reader = ui.piece(Log, (340, 146, 1244, 870), Reader)
        reader.setAccessibleName(self.title)
        reader.fill(self, partial(_write, self.lines or (Line("Nothing has happened yet."),), self._colour_of))
        reader.take_keys(ui)


def _write(lines: tuple[Line, ...], colour_of: Colours, reader: Reader, zoom: float) -> None:
    """Written as formatted text and never as markup, so that whatever players have typed stays text."""
    cursor = QTextCursor(reader.document())
    cursor.beginEditBlock()
    for index, (words, rider, weight) in enumerate(lines):
        block = QTextBlockFormat()
        style = QTextCharFormat()
        heading = weight is Weight.HEADING
        detail = weight is Weight.DETAIL
        block.setTopMargin((26 if heading else 2 if detail else 7) * zoom)
        block.setLeftMargin(36 * zoom * detail)
        style.setFont(
            font(Face.HEADING if heading else Face.TEXT, round((30 if heading else 21 if detail else 24) * zoom))
        )
        style.setForeground(DIM if detail else SUN if heading and rider is None else colour_of(rider))
        (cursor.insertBlock if index else cursor.setBlockFormat)(block)
        cursor.insertText(in_order(words), style)
    cursor.endEditBlock()
    reader.moveCursor(QTextCursor.MoveOperation.End)
