"""Gaps to clear and roofs to drop from."""

from functools import partial

from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import dot, lit, placed, shaded, shape, slab, stroke, tube
from osrad_desktop.art.osrad.city.materials import barrel, bush, lip, masonry, solid, tankard, tuft, window
from osrad_desktop.art.osrad.city.ride import Drawing, Ride, climb_to, descent, drop
from osrad_desktop.art.osrad.city.terraces import rooftops, stonework
from osrad_desktop.art.pigments import BRICK, IRON, LEAF, SANDSTONE, SLATE, STEEL, STONE, TIMBER, WATER, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL

_PARAPET = lit(BRICK, 0.2)
_CANVAS = ((96, 104), (184, 75))


def _awning(painter: QPainter) -> None:
    shape(painter, AWNING.body, SANDSTONE)
    stroke(painter, "M7 2 7 98 M91 2 91 98 M7 62 91 62 M7 64 30 98 M91 64 68 98", TIMBER, 4.5)
    shape(painter, "M16 0 16 36 Q31 56 46 36 L46 0 Z", TIMBER)
    dot(painter, 40, 20, 2, SUN)
    window(painter, 69, 22, 1.2)
    dot(painter, 49, 80, 14, shaded(TEAL, 0.5), 2)
    tankard(painter, 47, 71, 0.95)
    barrel(painter, 116, 0)
    tankard(painter, 116, 38, 0.8)
    tube(painter, "M178 0 178 67", WOOD, 3.5)
    for stripe in range(6):
        with placed(painter, 94 + 15 * stripe, 103 - 5 * stripe):
            shape(painter, "M0 0 15 -5 15 -23 Q7 -32 0 -20 Z", BONE if stripe % 2 else PINK, 1.8)
    lip(painter, ((2, 104), (96, 104)), _PARAPET, 7)
    lip(painter, AWNING.surface)


AWNING = Drawing(
    _awning,
    solid((4, 100), (94, 100)),
    drop(((4, 104), *_CANVAS), ((40, 104), *_CANVAS), 62, 300),
    surface=_CANVAS,
    terrace=partial(rooftops, ridge=_PARAPET),
)


def _gutter(painter: QPainter) -> None:
    masonry(painter, solid((76, 34), (168, 34)), shaded(SLATE, 0.45), 18, 9)
    tube(painter, "M58 44 58 76 Q58 88 70 88 L92 88 Q104 88 104 74", shaded(TEAL, 0.35), 9)
    stroke(painter, "M52 62 64 62 M82 82 82 94 M98 74 110 74", INK, 2)
    tube(painter, "M104 68 Q103 40 107 14", WATER, 5, 1)
    shape(painter, "M76 0 76 14 Q88 21 98 15 107 26 118 15 130 21 142 14 154 21 168 14 L168 0 Z", WATER, 1.6)
    stroke(painter, "M88 8 102 8 M120 6 132 6", BONE, 1.5)
    shape(painter, "M132 22 160 22 154 15 138 15 Z M146 23 146 40 157 25 Z", BONE, 1.4)
    masonry(painter, GUTTER.body, STONE, 26, 14)
    lip(painter, GUTTER.surface, BONE, 5)
    lip(painter, ((168, 35), (248, 35)), BONE, 5)


GUTTER = Drawing(
    _gutter,
    solid((2, 43), (78, 43)) + solid((168, 33), (248, 33)),
    Ride(
        ((2, 45), (78, 45), (78, 14), (168, 14), (168, 35), (248, 35)),
        ((168, 35), (300, 35)),
        30,
        250,
        run_up=climb_to(2, 45),
        roll_out=descent(248, 35, 640),
    ),
    (228, 35),
    ((2, 45), (78, 45)),
    terrace=partial(stonework, colour=STONE, block=(26, 14), coping=BONE),
)


def _roof(painter: QPainter) -> None:
    masonry(painter, "M20 120 20 152 38 152 38 120 Z", BRICK, 12, 8)
    shape(painter, ROOF.body, lit(SANDSTONE, 0.4))
    stroke(painter, "M7 58 133 58 M8 60 8 108 M132 60 132 108 M52 60 52 108 M88 60 88 108", TIMBER, 4.5)
    stroke(painter, "M52 60 88 108 M88 60 52 108", TIMBER, 3.5)
    masonry(painter, solid((12, 55), (126, 55)), STONE, 22, 11)
    for x, y in ((30, 72), (110, 72), (40, 18)):
        window(painter, x, y, 1.1)
    shape(painter, "M80 0 80 32 Q94 52 108 32 L108 0 Z", shaded(TEAL, 0.4))
    dot(painter, 102, 18, 2, SUN)
    masonry(painter, "M0 106 8 130 128 130 146 106 Z", shaded(DANGER, 0.2), 12, 8)
    lip(painter, ROOF.ride.edge)
    for x, y in ((134, 0), (164, 0), (146, 17)):
        slab(painter, x, y, 30, 17, shaded(SUN, 0.1), 2)
        with placed(painter, x, y):
            stroke(painter, "M3 5 12 5 M14 9 27 9 M4 13 16 13", WOOD, 1.2)
            stroke(painter, "M9 1 9 16 M21 1 21 16", TIMBER, 1.6)


ROOF = Drawing(
    _roof,
    solid((12, 55), (5, 55), (5, 108), (10, 130), (128, 130), (135, 108), (135, 55), (126, 55)),
    drop(
        ((8, 132), (128, 132), (146, 106), (146, 34), (176, 34), (176, 17), (194, 17)), ((8, 132), (128, 132)), 92, 320
    ),
    terrace=partial(rooftops, ridge=BONE),
)


def _park(painter: QPainter) -> None:
    shape(painter, "M112 20 Q120 60 110 92 L132 92 Q124 56 132 16 Z", TIMBER)
    bush(painter, 98, 84, 1.7)
    bush(painter, 146, 86, 1.6)
    bush(painter, 122, 98, 2.1)
    shape(painter, "M62 0 62 48 Q120 44 150 26 170 16 196 14 L196 0 Z", LEAF)
    stroke(painter, "M78 30 80 36 M84 28 88 34 M118 16 120 23 M125 15 129 21 M156 6 158 12", lit(LEAF), 1.8)
    tuft(painter, 76, 46)
    for x, y, colour in ((94, 54, PINK), (142, 40, SUN), (186, 24, BONE)):
        stroke(painter, f"M{x} {y} {x} {y - 10}", LEAF, 2)
        dot(painter, x, y, 4, colour, 1.4)
    with placed(painter, 166, 16, turn=-8):
        tube(painter, "M0 0 0 26", IRON, 2, 1.3)
        slab(painter, -12, 22, 24, 18, BONE, 1.8)
        stroke(painter, "M-7 31 7 31 M-4 28 -4 27 M4 28 4 27", INK, 2.4)
        stroke(painter, "M-8 25 8 37", DANGER, 2.2)
    masonry(painter, PARK.body, SANDSTONE, 22, 13)
    lip(painter, PARK.surface, BONE, 5)
    lip(painter, ((196, 16), (248, 16)), STEEL, 5)


PARK = Drawing(
    _park,
    solid((2, 52), (64, 52)) + solid((196, 14), (248, 14)),
    Ride(
        ((2, 54), (64, 54), (64, 48), (112, 41), (150, 26), (172, 17), (196, 16), (248, 16)),
        ((196, 16), (326, 16)),
        38,
        270,
        run_up=climb_to(2, 54),
        roll_out=descent(248, 16, 660),
    ),
    (228, 16),
    ((2, 54), (64, 54)),
    terrace=partial(stonework, colour=SANDSTONE, block=(22, 13), coping=BONE),
)
