"""What every figure is drawn with. A figure stands on (0, 0), faces right, and is up to 200 high."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, placed, shaded, shape, slab, stroke, tube, within
from osrad_desktop.art.pigments import WATER
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN

OUTLINE = 3.6


class Pose(Enum):
    WELL = auto()
    HURT = auto()
    FALLEN = auto()


# It is given a pose, and the number of a variation.
Drawing = Callable[[QPainter, Pose, int], None]


def shade_of(variant: int, *colours: str) -> QColor:
    return QColor(colours[variant % len(colours)])


def mass(painter: QPainter, outline: str, colour: QColor, edge: float = OUTLINE) -> None:
    """A shape that is lit from the upper right."""
    shape(painter, outline, shaded(colour, 0.24), 0)
    with within(painter, outline), placed(painter, 2 * edge, -2 * edge):
        shape(painter, outline, colour, 0)
    stroke(painter, outline, INK, edge)


def limb(painter: QPainter, outline: str, colour: QColor, width: float) -> None:
    tube(painter, outline, colour, width, 3.2)


def eye(
    painter: QPainter, x: float, y: float, radius: float, pose: Pose, colour: QColor = SUN, *, far: bool = False
) -> None:
    """It glares, stares or is crossed out."""
    with placed(painter, x, y, radius / 8, mirrored=far):
        if pose is Pose.WELL:
            shape(painter, "M-9 -6 9 0 Q7 9 -1 8 -10 6 -9 -6 Z", colour, 2.4)
            dot(painter, -1 if far else 2, 2.5, 3, INK)
            stroke(painter, "M-11 -8 10 -1", INK, 4)
            return
        dot(painter, 0, 0, 9, BONE, 2.4)
        if pose is Pose.HURT:
            dot(painter, 0, 1, 2.6, INK)
            stroke(painter, "M-10 -10 7 -15", INK, 3.2)
        else:
            stroke(painter, "M-4.5 -4.5 4.5 4.5 M4.5 -4.5 -4.5 4.5", INK, 3.2)


def plaster(painter: QPainter, x: float, y: float, scale: float = 1) -> None:
    for turn in (-35, 50):
        with placed(painter, x, y, scale, turn):
            slab(painter, -17, -5.5, 34, 11, BONE, 2.6)
    dot(painter, x, y, 3.6 * scale, DANGER)


def sweat(painter: QPainter, x: float, y: float) -> None:
    for across, down, turn in ((0, 0, 130), (14, -15, 165)):
        with placed(painter, x + across, y + down, turn=turn):
            shape(painter, "M0 -9 Q9 5 0 6 -9 5 0 -9 Z", WATER, 2.2)
