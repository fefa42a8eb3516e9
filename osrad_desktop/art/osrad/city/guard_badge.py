"""A city guard blowing a whistle, head and shoulders, on a round badge. Here y is down."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.badge import on_badge, within_rim
from osrad_desktop.art.ink import dot, lit, oval, placed, shaded, shape, sparkle, stroke, tube
from osrad_desktop.art.osrad.city.guards import FLESH
from osrad_desktop.art.pigments import STEEL, TIMBER
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, mix


def paint_guard(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    with on_badge(painter, rect, colour):
        dot(painter, 0, 0, 49, lit(colour, 0.22))
        with within_rim(painter):
            _bust(painter)
        with placed(painter, -6, 0):
            _face(painter)
            _helmet(painter)
            _whistle(painter)


def _bust(painter: QPainter) -> None:
    shape(painter, "M-46 66 Q-44 30 -6 28 36 30 38 66 Z", shaded(DANGER, 0.15))
    shape(painter, "M-56 56 Q-52 28 -26 33 -24 50 -34 64 Z M48 56 Q44 30 20 33 19 50 28 64 Z", STEEL)
    sparkle(painter, -3, 50, 9, SUN)


def _face(painter: QPainter) -> None:
    shape(painter, "M-28 -14 Q-34 32 2 34 34 32 30 -14 Z", FLESH, 2.6)
    oval(painter, -29, 3, 5, 7, FLESH)
    for x, near in ((0, True), (20, False)):
        with placed(painter, x, -2, 1 if near else 0.88, mirrored=not near):
            shape(painter, "M-7 -5 6 0 Q5 7 -1 7 -8 5 -7 -5 Z", BONE, 1.8)
            dot(painter, 1.5 if near else -2, 2, 2.4, INK)
            stroke(painter, "M-9 -8 7 -1", INK, 4)
    flushed = mix(FLESH, PINK, 0.4)
    dot(painter, 27, 17, 9, flushed, 2.2)
    dot(painter, -9, 19, 12, flushed)
    stroke(painter, "M-16 9 Q-24 18 -19 27 -12 34 -2 29", INK, 2.2)
    stroke(painter, "M-15 17 Q-14 13 -10 12", BONE, 2)
    shape(painter, "M13 11 Q2 9 -3 16 -6 17 -8 14 -6 25 13 18 30 23 34 12 30 15 27 13 21 9 13 11 Z", TIMBER, 2)
    oval(painter, 14, 8, 6.5, 5.5, mix(FLESH, DANGER, 0.35), 2)


def _helmet(painter: QPainter) -> None:
    shape(painter, "M0 -42 Q-8 -66 -34 -54 -44 -48 -44 -36 -34 -46 -26 -42 -20 -46 -12 -38 Z", shaded(DANGER, 0.15))
    shape(painter, "M-29 -16 Q-28 -44 2 -47 30 -44 31 -16 Z", STEEL, 2.6)
    shape(painter, "M-27 -17 Q-26 -40 -6 -45 -17 -34 -16 -17 Z", shaded(STEEL, 0.22), 0)
    tube(painter, "M4 -46 Q11 -34 11 -20", SUN, 3.5, 1.5)
    shape(painter, "M-44 -7 Q-30 -22 2 -22 32 -23 45 -11 2 -15 -44 -7 Z", STEEL, 2.6)


def _whistle(painter: QPainter) -> None:
    stroke(painter, "M38 34 Q26 50 10 36", INK, 1.8)
    shape(painter, "M12 21 40 20 Q50 22 48 31 45 39 37 37 31 35 30 28 L12 27 Z", SUN, 2.2)
    stroke(painter, "M33 21 37 21", INK, 3.5)
    dot(painter, 39.5, 29, 2.6, shaded(SUN))
    tube(painter, "M43 12 47 0 M50 15 60 6 M55 23 65 21", BONE, 2.8, 1.5)
