"""A note from the guide, and the ring round what it is about."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import box, inset, pen
from osrad_desktop.art.theme import INK, SUN


def paint_callout(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, INK, pen(SUN, 4), radius=18)


def paint_ring(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, None, pen(INK, 9), radius=20)
    box(painter, inset(rect, 2), None, pen(SUN, 5), radius=18)
