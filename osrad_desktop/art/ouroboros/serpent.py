"""The serpent that eats its tail, about 200 across, with its middle at (0, 0)."""

from math import cos, radians, sin

from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import dot, oval, placed, shaded, shape, stroke
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, TEAL


def _along(degrees: float) -> tuple[float, float, float]:
    """A point of the body, so far round from the neck, and its girth there."""
    angle = radians(-100 - degrees)
    return 80 * cos(angle), 80 * sin(angle), 15 - 11 * (degrees / 340) ** 3


def paint_serpent(painter: QPainter) -> None:
    for colour, more in ((INK, 3), (shaded(TEAL, 0.15), 0)):
        for degrees in range(0, 336, 2):
            x, y, girth = _along(degrees)
            dot(painter, x, y, girth + more, colour)
    for degrees in range(14, 320, 17):
        x, y, girth = _along(degrees)
        with placed(painter, x, y, girth / 15, -10 - degrees):
            shape(painter, "M-9 0 0 -10 9 0 0 10 Z", SUN, 2)
    with placed(painter, 0, -80, turn=8):
        shape(painter, "M-2 2 38 -6 32 18 Z", shaded(PINK, 0.4), 0)
        shape(painter, "M26 -6 29 7 33 -7 Z M20 15 24 5 27 17 Z", BONE, 1.6)
        shape(painter, "M-24 -12 Q-6 -32 20 -22 42 -18 42 -7 L4 1 36 17 Q30 26 8 22 -14 24 -22 17", TEAL, 3)
        oval(painter, 6, -13, 7, 6, SUN, 2)
        stroke(painter, "M7 -17 7 -9 M33 -14 34 -13", INK, 2.6)
