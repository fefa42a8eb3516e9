"""The muster's ranks and shelf, and the card on which a stat block is written."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    band,
    box,
    inset,
    paragraph,
    paragraph_height,
    pen,
    rounded,
    saved,
    shortened,
    text,
)
from osrad_desktop.art.ink import dot, glow, oval, placed, shape
from osrad_desktop.art.osric.battlefield import paint_battlefield
from osrad_desktop.art.people.bestiary import Look, Pose, paint_figure
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SEATS, SUN, TEAL, Face, faded, mix

PARCHMENT = QColor("#ecdcb4")
RUBRIC = QColor("#7a1f2b")
_TEXT = 28
_LINE = 35


def paint_ground(painter: QPainter, rect: QRectF) -> None:
    with rounded(painter, rect):
        paint_battlefield(painter, rect)


def paint_camp(painter: QPainter, rect: QRectF, side: int, joining: bool) -> None:
    edge = pen(SEATS[side], 5) if joining else pen(faded(SEATS[side], 0.5), 2, dashed=True)
    box(painter, rect, faded(INK, 0.15 if joining else 0.45), edge)


def _standing_room(rect: QRectF) -> QRectF:
    size = min(rect.width(), rect.height())
    return QRectF(rect.center().x() - size / 2, rect.bottom() - size, size, size)


def paint_vacancy(painter: QPainter, rect: QRectF, look: Look, mirrored: bool, advice: str) -> None:
    """A side with nobody on it."""
    plate = QRectF(rect.x(), rect.bottom() - 84, rect.width(), 84)
    with saved(painter):
        painter.setOpacity(0.4)
        paint_figure(painter, _standing_room(rect.adjusted(0, 0, 0, -92)), look, Pose.WELL, mirrored)
    box(painter, plate, faded(INK, 0.88), radius=12)
    paragraph(painter, inset(plate, 10, 4), advice, 28, BONE, Face.TEXT, CENTRE)


def _clipped_name(name: str, width: float, lines: int) -> str:
    """A number at its end is what tells it from the others, so that stays."""
    kept = shortened(name, width, _TEXT, Face.BOLD, lines)
    number = name.rpartition(" ")[2]
    if kept != name and number.isdecimal() and len(number) < 4:
        return f"{kept[: -len(number) - 3]}… {number}"
    return kept


def paint_recruit(
    painter: QPainter, rect: QRectF, button: controls.Look, name: str, numbers: str, look: Look, pose: Pose, side: int
) -> None:
    width = min(rect.width(), 300)
    name = _clipped_name(name, width - 12, 4 if rect.height() > 300 else 2)
    height = paragraph_height(name, width - 12, _TEXT, Face.BOLD) + _LINE + 6
    plate = QRectF(rect.center().x() - width / 2, rect.bottom() - height, width, height)
    room = _standing_room(rect.adjusted(0, 0, 0, -plate.height() - 2))
    oval(painter, room.center().x(), room.bottom() - 4, room.width() * 0.36, 8, faded(INK, 0.5), 0)
    paint_figure(painter, room, look, pose, side > 0)
    box(painter, plate, LINE if button.lit else INK, pen(SEATS[side]), 10)
    paragraph(painter, plate.adjusted(6, 2, -6, -_LINE - 2), name, _TEXT, BONE, Face.BOLD, CENTRE)
    text(painter, band(plate, height - _LINE - 3, _LINE, 4, 4), numbers, _TEXT, DIM, Face.TEXT, CENTRE)


def paint_kept(painter: QPainter, rect: QRectF, button: controls.Look, name: str, numbers: str, look: Look) -> None:
    box(painter, rect, mix(PARCHMENT, BONE, 0.8 if button.lit else 0), pen(RUBRIC, 3), 12)
    window = QRectF(rect.x() + 8, rect.y() + 8, 88, rect.height() - 16)
    box(painter, window, mix(INK, RUBRIC, 0.35), radius=8)
    paint_figure(painter, _standing_room(inset(window, 2, 4)), look)
    words = rect.adjusted(106, 3, -8, -3)
    name = _clipped_name(name, words.width(), 2)
    paragraph(painter, words.adjusted(0, 0, 0, -_LINE), name, _TEXT, RUBRIC, Face.BOLD, LEFT)
    line = band(words, words.height() - _LINE - 2, _LINE, 0, 0)
    text(painter, line, shortened(numbers, line.width(), _TEXT), _TEXT, INK, Face.TEXT, LEFT)


def paint_rule(painter: QPainter, rect: QRectF) -> None:
    """A line of the card that nothing is written on."""
    box(painter, band(rect, rect.height() - 8, 2, 4, 4), mix(PARCHMENT, RUBRIC, 0.3), radius=0)


def paint_bare_shelf(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, INK, pen(LINE, 3, dashed=True))


def paint_reading(painter: QPainter, rect: QRectF, words: str) -> None:
    paragraph(painter, rect, shortened(words, rect.width() - 8, 28, lines=2), _TEXT, TEAL, Face.TEXT, CENTRE)


def paint_thumbnail(painter: QPainter, rect: QRectF, look: Look) -> None:
    paint_figure(painter, _standing_room(rect), look)


def paint_parchment(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, PARCHMENT, pen(mix(PARCHMENT, INK, 0.55), 4), 22)
    frame = inset(rect, 13)
    box(painter, frame, None, pen(RUBRIC, 3), 12)
    for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()):
        dot(painter, corner.x(), corner.y(), 9, SUN, 3)


def paint_portrait(painter: QPainter, rect: QRectF, look: Look) -> None:
    with rounded(painter, rect):
        paint_battlefield(painter, rect)
        glow(painter, rect.center().x(), rect.center().y(), rect.width() * 0.6, SUN, 0.3)
        room = _standing_room(inset(rect, 10, 50))
        oval(painter, room.center().x(), room.bottom() - 6, room.width() * 0.36, 20, faded(INK, 0.5), 0)
        paint_figure(painter, room, look)
    box(painter, rect, None, pen(INK, 5))


def paint_badge(painter: QPainter, rect: QRectF, emblem: str, colour: QColor) -> None:
    """What a number is written on."""
    size = min(rect.width(), rect.height())
    with placed(painter, rect.center().x(), rect.center().y(), size / 42):
        shape(painter, emblem, colour, 0.9)
