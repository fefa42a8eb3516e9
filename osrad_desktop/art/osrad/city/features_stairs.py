"""Stairs and rails."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import Point, dot, lit, placed, shaded, shape, slab, stroke, tube
from osrad_desktop.art.osrad.city.materials import ball, bush, flame, height_on, lip, masonry, rail, solid, steps, tuft
from osrad_desktop.art.osrad.city.ride import Drawing, Outline, Ride, drop
from osrad_desktop.art.osrad.city.terraces import stonework
from osrad_desktop.art.pigments import BRICK, MARBLE, SANDSTONE, SLATE, STEEL, STONE, TIMBER
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, TEAL


def _flight(painter: QPainter, corners: tuple[Point, ...], colour: QColor, length: int, course: int) -> None:
    masonry(painter, solid(*corners), colour, length, course)
    lip(painter, corners[:-1], lit(colour, 0.7), 2.2)


def _terrace(colour: QColor, length: int, course: int) -> Callable[[QPainter, Outline], None]:
    return partial(stonework, colour=colour, block=(length, course), coping=lit(colour, 0.7))


def _side_wall(painter: QPainter, edge: Outline, colour: QColor) -> None:
    """It gives a flight with no rail something to grind. Draw it before the steps."""
    masonry(painter, solid(*((x, y - 2) for x, y in edge)), shaded(colour, 0.2), 30, 14)
    lip(painter, edge, BONE, 5)


_FLAGS = ((6, 56), *steps(84, 56, 4, 34, 14))


def _flagstones(painter: QPainter) -> None:
    _side_wall(painter, FLAGSTONES.ride.edge, STONE)
    masonry(painter, FLAGSTONES.body, STONE, 44, 14)
    for x, y, length, tilt in ((4, 48, 42, 0), (47, 48, 40, 3), (84, 36, 38, -5), (118, 20, 38, 4), (152, 8, 38, -6)):
        with placed(painter, x, y, turn=tilt):
            slab(painter, 0, 0, length, 8, MARBLE, 2)
            stroke(painter, "M20 8 17 5 22 3 19 0", INK, 1.5)
    stroke(painter, "M66 47 60 36 69 28 62 16 66 4 M69 28 80 22 M128 19 122 11 128 3", INK, 2)
    shape(painter, "M194 0 198 9 208 6 210 0 Z", lit(STONE), 2)
    for x, y in ((20, 56), (92, 44), (158, 15)):
        tuft(painter, x, y)


FLAGSTONES = Drawing(
    _flagstones, solid(*_FLAGS), drop(_FLAGS, ((70, 73), (192, 23)), 20, 280), terrace=_terrace(STONE, 44, 14)
)


def _iron_rail(painter: QPainter) -> None:
    for x, mirrored in ((52, False), (124, False), (124, True), (196, True)):
        with placed(painter, x, 0, mirrored=mirrored):
            tube(painter, "M0 18 Q4 42 20 42 30 40 27 32 22 27 18 33", STONE, 2, 1.3)
    rail(painter, IRON_RAIL.ride.edge, (52, 124, 196))
    masonry(painter, IRON_RAIL.body, STONE, 44, 13)
    for end, height in IRON_RAIL.ride.edge:
        ball(painter, end, height - 3, 5, STEEL)


IRON_RAIL = Drawing(
    _iron_rail,
    solid((38, 13), (210, 13)),
    Ride(((38, 0), (38, 13), (210, 13), (210, 0)), ((36, 51), (212, 51)), -55, 305, 145),
)

_TEN = ((0, 80), *steps(62, 80, 10, 15, 8))


def _ten_stair(painter: QPainter) -> None:
    rail(painter, TEN_STAIR.ride.edge, (58, 126, 194))
    _flight(painter, _TEN, STONE, 30, 16)
    shape(painter, "M18 0 18 34 Q35 58 52 34 L52 0 Z", TIMBER)
    stroke(painter, "M29 1 29 44 M41 1 41 44", shaded(TIMBER, 0.5), 1.4)
    dot(painter, 46, 20, 2, SUN)


TEN_STAIR = Drawing(
    _ten_stair, solid(*_TEN), drop(_TEN, ((56, 113), (198, 37)), -15, 285), terrace=_terrace(STONE, 30, 16)
)

_SWEEP = ((0, 63), *steps(58, 63, 7, 22, 9))
_CURVE = tuple((46 + 156 * t / 16, 102 - 70 * (t / 16) ** 2 * (3 - t / 8)) for t in range(17))


def _curved_rail(painter: QPainter) -> None:
    tube(painter, "M47 99 C26 100 28 76 41 80 48 84 42 91 38 88", TEAL, 3)
    tube(painter, "M201 29 C224 30 220 6 206 10 198 14 204 21 209 18", TEAL, 3)
    rail(painter, _CURVE, tuple(range(54, 200, 20)), TEAL)
    _flight(painter, _SWEEP, SANDSTONE, 44, 18)


CURVED_RAIL = Drawing(
    _curved_rail, solid(*_SWEEP), drop(_SWEEP, _CURVE, -35, 295), (236, 0), terrace=_terrace(SANDSTONE, 44, 18)
)

_GATE = ((0, 54), *steps(84, 54, 6, 15, 9))


def _city_gate(painter: QPainter) -> None:
    battlements = "0 156 14 156 14 147 25 147 25 156 39 156 39 147 50 147 50 156 64 156 64 147 75 147 75 156 89 156"
    masonry(painter, f"M6 50 6 130 0 136 {battlements} 89 136 83 130 83 50 Z", shaded(STONE, 0.12), 20, 12)
    shape(painter, "M20 50 20 104 Q44 142 69 104 L69 50 Z", INK)
    stroke(painter, "M29 88 29 112 M39 88 39 120 M50 88 50 120 M60 88 60 112 M22 96 67 96 M25 107 64 107", STONE, 2.2)
    tube(painter, "M88 134 118 134", TIMBER, 2.5, 1.4)
    shape(painter, "M94 133 114 133 114 98 104 106 94 98 Z", PINK, 2)
    shape(painter, "M104 127 109 120 104 113 99 120 Z", SUN, 0)
    rail(painter, CITY_GATE.ride.edge, (80, 160, 204))
    _flight(painter, _GATE, STONE, 30, 18)


CITY_GATE = Drawing(
    _city_gate, solid(*_GATE), drop(_GATE, ((78, 88), (160, 36), (208, 36)), 5, 290), terrace=_terrace(STONE, 30, 18)
)

_DOUBLE = ((0, 80), *steps(62, 80, 5, 11, 8), *steps(156, 40, 5, 11, 8))


def _temple(painter: QPainter) -> None:
    slab(painter, 8, 80, 44, 50, shaded(SLATE, 0.5))
    for x in (5, 25, 45):
        slab(painter, x, 80, 10, 48, MARBLE, 2)
        stroke(painter, f"M{x + 5} 84 {x + 5} 124", STONE, 1.2)
    shape(painter, "M0 127 0 135 30 156 60 135 60 127 Z", MARBLE)
    dot(painter, 30, 140, 5, SUN, 1.5)
    shape(painter, "M124 40 128 46 128 58 Q118 60 117 69 L143 69 Q142 60 132 58 L132 46 136 40 Z", shaded(SUN, 0.2), 2)
    flame(painter, 130, 69, 1.1)
    _side_wall(painter, TEMPLE.ride.edge, SANDSTONE)
    _flight(painter, _DOUBLE, lit(SANDSTONE), 40, 20)
    slab(painter, 0, 12, 172, 12, shaded(TEAL, 0.4), 1.5)
    for x in range(10, 170, 19):
        dot(painter, x, 18, 2.6, SUN)


TEMPLE = Drawing(
    _temple,
    solid(*_DOUBLE),
    drop(_DOUBLE, ((60, 95), (116, 55), (152, 55), (206, 17)), 10, 285),
    terrace=_terrace(lit(SANDSTONE), 40, 20),
)

_TERRACE = ((0, 72), *steps(50, 72, 4, 14, 9), *steps(146, 36, 4, 14, 9))


def _nobles_rail(painter: QPainter) -> None:
    edge = NOBLES_RAIL.ride.edge
    tube(painter, "M16 84 16 110", TIMBER, 3)
    bush(painter, 16, 98, 0.9)
    bush(painter, 16, 120, 0.6)
    shape(painter, "M9 72 5 88 27 88 23 72 Z", BRICK)
    for x in (71, 120, 169):
        with placed(painter, x, height_on(edge, x) - 16):
            tube(painter, "M0 9 6 0 0 -9 -6 0 Z M0 -9 0 -24", SUN, 1.5, 1.2)
    rail(painter, edge, (46, 98, 142, 196), SUN)
    _flight(painter, _TERRACE, MARBLE, 36, 18)
    shape(painter, "M20 58 56 58 56 32 Q54 18 38 12 22 18 20 32 Z", shaded(PINK), 2)
    shape(painter, "M28 31 26 47 33 40 38 50 43 40 50 47 48 31 Z", SUN, 1.3)
    for end, height in (edge[0], edge[-1]):
        ball(painter, end, height - 2, 5, SUN)


NOBLES_RAIL = Drawing(
    _nobles_rail,
    solid(*_TERRACE),
    drop(_TERRACE, ((42, 106), (98, 70), (142, 70), (200, 33)), -30, 285),
    terrace=_terrace(MARBLE, 36, 18),
)
