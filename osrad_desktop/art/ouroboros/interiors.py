"""Rooms seen from inside, where no weather reaches. Like the land, each is 300 high and as wide as it needs to be."""

from collections.abc import Callable
from random import Random
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, glow, lit, oval, placed, shaded, shape, slab, stroke, through, tube, wash
from osrad_desktop.art.ouroboros.finds import WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL, VIOLET, faded, mix
from osrad_desktop.engine.ouroboros.settings import Setting

_FLOOR = 222
_BAY = 158
_ARCH = "M-44 0 -44 -84 C-44 -140 44 -140 44 -84 L44 0 Z"
_LANCET = "M-26 0 -26 -76 Q-26 -108 0 -128 26 -108 26 -76 L26 0 Z"
_FLAME = "M0 0 C-11 -4 -3 -13 2 -22 3 -12 11 -4 0 0 Z"
_EDGE = 1.2


def _torch(painter: QPainter, colour: QColor = SUN) -> None:
    glow(painter, 0, -8, 74, colour, 0.42)
    shape(painter, "M-5 0 5 0 2 20 -2 20 Z", shaded(WOOD), _EDGE)
    shape(painter, _FLAME, colour, _EDGE)


def _candles(painter: QPainter) -> None:
    glow(painter, 0, -14, 40, SUN, 0.45)
    for x, height in ((-7, 9), (0, 15), (7, 6)):
        slab(painter, x - 2, -height, 4, height, BONE, 0.7)
        with placed(painter, x, -height - 1, 0.35):
            shape(painter, _FLAME, SUN, 0)


def _skull(painter: QPainter, x: float, y: float, bone: QColor) -> None:
    with placed(painter, x, y):
        shape(painter, "M-4 0 -4 -4 C-12 -17 12 -17 4 -4 L4 0 Z", bone, 0.8)
        for eye in (-2.4, 2.4):
            dot(painter, eye, -7, 1.7, INK)


def _hall(painter: QPainter, stone: QColor, chance: Random) -> None:
    if chance.random() < 0.35:
        shape(painter, _ARCH, shaded(stone, 0.4), _EDGE)
        shape(painter, "M-35 0 -35 -84 C-35 -128 35 -128 35 -84 L35 0 Z", shaded(WOOD, 0.5), _EDGE)
        stroke(painter, "M0 0 0 -116 M-35 -30 35 -30 M-35 -80 35 -80", INK, _EDGE)
        return
    cloth = shaded(chance.choice((PINK, TEAL, DANGER)), 0.45)
    shape(painter, "M-26 -160 26 -160 26 -56 0 -74 -26 -56 Z", cloth, _EDGE)
    tube(painter, "M-33 -160 33 -160", WOOD, 3, 1)
    tube(painter, "M4 -130 C-22 -132 -20 -98 0 -98 16 -98 18 -118 10 -124", shaded(SUN, 0.25), 4, 0.8)


def _crypt(painter: QPainter, stone: QColor, chance: Random) -> None:
    for y in (-132, -94, -56):
        with placed(painter, 0, y):
            shape(painter, "M-46 0 -46 -16 Q0 -40 46 -16 L46 0 Z", shaded(stone, 0.75), _EDGE)
            for x in chance.sample(range(-34, 35, 17), chance.randint(1, 4)):
                _skull(painter, x, 0, mix(stone, BONE, 0.55))
    slab(painter, -44, -22, 88, 28, lit(stone, 0.08), _EDGE)
    shape(painter, "M-49 -22 -43 -32 43 -32 49 -22 Z", lit(stone, 0.2), _EDGE)
    stroke(painter, "M-30 -8 30 -8 M-18 -15 -18 -1", shaded(stone, 0.5), 2)


def _cave(painter: QPainter, stone: QColor, chance: Random) -> None:
    for rock in (shaded(stone, 0.2), lit(stone, 0.14)):
        for _ in range(3):
            with placed(painter, chance.uniform(-80, 80), -_FLOOR, chance.uniform(0.6, 1.25)):
                shape(painter, "M-26 0 -14 44 -8 52 0 112 9 60 16 48 26 0 Z", rock, _EDGE)
        with placed(painter, chance.uniform(-70, 70), 4, chance.uniform(0.5, 1.1)):
            shape(painter, "M-26 0 -12 -34 -3 -84 8 -48 14 -40 26 0 Z", rock, _EDGE)
    colour = chance.choice((TEAL, VIOLET))
    with placed(painter, chance.uniform(-50, 50), 6):
        glow(painter, 0, -14, 80, colour, 0.45)
        for turn, size in ((-32, 0.7), (28, 0.8), (-3, 1.1)):
            with placed(painter, turn / 5, 0, size, turn):
                shape(painter, "M-4 0 -6 -22 0 -31 6 -22 4 0 Z", shaded(colour, 0.15), _EDGE)


def _tower(painter: QPainter, stone: QColor, chance: Random) -> None:
    slab(painter, -50, -150, 100, 152, shaded(WOOD, 0.55), _EDGE)
    for y in (-114, -78, -42, -6):
        slab(painter, -45, y - 30, 90, 30, shaded(stone, 0.8), 0)
        for x in range(-44, 38, 9):
            height = chance.uniform(17, 27)
            if chance.random() < 0.82:
                slab(painter, x, y - height, 8, height, shaded(chance.choice((PINK, TEAL, SUN, VIOLET)), 0.5), 0.7)


def _temple(painter: QPainter, stone: QColor, chance: Random) -> None:
    colour = chance.choice((PINK, SUN, TEAL))
    with placed(painter, 0, -48):
        glow(painter, 0, -60, 100, colour, 0.3)
        shape(painter, _LANCET, shaded(colour, 0.35), 3)
        shape(painter, "M0 -100 26 -68 0 -36 -26 -68 Z", shaded(VIOLET, 0.2), _EDGE)
        dot(painter, 0, -68, 10, lit(colour), _EDGE)
        stroke(painter, "M0 0 0 -36 M-26 -22 26 -22 M0 -100 0 -126", INK, _EDGE)
    slab(painter, -32, -18, 64, 22, lit(stone, 0.12), _EDGE)
    with placed(painter, 0, -18):
        _candles(painter)


def _cellar(painter: QPainter, stone: QColor, chance: Random) -> None:
    with placed(painter, 0, 0, 1.25):
        shape(painter, _ARCH, shaded(stone, 0.7), _EDGE)
    if chance.random() < 0.4:
        bars = " ".join(f"M{x} 0 {x} {-156 + x * x / 70:.0f}" for x in range(-45, 46, 15))
        tube(painter, f"{bars} M-54 -40 54 -40 M-54 -100 54 -100", lit(stone, 0.1), 2.5, 1)
        return
    for x, y in ((-25, -20), (25, -20), (0, -62)):
        dot(painter, x, y, 25, shaded(WOOD, 0.5), _EDGE)
        dot(painter, x, y, 19, shaded(WOOD, 0.3), _EDGE)
        dot(painter, x, y + 8, 3, INK)


# The colour of the stone, what stands in each bay, and the colour of the torches.
_ROOMS: dict[Setting, tuple[str, Callable[[QPainter, QColor, Random], None], QColor]] = {
    Setting.HALL: ("#6b4468", _hall, SUN),
    Setting.CRYPT: ("#39505e", _crypt, TEAL),
    Setting.CAVE: ("#40386b", _cave, TEAL),
    Setting.TOWER: ("#474a86", _tower, SUN),
    Setting.TEMPLE: ("#5a4186", _temple, SUN),
    Setting.CELLAR: ("#5c4a48", _cellar, DANGER),
}


def _masonry(painter: QPainter, width: float, stone: QColor, chance: Random) -> None:
    for course, y in enumerate(range(6, _FLOOR, 18)):
        for x in range(-20 * (course % 2), int(width), 40):
            if chance.random() < 0.5:
                slab(painter, x, y, 38, 16, faded(lit(stone, 0.3), chance.uniform(0.04, 0.16)), 0)


def _flagstones(painter: QPainter, width: float, stone: QColor) -> None:
    joints = [through([(0, y), (width, y)]) for y in (_FLOOR, 234, 251, 274)]
    joints += [through([(x, _FLOOR), (x + (x - width / 2) * 0.7, 300)]) for x in range(0, int(width), 44)]
    stroke(painter, " ".join(joints), faded(shaded(stone, 0.9), 0.6), 1)


def _pillar(painter: QPainter, stone: QColor, flame: QColor) -> None:
    shape(painter, "M-79 -222 Q-16 -216 -11 -160 L11 -160 Q16 -216 79 -222 Z", shaded(stone, 0.3), _EDGE)
    slab(painter, -11, -160, 22, 160, stone, _EDGE)
    slab(painter, 4, -160, 6, 160, shaded(stone), 0)
    for y in (-166, -4):
        slab(painter, -16, y, 32, 11, lit(stone, 0.12), _EDGE)
    with placed(painter, 0, -100, 0.85):
        _torch(painter, flame)


def paint_interior(painter: QPainter, width: float, setting: Setting, name: str) -> None:
    chance = Random(crc32(name.encode()))
    colour, furnish, flame = _ROOMS[setting]
    stone = mix(QColor(colour), chance.choice((PINK, TEAL, VIOLET)), 0.06)
    built = setting is not Setting.CAVE
    wash(painter, QRectF(0, 0, width, _FLOOR), shaded(stone, 0.85), shaded(stone, 0.25))
    wash(painter, QRectF(0, _FLOOR, width, 300 - _FLOOR), lit(stone, 0.03), mix(stone, INK, 0.8))
    if built:
        _masonry(painter, width, stone, chance)
        _flagstones(painter, width, stone)
    for _ in range(int(width / 40)):
        oval(painter, chance.uniform(0, width), chance.uniform(230, 296), chance.uniform(3, 14), 2, faded(INK, 0.25), 0)
    bays = range(-chance.randrange(_BAY // 2), int(width) + _BAY, _BAY)
    for x in bays:
        with placed(painter, x + _BAY / 2, _FLOOR):
            furnish(painter, stone, chance)
    for x in bays if built else ():
        with placed(painter, x, _FLOOR):
            _pillar(painter, stone, flame)
    wash(painter, QRectF(0, 0, width, 130), faded(INK, 0.7), faded(INK, 0))
