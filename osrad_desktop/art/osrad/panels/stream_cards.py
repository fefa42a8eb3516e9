"""The stream's backdrop, its heading and clocks, and the marks on its footage."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, elided, inset, polygon, text, text_width
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.meters import paint_segments
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face, faded

# The least type that can be read when the whole picture is as wide as a phone.
PHONE_TEXT = 44
REPLAY_TAG_HEIGHT = 54
_SQUEEZE = 1.2


def paint_scene(painter: QPainter, rect: QRectF, street: Street) -> None:
    """The city, a little dimmed to stand behind everything else."""
    paint_street(painter, rect, street)
    painter.fillRect(rect, faded(INK, 0.15))


def paint_name(
    painter: QPainter, rect: QRectF, name: str, size: int, colour: QColor, align: Qt.AlignmentFlag = LEFT
) -> None:
    """A long name loses its "The", and then its end, rather than its size."""
    if text_width(name, Face.MARKER, PHONE_TEXT) <= rect.width():
        text(painter, rect, name, size, colour, Face.MARKER, align)
        return
    short = elided(name.removeprefix("The "), rect.width() * _SQUEEZE, PHONE_TEXT, Face.BOLD)
    text(painter, rect, short, PHONE_TEXT, colour, Face.BOLD, align)


def paint_place(painter: QPainter, rect: QRectF, place: str, day: str) -> None:
    room = inset(rect, 24, 4)
    taken = text(painter, room, day, PHONE_TEXT, BONE, Face.HEADING, RIGHT)
    text(painter, room.adjusted(0, 0, -taken - 24, 0), place, 56, SUN, Face.MARKER)


def paint_big_clock(painter: QPainter, rect: QRectF, name: str, value: int | None, colour: QColor) -> None:
    top = (rect.height() - 88) / 2
    words = band(rect, top, 52, 18, 20)
    taken = text(painter, words, name, PHONE_TEXT, DIM if value is None else BONE, Face.BOLD)
    if value is not None:
        text(painter, words.adjusted(taken + 14, 0, 0, 0), f"{value}/6", PHONE_TEXT, colour, Face.BOLD)
    paint_segments(painter, band(rect, top + 56, 26, 18, 14), value or 0, colour)


def paint_blackout(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, INK)


def paint_replay_tag(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, SUN, radius=10)
    tag = QRectF(rect.center().x() - 113, rect.y(), 226, rect.height())
    x, y = tag.x(), tag.center().y()
    for point in (x + 14, x + 32):
        polygon(painter, [(point, y), (point + 18, y - 13), (point + 18, y + 13)], INK)
    text(painter, tag.adjusted(58, 0, -8, 0), "Replay", 32, INK, Face.HEADING, CENTRE)
