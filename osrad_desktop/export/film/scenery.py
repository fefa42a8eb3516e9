"""The street as layers that slide past each other: the city, the crowd, the feature and the cobbles."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import floor
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.city.crowd import paint_crowd
from osrad_desktop.art.city.materials import SLATE, STONE
from osrad_desktop.art.city.ride import WIDTH
from osrad_desktop.art.city.sky import hour_of
from osrad_desktop.art.city.street import FEATURE_BOUNDS, Street, paint_backdrop, paint_lit_feature
from osrad_desktop.art.draw import saved
from osrad_desktop.art.people.sprites import density_of
from osrad_desktop.art.stamps import Light
from osrad_desktop.art.theme import INK, faded, mix
from osrad_desktop.export.film.camera import Camera, ground_of, is_upright

_CROWD = QRectF(-560, 0, 1120, 175)
_CROWD_SIZE = 0.72
_COBBLES = QRectF(0, -6, 160, 6)
_ROWS = 9
_NEARER = 1.28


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


def _city_bounds(upright: bool) -> QRectF:
    return QRectF(-1000, -1500, 2000, 1500) if upright else QRectF(-1400, -960, 2800, 960)


# Each of these keeps the shot that is showing and the next one.
@lru_cache(maxsize=2)
def _city(street: Street, upright: bool, sharpness: float) -> QImage:
    bounds = _city_bounds(upright)
    with _plate(image := _blank(bounds, sharpness * 0.75, INK), bounds) as painter:
        painter.translate(bounds.bottomLeft())
        painter.scale(3, -3)
        paint_backdrop(painter, QRectF(0, 0, bounds.width() / 3, bounds.height() / 3), street)
    return image


@lru_cache(maxsize=2)
def _crowd(street: Street, upright: bool, sharpness: float) -> QImage:
    with _plate(image := _blank(_CROWD, sharpness * 2), _CROWD) as painter:
        paint_crowd(painter, _CROWD.right(), ((-190, 190),), street.crowd, street.seed, Light(street.daylight))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(_CROWD, faded(mix(hour_of(street.daylight).walls, INK, 0.4), 0.45))
    return image


@lru_cache(maxsize=2)
def _feature(street: Street, upright: bool, sharpness: float) -> QImage:
    with _plate(image := _blank(FEATURE_BOUNDS, sharpness * 4.5), FEATURE_BOUNDS) as painter:
        for index in range(len(street.features)):
            paint_lit_feature(painter, street, index)
    return image


@lru_cache(maxsize=2 * _ROWS)
def _cobbles(daylight: int, row: int, sharpness: float) -> QImage:
    chance, count, gloom = Random(row), 10, min(0.93, 0.2 + 0.6 * row**0.5 / 1.7)
    joints = [0, *(at + chance.uniform(-0.25, 0.25) for at in range(1, count)), count]
    with _plate(image := _blank(_COBBLES, sharpness * 4 * 1.2**row, INK), _COBBLES) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        for at in range(count):
            stone = mix(mix(STONE, SLATE, chance.random()), hour_of(daylight).horizon, 0.16)
            painter.setBrush(mix(stone, INK, gloom))
            left, right = (joint * _COBBLES.width() / count for joint in joints[at : at + 2])
            painter.drawRoundedRect(QRectF(left + 0.5, -5.6, right - left - 1, 5.1), 2.2, 2.2)
    return image


_LAYERS: tuple[Callable[[Street, bool, float], QImage], ...] = (_city, _crowd, _feature)


def _sharpness(painter: QPainter) -> float:
    """Past 1080p the layers are enlarged, which bounds their memory."""
    return min(1, round(density_of(painter), 2))


def prepare(painter: QPainter, rect: QRectF, street: Street, seconds_to_go: float) -> None:
    """Paints the next shot's layers one at a time as its cut nears, so that no frame has to paint them all."""
    for number, layer in enumerate(_LAYERS, start=1):
        if seconds_to_go < 0.1 * number:
            layer(street, is_upright(rect), _sharpness(painter))
    if seconds_to_go < 0.45:
        for row in range(_ROWS):
            _cobbles(street.daylight, row, _sharpness(painter))


def forget() -> None:
    for layer in (_city, _crowd, _feature, _cobbles):
        layer.cache_clear()


@contextmanager
def on_location(painter: QPainter, rect: QRectF, street: Street, camera: Camera, hop: float = 0) -> Iterator[None]:
    """Paints the street, and leaves the painter in the feature's frame. The crowd is `hop` off the ground."""
    upright, sharpness = is_upright(rect), _sharpness(painter)
    city, crowd, feature = (layer(street, upright, sharpness) for layer in _LAYERS)
    scale, aside = min(rect.width(), rect.height()) / camera.span, camera.x - WIDTH / 2
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.translate(rect.center())
        painter.rotate(camera.tilt)
        painter.translate(0, ground_of(rect) - rect.height() / 2 + camera.lift * scale)
        _paint_city(painter, city, _city_bounds(upright), aside, scale, camera.lift)
        painter.scale(scale, -scale)
        with saved(painter):
            painter.scale(_CROWD_SIZE, _CROWD_SIZE)
            _stand(painter, _CROWD.translated(-aside * 0.75, hop - 7), crowd)
        _paint_ground(painter, street.daylight, sharpness, camera.x, rect.width() / 2 / scale + 30)
        painter.translate(-camera.x, 0)
        if street.features:
            _stand(painter, FEATURE_BOUNDS, feature)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield


def _stand(painter: QPainter, bounds: QRectF, layer: QImage) -> None:
    with saved(painter):
        painter.scale(1, -1)
        painter.drawImage(QRectF(bounds.x(), -bounds.bottom(), bounds.width(), bounds.height()), layer)


def _paint_city(painter: QPainter, city: QImage, bounds: QRectF, aside: float, scale: float, lift: float) -> None:
    with saved(painter):
        painter.translate(-max(-600, min(600, aside)) * 0.5, -(12 + lift * 0.5) * scale)
        painter.scale(*[(scale / 3) ** 0.25] * 2)
        above, below = QRectF(-1600, bounds.top() - 700, 3200, 702), QRectF(-1600, -2, 3200, 40 + (12 + lift) * scale)
        painter.fillRect(above, city.pixelColor(0, 0))
        painter.fillRect(below, city.pixelColor(0, city.height() - 1))
        painter.drawImage(bounds, city)


def _paint_ground(painter: QPainter, daylight: int, sharpness: float, x: float, reach: float) -> None:
    top = 0.0
    for row in range(_ROWS):
        size = _NEARER**row
        width, height, passed = _COBBLES.width() * size, _COBBLES.height() * size, x * size**0.5 + row * 57
        for tile in range(floor((passed - reach) / width), floor((passed + reach) / width) + 1):
            place = QRectF(tile * width - passed, top - height - 0.3, width + 0.3, height + 0.3)
            painter.drawImage(place, _cobbles(daylight, row, sharpness))
        top -= height
    painter.fillRect(QRectF(-2 * reach, top - 300, 4 * reach, 301), INK)
