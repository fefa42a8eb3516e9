"""A chance as a bar, and as it is written beside one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import box
from osrad_desktop.art.theme import LINE, TEAL


def percent(chance: float) -> str:
    """Never 0% or 100% for something that is not certain."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def paint_bar(painter: QPainter, bar: QRectF, share: float, colour: QColor = TEAL) -> None:
    radius = bar.height() / 2
    box(painter, bar, LINE, radius=radius)
    box(painter, bar.adjusted(0, 0, -bar.width() * (1 - share), 0), colour, radius=radius)
