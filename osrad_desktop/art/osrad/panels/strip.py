"""The pieces of the bar above a turn, and of the crew strip under it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, TV_TEXT, box, gist, inset, pen, text, text_width
from osrad_desktop.art.osrad.panels.meters import paint_bolts, paint_letters, paint_sign
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

TAG_HEIGHT = 42
_LEAST_NAME = 96


class Badge(NamedTuple):
    """Somebody's card. In S.K.8. `letters` take the place of `total`. `down` is why they cannot skate."""

    who: Profile | Legend
    colour: QColor
    up: bool = False
    gnar: int = 0
    full_gnar: int = 0
    total: int = 0
    letters: int | None = None
    down: str = ""
    lantern: bool = False


def paint_shade(painter: QPainter, rect: QRectF) -> None:
    """Under the top bar, so that it can be read against any sky."""
    shade = QLinearGradient(0, 0, 0, rect.height())
    shade.setStops([(0, faded(INK, 0.92)), (0.55, faded(INK, 0.72)), (1, faded(INK, 0))])
    painter.fillRect(rect, shade)


def paint_shadowed(painter: QPainter, rect: QRectF, words: str, size: int, face: Face) -> None:
    for drop, colour in ((3, INK), (0, BONE)):
        text(painter, inset(rect, 6, 0).translated(drop, drop), words, size, colour, face)


def paint_news(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    box(painter, rect, faded(INK, 0.88), radius=12)
    box(painter, QRectF(10, 12, 6, rect.height() - 24), colour, radius=3)
    room = rect.adjusted(26, 0, -8, 0)
    text(painter, room, gist(words, room.width(), room.height()), TV_TEXT)


def tag_width(words: str) -> float:
    return text_width(words, Face.BOLD, TV_TEXT) + 32


def paint_tag(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    box(painter, rect, colour, pen(INK, 3), 12)
    text(painter, inset(rect, 8, 0), words, TV_TEXT, INK, Face.BOLD, CENTRE)


def paint_tag_button(painter: QPainter, rect: QRectF, look: Look, colour: QColor) -> None:
    box(painter, rect, mix(INK, colour, 0.3 if look.lit else 0.1), pen(colour if look.enabled else LINE, 3), 12)
    room = inset(rect, 14, 0)
    taken = text(painter, room, look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    text(painter, room.adjusted(0, 0, -taken, 0), look.label, TV_TEXT, look.ink, Face.BOLD, LEFT if taken else CENTRE)


def paint_resting(painter: QPainter, rect: QRectF, who: Profile) -> None:
    """Somebody who is sitting out."""
    painter.setOpacity(0.55)
    side = min(rect.width(), rect.height())
    paint_portrait(painter, QRectF(0, (rect.height() - side) / 2, side, side), who, LINE)


def paint_badge(painter: QPainter, rect: QRectF, badge: Badge) -> None:
    colour = badge.colour
    box(painter, rect, mix(PANEL, colour, 0.2 if badge.up else 0), pen(colour, 4) if badge.up else None)
    side = rect.height() - 16
    paint_portrait(painter, QRectF(10, 8, side, side), badge.who, LINE if badge.down else colour)
    if badge.lantern:
        box(painter, QRectF(side - 14, side - 18, 32, 32), INK, radius=16)
        paint_sign(painter, QRectF(side - 10, side - 15, 24, 24), "lantern", SUN)
    room = rect.adjusted(side + 22, 0, -16, 0)
    middle = rect.center().y()
    if badge.letters is None:
        taken = text(painter, room, str(badge.total), 42, colour, Face.HEADING, RIGHT)
    else:
        taken = 3 * 46 - 4
        paint_letters(painter, room.right() - taken, middle - 21, badge.letters, 42)
    room.adjust(0, 0, -taken - 14, 0)
    if badge.down:
        room.adjust(0, 0, -text(painter, room, badge.down, TV_TEXT, DANGER, Face.BOLD, RIGHT) - 8, 0)
    elif badge.full_gnar and room.width() - 23 * badge.full_gnar < _LEAST_NAME:
        room.adjust(0, 0, -text(painter, room, str(badge.gnar), TV_TEXT, SUN, Face.BOLD, RIGHT), 0)
        room.setRight(paint_bolts(painter, room.right(), middle - 15, 1, 1) - 6)
    else:
        room.setRight(paint_bolts(painter, room.right(), middle - 15, badge.gnar, badge.full_gnar) - 8)
    text(painter, inset(room, 0, 6), badge.who.name, 34, BONE, Face.MARKER)
