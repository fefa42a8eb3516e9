"""What a landing has earned: its clip, and the Kudos to pick from."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, RIGHT, TV_TEXT, band, box, paragraph, paragraph_height, pen, text
from osrad_desktop.art.osrad.panels.clip_card import paint_thumbnail
from osrad_desktop.art.osrad.panels.meters import paint_sign
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, SUN, Face
from osrad_desktop.engine.osrad.skater import Landing

_MARGIN = 20
_HEAD = 70
_DICE = 46
_FOOT = 76


def _paint_head(painter: QPainter, rect: QRectF, look: controls.Look, colour: QColor) -> None:
    controls.card(painter, rect, look, colour)
    tick = QRectF(_MARGIN, 18, 36, 36)
    box(
        painter,
        tick,
        colour if look.chosen else None,
        None if look.chosen else pen(DIM if look.enabled else LINE, 3),
        9,
    )
    if look.chosen:
        paint_sign(painter, tick.adjusted(5, 5, -5, -5), "tick", INK)
    text(painter, band(rect, 14, 44, 68, 44), look.label, 30, look.ink, Face.HEADING)
    text(painter, band(rect, 14, 44), look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)


def paint_kudo(painter: QPainter, rect: QRectF, look: controls.Look, words: str, colour: QColor) -> None:
    _paint_head(painter, rect, look, colour)
    paragraph(painter, band(rect, 64, rect.height() - 68, _MARGIN, 12), words, TV_TEXT, BONE if look.chosen else DIM)


def paint_swapped(painter: QPainter, rect: QRectF, still: TrickScene, colour: QColor) -> None:
    """The clip that B-Roll would take out."""
    box(painter, rect, INK, pen(colour, 3))
    paint_thumbnail(painter, band(rect, 7, rect.height() - 50, 7, 7), still)
    text(painter, band(rect, rect.height() - 42, 36), "This clip goes", TV_TEXT, BONE, Face.BOLD, CENTRE)


def clip_height(width: float, landings: Sequence[Landing], words: str) -> float:
    room = width - 2 * _MARGIN - 6
    names = sum(paragraph_height(one.trick.name, room, TV_TEXT, Face.BOLD) + _DICE for one in landings)
    return _HEAD + names + _FOOT + paragraph_height(words, room, TV_TEXT) + 14


def paint_clip(
    painter: QPainter, rect: QRectF, look: controls.Look, landings: Sequence[Landing], words: str, colour: QColor
) -> None:
    _paint_head(painter, rect, look, colour)
    top: float = _HEAD
    for one in landings:
        top += paragraph(painter, band(rect, top, 140, _MARGIN, _MARGIN), one.trick.name, TV_TEXT, BONE, Face.BOLD)
        paint_row(painter, _MARGIN, top + 2, one.dice, 34)
        if len(landings) > 1:
            text(painter, band(rect, top, 38), f"+{one.score}", 30, SUN, Face.HEADING, RIGHT)
        top += _DICE
    points = sum(one.score for one in landings)
    total = f"{points} {'point' if points == 1 else 'points'}"
    text(painter, band(rect, top, _FOOT - 6, _MARGIN), total, 58, SUN, Face.HEADING)
    top += _FOOT
    paragraph(painter, band(rect, top, rect.height() - top, _MARGIN, _MARGIN), words, TV_TEXT, DIM)
