"""The street as layers that slide past each other: the city, the crowd, the feature and the cobbles."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import floor, tanh
from random import Random
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.city.crowd import paint_crowd
from osrad_desktop.art.osrad.city.light import Light
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.sky import hour_of
from osrad_desktop.art.osrad.city.street import FEATURE_BOUNDS, Street, paint_backdrop, paint_lit_feature
from osrad_desktop.art.osrad.show.camera import Camera, ground_of, is_upright
from osrad_desktop.art.people.sprites import density_of
from osrad_desktop.art.pigments import SLATE, STONE
from osrad_desktop.art.theme import INK, faded, mix

_CROWD = QRectF(-560, 0, 1120, 175)
_CROWD_SIZE = 0.72
_COBBLES = QRectF(0, -6, 160, 6)
_ROWS = 9
_NEARER = 1.28


class Location(NamedTuple):
    """The far city keeps one `tilt`, about which the camera sways."""

    street: Street
    tilt: float = 0


class Backdrop(NamedTuple):
    """`place` has y down from the ground."""

    place: QRectF
    image: QImage


@contextmanager
def _plate(image: QImage, bounds: QRectF) -> Iterator[QPainter]:
    """Paints `bounds` over the whole image, with y up."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / bounds.width(), -image.height() / bounds.height())
        painter.translate(-bounds.bottomLeft())
        yield painter


def _blank(bounds: QRectF, density: float, fill: QColor | None = None) -> QImage:
    kind = QImage.Format.Format_RGB32 if fill else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(max(1, round(bounds.width() * density)), max(1, round(bounds.height() * density)), kind)
    image.fill(fill or Qt.GlobalColor.transparent)
    return image


def _trimmed(image: QImage, bounds: QRectF) -> Backdrop:
    """Clear pixels cost as much to draw as any others, so the empty rows at the top are cut off."""
    rows = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).any(axis=1)
    kept = image.height() - max(0, int(rows.argmax()) - 2) if rows.any() else 1
    height = bounds.height() * kept / image.height()
    place = QRectF(bounds.x(), -bounds.y() - height, bounds.width(), height)
    return Backdrop(place, image.copy(0, image.height() - kept, image.width(), kept))


def _city_bounds(upright: bool) -> QRectF:
    return QRectF(-800, -1400, 1600, 1520) if upright else QRectF(-1230, -880, 2460, 1060)


@lru_cache(maxsize=1)
def _skyline(street: Street, upright: bool, sharpness: float) -> Backdrop:
    """A little out of focus, which also makes it quicker to paint."""
    bounds = QRectF(-900, -1440, 1800, 1440) if upright else QRectF(-1320, -930, 2640, 930)
    with _plate(image := _blank(bounds, sharpness * 0.7, INK), bounds) as painter:
        painter.translate(bounds.bottomLeft())
        painter.scale(3, -3)
        paint_backdrop(painter, QRectF(0, 0, bounds.width() / 3, bounds.height() / 3), street)
    return Backdrop(bounds, image)


# Each of these keeps the shot that is showing and the next one.
@lru_cache(maxsize=2)
def _city(location: Location, upright: bool, sharpness: float) -> Backdrop:
    """Tilted once for the whole shot, so that each frame only has to copy it."""
    bounds = _city_bounds(upright)
    (place, skyline) = _skyline(location.street, upright, sharpness)
    with QPainter(image := _blank(bounds, sharpness, skyline.pixelColor(0, 0))) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(sharpness, sharpness)
        painter.translate(-bounds.topLeft())
        painter.rotate(location.tilt)
        painter.fillRect(QRectF(-1600, -4, 3200, 600), skyline.pixelColor(0, skyline.height() - 1))
        painter.drawImage(place, skyline)
    return Backdrop(bounds, image)


@lru_cache(maxsize=2)
def _crowd(street: Street, sharpness: float) -> Backdrop:
    with _plate(image := _blank(_CROWD, sharpness * 2), _CROWD) as painter:
        paint_crowd(painter, _CROWD.right(), ((-190, 190),), street.crowd, street.seed, Light(street.daylight))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(_CROWD, faded(mix(hour_of(street.daylight).walls, INK, 0.4), 0.4))
    return _trimmed(image, _CROWD)


@lru_cache(maxsize=2)
def _feature(street: Street, sharpness: float) -> Backdrop:
    with _plate(image := _blank(FEATURE_BOUNDS, sharpness * 4.2), FEATURE_BOUNDS) as painter:
        for index in range(len(street.features)):
            paint_lit_feature(painter, street, index)
    return _trimmed(image, FEATURE_BOUNDS)


@lru_cache(maxsize=2 * _ROWS)
def _cobbles(daylight: int, row: int, sharpness: float) -> QImage:
    chance = Random(row)
    count = 10
    gloom = min(0.93, 0.2 + 0.6 * row**0.5 / 1.7)
    joints = [0, *(at + chance.uniform(-0.25, 0.25) for at in range(1, count)), count]
    with _plate(image := _blank(_COBBLES, sharpness * 4 * 1.2**row, INK), _COBBLES) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        for at in range(count):
            stone = mix(mix(STONE, SLATE, chance.random()), hour_of(daylight).horizon, 0.16)
            painter.setBrush(mix(stone, INK, gloom))
            left, right = (joint * _COBBLES.width() / count for joint in joints[at : at + 2])
            painter.drawRoundedRect(QRectF(left + 0.5, -5.6, right - left - 1, 5.1), 2.2, 2.2)
    return image


def _sharpness(painter: QPainter) -> float:
    """SavedGames 1080p the layers are enlarged, which bounds their memory."""
    return min(1, round(density_of(painter), 4))


def prepare(painter: QPainter, rect: QRectF, location: Location, seconds_to_go: float) -> None:
    """Paints the next shot's layers one at a time as its cut nears, so that no frame has to paint them all."""
    street = location.street
    upright = is_upright(rect)
    sharpness = _sharpness(painter)
    jobs: tuple[Callable[[], object], ...] = (
        lambda: _skyline(street, upright, sharpness),
        lambda: _city(location, upright, sharpness),
        lambda: _crowd(street, sharpness),
        lambda: _feature(street, sharpness),
        lambda: [_cobbles(street.daylight, row, sharpness) for row in range(_ROWS)],
    )
    for number, job in enumerate(jobs):
        if seconds_to_go < 0.07 * (len(jobs) - number):
            job()


def forget() -> None:
    for layer in (_skyline, _city, _crowd, _feature, _cobbles):
        layer.cache_clear()


@contextmanager
def on_location(painter: QPainter, rect: QRectF, location: Location, camera: Camera, hop: float = 0) -> Iterator[None]:
    """Paints the street, and leaves the painter in the feature's frame. The crowd is `hop` off the ground."""
    street = location.street
    sharpness = _sharpness(painter)
    scale = min(rect.width(), rect.height()) / camera.span
    aside = camera.x - WIDTH / 2
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        slide = -255 * tanh(aside / 520), ground_of(rect) - 30 + camera.lift * scale / 2
        _paint_city(painter, rect, _city(location, is_upright(rect), sharpness), *slide)
        painter.translate(rect.center().x(), ground_of(rect))
        painter.rotate(camera.tilt)
        painter.scale(scale, scale)
        painter.translate(0, camera.lift)
        with saved(painter):
            painter.scale(_CROWD_SIZE, _CROWD_SIZE)
            painter.translate(-aside * 0.75, 7 - hop)
            painter.drawImage(*_crowd(street, sharpness))
        _paint_ground(painter, street.daylight, sharpness, camera.x, rect.width() / 2 / scale + 30)
        painter.translate(-camera.x, 0)
        painter.drawImage(*_feature(street, sharpness))
        painter.scale(1, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield


def _paint_city(painter: QPainter, rect: QRectF, city: Backdrop, x: float, y: float) -> None:
    place = city.place.translated(rect.center().x() + x, y)
    image = city.image
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        if place.top() > 0:
            painter.fillRect(QRectF(0, 0, rect.width(), place.top() + 2), image.pixelColor(image.width() // 2, 0))
        below = QRectF(0, place.bottom() - 2, rect.width(), rect.height())
        painter.fillRect(below, image.pixelColor(image.width() // 2, image.height() - 1))
        painter.drawImage(place, image)


def _paint_ground(painter: QPainter, daylight: int, sharpness: float, x: float, reach: float) -> None:
    top = 0.0
    for row in range(_ROWS):
        size = _NEARER**row
        width = _COBBLES.width() * size
        height = _COBBLES.height() * size
        passed = x * size**0.5 + row * 57
        for tile in range(floor((passed - reach) / width), floor((passed + reach) / width) + 1):
            place = QRectF(tile * width - passed, top, width + 0.3, height + 0.3)
            painter.drawImage(place, _cobbles(daylight, row, sharpness))
        top += height
    painter.fillRect(QRectF(-2 * reach, top - 1, 4 * reach, 300), INK)
