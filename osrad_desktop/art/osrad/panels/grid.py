"""The spot builder's grid, and the list of what its dice add up to."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import (
    CENTRE,
    RIGHT,
    TV_TEXT,
    band,
    box,
    fitting,
    inset,
    pen,
    polygon,
    text,
    text_width,
)
from osrad_desktop.art.osrad.panels.cards import feature_colour
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.layout import Area, Cell, beside
from osrad_desktop.play.osrad.card_words import feature_kind, feature_worth

Size = tuple[int, int]


def cell_rect(rect: QRectF, size: Size, cell: Cell) -> QRectF:
    side = min(rect.height() / size[0], rect.width() / size[1])
    corner = rect.center() + QPointF(cell[1] - size[1] / 2, cell[0] - size[0] / 2) * side
    return QRectF(corner.x(), corner.y(), side, side)


def cell_at(rect: QRectF, size: Size, point: QPointF) -> Cell | None:
    first = cell_rect(rect, size, (0, 0))
    down = int((point.y() - first.y()) // first.height())
    across = int((point.x() - first.x()) // first.width())
    return (down, across) if 0 <= down < size[0] and 0 <= across < size[1] else None


def paint_grid(painter: QPainter, rect: QRectF, size: Size) -> None:
    for cell in product(range(size[0]), range(size[1])):
        box(painter, inset(cell_rect(rect, size, cell), 4), PANEL, radius=14)


def paint_welcome(painter: QPainter, rect: QRectF, may: bool) -> None:
    """Whether the die in hand may go on a cell."""
    if may:
        box(painter, inset(rect, 8), faded(TEAL, 0.12), pen(TEAL, 3, dashed=True), radius=20)
    painter.setPen(pen(TEAL, 6) if may else pen(mix(LINE, DIM, 0.5), 4))
    for arm in (QPointF(10, 0), QPointF(0, 10)) if may else (QPointF(7, 7), QPointF(7, -7)):
        painter.drawLine(rect.center() - arm, rect.center() + arm)


def links(rect: QRectF, size: Size, areas: Sequence[Area]) -> Iterator[tuple[QRectF, bool]]:
    """The gap between each pair of dice that touch, and whether they are one area."""
    owner = {cell: index for index, area in enumerate(areas) for cell in area.cells}
    for cell, index in owner.items():
        for other in filter(owner.__contains__, beside(cell)[2:]):
            joined = owner[other] == index
            level = other[0] == cell[0]
            span = QRectF(cell_rect(rect, size, cell).center(), cell_rect(rect, size, other).center())
            spread = -(36 if joined else 6.5)
            yield inset(span, 24 if level else spread, spread if level else 24), joined


def paint_link(painter: QPainter, rect: QRectF, joined: bool) -> None:
    painter.fillRect(rect, mix(BONE, INK, 0.2) if joined else mix(TEAL, INK, 0.25))


def paint_badge(painter: QPainter, rect: QRectF, area: Area) -> None:
    """An area's sum, pinned to its corner: spiked if it is Gnarly, square if only Technical, and otherwise round."""
    special = bool(area.feature and area.feature.bonus)
    if area.feature and area.feature.gnarly:
        centre = rect.center()
        reach = rect.width() / 2 - 1
        spikes = [(reach * (1 - 0.22 * (at % 2)), at * math.tau / 20) for at in range(20)]
        points = [(centre.x() + far * math.sin(angle), centre.y() - far * math.cos(angle)) for far, angle in spikes]
        polygon(painter, points, DANGER, INK)
    else:
        box(painter, rect, TEAL if special else INK, pen(BONE, 2), radius=6 if special else rect.width() / 2)
    text(painter, rect, str(area.total), 23, INK if special else BONE, Face.BOLD, CENTRE)


def paint_area(painter: QPainter, rect: QRectF, area: Area, broken: bool) -> None:
    box(painter, rect, INK, pen(DANGER, 3) if broken else None, radius=12)
    feature = area.feature
    middle = rect.height() / 2
    paint_row(painter, rect.x() + 16, rect.center().y() - 21, (area.face,), 40)
    colour = feature_colour(feature) if feature and feature.bonus else BONE
    text(painter, QRectF(rect.x() + 66, rect.y(), 70, rect.height()), str(area.total), 32, colour, Face.HEADING, CENTRE)
    terms = " + ".join(map(str, area.terms))
    spare = rect.width() - 170 - text_width(terms, Face.TEXT, TV_TEXT)
    tags = fitting(painter, spare, Face.BOLD, feature_kind(feature).upper(), feature_worth(feature)) if feature else ""
    taken = text(painter, band(rect, middle, 26, 146, 14), tags, 18, colour, Face.BOLD, RIGHT)
    text(
        painter,
        band(rect, middle - 28, 30, 146, 14),
        feature.name if feature else "Too small to skate",
        22,
        BONE,
        Face.BOLD,
    )
    working = " · ".join(filter(None, (terms, area.condition)))
    working = fitting(painter, rect.width() - 168 - taken, Face.TEXT, working, terms)
    text(painter, band(rect, middle, 26, 146, 22 + taken), working, 19, DIM)


def paint_area_rules(painter: QPainter, rect: QRectF, rules: Sequence[str]) -> None:
    """The rule for each face, from 1 to 6."""
    for index, rule in enumerate(rules):
        paint_row(painter, rect.x() + 2, rect.y() + 14 + index * 70, (index + 1,), 40)
        text(painter, band(rect, index * 70, 68, 60, 0), rule)
