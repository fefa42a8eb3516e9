"""What a turn turns up. Each is about 180 high, and stands on (0, 0) with y down."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, glow, lit, oval, placed, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL, VIOLET
from osrad_desktop.engine.ouroboros.state import Find

WOOD = QColor("#a06a42")
_STONE = QColor("#7d7699")


def _obstacle(painter: QPainter) -> None:
    shape(painter, "M-84 0 -84 -110 C-84 -196 84 -196 84 -110 L84 0 Z", _STONE, 3.5)
    shape(painter, "M-58 0 -58 -104 C-58 -164 58 -164 58 -104 L58 0 Z", INK)
    tube(
        painter,
        "M-38 -4 -38 -134 M-13 -4 -13 -146 M13 -4 13 -146 M38 -4 38 -134 M-56 -40 56 -40 M-56 -96 56 -96",
        WOOD,
        6,
    )
    shape(painter, "M40 0 54 -36 92 -46 118 0 Z M-116 0 -102 -26 -72 -22 -62 0 Z", lit(_STONE, 0.2), 3.5)


def _treasure(painter: QPainter) -> None:
    glow(painter, 0, -80, 130, SUN, 0.7)
    shape(painter, "M-70 -70 -62 -132 Q0 -150 62 -132 L70 -70 Z", shaded(WOOD, 0.4), 3.5)
    for x, y in ((-48, -76), (48, -76), (-26, -86), (26, -86), (0, -94), (0, -74), (92, -8), (-90, -8), (108, -6)):
        oval(painter, x, y, 17, 13 if y < -20 else 6, SUN)
    slab(painter, -72, -70, 144, 70, WOOD, 3.5)
    for x, height in ((-56, 70), (42, 70), (-7, 30)):
        slab(painter, x, -70, 14, height, SUN)
    for x, y in ((-84, -120), (80, -140), (20, -116)):
        sparkle(painter, x, y, 15)


def _environment(painter: QPainter) -> None:
    glow(painter, 0, -70, 140, TEAL, 0.55)
    for x, size, colour in ((-66, 0.6, PINK), (70, 0.75, VIOLET), (0, 1.15, TEAL)):
        with placed(painter, x, 0, size, x / 7):
            shape(painter, "M-16 0 -10 -90 10 -90 16 0 Z", BONE, 3)
            shape(painter, "M-62 -84 C-56 -160 56 -160 62 -84 Q0 -70 -62 -84 Z", colour, 3)
            for spot in ((-30, -102), (4, -120), (32, -100)):
                dot(painter, *spot, 8, BONE)


def _food(painter: QPainter) -> None:
    oval(painter, 0, -18, 92, 18, _STONE, 3.5)
    tube(painter, "M-40 -50 62 -96", BONE, 13, 3)
    for y in (-106, -90):
        dot(painter, 70 + (y + 98) / 2, y, 11, BONE, 3)
    shape(
        painter, "M22 -80 C-30 -140 -100 -70 -66 -36 -40 -14 -4 -34 4 -44 Q-8 -62 12 -62 Z", shaded(DANGER, 0.25), 3.5
    )


def _light(painter: QPainter) -> None:
    glow(painter, 0, -110, 110, SUN, 0.6)
    oval(painter, 0, -12, 58, 12, SUN, 3.5)
    shape(painter, "M-24 -14 -24 -70 Q-8 -60 24 -78 L24 -14 Z", BONE, 3.5)
    shape(painter, "M0 -74 C-30 -86 -6 -112 14 -134 6 -108 26 -84 0 -74 Z", SUN, 3)
    stroke(painter, "M22 -140 Q40 -150 28 -162 20 -172 38 -180", _STONE, 4)


def _water(painter: QPainter) -> None:
    shape(painter, "M-44 -110 C0 -190 110 -150 78 -84 60 -50 -6 -62 -34 -90 Z", WOOD, 3.5)
    tube(painter, "M-38 -100 -58 -86", SUN, 18, 3)
    shape(painter, "M-66 -66 C-90 -30 -42 -30 -66 -66 Z", TEAL, 3)
    oval(painter, -60, -7, 44, 7, TEAL, 3)


def _rest(painter: QPainter) -> None:
    shape(painter, "M-100 0 -10 -130 80 0 Z", shaded(PINK, 0.2), 3.5)
    shape(painter, "M-42 0 -10 -84 22 0 Z", INK)
    tube(painter, "M40 -110 60 -110 40 -88 60 -88 M74 -164 104 -164 74 -130 104 -130", BONE, 5)


def _latrine(painter: QPainter) -> None:
    slab(painter, -48, -140, 96, 140, WOOD, 3.5)
    slab(painter, -32, -122, 64, 122, lit(WOOD, 0.2))
    shape(painter, "M-64 -132 60 -154 62 -168 -66 -148 Z", shaded(WOOD), 3.5)
    shape(painter, "M6 -108 C-22 -108 -22 -72 6 -72 -8 -80 -8 -100 6 -108 Z", INK)
    dot(painter, 20, -54, 4, INK)


FINDS: dict[Find, Callable[[QPainter], None]] = {
    Find.OBSTACLE: _obstacle,
    Find.TREASURE: _treasure,
    Find.ENVIRONMENT: _environment,
    Find.FOOD: _food,
    Find.LIGHT: _light,
    Find.WATER: _water,
    Find.REST: _rest,
    Find.LATRINE: _latrine,
}
