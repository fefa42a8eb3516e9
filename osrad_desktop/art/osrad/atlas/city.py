"""The whole picture of Glimmerhold. Districts that are not open lie under night, and windows light up around spots."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QTransform

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import dot, glow, lit, oval, placed, shaded, shape, slab, stroke
from osrad_desktop.art.osrad.atlas import plan, waterfront
from osrad_desktop.art.osrad.atlas.buildings import LAMP, LINE, Cap, Coat, Form, paint_form, tower
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.atlas.monuments import MONUMENTS
from osrad_desktop.art.osrad.atlas.pins import Pin, paint_halo, paint_pin
from osrad_desktop.art.osrad.atlas.terrain import NIGHT, paint_ground, paint_heavens
from osrad_desktop.art.osrad.city.sky import CLOUDS
from osrad_desktop.art.pigments import STONE
from osrad_desktop.art.theme import INK, PINK, SUN, TEAL, faded

_HOUSE = QRectF(-34, -78, 68, 88)
_MONUMENT = QRectF(-130, -215, 260, 235)
_PALACE = QRectF(-200, -320, 400, 340)
_PIN = QRectF(-22, -22, 44, 44)
_HALO = QRectF(-58, -58, 116, 116)
_FOG = QRectF(-150, -60, 300, 100)
_LAMPLIGHT = 64
_DUSK = QColor("#4b2a78")


class Plot(NamedTuple):
    y: float
    x: float
    key: str
    form: Form


@cache
def _plots() -> list[Plot]:
    chance = Random(7)
    land = plan.building_land()
    plots = []
    for row, down in enumerate(range(318, 830, 27)):
        for across in range(row % 2 * 22, plan.WIDTH, 44):
            x = across + chance.uniform(-7, 7)
            y = down + chance.uniform(-6, 6)
            if land.is_free(x, y):
                key = plan.district_at(x, y)
                plots.append(Plot(y, x, key, chance.choice(DISTRICTS[key].forms)))
    return plots


class _Press:
    """Draws each thing once, and then copies it. In a window of another shape, things keep their own."""

    def __init__(self, painter: QPainter) -> None:
        device = painter.deviceTransform()
        self._painter = painter
        self._across = device.m11()
        self._down = device.m22()
        self._origin = device.dx(), device.dy()
        self._scale = (self._across * self._down) ** 0.5
        self._kept: dict[Hashable, tuple[QImage, QPoint]] = {}
        painter.setTransform(device.inverted()[0], combine=True)

    def put(self, x: float, y: float, bounds: QRectF, paint: Callable[..., None], *what: Hashable) -> None:
        if (key := (paint, what)) not in self._kept:
            area = QTransform.fromScale(self._scale, self._scale).mapRect(bounds).toAlignedRect()
            picture = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
            picture.fill(0)
            with QPainter(picture) as fresh:
                fresh.setRenderHint(QPainter.RenderHint.Antialiasing)
                fresh.translate(-area.topLeft())
                fresh.scale(self._scale, self._scale)
                paint(fresh, *what)
            self._kept[key] = picture, area.topLeft()
        picture, corner = self._kept[key]
        left, top = self._origin
        self._painter.drawImage(corner + QPoint(round(left + x * self._across), round(top + y * self._down)), picture)


def _veil(painter: QPainter, bounds: QRectF, lamps: int) -> None:
    """Shadow gathers at the foot of things, and with no lamps, night lies over all of them."""
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    if not lamps:
        painter.fillRect(bounds, faded(NIGHT, 0.66 if bounds is _HOUSE else 0.5))
    elif bounds is _HOUSE:
        gloom = QLinearGradient(0, -44, 0, 4)
        gloom.setStops([(0, faded(_DUSK, 0.2 - 0.05 * lamps)), (1, faded(_DUSK, 0.66 - 0.11 * lamps))])
        painter.fillRect(bounds, gloom)


def _house(painter: QPainter, key: str, form: Form, lamps: int) -> None:
    district = DISTRICTS[key]
    with placed(painter, 0, 0, 0.88 if plan.SQUARES[key][1] < 500 else 1):
        oval(painter, 2, -1, 30, 9, faded(INK, 0.3), 0)
        paint_form(painter, form, district.coat(lamps), district.cap)
    _veil(painter, _HOUSE, lamps)


def _monument(painter: QPainter, key: str, lamps: int) -> None:
    MONUMENTS[key](painter, DISTRICTS[key].coat(lamps))
    _veil(painter, _PALACE, lamps)


def _wall(painter: QPainter) -> None:
    stone = shaded(STONE, 0.15)
    slab(painter, -11, -24, 23, 32, stone, 0)
    slab(painter, -11, -6, 23, 14, shaded(stone), 0)
    shape(painter, "M-11 -22 -11 -24 -6 -24 -6 -31 5 -31 5 -24 12 -24 12 -22 Z", lit(stone, 0.25), 0)
    stroke(painter, "M-11 -24 -6 -24 -6 -31 5 -31 5 -24 11 -24", INK, 1.2)


def _wall_tower(painter: QPainter) -> None:
    tower(painter, Coat(STONE, shaded(PINK, 0.45), 4), 0, 6, 12, 46, Cap.CONE)


def _street_lamp(painter: QPainter) -> None:
    glow(painter, 0, -22, 26, LAMP, 0.6)
    stroke(painter, "M0 0 0 -20", INK, 2.4)
    dot(painter, 0, -22, 4, LAMP, LINE)


def _fog(painter: QPainter, cloud: int) -> None:
    painter.scale(1.35, -1.15)
    with placed(painter, 0, 6):
        painter.scale(1, 0.3)
        glow(painter, 0, 0, 110, QColor("#8f8fe0"), 0.5)
    shape(painter, CLOUDS[cloud], faded(QColor("#a9a6ee"), 0.34), 0)


_Standing = tuple[float, float, QRectF, Callable[..., None], tuple[Hashable, ...]]


def _standing(opened: frozenset[str], pins: tuple[Pin, ...]) -> Iterator[_Standing]:
    """Everything that may hide what is behind it, by its y and then its x."""
    bright = {
        (pin.x // _LAMPLIGHT + across, pin.y // _LAMPLIGHT + down)
        for pin in pins
        for across in (-1, 0, 1)
        for down in (0, 1)
    }
    for number, (x, y) in enumerate(plan.along(plan.WALL, 22)):
        if not 1240 < x < 1310:
            yield y - 40, x, _HOUSE.translated(0, 40), _shifted, (_wall, 40)
            if number % 8 == 0:
                yield y, x, _HOUSE, _wall_tower, ()
    for x in (1236, 1314):
        yield 300, x, _HOUSE, _wall_tower, ()
    for y, x, key, form in _plots():
        lamps = 0 if key not in opened else 4 if (x // _LAMPLIGHT, y // _LAMPLIGHT) in bright else 1
        yield y, x, _HOUSE, _house, (key, form, lamps)
    for key, (x, y) in plan.SQUARES.items():
        yield y - 26, x, _PALACE if key == "tony" else _MONUMENT, _monument, (key, 4 if key in opened else 0)
    for road, key in zip(plan.ROADS, list(plan.SQUARES)[1:], strict=True):
        if key in opened:
            yield from ((y - 14, x, _HOUSE, _street_lamp, ()) for x, y in list(plan.along(road, 70))[2:-2])


def _shifted(painter: QPainter, paint: Callable[[QPainter], None], down: float) -> None:
    painter.translate(0, down)
    paint(painter)


def _paint_waterfront(painter: QPainter) -> None:
    for x, y in ((20, 688), (1640, 752)):
        with placed(painter, x, y):
            waterfront.paint_pier(painter)
    with placed(painter, 1868, 830):
        waterfront.paint_lighthouse(painter)
    for x, y, size, stripe in ((128, 822, 0.95, PINK), (1744, 834, 0.7, TEAL), (1050, 806, 0.55, SUN)):
        with placed(painter, x, y, size, mirrored=stripe is TEAL):
            waterfront.paint_ship(painter, stripe)


def paint_city(painter: QPainter, rect: QRectF, opened: frozenset[str], pins: tuple[Pin, ...]) -> None:
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / plan.WIDTH, rect.height() / plan.HEIGHT)
    paint_heavens(painter)
    paint_ground(painter, opened)
    for x, y in plan.BRIDGES:
        with placed(painter, x, y):
            waterfront.paint_bridge(painter)
    with saved(painter):
        press = _Press(painter)
        for y, x, bounds, paint, what in sorted(_standing(opened, pins), key=lambda thing: thing[0]):
            press.put(x, y, bounds, paint, *what)
        for key, (x, y) in plan.SQUARES.items():
            if key not in opened:
                for cloud, (across, down) in enumerate(((-120, -36), (130, -70), (90, 128))):
                    press.put(x + across, y + down, _FOG, _fog, cloud)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
        for pin in pins:
            press.put(pin.x, pin.y, _HALO, paint_halo, pin.standing)
    _paint_waterfront(painter)
    with saved(painter):
        press = _Press(painter)
        for pin in pins:
            press.put(pin.x, pin.y, _PIN, paint_pin, pin.standing)
