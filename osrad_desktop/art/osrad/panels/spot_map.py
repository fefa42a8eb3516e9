"""A spot's own dice as a map: which areas touch, the line so far, and what each feature adds."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from osrad_desktop.art.controls import Look
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, band, box, inset, paragraph, pen, saved, text, text_width
from osrad_desktop.art.osrad.panels.meters import paint_bolts
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.layout import Area, Cell, beside

_LARGEST_CELL = 148
_HEADING = 54
_CAPTION = 122
_TAG = 32


class Chart(NamedTuple):
    """`line` is the features landed so far. `onward` are those that could follow the chosen one."""

    areas: tuple[Area, ...]
    line: tuple[int, ...]
    chosen: int
    onward: tuple[int, ...]


def cell_rects(panel: QRectF, areas: tuple[Area, ...]) -> dict[Cell, QRectF]:
    room = panel.adjusted(12, _HEADING, -12, -_CAPTION)
    cells = [cell for area in areas for cell in area.cells]
    rows = range(min(row for row, _ in cells), max(row for row, _ in cells) + 1)
    columns = range(min(column for _, column in cells), max(column for _, column in cells) + 1)
    size = min(_LARGEST_CELL, room.width() / len(columns), room.height() / len(rows))
    corner = room.center() - QPointF(len(columns), len(rows)) * size / 2
    first = QRectF(corner.x(), corner.y(), size, size)
    return {cell: first.translated(columns.index(cell[1]) * size, rows.index(cell[0]) * size) for cell in cells}


def paint_map(
    painter: QPainter, rect: QRectF, chart: Chart, colour: QColor, heading: str, name: str, terms: str
) -> None:
    """The dice are buttons of their own, which go on top."""
    box(painter, rect, faded(INK, 0.92), radius=22)
    text(painter, band(rect, 12, 38), heading, 26, DIM, Face.BOLD)
    cells = cell_rects(rect, chart.areas)

    def join(first: int, second: int, stroke: QPen) -> None:
        painter.setPen(stroke)
        for cell in chart.areas[first].cells:
            for near in set(beside(cell)) & set(chart.areas[second].cells):
                painter.drawLine(cells[cell].center(), cells[near].center())

    for index, area in enumerate(chart.areas):
        for other in area.touches:
            join(index, other, pen(mix(LINE, DIM, 0.3), 6))
    for other in chart.onward:
        join(chart.chosen, other, pen(TEAL, 9))
    for first, second in pairwise((*chart.line, chart.chosen)):
        join(first, second, pen(colour, 18))
    foot = rect.height() - _CAPTION
    size = 36 if text_width(name, Face.MARKER, 36) < rect.width() - 24 else 26
    text(painter, band(rect, foot, 46, 12, 12), name, size, BONE, Face.MARKER, CENTRE)
    paragraph(painter, band(rect, foot + 44, 74, 12, 12), terms, 26, SUN, Face.BOLD, CENTRE)


def paint_area(painter: QPainter, rect: QRectF, look: Look, area: Area, fee: int, place: int, colour: QColor) -> None:
    """`place` is its number in the line so far, or 0."""
    cell = min(rect.width(), rect.height())
    size = cell * 0.6
    ring = inset(rect, cell * 0.11)
    edge = pen(colour, 5) if look.chosen else pen(BONE, 3) if look.lit else None
    box(painter, ring if edge else inset(rect, cell * 0.18), INK, edge, cell * 0.14)
    stack = len(area.dice) // len(area.cells)
    across = rect.width() > rect.height()
    with saved(painter):
        painter.setOpacity(1 if look.enabled else 0.35)
        for step in range(len(area.cells)):
            x = (cell - size) / 2 + (step * cell if across else 0)
            y = (cell - size) / 2 + (0 if across else step * cell)
            for lift in (0.07, -0.05) if stack > 1 else (0,):
                paint_row(painter, x + lift * size, y + lift * size, (area.face,), size)
    if place:
        _tag(painter, QRectF(0, 0, _TAG + 4, _TAG + 4).translated(ring.topLeft() / 2), str(place), colour)
    elif stack > 1:
        _tag(painter, QRectF(0, 0, 44, _TAG), f"×{stack}", BONE)
    if area.feature and area.feature.bonus and not place:
        tag = QRectF(rect.right() - 46, rect.bottom() - _TAG, 46, _TAG)
        _tag(painter, tag, f"+{area.feature.bonus}", SUN)
        if fee:
            box(painter, QRectF(tag.left() - 23 * fee - 4, tag.top(), 23 * fee + 4, _TAG), INK, radius=8)
            paint_bolts(painter, tag.left(), tag.top() + 1, fee, fee)


def _tag(painter: QPainter, rect: QRectF, words: str, fill: QColor) -> None:
    box(painter, rect, fill, pen(INK), 10)
    text(painter, rect, words, 26, INK, Face.BOLD, CENTRE)
