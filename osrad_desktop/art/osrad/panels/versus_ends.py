"""The two ends of a game of S.K.8.: who comes, their entrance, and the result."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, paragraph, pen, saved, text
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop
from osrad_desktop.art.osrad.panels.versus import FLOOR, paint_corner, paint_face, paint_floor
from osrad_desktop.art.theme import BONE, DIM, INK, LEGEND, LINE, SEATS, Face, faded
from osrad_desktop.engine.osrad.legend import Legend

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


def paint_challenger(painter: QPainter, rect: QRectF, look: Look, legend: Legend) -> None:
    card(painter, rect, look, LEGEND)
    side = min(rect.height() - 36, rect.width() * 0.46)
    face = QRectF(rect.x() + 12, rect.center().y() - side / 2, side, side)
    paint_face(painter, face, legend, LEGEND if look.enabled else LINE, None)
    text(painter, band(rect, 8, 36, 16), look.key, 28, DIM, Face.BOLD)
    paragraph(painter, band(rect, 10, 116, side + 24, 10), legend.name, 36, look.ink, Face.MARKER, LEFT)
    for place, (stat, value) in enumerate(legend_stats(legend).items()):
        row = band(rect, 126 + 38 * place, 38, side + 24, 40)
        text(painter, row, stat, 28, DIM, Face.BOLD)
        text(painter, row, str(value), 34, look.ink, Face.HEADING, RIGHT)


def legend_stats(legend: Legend) -> dict[str, int]:
    return {"FLIP": legend.flip, "GRIND": legend.grind, "TECH": legend.tech}
