"""Kickers, banks and pipes."""

from functools import partial

from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import dot, glow, lit, placed, shaded, shape, slab, stroke, through, tube
from osrad_desktop.art.osrad.city.materials import ball, bend, bush, crate, lip, masonry, planks, solid, tuft
from osrad_desktop.art.osrad.city.ride import Drawing, Ride, climb_to, descent
from osrad_desktop.art.osrad.city.terraces import staging, stonework
from osrad_desktop.art.pigments import BRICK, IRON, LEAF, SANDSTONE, SLATE, SLIME, STEEL, STONE, TIMBER, WATER, WOOD
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, TEAL, mix


def _wheel(painter: QPainter) -> None:
    tube(painter, "M-22 0 22 0 M-11 -19 11 19 M-11 19 11 -19", WOOD, 2.6, 1.3)
    tube(painter, through(bend(0, 0, 23, 23, 0, 180) + bend(0, 0, 23, 23, 180, 360)), lit(WOOD), 4.5)
    ball(painter, 0, 0, 5, IRON)


def _cart(painter: QPainter) -> None:
    tube(painter, "M160 52 196 68 199 76", TIMBER, 4)
    with placed(painter, 24, 2, turn=24):
        tube(painter, "M66 0 66 16 M104 0 104 26 M142 0 142 26 M84 18 90 21 150 21", TIMBER, 4, 1.6)
    shape(painter, CART.body, WOOD)
    stroke(painter, "M52 6 168 57", shaded(WOOD), 1.4)
    lip(painter, CART.surface, lit(WOOD, 0.7))
    with placed(painter, 138, 27, turn=15):
        _wheel(painter)
    tube(painter, "M172 2 Q186 28 206 2 M189 14 189 2 M180 11 184 2", WOOD, 3, 1.5)
    for x in (84, 98):
        ball(painter, x, 7, 6.5, LEAF)


CART = Drawing(
    _cart,
    "M22 0 166 66 173 49 64 0 Z",
    Ride(((20, 0), (166, 67), (199, 78), (199, 0)), ((42, 10), (166, 67)), 144, 345, run_in=260),
    surface=((22, 1), (166, 67)),
)


def _dock(painter: QPainter) -> None:
    tube(painter, "M188 50 188 146 M198 140 124 140 M188 110 158 140", TIMBER, 5)
    stroke(painter, "M132 138 132 124 120 112 M132 124 144 112", SANDSTONE, 1.8)
    crate(painter, 118, 85, 28)
    shape(
        painter,
        "M96 0 96 14 Q106 22 116 14 126 22 136 14 146 22 156 14 166 22 176 14 186 22 204 14 L204 0 Z",
        WATER,
        1.6,
    )
    tube(painter, "M112 8 154 44 M112 44 154 8", shaded(TIMBER, 0.2), 3, 1.5)
    for x in (104, 152, 196):
        slab(painter, x, 0, 10, 48, TIMBER)
    planks(painter, DOCK.body, WOOD)
    lip(painter, DOCK.surface, lit(WOOD, 0.7))
    ring = through(bend(180, 32, 9, 9, 0, 180) + bend(180, 32, 9, 9, 180, 360))
    tube(painter, ring, BONE, 5, 1.5)
    stroke(painter, "M179 41 181 41 M179 23 181 23 M171 31 171 33 M189 31 189 33", PINK, 5)


DOCK = Drawing(
    _dock,
    "M10 0 108 56 210 56 210 44 108 44 108 0 Z",
    Ride(((8, 0), (108, 57), (210, 57), (210, 0)), ((108, 57), (210, 57)), 180, 360, 85, run_in=290),
    surface=((10, 1), (108, 57), (210, 57)),
)

_QUARTER = bend(40, 104, 112, 104, -90, 0)


def _quarter_pipe(painter: QPainter) -> None:
    ruin = "M164 0 164 128 174 128 174 148 192 148 192 134 200 126 200 104 210 96 210 0 Z"
    masonry(painter, ruin, shaded(BRICK, 0.25), 20, 11)
    shape(painter, "M179 108 179 124 Q183 132 187 124 L187 108 Z", INK, 0)
    masonry(painter, QUARTER_PIPE.body, BRICK, 22, 13)
    tube(painter, through(_QUARTER), lit(STONE, 0.6), 4, 1.6)
    lip(painter, ((152, 107), (212, 107)), BONE, 6)
    bush(painter, 198, 0, 0.9)
    bush(painter, 198, 74, 0.6)
    tuft(painter, 184, 148)


QUARTER_PIPE = Drawing(
    _quarter_pipe,
    solid(*_QUARTER, (180, 104), (180, 78), (192, 78), (192, 52), (202, 39)),
    Ride(
        ((30, 0), *bend(40, 106, 110, 104, -90, 0), (150, 107), (180, 107)),
        ((150, 107), (196, 107)),
        150,
        22,
        transition=True,
        run_up=(*climb_to(-130, 56), (-10, 0)),
        roll_out=descent(180, 107, 430),
        run_in=380,
    ),
    surface=(*((x, y + 2) for x, y in _QUARTER), (180, 107)),
    terrace=partial(stonework, colour=BRICK, block=(22, 13), coping=BONE),
)

_HULL = bend(104, 88, 76, 78, 180, 270) + bend(146, 88, 76, 78, 270, 360)
_DECKS = ((4, 90), *((x, y + 2) for x, y in _HULL), (246, 90))


def _half_pipe(painter: QPainter) -> None:
    tube(painter, "M14 88 14 150", TIMBER, 3)
    shape(painter, "M16 150 Q34 154 54 142 34 140 16 130 Z", PINK, 2)
    shape(painter, through(_HULL) + "Q125 62 28 88 Z", shaded(TIMBER, 0.45))
    tube(painter, "M56 30 52 90 M90 12 88 82 M125 10 125 80 M160 12 162 82 M194 30 198 90", TIMBER, 4, 1.4)
    tube(painter, "M8 0 26 44 M242 0 224 44", TIMBER, 5)
    tube(painter, "M240 86 Q252 104 242 118 232 122 232 112", WOOD, 5)
    planks(painter, HALF_PIPE.body, WOOD)
    lip(painter, _DECKS, lit(WOOD, 0.7), 4)
    for x in (21, 229):
        dot(painter, x, 60, 5, shaded(TEAL), 2)
    for x in (28, 222):
        ball(painter, x, 87, 4, STEEL)


HALF_PIPE = Drawing(
    _half_pipe,
    through([(4, 88), *_HULL, (246, 88)]) + "Q246 20 200 0 L50 0 Q4 20 4 88 Z",
    Ride(
        ((4, 90), *bend(104, 90, 74, 78, 180, 270), *bend(146, 90, 74, 78, 270, 360), (246, 90)),
        ((220, 90), (266, 90)),
        220,
        125,
        hop=(6, 66),
        transition=True,
        run_up=climb_to(4, 90),
        roll_out=descent(246, 90, 500),
        run_in=150,
    ),
    (125, 12),
    _DECKS,
    staging,
)

_MOSSY = mix(STONE, LEAF, 0.2)
_CULVERT = bend(96, 66, 62, 56, 180, 270) + bend(154, 66, 62, 56, 270, 360)
_WALKWAYS = ((2, 68), *((x, y + 2) for x, y in _CULVERT), (248, 68))


def _sewer(painter: QPainter) -> None:
    moss = mix(SLATE, LEAF, 0.3)
    masonry(painter, solid(*bend(125, 60, 112, 92, 180, 0)), moss, 26, 15)
    shape(painter, solid(*bend(125, 60, 91, 72, 180, 0)), mix(INK, moss, 0.25))
    glow(painter, 125, 30, 64, SLIME, 0.4)
    dot(painter, 125, 84, 27, STONE, 2.4)
    dot(painter, 125, 84, 20, INK)
    shape(painter, "M112 70 138 70 Q135 40 142 10 L108 10 Q115 40 112 70 Z", SLIME, 1.6)
    stroke(painter, "M120 62 120 40 M130 50 131 22", lit(SLIME, 0.7), 1.6)
    stroke(painter, "M113 69 113 99 M125 65 125 103 M137 69 137 99", STONE, 2.4)
    for x in (68, 76, 172, 179):
        dot(painter, x, 76 + x // 12, 1.8, SUN)
    masonry(painter, SEWER.body, _MOSSY, 22, 11)
    lip(painter, _WALKWAYS, lit(STONE, 0.7))
    shape(painter, "M88 12 Q98 22 108 17 125 26 142 17 152 22 162 12 Z", SLIME, 1.6)
    shape(painter, "M62 134 Q84 150 104 151 L102 134 Q97 128 94 138 L88 120 Q83 116 80 134 72 124 62 134 Z", SLIME, 1.5)


SEWER = Drawing(
    _sewer,
    solid((2, 66), *_CULVERT, (248, 66)),
    Ride(
        ((2, 68), *bend(96, 68, 60, 56, 180, 270), *bend(154, 68, 60, 56, 270, 360), (248, 68)),
        ((214, 68), (260, 68)),
        214,
        125,
        hop=(12, 72),
        transition=True,
        run_up=climb_to(2, 68),
        roll_out=descent(248, 68, 500),
        run_in=150,
    ),
    (160, 12),
    _WALKWAYS,
    terrace=partial(stonework, colour=_MOSSY, block=(22, 11), coping=lit(STONE, 0.7)),
)
