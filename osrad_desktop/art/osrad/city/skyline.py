"""The roofs of Glimmerhold, in layers. They are drawn with x from the middle of the street and y up from the ground."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, glow, placed, shape, stroke, through, wash
from osrad_desktop.art.osrad.city import landmarks
from osrad_desktop.art.osrad.city.landmarks import Landmark
from osrad_desktop.art.osrad.city.sky import Hour
from osrad_desktop.art.theme import INK, SUN, faded, mix

# A roof spans x from 0 to 1, and is measured up from the eaves in the same unit: the width of its house.
_GABLE = "M-.08 0 .5 .56 1.08 0 Z M.72 .2 .72 .56 .86 .56 .86 .1 Z"
_CROOKED = "M-.12 -.02 Q.3 .24 .44 .78 .66 .26 1.12 -.02 Z M.12 .05 .1 .5 .24 .52 .26 .1 Z"
_HIP = "M-.07 0 .2 .34 .8 .34 1.07 0 Z M.3 .3 .3 .48 .41 .48 .41 .3 Z"
_STEPPED = "M0 0 0 .16 .16 .16 .16 .32 .33 .32 .33 .5 .67 .5 .67 .32 .84 .32 .84 .16 1 .16 1 0 Z"
_BATTLEMENT = (
    "M0 -.12 -.07 0 -.07 .22 .11 .22 .11 .1 .25 .1 .25 .22 .43 .22 .43 .1 .57 .1 .57 .22 .75 .22 .75 .1 .89 .1 .89 .22"
    " 1.07 .22 1.07 0 1 -.12 Z"
)
_SPIRE = "M-.16 0 Q.3 .5 .48 1.3 L.48 1.7 .95 1.58 .53 1.47 .53 1.3 Q.7 .5 1.16 0 Z"
_ONION = "M-.05 0 -.05 .08 .1 .08 C-.14 .5 .4 .6 .5 .98 .6 .6 1.14 .5 .9 .08 L1.05 .08 1.05 0 Z"
_CUPOLA = "M-.05 0 -.05 .06 .08 .06 Q.1 .42 .46 .46 L.5 .66 .54 .46 Q.9 .42 .92 .06 L1.05 .06 1.05 0 Z"
_STACK = "M0 0 0 .1 .34 .3 .34 .1 .62 .26 .66 .9 .63 .96 .85 .96 .82 .9 .86 .14 1 .1 1 0 Z"
_HOIST = "M-.05 0 .5 .34 1.05 0 Z M.44 .2 .44 .56 1.1 .8 1.1 .42 1.07 .42 1.07 .72 .54 .48 .54 .2 Z"
_CROWN = "M0 -.3 Q-.3 -.1 -.1 .16 -.12 .48 .2 .48 .4 .8 .68 .54 1.06 .56 1.04 .22 1.32 -.04 1 -.3 Z"
_WINDOW = "M-3 -5 -3 3 Q0 8 3 3 L3 -5 Z"


class District(NamedTuple):
    roofs: tuple[str, ...]
    sights: tuple[Landmark, ...]
    hills: float


DISTRICTS = (
    District((_GABLE, _CROOKED, _STEPPED, _HIP), (landmarks.CLOCK_TOWER, landmarks.WINDMILL, landmarks.DOME), 110),
    District((_BATTLEMENT, _SPIRE, _BATTLEMENT, _GABLE), (landmarks.CASTLE, landmarks.COLOSSUS), 150),
    District((_HOIST, _STEPPED, _GABLE, _HIP), (landmarks.GALLEON, landmarks.LIGHTHOUSE), 0),
    District((_ONION, _CUPOLA, _HIP, _SPIRE), (landmarks.DOME, landmarks.CATHEDRAL), 120),
    District((_CROOKED, _SPIRE, _CROOKED, _ONION), (landmarks.WIZARD_TOWER, landmarks.FLOATING_KEEP), 145),
    District((_STACK, _BATTLEMENT, _HIP, _GABLE), (landmarks.FOUNDRY, landmarks.COLOSSUS), 155),
    District((_CROWN, _CROOKED, _CROWN, _CUPOLA), (landmarks.GREAT_TREE, landmarks.WINDMILL), 125),
)
_SEEN_FROM_AFAR = (landmarks.CASTLE, landmarks.CLOCK_TOWER, landmarks.WIZARD_TOWER, landmarks.CATHEDRAL)


class _House(NamedTuple):
    x: float
    width: float
    height: float
    roof: str
    seed: int


def paint_skyline(painter: QPainter, view: QRectF, hour: Hour, seed: int) -> None:
    chance = Random(seed)
    district = DISTRICTS[seed % len(DISTRICTS)]
    haze = mix(hour.middle, hour.horizon, 0.25)
    far = mix(hour.walls, hour.middle, 0.36)
    near = mix(hour.walls, hour.middle, 0.1)

    def row(low: float, high: float, size: float) -> Iterator[_House]:
        return _houses(view, district, chance.getrandbits(32), lambda dice: dice.uniform(low, high), size)

    _hills(painter, view, district.hills, mix(hour.walls, haze, 0.76), Random(seed))
    for house in row(62, 104, 0.7):
        _house(painter, house, mix(hour.walls, haze, 0.6))
    _sights(painter, view, district, far, hour, chance)
    for house in row(42, 84, 1):
        wall = mix(near, far, house.seed % 4 * 0.09)
        _house(painter, house, wall, mix(wall, hour.walls, 0.75))
        _windows(painter, house, mix(wall, INK, 0.25), hour.lamps)
    _gloom(painter, view, hour.walls)


def paint_near_roofs(painter: QPainter, view: QRectF, hour: Hour, seed: int) -> None:
    """A dark row of roofs, for a view that has no features to stand in front."""
    colour = mix(hour.walls, INK, 0.8)
    for house in _houses(view, DISTRICTS[seed % len(DISTRICTS)], seed, lambda dice: dice.uniform(8, 30), 1.15):
        _house(painter, house, colour)


def _houses(
    view: QRectF, district: District, seed: int, height: Callable[[Random], float], size: float
) -> Iterator[_House]:
    # Built outwards from the middle, so that a narrow view shows the same houses as a wide one.
    for side in (1, -1):
        chance = Random(seed + side)
        reach = 0.0
        while reach < view.right() + 20:
            roof = chance.choice(district.roofs)
            width = size * (chance.uniform(24, 32) if roof in (_SPIRE, _ONION) else chance.uniform(44, 70))
            yield _House(reach if side > 0 else -reach - width, width, height(chance), roof, chance.getrandbits(32))
            reach += width - 1


def _house(painter: QPainter, house: _House, wall: QColor, tiles: QColor | None = None) -> None:
    painter.fillRect(QRectF(house.x, 0, house.width, house.height + 1), wall)
    mirrored = house.seed % 3 == 0
    x = house.x + house.width if mirrored else house.x
    with placed(painter, x, house.height, house.width, mirrored=mirrored):
        masonry = house.roof in (_BATTLEMENT, _STEPPED, _STACK)
        shape(painter, house.roof, wall if masonry or tiles is None else tiles, 0)


def _windows(painter: QPainter, house: _House, unlit: QColor, lamps: float) -> None:
    if house.roof == _CROWN:
        return
    chance = Random(house.seed)
    columns = max(1, int(house.width // 21))
    for y in range(int(house.height) - 13, 34, -22):
        for column in range(columns):
            if (roll := chance.random()) < 0.7:
                painter.translate(x := house.x + house.width * (column + 1) / (columns + 1), y)
                shape(painter, _WINDOW, mix(unlit, SUN, 0.8 - roll) if roll < lamps * 0.6 else unlit, 0)
                painter.translate(-x, -y)


def _hills(painter: QPainter, view: QRectF, height: float, colour: QColor, chance: Random) -> None:
    peaks = [(x + chance.uniform(-30, 30), height * chance.uniform(0.55, 1.05)) for x in range(-1400, 1401, 100)]
    shape(painter, through([(view.left(), 0), *peaks, (view.right(), 0)]) + "Z", colour, 0)


def _sights(painter: QPainter, view: QRectF, district: District, colour: QColor, hour: Hour, chance: Random) -> None:
    others = [sight for sight in _SEEN_FROM_AFAR if sight not in district.sights]
    sights = [*chance.sample(district.sights, 2), *chance.sample(others, 2)]
    side = chance.choice((1, -1))
    light = mix(colour, SUN if hour.lamps > 0.3 else hour.horizon, 0.75 if hour.lamps > 0.3 else 0.45)
    for sight, place, size in zip(sights, (110, -200, 620, -680), (1, 0.86, 0.85, 0.8), strict=False):
        x = side * place + chance.uniform(-50, 50)
        with placed(painter, x, 0, size * min(1, view.height() / 245), mirrored=chance.random() < 0.5):
            _landmark(painter, sight, colour, light)


def _landmark(painter: QPainter, sight: Landmark, colour: QColor, light: QColor) -> None:
    shape(painter, sight.mass, colour, 0)
    stroke(painter, sight.spars, colour, 2)
    for x, y in sight.lights:
        with placed(painter, x, y, 0.85):
            shape(painter, _WINDOW, light, 0)
    if sight.eye:
        x, y, radius = sight.eye
        glow(painter, x, y, 36, light, 0.5)
        dot(painter, x, y, radius, light)
        with placed(painter, x, y, radius):
            if sight is landmarks.CLOCK_TOWER:
                stroke(painter, "M0 .72 0 0 .45 -.25", colour, 0.16)
            elif sight is landmarks.CATHEDRAL:
                stroke(painter, "M-1 0 1 0 M0 -1 0 1 M-.7 -.7 .7 .7 M-.7 .7 .7 -.7", colour, 0.13)


def _gloom(painter: QPainter, view: QRectF, colour: QColor) -> None:
    wash(painter, QRectF(view.left(), 0, view.width(), 70), faded(mix(colour, INK, 0.25), 0.9), faded(colour, 0))
