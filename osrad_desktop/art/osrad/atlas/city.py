"""The whole picture of Glimmerhold. Districts that are not open lie under night, and windows light up around spots."""

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import dot, glow, lit, oval, path_of, placed, shaded, shape, slab, stroke
from osrad_desktop.art.osrad.atlas import plan, waterfront
from osrad_desktop.art.osrad.atlas.buildings import LAMP, LINE, Cap, Coat, Form, paint_form, tower
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS, Ward
from osrad_desktop.art.osrad.atlas.monuments import MONUMENTS
from osrad_desktop.art.osrad.atlas.pins import HALO, Pin, paint_halo, paint_pin, pin_size
from osrad_desktop.art.osrad.atlas.terrain import NIGHT, paint_fireworks, paint_ground, paint_heavens
from osrad_desktop.art.osrad.atlas.things import Thing, paint_things
from osrad_desktop.art.osrad.city.sky import CLOUDS
from osrad_desktop.art.pigments import STONE
from osrad_desktop.art.theme import INK, PINK, SUN, TEAL, faded, mix

_HOUSE = QRectF(-34, -78, 68, 88)
_MONUMENT = QRectF(-130, -215, 260, 235)
_PALACE = QRectF(-200, -320, 400, 340)
_BELFRY = QRectF(-26, -128, 52, 138)
_PIN = QRectF(-24, -24, 48, 48)
_WALL = QRectF(-12, -34, 26, 44)
_FOG = QRectF(-190, -50, 380, 90)
_LAMPLIGHT = 44
_DUSK = QColor("#37206a")
_MOONLIGHT = QColor("#37379a")
_UNDER_NIGHT = faded(mix(NIGHT, _MOONLIGHT, 0.5), 0.62)
_MIST = QColor("#a5a2f0")


class City(NamedTuple):
    """Once the season is `won`, there are fireworks."""

    wards: tuple[Ward, ...]
    pins: tuple[Pin, ...]
    won: bool


class Plot(NamedTuple):
    """`pick` chooses among the forms that its district builds."""

    x: float
    y: float
    district: int
    pick: int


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
                plots.append(Plot(x, y, plan.district_at(x, y), chance.getrandbits(16)))
    return plots


def _veil(painter: QPainter, bounds: QRectF, shade: QColor | QLinearGradient) -> None:
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(bounds, shade)


def _house(painter: QPainter, key: str, form: Form, lamps: int, size: float) -> None:
    """Shadow gathers at its foot, the more so the fewer its lamps."""
    district = DISTRICTS[key]
    with placed(painter, 0, 0, size):
        oval(painter, 2, -1, 30, 9, faded(INK, 0.3), 0)
        paint_form(painter, form, district.coat(lamps), district.cap)
    gloom = QLinearGradient(0, -48, 0, 4)
    if lamps:
        gloom.setStops([(0, faded(_DUSK, 0.16 - 0.03 * lamps)), (1, faded(_DUSK, 0.84 - 0.11 * lamps))])
    else:
        gloom.setStops([(0, faded(_MOONLIGHT, 0.62)), (1, faded(NIGHT, 0.84))])
    _veil(painter, _HOUSE, gloom)


def _monument(painter: QPainter, key: str, lamps: int) -> None:
    MONUMENTS[key](painter, DISTRICTS[key].coat(lamps))
    if not lamps:
        _veil(painter, _PALACE, _UNDER_NIGHT)


def _belfry(painter: QPainter, key: str, lamps: int) -> None:
    district = DISTRICTS[key]
    coat = district.coat(lamps)
    tower(painter, coat._replace(walls=shaded(coat.walls, 0.2)), 0, 0, 13, 80, district.cap)
    _veil(painter, _BELFRY, faded(_DUSK, 0.15) if lamps else _UNDER_NIGHT)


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
    with saved(painter):
        painter.scale(1, 0.21)
        glow(painter, 0, 0, 188, _MIST, 0.5)
    bank = QLinearGradient(0, 30, 0, -6)
    bank.setStops([(0, faded(lit(_MIST), 0.62)), (1, faded(_MIST, 0))])
    painter.translate(0, 10)
    painter.scale(1.6, -1.7)
    painter.fillPath(path_of(CLOUDS[cloud]), bank)


def _defences() -> Iterator[Thing]:
    for number, (x, y) in enumerate(plan.along(plan.WALL, 22)):
        if abs(x - plan.WATER_GATE[0]) > 36:
            yield Thing(x, y, _WALL, _wall)
            if number % 8 == 4:
                yield Thing(x, y + 6, _HOUSE, _wall_tower)
    x, y = plan.WATER_GATE
    yield Thing(x, y, _HOUSE.adjusted(-8, 0, 8, 0), waterfront.paint_water_gate)
    yield from (Thing(x + side, y + 8, _HOUSE, _wall_tower) for side in (-44, 44))


def _lit_up(pins: tuple[Pin, ...]) -> frozenset[Plot]:
    around = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1, 2)]
    bright = {(pin.x // _LAMPLIGHT + across, pin.y // _LAMPLIGHT + down) for pin in pins for across, down in around}
    return frozenset(plot for plot in _plots() if (plot.x // _LAMPLIGHT, plot.y // _LAMPLIGHT) in bright)


def _streets(wards: tuple[Ward, ...], lit_up: frozenset[Plot]) -> Iterator[Thing]:
    for plot in _plots():
        x, y, district, pick = plot
        key, is_open = wards[district]
        lamps = 0 if not is_open else 4 if plot in lit_up else 1
        forms = DISTRICTS[key].forms
        size = 0.88 if plan.SQUARES[district][1] < plan.HEIGHT / 2 else 1
        yield Thing(x, y, _HOUSE, _house, (key, forms[pick % len(forms)], lamps, size))
    for (key, is_open), (x, y) in zip(wards, plan.SQUARES, strict=True):
        yield Thing(x, y - 26, _PALACE if key == "tony" else _MONUMENT, _monument, (key, 4 if is_open else 0))
    for x, y in plan.BELFRIES:
        key, is_open = wards[plan.district_at(x, y)]
        yield Thing(x, y, _BELFRY, _belfry, (key, 4 if is_open else 0))
    for road, ward in zip(plan.ROADS, wards[1:], strict=True):
        if ward.open:
            yield from (Thing(x, y - 14, _HOUSE, _street_lamp) for x, y in list(plan.along(road, 70))[2:-2])


def _fog_banks(wards: tuple[Ward, ...]) -> Iterator[Thing]:
    for district, (ward, (x, y)) in enumerate(zip(wards, plan.SQUARES, strict=True)):
        if not ward.open:
            yield Thing(x - 110, y - 16, _FOG, _fog, (district % 2,))
            yield Thing(x + 120, y - 52 + district % 3 * 22, _FOG, _fog, (1 - district % 2,))


def _paint_waterfront(painter: QPainter) -> None:
    for x, y in ((20, 688), (1640, 752)):
        with placed(painter, x, y):
            waterfront.paint_pier(painter)
    with placed(painter, 1864, 838, 0.82):
        waterfront.paint_lighthouse(painter)
    for x, y, size, stripe in ((128, 822, 0.95, PINK), (1744, 834, 0.7, TEAL), (1050, 806, 0.55, SUN)):
        with placed(painter, x, y, size, mirrored=stripe is TEAL):
            waterfront.paint_ship(painter, stripe)


def is_sketched() -> bool:
    """Whether the houses have been drawn, which is most of the work of a first map."""
    return bool(_town.cache_info().currsize)


def paint_nightfall(painter: QPainter, rect: QRectF) -> None:
    """The sky, and the dark in which the city is about to appear."""
    painter.fillRect(rect, NIGHT)
    painter.scale(rect.width() / plan.WIDTH, rect.height() / plan.HEIGHT)
    paint_heavens(painter)


def paint_city(painter: QPainter, rect: QRectF, city: City) -> None:
    size = painter.deviceTransform().mapRect(rect).size().toSize()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(rect, _town(size.width(), size.height(), city.wards, _lit_up(city.pins), city.won))
    _paint_pins(painter, city.pins)


@lru_cache(maxsize=1)
def _town(width: int, height: int, wards: tuple[Ward, ...], lit_up: frozenset[Plot], won: bool) -> QImage:
    """The last is kept, since the player comes back to it from each of its screens."""
    picture = QImage(width, height, QImage.Format.Format_RGB32)
    picture.fill(NIGHT)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / plan.WIDTH, height / plan.HEIGHT)
        _paint_town(painter, wards, lit_up, won)
    return picture


def _paint_town(painter: QPainter, wards: tuple[Ward, ...], lit_up: frozenset[Plot], won: bool) -> None:
    paint_heavens(painter)
    if won:
        paint_fireworks(painter)
    paint_ground(painter, wards)
    for x, y in plan.BRIDGES:
        with placed(painter, x, y):
            waterfront.paint_bridge(painter)
    paint_things(painter, sorted((*_defences(), *_streets(wards, lit_up)), key=lambda thing: thing.y))
    paint_things(painter, _fog_banks(wards))
    _paint_waterfront(painter)


def _paint_pins(painter: QPainter, pins: tuple[Pin, ...]) -> None:
    size = pin_size(len(pins))
    halo = QRectF(-HALO * size, -HALO * size, 2 * HALO * size, 2 * HALO * size)
    for bounds, paint in ((halo, paint_halo), (_PIN, paint_pin)):
        paint_things(painter, (Thing(pin.x, pin.y, bounds, paint, (pin.standing, size)) for pin in pins))
