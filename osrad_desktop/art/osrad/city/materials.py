"""What features are built of: stone, planks, rails and the clutter of a street. Here y is up."""

from itertools import pairwise
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import (
    Point,
    dot,
    glow,
    lit,
    path_of,
    placed,
    shaded,
    shape,
    slab,
    stroke,
    through,
    tube,
    within,
)
from osrad_desktop.art.pigments import IRON, LEAF, STEEL, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN, faded


def steps(x: float, y: float, count: int, run: float, rise: float) -> tuple[Point, ...]:
    """The corners of a flight that goes down to the right from (x, y)."""
    return tuple((x + step * run, y - (step + drop) * rise) for step in range(count) for drop in (0, 1))


def bend(x: float, y: float, across: float, up: float, start: float, end: float) -> tuple[Point, ...]:
    """Points on the ellipse about (x, y), from one angle to another in degrees."""
    angles = ((start + (end - start) * step / 12) * pi / 180 for step in range(13))
    return tuple((round(x + across * cos(angle), 1), round(y + up * sin(angle), 1)) for angle in angles)


def solid(*top: Point) -> str:
    """The outline of everything between these points and the ground."""
    return through([(top[0][0], 0), *top, (top[-1][0], 0)]) + "Z"


def height_on(line: tuple[Point, ...], x: float) -> float:
    for (left, low), (right, high) in pairwise(line):
        if left <= x <= right and left < right:
            return low + (high - low) * (x - left) / (right - left)
    return line[0][1] if x < line[0][0] else line[-1][1]


def along(line: tuple[Point, ...], share: float) -> Point:
    x = line[0][0] + share * (line[-1][0] - line[0][0])
    return x, height_on(line, x)


def masonry(painter: QPainter, outline: str, colour: QColor, length: int = 28, course: int = 14) -> None:
    bounds = path_of(outline).boundingRect()
    chance = Random(outline)
    tones = (shaded(colour, 0.13), lit(colour, 0.12), colour, colour)
    shape(painter, outline, shaded(colour), 0)
    with within(painter, outline):
        for row, y in enumerate(range(int(bounds.top()), int(bounds.bottom()), course)):
            for x in range(int(bounds.left()) - row % 2 * length // 2, int(bounds.right()), length):
                painter.fillRect(QRectF(x, y, length - 1.4, course - 1.4), chance.choice(tones))
    stroke(painter, outline)


def planks(painter: QPainter, outline: str, colour: QColor) -> None:
    masonry(painter, outline, colour, 300, 11)


def lip(painter: QPainter, line: tuple[Point, ...], colour: QColor = BONE, width: float = 3.5) -> None:
    """A bright strip whose top is `line`, so that the part to be skated stands out."""
    tube(painter, through((x, y - width / 2) for x, y in line), colour, width, 1.6)


def rail(painter: QPainter, line: tuple[Point, ...], posts: tuple[float, ...], colour: QColor = STEEL) -> None:
    """Its posts reach the ground, so draw it before whatever it stands on."""
    tube(painter, "".join(through([(x, 0), (x, height_on(line, x) - 3)]) for x in posts), shaded(colour), 3.5, 1.6)
    lip(painter, line, colour, 5)


def crate(painter: QPainter, x: float, y: float, size: float, colour: QColor = WOOD) -> None:
    slab(painter, x, y, size, size, colour)
    slab(painter, x + 5, y + 5, size - 10, size - 10, shaded(colour), 1.3)
    tube(painter, through([(x + 7, y + 7), (x + size - 7, y + size - 7)]), colour, 4, 1.1)


def barrel(painter: QPainter, x: float, y: float, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        shape(painter, "M-12 0 Q-20 19 -12 38 L12 38 Q20 19 12 0 Z", WOOD)
        stroke(painter, "M-4 1 Q-7 19 -4 37 M4 1 Q7 19 4 37", shaded(WOOD), 1.4)
        stroke(painter, "M-14 9 14 9 M-14 29 14 29", IRON, 3.5)


def bush(painter: QPainter, x: float, y: float, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        shape(painter, "M-15 0 Q-22 11 -11 14 -9 26 2 21 14 25 14 13 22 8 15 0 Z", LEAF, 2 / scale)
        stroke(painter, "M-8 11 Q-5 15 -1 13 M4 8 Q7 12 10 9", lit(LEAF), 1.6)


def tuft(painter: QPainter, x: float, y: float) -> None:
    with placed(painter, x, y):
        shape(painter, "M-5 0 -8 9 -2 4 0 13 3 4 9 9 5 0 Z", LEAF, 1.3)


def flame(painter: QPainter, x: float, y: float, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        glow(painter, 0, 8, 26, SUN, 0.5)
        shape(painter, "M0 0 Q-12 3 -5 14 L-3 11 Q-3 18 2 23 2 16 7 11 10 2 0 0 Z", DANGER, 1.4)
        shape(painter, "M0 1 Q-6 4 1 13 6 3 0 1 Z", SUN, 0)


def window(painter: QPainter, x: float, y: float, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        shape(painter, "M-8 0 -8 15 Q0 27 8 15 L8 0 Z", SUN, 2)
        stroke(painter, "M0 0 0 21 M-8 10 8 10", faded(INK, 0.8), 1.4)


def tankard(painter: QPainter, x: float, y: float, scale: float = 1) -> None:
    with placed(painter, x, y, scale):
        tube(painter, "M5 11 Q13 8 5 3", SUN, 1.6, 1.2)
        slab(painter, -5, 0, 10, 13, SUN, 1.5)
        shape(painter, "M-6 11 Q-9 17 -3 17 0 21 3 17 9 17 6 11 Z", BONE, 1.5)


def ball(painter: QPainter, x: float, y: float, radius: float, colour: QColor) -> None:
    dot(painter, x, y, radius, colour, 2)
    dot(painter, x + radius * 0.3, y + radius * 0.3, radius * 0.3, lit(colour, 0.6))
