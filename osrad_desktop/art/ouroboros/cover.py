"""The picture that stands for the game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting
from osrad_desktop.art.ink import dot, glow, oval, placed, shaded, shape, stroke, tube
from osrad_desktop.art.ouroboros.finds import WOOD
from osrad_desktop.art.ouroboros.land import FAIR, GROUND, framed, paint_land
from osrad_desktop.art.ouroboros.serpent import paint_serpent
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, VIOLET

_HIDE = QColor("#6fbf62")


def _creature(painter: QPainter) -> None:
    tube(painter, "M40 -20 Q104 -14 88 -76", shaded(_HIDE, 0.2), 13, 3)
    shape(
        painter, "M-44 -112 Q-76 -128 -62 -166 -52 -138 -22 -132 Z M44 -112 Q76 -128 62 -166 52 -138 22 -132 Z", BONE, 3
    )
    shape(painter, "M-68 0 -56 -16 C-92 -176 92 -176 56 -16 L68 0 22 0 16 -14 -16 -14 -22 0 Z", _HIDE, 3.5)
    for x in (-24, 24):
        oval(painter, x, -96, 14, 12, SUN)
        oval(painter, x - 3, -96, 3, 8, INK, 0)
    stroke(painter, "M-42 -116 -8 -102 M42 -116 8 -102", INK, 6)
    shape(painter, "M-40 -70 Q0 -60 40 -70 34 -30 0 -30 -34 -30 -40 -70 Z", shaded(PINK, 0.6), 3)
    shape(painter, "M-34 -68 -26 -48 -18 -66 -9 -54 0 -65 9 -54 18 -66 26 -48 34 -68 Z", BONE, 2)


def _traveller(painter: QPainter) -> None:
    tube(painter, "M-62 0 -62 -146", WOOD, 6)
    glow(painter, -62, -150, 60, SUN, 0.7)
    dot(painter, -62, -150, 12, SUN, 3)
    shape(
        painter, "M-48 0 Q-44 -80 -26 -108 L28 -108 Q52 -70 56 0 26 -10 6 0 -20 -10 -48 0 Z", shaded(VIOLET, 0.25), 3.5
    )
    tube(painter, "M-20 -88 -54 -76", VIOLET, 17, 3)
    dot(painter, -61, -75, 9, QColor("#e8a583"), 3)
    shape(painter, "M-34 -100 Q-42 -160 16 -168 44 -130 36 -100 0 -82 -34 -100 Z", VIOLET, 3.5)
    oval(painter, -5, -122, 21, 22, INK)
    stroke(painter, "M-17 -124 -11 -123 M1 -123 7 -124", SUN, 5)
    tube(painter, "M-38 -52 Q4 -42 46 -54", WOOD, 6)


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    with framed(painter, rect) as width:
        paint_land(painter, width, FAIR, "")
        glow(painter, width / 2, 150, 200, SUN, 0.5)
        with placed(painter, width / 2, 156, 1.2):
            paint_serpent(painter)
        paint_die(painter, Pose(width / 2, 158, 104, resting(12, 1)), 12, Finish())
        with placed(painter, width / 2 - 240, GROUND + 14, 0.9, mirrored=True):
            _traveller(painter)
        with placed(painter, width / 2 + 240, GROUND + 14, 0.9):
            _creature(painter)
