"""What friends add to a turn: a call of Make or Slam, a prompt to tell it, and a cheer."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, label_and_key
from osrad_desktop.art.draw import CENTRE, LEFT, TV_TEXT, box, inset, paragraph, pen, text, text_width
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, TEAL, Face, faded, mix
from osrad_desktop.engine.osrad.skater import Profile

_TICK = ((-9, 0), (-3, 7), (9, -8))
_CROSS = ((-7, -7), (7, 7)), ((-7, 7), (7, -7))
_MARK = 30


def _colour(make: bool) -> QColor:
    return TEAL if make else DANGER


def paint_guess_button(painter: QPainter, rect: QRectF, look: Look, make: bool) -> None:
    """Filled once it is chosen, and hollow until then."""
    colour = _colour(make)
    box(painter, rect, colour if look.chosen else mix(INK, colour, 0.2 if look.lit else 0), pen(colour, 2), 10)
    ink = INK if look.chosen else BONE
    label_and_key(painter, inset(rect, 10, 0), look._replace(label=look.label.upper()), TV_TEXT, ink)


def paint_guess(painter: QPainter, rect: QRectF, word: str, make: bool, right: bool | None) -> None:
    """Once it is settled, it has a tick, or is hollow and has a cross."""
    wrong = right is False
    ink = DIM if wrong else INK
    box(painter, rect, INK if wrong else _colour(make), pen(ink, 2), 10)
    room = rect if right is None else rect.adjusted(_MARK, 0, 0, 0)
    text(painter, room, word.upper(), TV_TEXT, ink, Face.BOLD, CENTRE)
    if right is not None:
        painter.setPen(pen(ink, 4))
        for stroke in _CROSS if wrong else (_TICK,):
            painter.drawPolyline([QPointF(_MARK - 4 + x, rect.center().y() + y) for x, y in stroke])


def paint_prompt(painter: QPainter, rect: QRectF, who: Profile, colour: QColor, question: str) -> None:
    box(painter, rect, faded(INK, 0.94), pen(colour, 4), 18)
    name = QRectF(100, 14, rect.width() - 116, 72)
    if text_width(who.name, Face.MARKER, TV_TEXT) <= name.width():
        paint_portrait(painter, QRectF(16, 14, 72, 72), who, colour)
    else:
        name.setLeft(20)
    text(painter, name, who.name, 48, colour, Face.MARKER)
    paragraph(painter, rect.adjusted(20, 90, -16, -8), question, 42, BONE, Face.BOLD, LEFT)


def paint_cheer(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    box(painter, rect, SUN, pen(colour, 5), rect.height() / 2)
    text(painter, inset(rect, 14, 0), "Yeah!", 34, INK, Face.HEADING, CENTRE)
