"""The street as layers that slide past each other: the city, the crowd, the course and the cobbles."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import floor, radians, tan, tanh
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter

from osrad_desktop.art.draw import rect_of, saved
from osrad_desktop.art.osrad.city.course import course_bounds, origins, paint_course
from osrad_desktop.art.osrad.city.crowd import paint_crowd
from osrad_desktop.art.osrad.city.guards import paint_guards
from osrad_desktop.art.osrad.city.lanterns import paint_lanterns
from osrad_desktop.art.osrad.city.light import Light
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.sky import hour_of
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop
from osrad_desktop.art.osrad.show.camera import Camera, ground_of, is_upright
from osrad_desktop.art.osrad.show.plates import Lens, Plate, plate
from osrad_desktop.art.people.sprites import density_of
from osrad_desktop.art.pigments import SLATE, STONE
from osrad_desktop.art.theme import INK, faded, mix

_CROWD = QRectF(-480, 0, 960, 135)
_CROWD_SIZE = 0.72
_CROWD_PACE = 0.75
_TILE = 160
_ROW = 6
_ROWS = 9
_NEARER = 1.28
# From this row on, the cobbles are too dark for smoothing to show.
_DARK_ROW = 3
# How far the city can slide either way.
_SLIDE = 255
_CITY_SIZE = 3


class Location(NamedTuple):
    """The layers are painted for a camera with this `tilt` and `span`. For any other they are stretched."""

    street: Street
    tilt: float = 0
    span: float = 280


def sharpness_of(painter: QPainter) -> float:
    return round(density_of(painter), 5)


class Layers(NamedTuple):
    """A location's plates, for a picture of some size."""

    location: Location
    rect: QRectF
    sharpness: float

    def lens(self, size: float = 1) -> Lens:
        scale = min(self.rect.width(), self.rect.height()) / self.location.span
        return Lens(self.sharpness, round(scale * size, 6), self.location.tilt, y_up=True)

    def city(self) -> Plate:
        """With y down from the horizon."""
        street = self.location.street
        reach = round(self.rect.width() / 2) + _SLIDE + 10
        height = 1400 if is_upright(self.rect) else 880
        far = Street(street.seed, street.daylight, lanterns=street.lanterns)
        what = far, self.location.tilt, reach, height
        return plate(Lens(self.sharpness), (-reach, -height, 2 * reach, height + 100), _paint_city, *what, solid=True)

    def crowd(self) -> Plate:
        street = self.location.street._replace(features=())
        return plate(self.lens(_CROWD_SIZE), rect_of(_CROWD), _paint_people, street)

    def course(self, index: int) -> Plate:
        street = self.location.street
        alone = Street(street.seed, street.daylight, (street.features[index],), street.lanterns)
        return plate(self.lens(), rect_of(course_bounds(street.features[index][0])), paint_course, alone, 0)

    def cobbles(self, row: int) -> Plate:
        bounds = -1, -_ROW - 0.5, _TILE + 2, _ROW + 0.5
        return plate(self.lens(_NEARER**row), bounds, _paint_cobbles, self.location.street.daylight, row)

    def jobs(self) -> list[Callable[[], object]]:
        """Each paints one plate, unless it is there already."""
        courses = (partial(self.course, index) for index in range(len(self.location.street.features)))
        deep = (self.rect.height() - ground_of(self.rect) + 60) / self.lens().scale
        rows = (partial(self.cobbles, row) for row in range(_ROWS) if _top_of(row) < deep)
        return [self.city, self.crowd, *courses, *rows]


def _top_of(row: int) -> float:
    return _ROW * (_NEARER**row - 1) / (_NEARER - 1)


def _paint_city(painter: QPainter, street: Street, tilt: float, reach: float, height: float) -> None:
    with saved(painter):
        painter.rotate(tilt)
        painter.scale(_CITY_SIZE, _CITY_SIZE)
        width = (2 * reach + 200) / _CITY_SIZE
        tall = (height + 40 + reach * abs(tan(radians(tilt)))) / _CITY_SIZE
        paint_backdrop(painter, QRectF(-width / 2, -tall, width, tall), street)
        if street.lanterns:
            painter.scale(0.7, -0.7)
            paint_lanterns(painter, QRectF(-width / 1.4, 0, width / 0.7, tall * 0.85))
    # Dark behind the titles and behind the skater's feet, or both would be lost in the city.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for top, bottom, stops in ((-height, 330 - height, (0.6, 0.3, 0)), (-260, 100, (0, 0.5, 1))):
        gloom = QLinearGradient(0, top, 0, bottom)
        gloom.setStops([(at / 2, faded(INK, opacity)) for at, opacity in enumerate(stops)])
        painter.fillRect(QRectF(-reach - 2, top - 2, 2 * reach + 4, bottom - top + 4), gloom)


def _paint_people(painter: QPainter, street: Street) -> None:
    reach = _CROWD.right() - 30
    taken = ((-190, 190),)
    light = Light(street.daylight, street.lanterns)
    paint_crowd(painter, reach, taken, street.crowd, street.seed, light)
    if street.kickout:
        paint_guards(painter, reach, taken, street.kickout, light)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(_CROWD, faded(mix(hour_of(street.daylight).walls, INK, 0.4), 0.4))


def _paint_cobbles(painter: QPainter, daylight: int, row: int) -> None:
    """A little more than one tile, so that no crack shows between two."""
    chance = Random(row)
    count = 10
    gloom = min(0.93, 0.2 + 0.6 * row**0.5 / 1.7)
    joints = [0, *(at + chance.uniform(-0.25, 0.25) for at in range(1, count)), count]
    painter.fillRect(QRectF(-0.5, -_ROW - 0.5, _TILE + 1, _ROW + 0.5), INK)
    painter.setPen(Qt.PenStyle.NoPen)
    for at in range(count):
        stone = mix(mix(STONE, SLATE, chance.random()), hour_of(daylight).horizon, 0.16)
        painter.setBrush(mix(stone, INK, gloom))
        left, right = (joint * _TILE / count for joint in joints[at : at + 2])
        painter.drawRoundedRect(QRectF(left + 0.5, -5.6, right - left - 1, 5.1), 2.2, 2.2)


def prepare(painter: QPainter, rect: QRectF, location: Location, seconds_to_go: float) -> None:
    """Paints the next shot's layers one at a time as its cut nears, so that no frame has to paint them all."""
    if seconds_to_go > 1:
        return
    jobs = Layers(location, rect, _bounded(painter)).jobs()
    for number, job in enumerate(jobs):
        if seconds_to_go < 0.04 * (len(jobs) - number):
            job()


def _bounded(painter: QPainter) -> float:
    """Above 1080p, layers that are going to be stretched anyway are enlarged, which bounds their memory."""
    return min(1, sharpness_of(painter))


@contextmanager
def on_location(
    painter: QPainter,
    rect: QRectF,
    location: Location,
    camera: Camera,
    hop: float = 0,
    behind: Callable[[Layers], None] | None = None,
) -> Iterator[None]:
    """Paints the street, and leaves the painter in the world's frame, as it is when what is `behind` the course is
    painted. The crowd is `hop` off the ground.
    """
    steady = (camera.span, camera.tilt) == (location.span, location.tilt)
    layers = Layers(location, rect, sharpness_of(painter) if steady else _bounded(painter))
    street = location.street
    features = [feature for feature, _ in street.features]
    starts = origins(features)
    scale = min(rect.width(), rect.height()) / camera.span
    reach = rect.width() / 2 / scale + 30
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        _draw_city(painter, layers, camera, scale)
        painter.translate(rect.center().x(), ground_of(rect))
        painter.rotate(camera.tilt)
        painter.scale(scale, -scale)
        painter.translate(0, -camera.lift)
        if street.crowd or street.kickout:
            _draw_crowd(painter, layers, camera.x - WIDTH / 2, reach, hop)
        _draw_ground(painter, layers, camera, reach, (rect.height() - ground_of(rect)) / scale)
        painter.translate(-camera.x, 0)
        if behind:
            behind(layers)
        for index, (start, feature) in enumerate(zip(starts, features, strict=True)):
            bounds = course_bounds(feature).translated(start - camera.x, 0)
            if bounds.right() <= -reach:
                continue
            # Asking for one that is yet to come into sight keeps it from being swept.
            course = layers.course(index)
            if bounds.left() < reach:
                course.draw(painter, start)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield


def _draw_city(painter: QPainter, layers: Layers, camera: Camera, scale: float) -> None:
    rect = layers.rect
    city = layers.city()
    x = rect.center().x() - _SLIDE * tanh((camera.x - WIDTH / 2) / 900)
    y = ground_of(rect) - 30 + camera.lift * scale / 2
    place = city.back.mapRect(city.place).translated(x, y)
    if place.top() > 0:
        painter.fillRect(QRectF(0, 0, rect.width(), place.top() + 2), city.image.pixelColor(city.image.width() // 2, 0))
    painter.fillRect(QRectF(0, place.bottom() - 2, rect.width(), max(0, rect.height() + 2 - place.bottom())), INK)
    city.draw(painter, x, y)


def _draw_crowd(painter: QPainter, layers: Layers, aside: float, reach: float, hop: float) -> None:
    crowd = layers.crowd()
    width = _CROWD.width()
    passed = aside * _CROWD_PACE
    reach /= _CROWD_SIZE
    with saved(painter):
        painter.scale(_CROWD_SIZE, _CROWD_SIZE)
        for tile in range(round((passed - reach) / width), round((passed + reach) / width) + 1):
            crowd.draw(painter, tile * width - passed, hop - 7)


def _draw_ground(painter: QPainter, layers: Layers, camera: Camera, reach: float, deep: float) -> None:
    deep += reach * abs(tan(radians(camera.tilt))) - camera.lift
    for row in range(_ROWS):
        if _top_of(row) > deep:
            break
        size = _NEARER**row
        passed = (camera.x * size**0.5 + row * 57) / size
        cobbles = layers.cobbles(row)
        with saved(painter):
            if row >= _DARK_ROW:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.translate(0, -_top_of(row))
            painter.scale(size, size)
            for tile in range(floor((passed - reach / size) / _TILE), floor((passed + reach / size) / _TILE) + 1):
                cobbles.draw(painter, tile * _TILE - passed)
