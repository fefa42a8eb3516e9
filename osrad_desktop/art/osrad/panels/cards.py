"""A call's card, a feature's colour, and a view of a street."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import (
    RIGHT,
    TV_TEXT,
    band,
    fitting,
    gist,
    paragraph,
    rounded,
    text,
    text_width,
)
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.meters import paint_odds
from osrad_desktop.art.theme import DANGER, DIM, SUN, TEAL, Face
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.odds import Odds


class CallCard(NamedTuple):
    """A call on a card. One that cannot be made has a `refusal`. With the coach off, `working` stands in for odds."""

    tag: str
    sequence: tuple[int, ...]
    points: int
    odds: Odds | None
    refusal: str = ""
    working: str = ""


def paint_call_card(painter: QPainter, rect: QRectF, look: Look, offer: CallCard, colour: QColor) -> None:
    card(painter, rect, look, colour)
    line = band(rect, 36, 38)
    if text_width(look.label, Face.BOLD, TV_TEXT) > line.width():
        text(painter, band(rect, 8, 70, 22, 44), look.label, 27, look.ink, Face.BOLD)
    else:
        tag = fitting(painter, line.width() - 26, Face.BOLD, offer.tag, offer.tag.partition(" · ")[0])
        text(painter, band(rect, 10, 28, 22, 48), tag, 18, colour if look.chosen else DIM, Face.BOLD)
        text(painter, line.translated(0, 4), look.label, 27, look.ink, Face.HEADING)
    text(painter, band(rect, 10, 28), look.key, 18, DIM, Face.BOLD, RIGHT)
    size = min(46, (rect.width() - 160) / (1.2 * len(offer.sequence)))
    paint_row(painter, rect.x() + 22, rect.y() + 103 - size / 2, offer.sequence, size)
    text(painter, band(rect, 83, 42), f"{offer.points} PTS", 28, SUN, Face.HEADING, RIGHT)
    if offer.odds:
        land, clean, slam = offer.odds
        paint_odds(painter, band(rect, rect.height() - 51, 44), land, slam, clean)
    elif not offer.refusal:
        room = band(rect, rect.height() - 50, 40)
        text(painter, room, fitting(painter, room.width(), Face.TEXT, offer.working, ""), 20, DIM)
    else:
        room = band(rect, rect.height() - 68, 68)
        brief = offer.refusal.replace(sentence(look.label), "It")
        paragraph(painter, room, gist(brief, room.width(), 70), 19, DANGER)


def feature_colour(feature: Feature | None) -> QColor:
    return DIM if not feature or not feature.bonus else DANGER if feature.gnarly else TEAL


def paint_window(painter: QPainter, rect: QRectF, street: Street, shrink: float = 1) -> None:
    """A view of a street, in a rounded frame."""
    with rounded(painter, rect, 11):
        painter.translate(rect.topLeft())
        painter.scale(shrink, shrink)
        paint_street(painter, QRectF(0, 0, rect.width() / shrink, rect.height() / shrink), street)
