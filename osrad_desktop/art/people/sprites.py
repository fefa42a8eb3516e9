"""Rigid parts of a figure, drawn once at the size that they have on the screen and then stamped."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil, hypot
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

# A turned sprite is resampled, and stays crisp if it has pixels to spare.
_SPARE = 1.3
_DENSEST = 12


class Sprite(NamedTuple):
    """`paint(painter, *subject)` draws inside `box`, which is (left, top, width, height)."""

    paint: Callable[..., None]
    subject: tuple[Hashable, ...]
    box: tuple[float, float, float, float]


def density_of(painter: QPainter) -> float:
    """Device pixels to a unit."""
    device = painter.deviceTransform()
    return hypot(device.m11(), device.m12())


def stamp(painter: QPainter, sprite: Sprite, density: float) -> None:
    steps = min(_DENSEST, ceil(density * _SPARE * 8 + 0.01) / 8)
    place, image = _image(sprite, steps)
    smoothed = painter.testRenderHint(QPainter.RenderHint.Antialiasing)
    # The image's edges are clear, so smoothing them would only cost time.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(place, image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smoothed)


def extent(sprite: Sprite) -> QRectF:
    """The part of its box that it draws in."""
    place, _ = _image(sprite, 1)
    return place


def inked(image: QImage) -> QRect:
    """The part of an image that is not clear, with a little to spare. Clear pixels cost as much to draw as any."""
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    pixels = bytes(alpha.constBits())
    stride = alpha.bytesPerLine()
    rows = [pixels[start : start + alpha.width()] for start in range(0, len(pixels), stride)]
    lefts = [len(row) - len(row.lstrip(b"\0")) for row in rows]
    used = [y for y, left in enumerate(lefts) if left < alpha.width()]
    if not used:
        return QRect(0, 0, 1, 1)
    right = max(len(row.rstrip(b"\0")) for row in rows)
    return QRect(QPoint(min(lefts), used[0]), QPoint(right, used[-1])).adjusted(-2, -2, 2, 2) & image.rect()


def forget() -> None:
    _image.cache_clear()


@lru_cache(maxsize=48)
def _image(sprite: Sprite, density: float) -> tuple[QRectF, QImage]:
    left, top, width, height = sprite.box
    image = QImage(ceil(width * density), ceil(height * density), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        painter.translate(-QPointF(left, top))
        sprite.paint(painter, *sprite.subject)
    used = inked(image)
    place = QRectF(left + used.x() / density, top + used.y() / density, used.width() / density, used.height() / density)
    return place, image.copy(used)
