"""The pictures on Home's cards. Each is drawn in a square of 100 units about its middle."""

from contextlib import AbstractContextManager
from datetime import date

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, box, text
from osrad_desktop.art.ink import dashes, dot, placed, shaded, shape, slab, stroke
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.theme import BONE, INK, PINK, SEATS, SUN, TEAL, Face

_LYING = ((-23, -24, 10), (25, -22, -14), (-24, 25, -8), (24, 26, 12))
_PIPS = (((0, 0),), ((-1, -1), (1, 1)), ((-1, 1), (0, 0), (1, -1)), ((-1, -1), (1, -1), (-1, 1), (1, 1)))


def _square(painter: QPainter, rect: QRectF) -> AbstractContextManager[None]:
    return placed(painter, rect.center().x(), rect.center().y(), min(rect.width(), rect.height()) / 100)


def paint_road(painter: QPainter, rect: QRectF, begun: bool) -> None:
    """A road through the city, with a star at its end."""
    with _square(painter, rect):
        dashes(painter, "M-38 40 C10 50 50 34 26 20 C10 12 -46 22 -36 -2 Q-30 -14 0 -16", BONE, 3)
        for x, y in ((-38, 40), (29, 25), (-36, 2)):
            dot(painter, x, y, 8, SUN if begun else PINK, 3)
        paint_star(painter, QRectF(-18, -54, 68, 68), won=True)


def paint_leaf(painter: QPainter, rect: QRectF, day: date, done: bool) -> None:
    """A leaf of a calendar, which is ticked once it is done."""
    with _square(painter, rect), placed(painter, 0, 0, turn=-5):
        slab(painter, -38, -38, 76, 80, BONE, 3)
        shape(painter, "M-38 -38 38 -38 38 -16 -38 -16 Z", PINK, 3)
        for x in (-20, 20):
            slab(painter, x - 4, -46, 8, 17, BONE, 3)
        text(painter, QRectF(-36, -14, 72, 54), str(day.day), 44, INK, Face.HEADING, CENTRE)
        if done:
            dot(painter, 32, 35, 16, TEAL, 3)
            stroke(painter, "M24 35 30 42 40 28", INK, 4.5)


def paint_crew_dice(painter: QPainter, rect: QRectF) -> None:
    """One in each seat's colour. They are flat, because solid ones would hold up the first frame."""
    with _square(painter, rect):
        for colour, (x, y, turn), pips in zip(SEATS, _LYING, _PIPS, strict=True):
            with placed(painter, x, y, turn=turn):
                box(painter, QRectF(-20, -17, 40, 41), shaded(colour, 0.4), radius=9)
                box(painter, QRectF(-20, -20, 40, 39), colour, radius=9)
                for across, down in pips:
                    dot(painter, 10 * across, 10 * down, 4.2, INK)
