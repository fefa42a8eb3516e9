"""The stream's scores and goals, for a card of any shape."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import LEFT, RIGHT, band, box, paragraph, pen, text, text_width
from osrad_desktop.art.ink import placed
from osrad_desktop.art.osrad.panels.meters import paint_bolts, paint_letters
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.stream_cards import PHONE_TEXT, paint_name
from osrad_desktop.art.osrad.panels.strip import Badge, paint_card_and_face, paint_card_ground
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN, Face, faded

_LEAST_BESIDE_A_FACE = 260
_LETTER = 54
_BOLT = 1.3
_STAR = 52


def paint_score(painter: QPainter, rect: QRectF, badge: Badge) -> None:
    """The name, over the total and either the letters or the GNAR."""
    if rect.width() - rect.height() >= _LEAST_BESIDE_A_FACE:
        room = paint_card_and_face(painter, rect, badge)
    else:
        paint_card_ground(painter, rect, badge)
        room = rect.adjusted(16, 0, -14, 0)
    top = (rect.height() - 112) / 2
    name = band(room, top, 54, 0, 0)
    under = band(room, top + 50, 60, 0, 0)
    paint_name(painter, name, badge.who.name, PHONE_TEXT + 2, BONE)
    if badge.total is not None:
        under.adjust(text(painter, under, str(badge.total), 60, badge.colour, Face.HEADING) + 8, 0, 0, 0)
    if badge.down:
        text(painter, under, badge.down, PHONE_TEXT, DANGER, Face.BOLD, RIGHT)
    elif badge.letters is not None:
        side = min(_LETTER, under.width() / 3 - 4)
        paint_letters(painter, under.right() - 3 * side - 8, under.center().y() - side / 2, badge.letters, side)
    elif badge.full_gnar:
        size = min(_BOLT, under.width() / (23 * badge.full_gnar))
        with placed(painter, under.right(), under.center().y(), size):
            paint_bolts(painter, 0, -15, badge.gnar, badge.full_gnar)


def goal_size(words: str, room: float) -> tuple[float, float]:
    width = text_width(words, Face.BOLD, PHONE_TEXT) + _STAR + 44
    return (width, 62) if width <= room else (room, 112)


def paint_goal(painter: QPainter, rect: QRectF, words: str, met: bool) -> None:
    box(painter, rect, faded(INK, 0.88), pen(SUN, 3) if met else None, 14)
    paint_star(painter, QRectF(10, (rect.height() - _STAR) / 2, _STAR, _STAR), met)
    paragraph(painter, rect.adjusted(_STAR + 22, 0, -12, 0), words, PHONE_TEXT, SUN if met else BONE, Face.BOLD, LEFT)
