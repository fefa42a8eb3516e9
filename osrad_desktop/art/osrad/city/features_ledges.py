"""Curbs, ledges and other things to ollie on to."""

from functools import partial

from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import dot, glow, lit, oval, placed, shaded, shape, slab, stroke, through, tube
from osrad_desktop.art.osrad.city.materials import (
    ball,
    barrel,
    bend,
    bush,
    crate,
    flame,
    lip,
    masonry,
    solid,
    steps,
    tankard,
    tuft,
)
from osrad_desktop.art.osrad.city.ride import Drawing, drop, ledge
from osrad_desktop.art.osrad.city.terraces import stonework
from osrad_desktop.art.pigments import BRICK, IRON, MARBLE, SANDSTONE, SLATE, STEEL, STONE, TIMBER, WATER, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL, faded


def _curb(painter: QPainter) -> None:
    glow(painter, 62, 112, 44, SUN, 0.5)
    tube(painter, "M62 20 62 100 M54 92 70 92", IRON, 4)
    shape(painter, "M55 20 58 42 66 42 69 20 Z M50 122 62 134 74 122 Z", IRON)
    shape(painter, "M56 101 52 122 72 122 68 101 Z", SUN)
    shape(painter, CURB.body, shaded(SLATE))
    for row, y in enumerate((5, 14)):
        for number, x in enumerate(range(47 + row * 3, 205, 15)):
            oval(painter, x, y, 7.5, 5, (STONE, SANDSTONE, lit(STONE), STONE)[(number + row * 2) % 4], 1.4)
    lip(painter, CURB.ride.edge, MARBLE, 5)
    tuft(painter, 32, 0)


CURB = Drawing(_curb, solid((40, 22), (208, 22)), ledge(((40, 24), (208, 24))))


def _crates(painter: QPainter) -> None:
    for x, y in ((84, 84), (96, 85), (108, 84), (90, 93), (102, 93)):
        ball(painter, x, y, 6, DANGER)
    for x, y in ((46, 0), (86, 0), (126, 0), (166, 0), (72, 40), (112, 40), (152, 40)):
        crate(painter, x, y, 40, WOOD if x % 3 else lit(WOOD, 0.25))
    with placed(painter, 134, 60, turn=8):
        slab(painter, -10, -6, 20, 12, BONE, 1.4)
        stroke(painter, "M-6 2 6 2 M-6 -2 2 -2", PINK, 1.8)
    shape(painter, "M22 0 Q12 14 28 26 L24 33 39 33 35 26 Q52 14 43 0 Z", SANDSTONE)
    stroke(painter, "M27 26 36 26")
    lip(painter, CRATES.ride.edge)


CRATES = Drawing(
    _crates,
    solid((46, 40), (72, 40), (72, 80), (192, 80), (192, 40), (206, 40)),
    ledge(((72, 81), (192, 81)), ((20, 33), (46, 33), (46, 40), (72, 40)), ((192, 40), (206, 40))),
)


def _fountain(painter: QPainter) -> None:
    jets = "M122 122 C110 160 72 128 66 42 M122 122 C134 160 172 128 178 42 M92 84 Q84 74 84 42 M152 84 Q160 74 160 42"
    stroke(painter, jets, faded(WATER, 0.85), 4.5)
    stroke(painter, jets, faded(BONE, 0.7), 1.2)
    shape(painter, "M108 38 Q120 54 115 72 L129 72 Q124 54 136 38 Z", STONE)
    shape(painter, "M117 86 Q102 84 104 100 L114 95 Q104 112 115 126 L122 120 129 126 Q144 102 126 86 Z", TEAL)
    dot(painter, 128, 114, 2, INK)
    shape(painter, "M90 86 154 86 Q146 68 122 68 98 68 90 86 Z", MARBLE)
    shape(painter, "M52 38 Q60 54 70 44 82 52 94 44 122 50 150 44 162 52 174 44 184 54 192 38 Z", WATER, 1.6)
    shape(painter, FOUNTAIN.body, STONE)
    for x in range(50, 190, 30):
        with placed(painter, x, 5):
            shape(painter, "M2 0 2 15 Q12 28 22 15 L22 0 Z", shaded(STONE), 1.3)
    lip(painter, FOUNTAIN.ride.edge, MARBLE, 7)


FOUNTAIN = Drawing(_fountain, solid((43, 36), (201, 36)), ledge(((40, 40), (204, 40))))


def _benches(painter: QPainter) -> None:
    tube(painter, "M120 0 120 132 M112 124 172 124 M120 106 136 124", TIMBER, 4)
    stroke(painter, "M143 122 143 112 M165 122 165 112", STEEL, 1.5)
    shape(painter, "M135 114 173 114 173 88 154 76 135 88 Z", BRICK)
    tankard(painter, 152, 88, 1.1)
    barrel(painter, 120, 0, 1.25)
    for x in (30, 128):
        with placed(painter, x, 0):
            tube(painter, "M10 1 18 28 M70 1 62 28 M15 14 65 14", shaded(WOOD, 0.2), 5)
    shape(painter, BENCHES.body, WOOD)
    stroke(painter, "M29 36 116 36 M122 36 209 36", lit(WOOD, 0.7), 2.4)
    tankard(painter, 118, 48)
    tankard(painter, 42, 39)


BENCHES = Drawing(
    _benches,
    "M26 25 26 39 119 39 119 25 Z M119 25 119 39 212 39 212 25 Z",
    ledge(((26, 39), (212, 39))),
)


def _slab(painter: QPainter) -> None:
    shape(painter, "M42 26 42 34 46 34 46 64 41 68 41 73 71 73 71 68 66 64 66 34 70 34 70 26 Z", MARBLE)
    stroke(painter, "M52 37 52 62 M60 37 60 62", STONE, 1.6)
    bush(painter, 56, 90, 1.05)
    shape(painter, "M49 73 53 78 Q42 82 41 92 L71 92 Q70 82 59 78 L63 73 Z", SANDSTONE)
    slab(painter, 36, 0, 168, 8, SLATE)
    shape(painter, SLAB.body, MARBLE)
    stroke(painter, "M60 9 74 17 92 15 104 25 M74 17 70 24 M136 9 146 16 164 18 170 25 M146 16 160 10", STONE, 1.3)
    lip(painter, SLAB.ride.edge)


SLAB = Drawing(_slab, "M28 7 28 28 212 28 212 7 Z", ledge(((28, 29), (212, 29))))


_HUBBA_STEPS = ((0, 54), *steps(66, 54, 6, 23, 9))


def _hubba(painter: QPainter) -> None:
    masonry(painter, HUBBA.body, SANDSTONE, 34, 17)
    lip(painter, HUBBA.ride.edge, BONE, 8)
    masonry(painter, solid(*_HUBBA_STEPS), STONE, 23, 9)
    lip(painter, _HUBBA_STEPS[:-1], lit(STONE, 0.6), 2)


HUBBA = Drawing(
    _hubba,
    solid((46, 88), (82, 88), (202, 38)),
    drop(_HUBBA_STEPS, ((46, 90), (82, 90), (202, 40)), -25, 285),
    terrace=partial(stonework, colour=STONE, block=(23, 9), coping=lit(STONE, 0.6)),
)


def _archway(painter: QPainter) -> None:
    arch = [(20, 0), *bend(84, 84, 64, 64, 180, 68), (98, 134), (102, 126), *bend(84, 84, 40, 40, 76, 180), (44, 0)]
    masonry(painter, through(arch) + "Z", SANDSTONE, 24, 17)
    shape(painter, "M77 120 73 152 95 152 91 120 Z", lit(SANDSTONE))
    masonry(painter, "M130 0 130 84 138 78 144 88 154 72 154 0 Z", shaded(SANDSTONE, 0.2), 24, 17)
    stroke(painter, "M26 10 Q44 40 26 66 20 100 52 126", shaded(TEAL, 0.5), 2)
    for x, y in ((30, 52), (24, 88), (42, 120)):
        bush(painter, x, y, 0.55)
    shape(painter, "M72 0 76 28 102 32 112 0 Z M150 0 156 16 176 14 178 0 Z", STONE)
    shape(painter, ARCHWAY.body, lit(SANDSTONE, 0.2))
    stroke(painter, "M106 25 110 45 M156 13 160 33", INK, 1.6)
    lip(painter, ARCHWAY.ride.edge)
    tuft(painter, 130, 0)


ARCHWAY = Drawing(_archway, "M60 35 65 57 208 24 203 2 Z", ledge(((65, 58), (208, 25))))


def _smithy(painter: QPainter) -> None:
    masonry(painter, "M30 50 30 100 48 118 48 146 76 146 76 118 94 100 94 50 Z", shaded(BRICK, 0.2), 18, 10)
    shape(painter, "M42 52 42 78 Q62 106 82 78 L82 52 Z", INK)
    flame(painter, 62, 56, 1.5)
    shape(painter, "M150 32 157 41 157 48 146 52 146 62 202 62 Q192 50 174 48 L174 41 181 32 Z", STONE)
    stroke(painter, "M150 59 192 59", STEEL, 2)
    tube(painter, "M156 65 180 65", DANGER, 2.5, 1)
    stroke(painter, "M164 72 160 80 M171 73 173 84 M178 71 186 78", SUN, 1.8)
    masonry(painter, SMITHY.body, BRICK, 20, 11)
    lip(painter, SMITHY.ride.edge, STEEL, 6)
    tube(painter, "M94 16 C84 40 114 40 104 16", STEEL, 3, 1.4)


SMITHY = Drawing(
    _smithy,
    solid((26, 54), (98, 54), (148, 32), (210, 32)),
    ledge(((26, 56), (98, 56), (148, 34), (210, 34))),
)
