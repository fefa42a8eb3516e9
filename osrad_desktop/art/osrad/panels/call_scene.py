"""The call's picture: the street from edge to edge, the skater beside a feature, and the words over the sky."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card, label_and_key
from osrad_desktop.art.draw import (
    band,
    box,
    inset,
    paragraph,
    paragraph_height,
    pen,
    saved,
    shadowed,
    text,
)
from osrad_desktop.art.ink import placed, wash
from osrad_desktop.art.osrad.city.cobbles import DEPTH, paint_cobbles
from osrad_desktop.art.osrad.city.crowd import paint_crowd
from osrad_desktop.art.osrad.city.guards import paint_guards
from osrad_desktop.art.osrad.city.lanterns import paint_lanterns
from osrad_desktop.art.osrad.city.light import Light
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_lit_feature
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.theme import BONE, INK, SUN, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

# Of the window's height.
GROUND = 660 / 1080
STAKE_TEXT = 32
_NOTE_TEXT = 28
_FEATURE_SIZE = 2.6
_SKATER_SIZE = 3.0
_CROWD_SIZE = 1.5
_LANTERN_SIZE = 2.0


def paint_surroundings(painter: QPainter, rect: QRectF, street: Street) -> None:
    """All that stays the same from feature to feature."""
    ground = rect.height() * GROUND
    light = Light(street.daylight, street.lanterns)
    middle = rect.width() / 2
    paint_backdrop(painter, QRectF(0, 0, rect.width(), ground), street)
    with saved(painter):
        painter.translate(middle, ground)
        painter.scale(1, -1)
        if street.lanterns:
            with placed(painter, 0, 0, _LANTERN_SIZE):
                reach = middle / _LANTERN_SIZE
                paint_lanterns(painter, QRectF(-reach, 0, 2 * reach, (ground - 110) / _LANTERN_SIZE))
        with placed(painter, 0, 0, _CROWD_SIZE):
            reach = middle / _CROWD_SIZE
            taken = ((-0.62 * reach, 0.48 * reach),)
            paint_crowd(painter, reach, taken, street.crowd, street.seed, light)
            if street.kickout:
                paint_guards(painter, reach, taken, street.kickout, light)
        with placed(painter, 0, 0, _FEATURE_SIZE):
            paint_cobbles(painter, middle / _FEATURE_SIZE)
    kerb = ground + DEPTH * _FEATURE_SIZE
    _shade(painter, QRectF(0, 0, rect.width(), 170), 0.75, 0)
    _shade(painter, QRectF(0, ground - 300, rect.width(), 300), 0, 0.5)
    _shade(painter, QRectF(0, ground, rect.width(), kerb - ground + 2), 0.3, 0.85)


def _shade(painter: QPainter, rect: QRectF, top: float, bottom: float) -> None:
    wash(painter, rect, faded(INK, top), faded(INK, bottom))


def paint_big_feature(painter: QPainter, rect: QRectF, street: Street, index: int) -> None:
    painter.translate(rect.center().x(), rect.bottom() - 6)
    painter.scale(_FEATURE_SIZE, -_FEATURE_SIZE)
    painter.translate(-WIDTH / 2, 0)
    paint_lit_feature(painter, street, index)


def paint_big_skater(painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor) -> None:
    painter.translate(rect.center().x() - 36, rect.bottom() - 8)
    painter.scale(_SKATER_SIZE, -_SKATER_SIZE)
    paint_standing(painter, who, colour.name())


def paint_headline(painter: QPainter, rect: QRectF, words: str) -> None:
    shadowed(painter, inset(rect, 6, 0), words, 64, BONE, Face.HEADING, drop=4)


def paint_stake(painter: QPainter, rect: QRectF, words: str) -> None:
    box(painter, rect, faded(INK, 0.9), radius=14)
    text(painter, inset(rect, 18, 0), words, STAKE_TEXT, SUN, Face.BOLD)


def paint_said(painter: QPainter, rect: QRectF, words: str) -> None:
    box(painter, rect, BONE, pen(INK, 3), 18)
    room = inset(rect, 20, 0)
    painter.setClipRect(room)
    text(painter, room, words, 28, INK, Face.BOLD)


def note_height(words: str, width: float) -> float:
    return paragraph_height(words, width - 36, _NOTE_TEXT) + 66


def paint_note(painter: QPainter, rect: QRectF, heading: str, words: str) -> None:
    box(painter, rect, faded(INK, 0.94), pen(SUN, 3))
    text(painter, band(rect, 10, 40, 16), heading, 30, SUN, Face.MARKER)
    paragraph(painter, rect.adjusted(16, 52, -16, -10), words, _NOTE_TEXT)


def paint_tool(painter: QPainter, rect: QRectF, look: Look) -> None:
    card(painter, rect, look, BONE)
    label_and_key(painter, inset(rect, 14, 0), look, 26, look.ink)
