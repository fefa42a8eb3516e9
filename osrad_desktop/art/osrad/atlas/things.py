"""Things that stand on the map. Each look is drawn once, and then copied."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from osrad_desktop.art.draw import saved

# Enough for one whole city.
_KEPT = 140


class Thing(NamedTuple):
    """It stands at (x, y), and looks like `paint(painter, *what)`, which stays within `bounds`."""

    x: float
    y: float
    bounds: QRectF
    paint: Callable[..., None]
    what: tuple[Hashable, ...] = ()


@lru_cache(maxsize=_KEPT)
def _look(
    scale: float, bounds: tuple[float, ...], paint: Callable[..., None], what: tuple[Hashable, ...]
) -> tuple[QImage, QPoint]:
    area = QTransform.fromScale(scale, scale).mapRect(QRectF(*bounds)).toAlignedRect()
    picture = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-area.topLeft())
        painter.scale(scale, scale)
        paint(painter, *what)
    return picture, area.topLeft()


def paint_things(painter: QPainter, things: Iterable[Thing]) -> None:
    """In a window of another shape, they keep their own."""
    across = painter.transform().m11()
    down = painter.transform().m22()
    scale = (across * down) ** 0.5
    with saved(painter):
        painter.resetTransform()
        for x, y, bounds, paint, what in things:
            picture, corner = _look(scale, (bounds.x(), bounds.y(), bounds.width(), bounds.height()), paint, what)
            painter.drawImage(corner + QPoint(round(x * across), round(y * down)), picture)
