"""A note from the guide, and the ring round what it points at."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import RIGHT, band, box, inset, paragraph, pen, text
from osrad_desktop.art.osrad.panels.meters import polygon
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face

MARGIN = 26
WORDS_TOP = 66
TEXT = 25


def paint_callout(painter: QPainter, rect: QRectF, heading: str, place: str, words: str) -> None:
    box(painter, rect, INK, pen(SUN, 4), radius=18)
    text(painter, band(rect, 14, 48, MARGIN, 170), heading, 36, SUN, Face.MARKER)
    text(painter, band(rect, 14, 48, MARGIN, MARGIN), place, 20, DIM, Face.BOLD, RIGHT)
    paragraph(painter, band(rect, WORDS_TOP, rect.height() - WORDS_TOP, MARGIN, MARGIN), words, TEXT, BONE)


def paint_tail(painter: QPainter, rect: QRectF, across: int, down: int) -> None:
    """A triangle that points one way."""
    x, y = rect.width() / 2, rect.height() / 2
    corners = ((across, down), (-across + down, -down + across), (-across - down, -down - across))
    polygon(painter, [(x + x * right, y + y * below) for right, below in corners], SUN)


def paint_ring(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, None, pen(INK, 9), radius=20)
    box(painter, inset(rect, 2), None, pen(SUN, 5), radius=18)
