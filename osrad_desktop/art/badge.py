"""The round badge that a portrait is painted on. Inside it, (0, 0) is the middle, the radius is 62 and y is down."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from osrad_desktop.art.draw import pen, saved
from osrad_desktop.art.ink import dot
from osrad_desktop.art.theme import INK

_SIZE = 128
_RADIUS = 62


@contextmanager
def on_badge(painter: QPainter, rect: QRectF, colour: QColor) -> Iterator[None]:
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.center())
        painter.scale(scale := min(rect.width(), rect.height()) / _SIZE, scale)
        dot(painter, 0, 0, _RADIUS, colour)
        yield


@contextmanager
def within_rim(painter: QPainter) -> Iterator[None]:
    disc = QPainterPath()
    disc.addEllipse(QPointF(), _RADIUS, _RADIUS)
    with saved(painter):
        painter.setClipPath(disc, Qt.ClipOperation.IntersectClip)
        yield
    # The rim hides the edge of the clip, which is not antialiased.
    painter.strokePath(disc, pen(INK, 4))
