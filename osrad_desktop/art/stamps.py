"""Drawings kept as pictures at the device's own scale. Here y is up."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import hypot
from threading import Lock
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from osrad_desktop.art.draw import saved

# Bytes. A picture on a 4K screen is allowed three times as much.
_BUDGET = 4_000_000
_pictures: OrderedDict[Hashable, QImage] = OrderedDict()
_lock = Lock()


class Lighting(Hashable, Protocol):
    def shine(self, painter: QPainter, area: QRectF) -> None: ...


def stamp(
    painter: QPainter, bounds: QRectF, light: Lighting | None, paint: Callable[..., None], *what: Hashable
) -> None:
    """Looks like `paint(painter, *what)` cut to `bounds`, but only copies pixels from the second time on."""
    device = painter.deviceTransform()
    scale = round(hypot(device.m11(), device.m12()), 4)
    to_picture = QTransform(scale, 0, 0, -scale, 0, 0)
    area = to_picture.mapRect(bounds).toAlignedRect()
    if area.isEmpty():
        return
    key = (paint, what, light, scale, area)
    if (picture := _recall(key)) is None:
        picture = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(0)
        with QPainter(picture) as fresh:
            fresh.setRenderHint(QPainter.RenderHint.Antialiasing)
            fresh.translate(-area.topLeft())
            fresh.setTransform(to_picture, combine=True)
            paint(fresh, *what)
            if light:
                light.shine(fresh, bounds.adjusted(-9, -9, 9, 9))
        _keep(key, picture, _BUDGET * (3 if scale > 1.5 else 1))
    with saved(painter):
        if device.isRotating():
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(1 / scale, -1 / scale)
        else:
            # On whole pixels the copy is exact, and several times quicker.
            snapped = QTransform(1 if device.m11() > 0 else -1, 0, 0, 1, round(device.dx()), round(device.dy()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setTransform(snapped * device.inverted()[0], combine=True)
        painter.drawImage(area.topLeft(), picture)


def kept_bytes() -> int:
    return sum(picture.sizeInBytes() for picture in _pictures.values())


def _recall(key: Hashable) -> QImage | None:
    with _lock:
        if key in _pictures:
            _pictures.move_to_end(key)
        return _pictures.get(key)


def _keep(key: Hashable, picture: QImage, budget: float) -> None:
    # It would push out all the others, and then go itself.
    if picture.sizeInBytes() > budget:
        return
    with _lock:
        _pictures[key] = picture
        while kept_bytes() > budget:
            _pictures.popitem(last=False)
