"""Rigid parts of a figure, drawn once at the size that they have on the screen and then stamped."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil, hypot
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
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
    image = _image(sprite, steps)
    painter.drawImage(QRectF(*sprite.box[:2], image.width() / steps, image.height() / steps), image)


@lru_cache(maxsize=48)
def _image(sprite: Sprite, density: float) -> QImage:
    left, top, width, height = sprite.box
    image = QImage(ceil(width * density), ceil(height * density), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        painter.translate(-QPointF(left, top))
        sprite.paint(painter, *sprite.subject)
    return image
