"""The log."""

from functools import partial

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor

from osrad_desktop.art import controls
from osrad_desktop.art.casting import colour_of
from osrad_desktop.art.theme import BONE, DIM, SUN, Face, font
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.words import Line, Weight, line
from osrad_desktop.play.table import Table
from osrad_desktop.ui import afterwards
from osrad_desktop.ui.kit.reader import Reader
from osrad_desktop.ui.shell import Shell


class Log:
    def __init__(self, ui: Shell, table: Table[Weekend]) -> None:
        self.ui, self._table = ui, table
        self.lines = tuple(filter(None, (line(event, table.state) for event in table.log)))

    def compose(self) -> None:
        ui = self.ui
        ui.picture((300, 40, 1320, 1000), controls.panel)
        ui.label((336, 60, 500, 70), "The log", 44, BONE, Face.HEADING)
        ui.button((904, 64, 240, 60), "Timeline", partial(afterwards.timeline, ui, self._table, latest=True), key="T")
        ui.button((1160, 64, 204, 60), "Plots", partial(afterwards.plots, ui, self._table), key="P")
        ui.button((1380, 64, 204, 60), "Close", ui.shut, key="Esc")
        ui.on_key("G", ui.shut)
        reader = ui.piece(Log, (340, 146, 1244, 870), Reader)
        reader.setAccessibleName("The log")
        reader.fill(self, partial(_write, self.lines or (Line("Nothing has happened yet."),)))
        reader.take_keys(ui)


def _write(lines: tuple[Line, ...], reader: Reader, zoom: float) -> None:
    """Written as formatted text and never as markup, so that whatever players have typed stays text."""
    cursor = QTextCursor(reader.document())
    cursor.beginEditBlock()
    for index, (words, rider, weight) in enumerate(lines):
        block, style = QTextBlockFormat(), QTextCharFormat()
        heading, detail = weight is Weight.HEADING, weight is Weight.DETAIL
        block.setTopMargin((26 if heading else 2 if detail else 7) * zoom)
        block.setLeftMargin(36 * zoom * detail)
        style.setFont(
            font(Face.HEADING if heading else Face.TEXT, round((30 if heading else 21 if detail else 24) * zoom))
        )
        style.setForeground(DIM if detail else SUN if heading and rider is None else colour_of(rider))
        (cursor.insertBlock if index else cursor.setBlockFormat)(block)
        cursor.insertText(words, style)
    cursor.endEditBlock()
    reader.moveCursor(QTextCursor.MoveOperation.End)
