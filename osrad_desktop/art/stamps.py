"""Drawings kept as pictures at the device's own scale, and lit by the hour. Here y is up."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import hypot
from threading import Lock
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QTransform

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.city.sky import hour_of
from osrad_desktop.art.theme import DANGER, SUN, faded, mix

# Bytes. A picture on a 4K screen is allowed three times as much.
_BUDGET = 4_000_000
# How much of the sky's colour falls on the street at each hour, and how much shadow gathers at its foot.
_GLARE = (0.16, 0.1, 0.07, 0.2, 0.18, 0.15, 0.2)
_SHADE = (0.16, 0.07, 0.02, 0.1, 0.16, 0.22, 0.28)
_pictures: OrderedDict[Hashable, QImage] = OrderedDict()
_lock = Lock()


class Light(NamedTuple):
    """`haze` is how far something fades into the houses behind it."""

    daylight: int
    lanterns: bool = False
    haze: float = 0


def stamp(painter: QPainter, bounds: QRectF, light: Light | None, paint: Callable[..., None], *what: Hashable) -> None:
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
                _shine(fresh, bounds.adjusted(-9, -9, 9, 9), light)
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
    with _lock:
        _pictures[key] = picture
        while kept_bytes() > budget:
            _pictures.popitem(last=False)


def _shine(painter: QPainter, area: QRectF, light: Light) -> None:
    tick = max(0, min(light.daylight, len(_GLARE) - 1))
    hour = hour_of(tick)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    if light.haze:
        painter.fillRect(area, faded(mix(hour.walls, hour.middle, 0.08), light.haze))
    shade = mix(hour.walls, hour.zenith, 0.4)
    if light.lanterns:
        # Their light takes the place of the sky's: one wash over the other would turn every colour to mud.
        _wash(painter, area, faded(shade, _SHADE[tick] / 2), faded(mix(SUN, DANGER, 0.5), 0.22 * (1 - light.haze)))
    else:
        _wash(painter, area, faded(shade, _SHADE[tick]), faded(hour.horizon, _GLARE[tick]))


def _wash(painter: QPainter, area: QRectF, foot: QColor, top: QColor) -> None:
    wash = QLinearGradient(0, 0, 0, 110)
    wash.setColorAt(0, foot)
    wash.setColorAt(1, top)
    painter.fillRect(area, wash)
