"""The latest lines of the journal, in their speakers' colours."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import paragraph, paragraph_height
from osrad_desktop.art.theme import BONE, DIM, SEATS, SUN, Face
from osrad_desktop.play.lines import Line, Weight

_SIZE = 22


def tint_of(number: int | None) -> QColor:
    return BONE if number is None else SEATS[number % len(SEATS)]


def paint_recent(painter: QPainter, rect: QRectF, lines: tuple[Line, ...]) -> None:
    """The latest at the bottom, and as many before it as fit."""
    bottom = rect.height()
    for words, who, weight in reversed(lines):
        face = Face.HEADING if weight is Weight.HEADING else Face.TEXT
        height = min(rect.height(), paragraph_height(words, rect.width(), _SIZE, face))
        if height > bottom:
            return
        colour = SUN if weight is Weight.HEADING else DIM if weight is Weight.DETAIL else tint_of(who)
        paragraph(painter, QRectF(0, bottom - height, rect.width(), height), words, _SIZE, colour, face)
        bottom -= height + 8
