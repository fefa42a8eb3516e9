"""A chance as a bar."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import box
from osrad_desktop.art.theme import LINE, TEAL


def paint_bar(painter: QPainter, bar: QRectF, share: float, colour: QColor = TEAL) -> None:
    radius = bar.height() / 2
    box(painter, bar, LINE, radius=radius)
    box(painter, bar.adjusted(0, 0, -bar.width() * (1 - share), 0), colour, radius=radius)
