"""What stands in the water, at the origin."""

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, glow, lit, oval, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.osrad.atlas.buildings import LAMP, LINE, Cap, Coat, pennant, tower
from osrad_desktop.art.pigments import MARBLE, STONE, TIMBER, WOOD
from osrad_desktop.art.theme import BONE, INK, PINK, faded


def paint_bridge(painter: QPainter) -> None:
    shape(painter, "M-58 10 Q0 -8 58 10 L58 38 -58 38 Z", lit(STONE, 0.2), LINE)
    for x in (-34, 0, 34):
        shape(painter, f"M{x - 12} 39 Q{x - 13} 13 {x} 13 {x + 13} 13 {x + 12} 39 Z", QColor("#241f56"), LINE)
    shape(painter, "M-58 -13 Q0 -31 58 -13 L58 11 Q0 -7 -58 11 Z", QColor("#d9b79a"), LINE)
    for y in (-15, 9):
        tube(painter, f"M-58 {y} Q0 {y - 18} 58 {y}", MARBLE, 4, LINE)
        for x in (-58, 58):
            slab(painter, x - 4, y - 14, 8, 18, MARBLE, LINE)
            glow(painter, x, y - 18, 20, LAMP, 0.5)
            dot(painter, x, y - 18, 4, LAMP, LINE)


def paint_water_gate(painter: QPainter) -> None:
    """The river comes in under it, with the sunset showing through."""
    shape(painter, "M-24 4 -24 -34 24 -34 24 4 Z", QColor("#ffd9a0"), 0)
    for x in range(-34, 30, 15):
        slab(painter, x, -47, 9, 9, lit(STONE, 0.15), LINE)
    shape(painter, "M-38 6 -38 -40 38 -40 38 6 23 6 C23 -38 -23 -38 -23 6 Z", STONE, LINE)
    stroke(painter, "M-12 -22 -12 -8 M0 -26 0 -8 M12 -22 12 -8 M-19 -14 19 -14", INK, LINE)


def paint_ship(painter: QPainter, stripe: QColor) -> None:
    oval(painter, 0, 3, 58, 7, faded(INK, 0.3), 0)
    stroke(painter, "M-2 -104 -52 -30 M-2 -104 70 -34 M-2 -16 -2 -104 M44 -22 72 -35", INK, LINE)
    shape(painter, "M26 -74 Q38 -48 28 -28 L62 -34 Z", shaded(BONE, 0.15), LINE)
    shape(painter, "M-28 -68 Q-18 -48 -28 -30 L22 -30 Q34 -48 22 -68 Z", BONE, LINE)
    shape(painter, "M-10 -67 Q0 -48 -10 -31 L5 -31 Q16 -48 5 -67 Z", stripe, 0)
    shape(painter, "M-19 -95 Q-12 -84 -20 -72 L16 -72 Q24 -84 15 -95 Z", BONE, LINE)
    pennant(painter, -2, -98, stripe)
    shape(
        painter, "M-54 -32 -30 -30 -28 -21 30 -21 52 -27 Q44 2 26 2 L-36 2 Q-50 -6 -54 -32 Z", shaded(WOOD, 0.2), LINE
    )
    stroke(painter, "M-47 -15 44 -15", stripe, 3)
    for x in (-44, -20, -2, 16):
        dot(painter, x, -23 if x < -30 else -7, 2.4, LAMP)
    stroke(painter, "M-46 5 -12 5 M6 5 40 5", faded(BONE, 0.6), 2)


def paint_pier(painter: QPainter) -> None:
    for x, y in ((-8, 26), (2, 50), (30, 50)):
        slab(painter, x, y, 5, 16, TIMBER, LINE)
    shape(painter, "M-16 0 12 0 36 52 2 52 Z", WOOD, LINE)
    stroke(painter, "M-12 11 17 11 M-8 22 22 22 M-5 32 26 32 M-1 42 31 42", TIMBER, 1.2)


def paint_lighthouse(painter: QPainter) -> None:
    shape(painter, "M-44 8 -32 -14 -8 -22 26 -18 44 8 Q0 18 -44 8 Z", shaded(STONE), LINE)
    tower(painter, Coat(BONE, PINK, 0), 0, -10, 14, 74, Cap.MERLONS)
    shape(painter, "M-14 -34 14 -44 14 -31 -14 -21 Z M-14 -60 14 -70 14 -57 -14 -47 Z", PINK, 1)
    tower(painter, Coat(LAMP, PINK, 0), 0, -92, 9, 20, Cap.DOME)
    glow(painter, 0, -102, 70, LAMP, 0.7)
    sparkle(painter, 0, -102, 20)
