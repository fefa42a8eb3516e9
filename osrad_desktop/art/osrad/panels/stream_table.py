"""What lies on the stream's table: options, the deck with the dice that it lacks, and news."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import PIPS, paint_row
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    band,
    box,
    inset,
    paragraph,
    paragraph_height,
    pen,
    polygon,
    text,
    text_width,
)
from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.stream_call import paint_fitted
from osrad_desktop.art.osrad.panels.stream_cards import PHONE_TEXT
from osrad_desktop.art.osrad.panels.versus import paint_corner
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SUN, TEAL, VIOLET, Face, faded, mix
from osrad_desktop.engine.record import count
from osrad_desktop.play.chances import percent
from osrad_desktop.play.osrad.stakes import BoardShown, Option

# An option this tall has a second line.
TWO_LINES = 136
# A row is cut to whole pixels, which are coarser than its units.
_ROUNDING = 8


class Votes(NamedTuple):
    """One option's, and their `share` of all that are cast."""

    cast: int
    share: float
    leading: bool


def paint_option(
    painter: QPainter, rect: QRectF, number: int, option: Option, colour: QColor, picked: bool, votes: Votes | None
) -> None:
    """The picked one's number is filled in, and points at it. With a number of 0 it is one of a kind."""
    box(painter, rect, mix(PANEL, colour, 0.2 if picked else 0), pen(colour, 6) if picked else pen(LINE, 2))
    middle = rect.center().y()
    tab = QRectF(0, 0, 84 if number else 0, rect.height())
    if votes and votes.cast:
        bar = inset(rect, 7)
        bar.setWidth(max(24, bar.width() * votes.share))
        box(painter, bar, mix(PANEL, VIOLET, 0.26), radius=11)
    if picked and number:
        box(painter, tab, colour)
        polygon(painter, [(82, middle - 24), (104, middle), (82, middle + 24)], colour)
    text(painter, tab, str(number or ""), 64, INK if picked else BONE if votes else DIM, Face.HEADING, CENTRE)
    room = rect.adjusted(tab.width() + 30, 6, -24, -6)
    roomy = rect.height() >= TWO_LINES - _ROUNDING
    first = QRectF(room.x(), middle - 64, room.width(), 64) if roomy else room
    second = QRectF(room.x(), middle, room.width(), 60) if roomy else first
    _at_right(painter, first, option.worth, 60 if len(option.worth) < 5 else PHONE_TEXT, SUN, Face.HEADING)
    if option.chance is not None:
        _at_right(painter, second, percent(option.chance), 56, TEAL, Face.HEADING)
    if votes:
        _paint_votes(painter, second, votes)
    paint_fitted(painter, first, option.name, 54)
    if roomy and option.dice:
        size = min(56, second.width() / (1.2 * len(option.dice)))
        paint_row(painter, second.x(), second.center().y() - size / 2 - 2, option.dice, size)
    elif roomy:
        text(painter, second, option.note, PHONE_TEXT, BONE if picked else DIM, Face.BOLD)


def _paint_votes(painter: QPainter, room: QRectF, votes: Votes) -> None:
    """The leader's are on a tag."""
    words = count(votes.cast, "vote")
    if votes.leading:
        width = text_width(words, Face.BOLD, PHONE_TEXT) + 24
        box(painter, QRectF(room.right() - width + 12, room.center().y() - 26, width, 52), SUN, radius=12)
    _at_right(painter, room, words, PHONE_TEXT, INK if votes.leading else BONE, Face.BOLD)


def _at_right(painter: QPainter, room: QRectF, words: str, size: int, colour: QColor, face: Face) -> None:
    """`room` is left as what remains."""
    if words:
        room.adjust(0, 0, -text(painter, room, words, size, colour, face, RIGHT) - 24, 0)


def paint_sequence(painter: QPainter, rect: QRectF, board: BoardShown) -> None:
    """The moves' names would be too small to read. An arrow under each die that is lacking takes their room."""
    side = deck.SLOT * deck.BIG
    centres = deck.slot_centres(rect, len(board.moves), deck.BIG)
    for slot, (centre, (face, _)) in enumerate(zip(centres, board.moves, strict=True)):
        place = deck.slot_rect(centre, (side - deck.SLOT) / 2)
        lacking = slot in board.lacking
        if lacking:
            box(painter, inset(place, -6), mix(INK, SUN, 0.2), pen(SUN, 8), 26)
            x = centre.x()
            y = place.bottom() + 14
            polygon(painter, [(x, y), (x + 26, y + 30), (x - 26, y + 30)], SUN)
        else:
            box(painter, place, faded(INK, 0.6), pen(DIM, 4, dashed=True), 24)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(SUN if lacking else BONE)
        for across, down in PIPS.get(face, ()):
            painter.drawEllipse(centre + QPointF(across, down) * side * 0.24, 12, 12)


def paint_need(painter: QPainter, rect: QRectF, words: str, met: bool) -> None:
    """A tag at the left of `rect`."""
    tag = QRectF(0, 0, min(rect.width(), text_width(words, Face.HEADING, 56) + 42), rect.height())
    box(painter, tag, TEAL if met else SUN, pen(INK, 3), 14)
    paint_fitted(painter, inset(tag, 20, 0), words, 56, INK)


def paint_story(painter: QPainter, rect: QRectF, heading: str, words: str, colour: QColor) -> None:
    paint_corner(painter, rect, colour, QPointF(0, rect.center().y()))
    room = inset(rect, 36, 12)
    size = 84 if len(heading) < 40 else 60
    told = min(paragraph_height(words, room.width(), 52, Face.BOLD), room.height() * 0.62) if words else 0
    if not heading:
        paragraph(painter, room, words, 60, BONE, Face.BOLD, LEFT)
        return
    headed = min(paragraph_height(heading, room.width(), size, Face.MARKER), room.height() - told)
    top = (room.height() - headed - told) / 2
    paragraph(painter, band(room, top, headed, 0, 0), heading, size, colour, Face.MARKER, LEFT)
    paragraph(painter, band(room, top + headed, told, 0, 0), words, 52, BONE, Face.BOLD, LEFT)
