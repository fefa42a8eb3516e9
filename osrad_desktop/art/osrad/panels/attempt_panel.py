"""What a trick scored, and the word stamped on its result."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import panel
from osrad_desktop.art.draw import (
    CENTRE,
    RIGHT,
    band,
    box,
    pen,
    saved,
    text,
)
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face
from osrad_desktop.engine.osrad.state import Reason


def paint_tally(painter: QPainter, rect: QRectF, score: Sequence[Reason]) -> None:
    panel(painter, rect, "The score")
    for index, (amount, why) in enumerate(score):
        line = band(rect, 44 + index * 31, 31)
        text(painter, line, f"+{amount}", 23, SUN, Face.HEADING)
        text(painter, line.adjusted(52, 0, 0, 0), why, 23)
    text(painter, band(rect, 56, 100), str(sum(line.amount for line in score)), 104, SUN, Face.HEADING, RIGHT)
    text(painter, band(rect, 156, 34), "points", 24, DIM, Face.HEADING, RIGHT)


def paint_verdict(painter: QPainter, rect: QRectF, word: str, colour: QColor) -> None:
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(-8)
        stamp = QRectF(-148, -46, 296, 92)
        box(painter, stamp.translated(6, 7), INK, radius=14)
        box(painter, stamp, colour, pen(BONE, 4), radius=14)
        text(painter, stamp.adjusted(14, 0, -14, 0), word, 56, INK, Face.HEADING, CENTRE)
