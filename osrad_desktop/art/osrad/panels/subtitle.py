"""A line of words over a picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, box, inset, text, text_width
from osrad_desktop.art.theme import BONE, INK, Face, faded


def paint_subtitle(painter: QPainter, rect: QRectF, words: str) -> None:
    width = min(rect.width(), text_width(words, Face.BOLD, 28) + 40)
    strip = inset(rect, (rect.width() - width) / 2, 0)
    box(painter, strip, faded(INK, 0.88), radius=12)
    text(painter, inset(strip, 16, 0), words, 28, BONE, Face.BOLD, CENTRE)
