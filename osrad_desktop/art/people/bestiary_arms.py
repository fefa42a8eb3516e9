"""What figures carry. Each is gripped at (0, 0) and points up, in the units of a `Physique`."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, glow, lit, oval, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.pigments import STEEL, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN, TEAL

_EDGE = 1.7


def _haft(painter: QPainter, bottom: float, top: float) -> None:
    tube(painter, f"M0 {bottom} 0 {top}", WOOD, 2.6, 1.5)


def sword(painter: QPainter) -> None:
    shape(painter, "M-3.6 -5 -3.6 -38 0 -46 3.6 -38 3.6 -5 Z", STEEL, _EDGE)
    stroke(painter, "M0 -8 0 -36", shaded(STEEL), 1.2)
    tube(painter, "M-7.5 -5.5 7.5 -5.5 M0 -5 0 7", SUN, 2.4, 1.5)


def sabre(painter: QPainter) -> None:
    shape(painter, "M-2.5 -5 Q-1 -24 -8 -41 12 -30 3.5 -5 Z", STEEL, _EDGE)
    tube(painter, "M-6 -5 6 -5 M0 -5 0 6", WOOD, 2.2, 1.5)


def dagger(painter: QPainter) -> None:
    shape(painter, "M-3.4 -5 Q-4 -17 0 -26 4 -17 3.4 -5 Z", STEEL, _EDGE)
    tube(painter, "M-5.5 -5 5.5 -5", SUN, 2, 1.4)


def axe(painter: QPainter) -> None:
    _haft(painter, 12, -36)
    shape(painter, "M-4 -31 3 -31 Q9 -33 12 -39 22 -26 12 -13 9 -21 3 -23 L-4 -23 -9 -27 Z", STEEL, _EDGE)
    stroke(painter, "M12 -33 Q15 -26 12 -19", shaded(STEEL), 1.4)


def spear(painter: QPainter) -> None:
    _haft(painter, 26, -42)
    shape(painter, "M0 -58 Q8 -45 0 -39 -8 -45 0 -58 Z", STEEL, _EDGE)
    shape(painter, "M0 -39 10 -35 5 -33 8 -28 0 -34 Z", DANGER, 1.3)


def club(painter: QPainter) -> None:
    shape(painter, "M-6 -30 -14 -34 -7 -37 Z M7 -36 15 -35 8 -29 Z M5 -24 12 -21 4 -18 Z", BONE, 1.4)
    shape(painter, "M-2.5 9 Q-3 -14 -8 -34 -8 -45 1 -45 10 -44 8 -32 3 -14 2.5 9 Z", WOOD, _EDGE)
    stroke(painter, "M-2 -38 -1 -28 M3 -32 2 -22", TIMBER, 1.3)


def mace(painter: QPainter) -> None:
    _haft(painter, 8, -24)
    sparkle(painter, 0, -28, 15, INK)
    sparkle(painter, 0, -28, 11, SUN)
    dot(painter, 0, -28, 6, SUN, _EDGE)


def staff(painter: QPainter) -> None:
    glow(painter, 0, -47, 17, TEAL, 0.8)
    tube(painter, "M0 36 0 -36 Q-9 -41 -7 -50 M0 -36 Q9 -41 7 -50", WOOD, 2.6, 1.5)
    dot(painter, 0, -47, 5.4, TEAL, _EDGE)
    sparkle(painter, 1.5, -48.5, 4)


def bow(painter: QPainter) -> None:
    stroke(painter, "M-9 -32 -9 32", BONE, 1)
    tube(painter, "M-10 -35 Q-9 -28 -4 -22 5 0 -4 22 -9 28 -10 35", WOOD, 2.6, 1.5)
    tube(painter, "M-14 -2 12 -2", BONE, 1, 1)
    shape(painter, "M10 -5.5 18 -2 10 1.5 Z", STEEL, 1.3)


def torch(painter: QPainter) -> None:
    glow(painter, 0, -28, 20, SUN, 0.7)
    _haft(painter, 9, -20)
    shape(painter, "M0 -18 Q-11 -24 -4 -34 L-2 -30 Q-2 -38 3 -42 3 -34 7 -29 9 -21 0 -18 Z", DANGER, 1.5)
    oval(painter, 0.5, -24, 2.8, 4.2, SUN, 0)


def pitchfork(painter: QPainter) -> None:
    _haft(painter, 28, -36)
    tube(painter, "M-7 -52 Q-9 -36 0 -36 9 -36 7 -52 M0 -36 0 -54", STEEL, 1.6, 1.4)


def kite_shield(painter: QPainter, colour: QColor) -> None:
    shape(painter, "M-12 -14 Q0 -18 12 -14 13 8 0 18 -13 8 -12 -14 Z", colour, 2)
    slab(painter, -2, -13, 4, 26, BONE, 0)
    slab(painter, -10, -6, 20, 4, BONE, 0)


def buckler(painter: QPainter, colour: QColor) -> None:
    dot(painter, 0, 0, 12.5, STEEL, 2)
    dot(painter, 0, 0, 9.5, colour, 1.2)
    dot(painter, 0, 0, 3.4, lit(STEEL), 1.4)
