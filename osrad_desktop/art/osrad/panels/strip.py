"""The pieces of the bar above a turn, and of the crew strip under it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.controls import Look, label_and_key
from osrad_desktop.art.draw import (
    LEFT,
    RIGHT,
    TV_TEXT,
    band,
    box,
    elided,
    inset,
    paragraph,
    pen,
    shadowed,
    text,
    text_width,
)
from osrad_desktop.art.osrad.panels.meters import paint_bolts, paint_letters, paint_sign
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

NEWS_MARGINS = 34
_LEAST_NAME = 96
_LETTERS = 3 * 46 - 4
# A narrower card has room for a face and a name alone.
_ROOMY = 270
_OUT = 80
_ROOM_FOR_LETTERS = 420


class Badge(NamedTuple):
    """Somebody's card. `down` is why they cannot skate."""

    who: Profile | Legend
    colour: QColor
    up: bool = False
    gnar: int = 0
    full_gnar: int = 0
    total: int | None = None
    letters: int | None = None
    down: str = ""
    lantern: bool = False


def paint_shade(painter: QPainter, rect: QRectF) -> None:
    """Under the top bar, so that it can be read against any sky."""
    shade = QLinearGradient(0, 0, 0, rect.height())
    shade.setStops([(0, faded(INK, 0.92)), (0.55, faded(INK, 0.72)), (1, faded(INK, 0))])
    painter.fillRect(rect, shade)


def paint_shadowed(painter: QPainter, rect: QRectF, words: str, size: int, face: Face, ink: QColor = BONE) -> None:
    shadowed(painter, inset(rect, 6, 0), words, size, ink, face, drop=3)


def paint_news(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    box(painter, rect, faded(INK, 0.88), radius=12)
    box(painter, QRectF(10, 12, 6, rect.height() - 24), colour, radius=3)
    paragraph(painter, rect.adjusted(NEWS_MARGINS - 8, 0, -8, 0), words, TV_TEXT, align=LEFT)


def paint_button_ground(painter: QPainter, rect: QRectF, look: Look, colour: QColor) -> None:
    box(
        painter,
        rect,
        mix(INK, colour, 0.3 if look.lit else 0.1),
        pen(colour if look.enabled else LINE, 3, dashed=not look.enabled),
    )


def paint_card_button(painter: QPainter, rect: QRectF, look: Look, effect: str, colour: QColor) -> None:
    """A button on a skater's card, with what it does under its name."""
    paint_button_ground(painter, rect, look, colour)
    name_row = band(rect, 5, 34, 12, 12)
    effect_row = name_row.translated(0, 34)
    shorter = name_row if len(look.label) <= len(effect) else effect_row
    shorter.adjust(0, 0, -text(painter, shorter, look.key, TV_TEXT, DIM, Face.BOLD, RIGHT), 0)
    text(painter, name_row, look.label, TV_TEXT, look.ink, Face.BOLD)
    text(painter, effect_row, effect, TV_TEXT, SUN if look.enabled else look.ink, Face.BOLD)


def paint_crew_letters(painter: QPainter, rect: QRectF, letters: int) -> None:
    box(painter, rect, PANEL)
    text(painter, band(rect, 0, rect.height(), 14, _LETTERS + 14), "Crew", 30, BONE, Face.MARKER)
    paint_letters(painter, rect.right() - _LETTERS - 12, rect.center().y() - 21, letters, 42)


def paint_bar_button(painter: QPainter, rect: QRectF, look: Look) -> None:
    box(painter, rect, LINE if look.lit else PANEL if look.enabled else INK, pen(LINE, dashed=not look.enabled), 12)
    label_and_key(painter, inset(rect, 14, 0), look, TV_TEXT, look.ink)


def paint_resting(painter: QPainter, rect: QRectF, who: Profile) -> None:
    """Somebody who is sitting out."""
    painter.setOpacity(0.55)
    side = min(rect.width(), rect.height())
    paint_portrait(painter, QRectF(0, (rect.height() - side) / 2, side, side), who, LINE)


def paint_card_ground(painter: QPainter, rect: QRectF, badge: Badge) -> None:
    box(painter, rect, mix(PANEL, badge.colour, 0.2 if badge.up else 0), pen(badge.colour, 4) if badge.up else None)


def paint_card_and_face(painter: QPainter, rect: QRectF, badge: Badge) -> QRectF:
    """Returns the room beside the face."""
    paint_card_ground(painter, rect, badge)
    side = rect.height() - 16
    paint_portrait(painter, QRectF(10, 8, side, side), badge.who, LINE if badge.down else badge.colour)
    if badge.lantern:
        box(painter, QRectF(side - 14, side - 18, 32, 32), INK, radius=16)
        paint_sign(painter, QRectF(side - 10, side - 15, 24, 24), "lantern", SUN)
    return rect.adjusted(side + 22, 0, -16, 0)


def paint_badge(painter: QPainter, rect: QRectF, badge: Badge) -> None:
    colour = badge.colour
    room = paint_card_and_face(painter, rect, badge)
    needs_a_row = 0 <= room.width() - text_width(badge.who.name, Face.MARKER, TV_TEXT) < _LETTERS + _OUT
    if badge.letters is not None and (rect.width() < _ROOM_FOR_LETTERS or needs_a_row):
        _paint_in_two_rows(painter, room, badge)
        return
    middle = rect.center().y()
    roomy = rect.width() >= _ROOMY
    if roomy and badge.letters is None and room.width() - _least_figures(badge) < _widest_word(badge.who.name):
        _paint_in_two_rows(painter, room, badge)
        return
    if badge.letters is not None:
        paint_letters(painter, room.right() - _LETTERS, middle - 21, badge.letters, 42)
        room.adjust(0, 0, -_LETTERS - 8, 0)
    elif badge.total is not None and roomy:
        room.adjust(0, 0, -text(painter, room, str(badge.total), 42, colour, Face.HEADING, RIGHT) - 14, 0)
    if roomy:
        paint_health(painter, room, badge, max(_LEAST_NAME, _widest_word(badge.who.name) + 14))
    text(painter, inset(room, 0, 6), _unbroken(badge.who.name, room.width()), 34, BONE, Face.MARKER)


def _least_figures(badge: Badge) -> float:
    """The width that a total and the shortest form of health take from a name."""
    total = 0 if badge.total is None else text_width(str(badge.total), Face.HEADING, 42) + 14
    return total + text_width(badge.down or str(badge.gnar), Face.BOLD, TV_TEXT) + (8 if badge.down else 34)


def _widest_word(name: str) -> float:
    return max((text_width(word, Face.BOLD, TV_TEXT) for word in name.split()), default=0)


def _unbroken(name: str, width: float) -> str:
    """A word that is too long for a line is cut short, where it would have run on to the next."""
    return elided(name, width, TV_TEXT, Face.BOLD) if _widest_word(name) > width else name


def _paint_in_two_rows(painter: QPainter, room: QRectF, badge: Badge) -> None:
    text(painter, band(room, 2, 32, 0, 0), badge.who.name, TV_TEXT, BONE, Face.MARKER)
    below = band(room, 36, 38, 0, 0)
    if badge.letters is not None:
        paint_letters(painter, room.x(), 36, badge.letters, 38)
        paint_health(painter, below.adjusted(130, 0, 0, 0), badge)
        return
    taken = 0 if badge.total is None else text(painter, below, str(badge.total), 32, badge.colour, Face.HEADING)
    paint_health(painter, below, badge, taken + 8)


def paint_health(painter: QPainter, room: QRectF, badge: Badge, for_the_name: float = _LEAST_NAME) -> None:
    """At the right of `room`, which is left as what remains."""
    middle = room.center().y()
    if badge.down:
        room.adjust(0, 0, -text(painter, room, badge.down, TV_TEXT, DANGER, Face.BOLD, RIGHT) - 8, 0)
    elif badge.full_gnar and room.width() - 23 * badge.full_gnar < for_the_name:
        room.adjust(0, 0, -text(painter, room, str(badge.gnar), TV_TEXT, SUN, Face.BOLD, RIGHT), 0)
        room.setRight(paint_bolts(painter, room.right(), middle - 15, 1, 1) - 6)
    else:
        room.setRight(paint_bolts(painter, room.right(), middle - 15, badge.gnar, badge.full_gnar) - 8)
