"""The two ends of a game of S.K.8.: a Legend's entrance, and the result."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, band, box, pen, saved, text
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop
from osrad_desktop.art.osrad.panels.versus import FLOOR, paint_corner, paint_floor
from osrad_desktop.art.theme import BONE, DIM, INK, LEGEND, SEATS, Face, faded

_CONFETTI = 150


def paint_limelight(
    painter: QPainter, rect: QRectF, street: Street, colour: QColor, across: float, confetti: bool
) -> None:
    """One side has the whole arena. The rays spread from so far `across` it."""
    above = QRectF(0, 0, rect.width(), rect.height() * FLOOR)
    paint_backdrop(painter, above, street)
    paint_corner(painter, above, colour, QPointF(rect.width() * across, above.height() * 0.62))
    if confetti:
        _confetti(painter, above, Random(street.seed))
    paint_floor(painter, rect)


def _confetti(painter: QPainter, rect: QRectF, chance: Random) -> None:
    for _ in range(_CONFETTI):
        with saved(painter):
            painter.translate(chance.uniform(0, rect.width()), chance.uniform(110, rect.height()))
            painter.rotate(chance.uniform(0, 180))
            painter.fillRect(QRectF(-9, -4, 18, 8), faded(chance.choice(SEATS), 0.45))


def paint_stat(painter: QPainter, rect: QRectF, name: str, value: int) -> None:
    box(painter, rect, faded(INK, 0.85), pen(LEGEND, 3))
    text(painter, band(rect, 4, 84, 0, 0), str(value), 76, LEGEND, Face.HEADING, CENTRE)
    text(painter, band(rect, 84, 40, 0, 0), name, 30, BONE, Face.BOLD, CENTRE)


def paint_signature(painter: QPainter, rect: QRectF, name: str, dice: tuple[int, ...]) -> None:
    box(painter, rect, faded(INK, 0.85), pen(LEGEND, 3))
    taken = paint_row(painter, rect.x() + 22, rect.bottom() - 62, dice, 46)
    text(painter, band(rect, 8, 56), name, 44, BONE, Face.HEADING)
    text(painter, band(rect, 70, 48, taken + 44), "Signature trick", 30, DIM, Face.BOLD)
