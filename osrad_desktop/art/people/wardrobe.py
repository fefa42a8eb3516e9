"""What a portrait leaves out: sleeves, trousers, shoes and the back of each outfit."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, oval, placed, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.theme import BONE, INK

# Shoes are drawn with y down, the ankle above (0, 0) and the sole at 0.
SNEAKER = "M-6 0 -6 -7 1 -8 Q3 -5 7 -5 11 -4 11 0 Z"
BOOT = "M-6 0 -6 -11 3 -11 3 -6 Q11 -6 11 0 Z"
SLIPPER = "M-6 0 -5 -7 2 -7 Q9 -3 12 -6 L13 -9 Q17 0 7 0 Z"


class Cloth(NamedTuple):
    """It covers `length` of a limb, from 0 to 1, and is `bag` wider than the limb. `under` shows below it."""

    colour: str
    length: float = 1
    bag: float = 1
    under: str | None = None


class Kit(NamedTuple):
    coat: str
    sleeve: Cloth
    trousers: Cloth
    shoe: str
    shoe_colour: str
    back: Callable[[QPainter, QColor], None]
    hem: str = ""
    baggy: bool = False


def back_patch(painter: QPainter, colour: QColor) -> None:
    with placed(painter, 0, 59, turn=-8):
        slab(painter, -17, -14, 34, 28, colour)
        shape(painter, "M-9 1 C-13 -13 13 -13 9 1 L5 3 5 8 -5 8 -5 3 Z", BONE, 1.8)
        stroke(painter, "M-4 -2 -4 -1 M4 -2 4 -1", INK, 4)


def cape(painter: QPainter, colour: QColor) -> None:
    shape(painter, "M-24 33 Q-38 60 -40 92 -20 86 -4 94 14 86 32 88 32 56 24 33 Z", shaded(colour, 0.12), 3)
    stroke(painter, "M-14 46 -20 82 M10 46 12 80", shaded(colour, 0.45))
    for x in (-22, -11, 0, 11, 22):
        oval(painter, x, 35, 7, 7, BONE, 2)


def lightning(painter: QPainter, colour: QColor) -> None:
    shape(painter, "M8 42 -15 63 -2 63 -8 81 16 56 3 56 Z", colour, 2)


def hood(painter: QPainter, colour: QColor) -> None:
    tube(painter, "M-38 76 Q0 84 38 76", colour, 7)
    shape(painter, "M-30 28 Q0 36 30 28 32 56 0 66 -32 56 -30 28 Z", QColor("#b34d3c"), 3)
    stroke(painter, "M0 42 0 64", INK, 2)


def half_belt(painter: QPainter, colour: QColor) -> None:
    stroke(painter, "M0 42 0 86 M-20 36 Q0 46 20 36", INK, 2)
    slab(painter, -16, 64, 32, 8, colour, 2)


def harness(painter: QPainter, colour: QColor) -> None:
    tube(painter, "M-27 38 24 80 M27 38 -24 80", QColor("#c98f55"), 6)
    dot(painter, 0, 60, 12, colour, 2.6)
    dot(painter, 0, 60, 4, BONE, 2)


def star(painter: QPainter, colour: QColor) -> None:
    sparkle(painter, 0, 59, 25, INK)
    sparkle(painter, 0, 59, 18, colour)


TAILS = "M-28 80 -38 108 -8 100 0 88 8 100 36 106 29 80 Z"
SKIRT = "M-28 78 -42 116 Q0 126 42 116 L29 78 Z"
TASSETS = "M-28 80 -34 102 -13 105 -11 96 -9 106 10 106 12 96 14 105 34 102 29 80 Z"
