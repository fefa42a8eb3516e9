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
_TAGGED_CELL = 116
HEADING = 54
CAPTION = 154
_TAG = 32


class Chart(NamedTuple):
    """`line` is the features landed so far. `onward` are those that could follow the chosen one."""

    areas: tuple[Area, ...]
    line: tuple[int, ...]
    chosen: int
    onward: tuple[int, ...]


def cell_rects(panel: QRectF, areas: tuple[Area, ...]) -> dict[Cell, QRectF]:
    room = panel.adjusted(12, HEADING, -12, -CAPTION)
    cells = [cell for area in areas for cell in area.cells]
    rows = range(min(row for row, _ in cells), max(row for row, _ in cells) + 1)
    columns = range(min(column for _, column in cells), max(column for _, column in cells) + 1)
    width = min(_LARGEST_CELL, room.width() / len(columns))
    height = min(_LARGEST_CELL, room.height() / len(rows))
    # Small dice get spare room on one axis, so that their tags do not hide their pips.
    width = min(width, max(height, _TAGGED_CELL))
    height = min(height, max(width, _TAGGED_CELL))
    corner = room.center() - QPointF(len(columns) * width, len(rows) * height) * 0.5
    first = QRectF(corner.x(), corner.y(), width, height)
    return {cell: first.translated(columns.index(cell[1]) * width, rows.index(cell[0]) * height) for cell in cells}


def paint_map(painter: QPainter, rect: QRectF, chart: Chart, colour: QColor) -> None:
    """The dice are buttons of their own, which go on top."""
    box(painter, rect, faded(INK, 0.92), radius=22)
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


def paint_caption(painter: QPainter, rect: QRectF, name: str, condition: str, terms: str) -> None:
    size = 36 if text_width(name, Face.MARKER, 36) < rect.width() - 24 else 26
    text(painter, band(rect, 0, 46, 12, 12), name, size, BONE, Face.MARKER, CENTRE)
    text(painter, band(rect, 42, 36, 12, 12), condition, 26, DIM, Face.BOLD, CENTRE)
    paragraph(painter, band(rect, 76 if condition else 60, 74, 12, 12), terms, 26, SUN, Face.BOLD, CENTRE)


def paint_area(painter: QPainter, rect: QRectF, look: Look, area: Area, fee: int, place: int, colour: QColor) -> None:
    """`place` is its number in the line so far, or 0."""
    across = len({row for row, _ in area.cells}) == 1
    width = rect.width() / (len(area.cells) if across else 1)
    height = rect.height() / (1 if across else len(area.cells))
    size = min(0.68 * min(width, height), 0.6 * max(width, height))
    dice = inset(rect, (width - size) / 2, (height - size) / 2)
    edge = pen(colour, 5) if look.chosen else pen(BONE, 3) if look.lit else None
    box(painter, inset(dice, -size * (0.15 if edge else 0.03)), INK, edge, size * 0.22)
    stack = len(area.dice) // len(area.cells)
    with saved(painter):
        painter.setOpacity(1 if look.enabled else 0.35)
        for step in range(len(area.cells)):
            at = dice.topLeft() + (QPointF(width, 0) if across else QPointF(0, height)) * step
            for lift in (0.07, -0.05) if stack > 1 else (0,):
                paint_row(painter, at.x() + lift * size, at.y() + lift * size, (area.face,), size)
    if place:
        _tag(painter, QRectF(2, 2, _TAG + 4, _TAG + 4), str(place), colour)
    elif stack > 1:
        _tag(painter, QRectF(1, 1, 46, _TAG), f"×{stack}", BONE)
    if area.feature and area.feature.bonus and not place:
        tag = QRectF(rect.right() - 49, rect.bottom() - _TAG - 1, 48, _TAG)
        _tag(painter, tag, f"+{area.feature.bonus}", SUN)
        bolts = 23 * fee + 4
        if fee and bolts <= tag.left():
            box(painter, QRectF(tag.left() - bolts, tag.top(), bolts, _TAG), INK, radius=8)
            paint_bolts(painter, tag.left(), tag.top() + 1, fee, fee)


def _tag(painter: QPainter, rect: QRectF, words: str, fill: QColor) -> None:
    box(painter, rect, fill, pen(INK), 10)
    text(painter, rect, words, 26, INK, Face.BOLD, CENTRE)
