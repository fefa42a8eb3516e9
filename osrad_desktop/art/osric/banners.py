"""Combatants, as banners hung in the hall. Each side's are cut to a shape of their own."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, box, inset, text, text_width
from osrad_desktop.art.ink import dot, placed, shape, stroke, through, tube
from osrad_desktop.art.osric.cover import paint_hall
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SEATS, Face, faded, mix

# How far up each point of a hem is cut, from right to left.
_HEMS = ((1, 0, 1), (0, 1, 0), (1, 0, 1, 0, 1, 0, 1), (1, 0, 0, 0, 1))
_SHIELD = "M-26 -27 L26 -27 26 2 Q26 22 0 33 -26 22 -26 2 Z"


def paint_backdrop(painter: QPainter, rect: QRectF) -> None:
    paint_hall(painter, rect)
    box(painter, rect, faded(INK, 0.25), radius=0)


def paint_pole(painter: QPainter, rect: QRectF, look: Look, name: str, side: int) -> None:
    y = rect.height() - 6
    colour = SEATS[side]
    tube(painter, f"M8 {y} L{rect.width() - 8} {y}", mix(colour, INK, 0.3), 6)
    for x in (8, rect.width() - 8):
        dot(painter, x, y - 2, 6, colour, 2)
    width = min(rect.width() - 32, text_width(name, Face.HEADING, 20) + 32)
    plate = QRectF(rect.center().x() - width / 2, 0, width, 30)
    box(painter, plate, LINE if look.lit else INK, radius=8)
    text(painter, inset(plate, 8, 0).adjusted(0, 4, 0, -4), name, 20, colour, Face.HEADING, CENTRE)


def paint_banner(painter: QPainter, rect: QRectF, look: Look, name: str, level: int, side: int, role: str) -> None:
    """A chosen banner is in full colour, and the others are dark. `role` is written on it."""
    tall = rect.height() > 120
    colour = SEATS[side]
    hem = _HEMS[side]
    right = rect.width() - 3
    foot = rect.height() - 3
    cut = 20 if tall else 9
    edge = [(right - (right - 3) * at / (len(hem) - 1), foot - cut * up) for at, up in enumerate(hem)]
    outline = through([(3, 2), (right, 2), *edge]) + " Z"
    ink = INK if look.chosen else BONE
    shape(painter, outline, colour if look.chosen else mix(INK, colour, 0.26 if look.lit else 0.14), 0)
    stroke(painter, outline, BONE if role else mix(colour, INK, 0.3), 4 if role else 2.5)
    with placed(painter, *((rect.width() / 2, 42, 1) if tall else (25, 22, 0.56))):
        shape(painter, _SHIELD, INK if look.chosen else colour, 0)
        text(painter, QRectF(-24, -24, 48, 46), str(level), 30, colour if look.chosen else INK, Face.HEADING, CENTRE)
    if tall:
        text(painter, QRectF(10, 78, right - 17, 50), name, 32, ink, Face.MARKER, CENTRE)
        text(painter, QRectF(10, 128, right - 17, 28), role, 20, ink, Face.HEADING, CENTRE)
    else:
        text(painter, QRectF(46, 8, right - 88, 26), role, 17, ink, Face.BOLD, LEFT)
        text(painter, QRectF(10, 40, right - 17, foot - 48), name, 23, ink, Face.BOLD, CENTRE)


def paint_sights(painter: QPainter, rect: QRectF, look: Look) -> None:
    """The button that makes a combatant the target."""
    with placed(painter, rect.center().x(), rect.center().y()):
        dot(painter, 0, 0, 18, BONE if look.chosen else LINE if look.lit else INK)
        ring = "M0 -9 Q9 -9 9 0 9 9 0 9 -9 9 -9 0 -9 -9 0 -9 M0 -14 L0 -5 M0 14 L0 5 M-14 0 L-5 0 M14 0 L5 0"
        stroke(painter, ring, INK if look.chosen else DIM, 2.5)
