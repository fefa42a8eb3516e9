"""A call as a bet on a card, and the two ways on from a landing."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card, main_button
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, paragraph, text, text_width
from osrad_desktop.art.meters import paint_bar
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LEGEND, SUN, TEAL, Face, faded
from osrad_desktop.play.chances import percent


class BetCard(NamedTuple):
    """`chances` are the skater's and then any Legend's. One that cannot be called has a `refusal` instead."""

    dice: tuple[int, ...]
    points: int | None = None
    note: str = ""
    chances: tuple[float, ...] = ()
    hammer: bool = False
    refusal: str = ""


def face_for(names: list[str], card_width: float) -> Face:
    """One face for all the cards of a hand: the wide one, if every name has room for it."""
    roomy = all(text_width(name, Face.HEADING, 28) <= card_width - 62 for name in names)
    return Face.HEADING if roomy else Face.BOLD


def paint_bet(painter: QPainter, rect: QRectF, look: Look, bet: BetCard, face: Face, colour: QColor) -> None:
    card(painter, rect, look, colour)
    _name(painter, band(rect, 4, 62, 20, 42), look.label, face)
    text(painter, band(rect, 14, 40, 20, 18), look.key, 26, DIM, Face.BOLD, RIGHT)
    row = band(rect, 66, 54, 20, 20)
    taken = 0.0
    if bet.hammer:
        tag = QRectF(row.right() - 136, row.y() + 7, 136, 40)
        box(painter, tag, DANGER, radius=9)
        text(painter, tag, "HAMMER", 26, INK, Face.BOLD, CENTRE)
        taken = tag.width()
    elif bet.points is not None:
        taken = text(painter, row, f"+{bet.points}", 46, SUN, Face.HEADING, RIGHT)
    size = min(50, (row.width() - taken - 4) / (1.2 * len(bet.dice)))
    paint_row(painter, row.x(), row.center().y() - size / 2, bet.dice, size)
    if bet.refusal:
        paragraph(painter, band(rect, 120, 98, 20, 12), bet.refusal, 26, DANGER, align=LEFT)
    elif len(bet.chances) == 2:
        _chance(painter, band(rect, 126, 42, 20, 20), bet.chances[0], TEAL, "You")
        _chance(painter, band(rect, 168, 42, 20, 20), bet.chances[1], LEGEND, "Legend")
    else:
        text(painter, band(rect, 126, 36, 20, 12), bet.note, 26, BONE if look.chosen else DIM)
        for chance in bet.chances:
            _chance(painter, band(rect, 164, 44, 20, 20), chance, TEAL)


def _name(painter: QPainter, rect: QRectF, name: str, face: Face) -> None:
    if text_width(name, face, 28) <= rect.width():
        text(painter, rect, name, 32, BONE, face)
    else:
        paragraph(painter, rect.adjusted(0, -4, 0, 4), name, 28, BONE, Face.BOLD, LEFT)


def _chance(painter: QPainter, rect: QRectF, chance: float, colour: QColor, whose: str = "") -> None:
    text(painter, rect, whose, 26, BONE, Face.BOLD)
    text(painter, rect, percent(chance), 36, colour, Face.HEADING, RIGHT)
    left = 108 if whose else 0
    bar = QRectF(rect.x() + left, rect.center().y() - 10, rect.width() - left - 124, 20)
    paint_bar(painter, bar, chance, colour)


def paint_given(painter: QPainter, rect: QRectF, name: str, why: str) -> None:
    """Where a choice would be, when there is nothing to choose."""
    box(painter, rect, faded(INK, 0.92), radius=22)
    text(painter, band(rect, 10, 52, 26), name, 42, SUN, Face.HEADING)
    text(painter, band(rect, 60, 36, 26, 12), why, 28, BONE, Face.BOLD)


def paint_way_on(painter: QPainter, rect: QRectF, look: Look, outcome: str, colour: QColor) -> None:
    """A main button with what it leads to under its name."""
    main_button(painter, rect, look._replace(label="", key=""), colour)
    ink = INK if look.enabled else look.ink
    rect = rect.translated(0, (rect.height() - 104) / 2 + (4 if look.down else 0))
    text(painter, band(rect, 6, 52, 26), look.label, 42, ink, Face.HEADING)
    text(painter, band(rect, 6, 52), look.key, 26, ink, Face.BOLD, RIGHT)
    text(painter, band(rect, 56, 36, 26, 12), outcome, 28, ink, Face.BOLD)
