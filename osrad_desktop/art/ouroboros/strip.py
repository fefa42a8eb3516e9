"""A character in the strip along the foot of the screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, RIGHT, TV_TEXT, box, square, text, text_width
from osrad_desktop.art.ouroboros.cards import colour_of, paint_block, paint_face
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, Face
from osrad_desktop.engine.ouroboros.character import Character, Health


def face_room(width: float) -> float:
    """How much of a seat this wide goes to the portrait."""
    return 88 if width > 340 else 62


def paint_short_name(painter: QPainter, room: QRectF, one: Character) -> None:
    """As many of its opening words as fit, or else as many letters."""
    words = one.name.split()
    by_words = (" ".join(words[:most]) for most in range(len(words), 0, -1))
    by_letters = (f"{words[0][:most]}." for most in range(len(words[0]) - 1, 0, -1))
    fits = (name for name in (*by_words, *by_letters) if text_width(name, Face.BOLD, TV_TEXT) <= room.width())
    name = next(fits, one.name[0])
    if text_width(name, Face.MARKER, 30) <= room.width():
        text(painter, room, name, 30, colour_of(one), Face.MARKER)
    else:
        text(painter, room, name, TV_TEXT, colour_of(one), Face.BOLD)


def paint_seat(painter: QPainter, rect: QRectF, one: Character, testing: bool) -> None:
    controls.card(painter, rect, Look("", chosen=testing), colour_of(one))


def paint_portrait(painter: QPainter, rect: QRectF, look: Look, one: Character) -> None:
    size = rect.width() - (4 if look.lit else 10)
    paint_face(painter, square(rect.center(), size), one)


def paint_name(painter: QPainter, rect: QRectF, look: Look, one: Character) -> None:
    """With their wounds, and the blocks that they have left."""
    if look.lit:
        box(painter, rect, LINE, radius=9)
    line = rect.adjusted(4, 0, -4, 0)
    if one.health in (Health.HURT, Health.DYING):
        line.adjust(0, 0, -text(painter, line, one.health.value, TV_TEXT, DANGER, Face.BOLD, RIGHT) - 6, 0)
    if one.standing and one.blocks:
        line.adjust(0, 0, -text(painter, line, str(one.blocks_left), TV_TEXT, BONE, Face.BOLD, RIGHT) - 30, 0)
        paint_block(painter, line.right() + 16, line.center().y(), one.blocks_left > 0)
    paint_short_name(painter, line, one)


def paint_taker(painter: QPainter, rect: QRectF, look: Look, one: Character) -> None:
    """Only a face and a name."""
    controls.card(painter, rect, look, colour_of(one), INK)
    paint_face(painter, QRectF(8, rect.center().y() - 30, 60, 60), one)
    paint_short_name(painter, rect.adjusted(76, 0, -8, 0), one)


def paint_stat(painter: QPainter, rect: QRectF, look: Look, stat: str, value: int) -> None:
    box(painter, rect, BONE if look.chosen else LINE if look.lit else INK, radius=9)
    name_width = text_width(stat, Face.TEXT, TV_TEXT)
    value_width = text_width(str(value), Face.BOLD, TV_TEXT)
    gap = min(8, max(0, rect.width() - name_width - value_width - 6))
    left = (rect.width() - name_width - gap - value_width) / 2
    text(painter, QRectF(left, 0, name_width + 1, rect.height()), stat, TV_TEXT, INK if look.chosen else DIM)
    room = QRectF(left + name_width + gap, 0, value_width + 1, rect.height())
    text(painter, room, str(value), TV_TEXT, INK if look.chosen else look.ink, Face.BOLD, CENTRE)
