"""Panels that tell the table something."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import panel
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import (
    RIGHT,
    TV_TEXT,
    band,
    box,
    gist,
    legible,
    on_tv,
    paragraph,
    paragraph_height,
    polygon,
    rounded,
    text,
    text_width,
)
from osrad_desktop.art.osrad.city.guard_badge import paint_guard
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.theme import DIM, PANEL, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

GUARD = "a guard"


def _rays(painter: QPainter, rect: QRectF, centre: QPointF, colour: QColor) -> None:
    with rounded(painter, rect):
        painter.translate(centre)
        for ray in range(22):
            ends = [
                (math.cos(a) * 2000, math.sin(a) * 2000)
                for a in ((ray - 0.22) * math.tau / 22, (ray + 0.22) * math.tau / 22)
            ]
            polygon(painter, [(0, 0), *ends], faded(colour, 0.05))


def paint_speech(
    painter: QPainter,
    rect: QRectF,
    who: Profile | Legend | str | None,
    colour: QColor,
    quote: str,
    words: str,
    dice: tuple[int, ...] = (),
) -> None:
    """Someone's face, what they say, what it means, and perhaps the dice that it is about."""
    box(painter, rect, PANEL)
    side = min(330, rect.height() - 32) if who else 0
    tall = rect.height() > 300
    _rays(painter, rect, QPointF(rect.x() + 24 + side / 2, rect.center().y()), colour)
    badge = QRectF(rect.x() + 24, rect.center().y() - side / 2, side, side)
    if isinstance(who, Profile | Legend):
        paint_portrait(painter, badge, who, colour)
    elif who == GUARD:
        paint_guard(painter, badge, colour)
    left = side + 60
    sizes = (50 if len(quote) < 70 else 42, 29) if tall else (40, 25)
    width = rect.width() - left - 30
    sizes = (sizes[0], legible(sizes[1], on_tv(painter)))
    heights = paragraph_height(quote, width, sizes[0], Face.MARKER), paragraph_height(words, width, sizes[1])
    top = max(8, (rect.height() - sum(heights) - 12 - (104 if dice else 0)) / 2)
    top += paragraph(painter, band(rect, top, rect.height() / 2, left, 30), quote, sizes[0], colour, Face.MARKER) + 12
    top += paragraph(painter, band(rect, top, rect.height() - top - 8, left, 30), words, sizes[1])
    paint_row(painter, rect.x() + left, rect.y() + top + 26, dice, 74)


def paint_aside(painter: QPainter, rect: QRectF, heading: str, words: str) -> None:
    """The note over a turn's main button. Long words take the heading's room, and then lose their last sentences."""
    room = band(rect, 46, rect.height() - 52, 22, 16)
    crowded = paragraph_height(words, room.width(), TV_TEXT) > room.height()
    if crowded or text_width(heading.upper(), Face.BOLD, TV_TEXT) > rect.width() - 44:
        heading = ""
        room.setTop(rect.y() + 12)
    panel(painter, rect, heading)
    paragraph(painter, room, gist(words, room.width(), room.height()), TV_TEXT)


def paint_fact(painter: QPainter, rect: QRectF, heading: str, value: str, words: str, colour: QColor) -> None:
    box(painter, rect, PANEL)
    taken = text(painter, band(rect, 10, 44), heading, TV_TEXT, DIM, Face.BOLD)
    text(painter, band(rect, 10, 44, taken + 36), value, 34, colour, Face.HEADING, RIGHT)
    room = band(rect, 54, rect.height() - 54, 22, 14)
    paragraph(painter, room, gist(words, room.width(), room.height()), TV_TEXT)
