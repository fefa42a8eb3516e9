"""The game's scene and its figures, for spectators."""

from collections.abc import Callable
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.theme import INK, faded

# A paint function, and then its data.
Painting = tuple[Any, ...]
# Of a figure's height: the room that it takes in a row, and how far a row stands behind the one before.
_WIDTH = 0.72
_DEPTH = 0.42
# The share of the picture's height that is ground to stand on, or room for heads.
_STAGE = 0.72
_TALLEST = 330


class Tableau(NamedTuple):
    """Two sides face each other in front of a backdrop."""

    backdrop: Painting
    left: tuple[Painting, ...] = ()
    right: tuple[Painting, ...] = ()


def paint_painting(painter: QPainter, rect: QRectF, painting: Painting) -> None:
    paint: Callable[..., object] = painting[0]
    with saved(painter):
        paint(painter, rect, *painting[1:])


def paint_dimmed(painter: QPainter, rect: QRectF, painting: Painting) -> None:
    paint_painting(painter, rect, painting)
    painter.fillRect(rect, faded(INK, 0.65))


def paint_tableau(painter: QPainter, rect: QRectF, tableau: Tableau) -> None:
    paint_painting(painter, rect, tableau.backdrop)
    width = rect.width() / 2 - 12 if tableau.right else rect.width() - 24
    most = max(len(tableau.left), len(tableau.right), 1)
    height = rect.height() * (_STAGE if rect.height() > rect.width() / 2 else 0.92)
    size, across = max((_size(width, height, across, ceil(most / across)), across) for across in range(1, most + 1))
    for side, start in ((tableau.left, 12), (tableau.right, rect.width() / 2)):
        rows = [side[first : first + across] for first in range(0, len(side), across)]
        for back, row in reversed(list(enumerate(rows))):
            stagger = (back % 2 - 0.5) * size * 0.2 if len(rows) > 1 else 0
            left = start + (width - size * (1 + _WIDTH * (len(row) - 1))) / 2 + stagger
            top = rect.height() * 0.96 - size * (1 + _DEPTH * back)
            for place, figure in enumerate(row):
                paint_painting(painter, QRectF(left + place * size * _WIDTH, top, size, size), figure)


def _size(width: float, height: float, across: int, down: int) -> float:
    return min(_TALLEST, width / (1 + _WIDTH * (across - 1)), height / (1 + _DEPTH * (down - 1)))
