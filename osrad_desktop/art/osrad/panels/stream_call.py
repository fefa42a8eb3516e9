"""The stream's call: who is up, what they are doing, what rides on it, and what the chat thinks."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, box, paragraph, text, text_width
from osrad_desktop.art.meters import paint_bar
from osrad_desktop.art.osrad.panels.stream_callers import paint_best_caller
from osrad_desktop.art.osrad.panels.stream_cards import PHONE_TEXT, paint_name
from osrad_desktop.art.theme import BONE, DANGER, INK, PANEL, SUN, TEAL, Face, mix
from osrad_desktop.play.chances import percent
from osrad_desktop.play.chat import Caller
from osrad_desktop.play.osrad.stakes import Figure

_VALUE = 68
_GAP = 12


class Split(NamedTuple):
    makes: int
    slams: int


ChatNews = Split | Caller | str


def paint_fitted(
    painter: QPainter, rect: QRectF, words: str, size: int, colour: QColor = BONE, face: Face = Face.HEADING
) -> None:
    """Long words take the narrow face, and then more lines, before they get too small for a phone."""
    if text_width(words, face, PHONE_TEXT) <= rect.width():
        text(painter, rect, words, size, colour, face)
    elif rect.height() < 2 * PHONE_TEXT:
        text(painter, rect, words, PHONE_TEXT + 4, colour, Face.BOLD)
    else:
        paragraph(painter, rect, words, PHONE_TEXT + 4, colour, Face.BOLD, LEFT)


def paint_call_ground(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    painter.fillRect(rect, mix(PANEL, colour, 0.1))
    painter.fillRect(QRectF(0, 0, 14, rect.height()), colour)


def paint_who(painter: QPainter, rect: QRectF, name: str, colour: QColor, chat: ChatNews | None) -> None:
    beside = band(rect, 4, rect.height() - 8, max(rect.width() * 0.3, rect.width() - 660), 0)
    taken = 0.0
    match chat:
        case Split(makes, slams):
            _paint_tally(painter, beside, makes, slams)
            taken = beside.width()
        case Caller():
            taken = paint_best_caller(painter, beside, chat)
        case str():
            taken = text(painter, beside, chat, PHONE_TEXT, TEAL, Face.BOLD, RIGHT)
    paint_name(painter, rect.adjusted(0, 0, -taken - _GAP, 0), name, 52, colour)


def _paint_tally(painter: QPainter, rect: QRectF, makes: int, slams: int) -> None:
    words = band(rect, 0, rect.height() - 12, 0, 0)
    half = words.width() / 2
    make = f"Chat: Make {makes}" if half > 300 else f"Make {makes}"
    text(painter, words.adjusted(0, 0, -half * 0.85, 0), make, PHONE_TEXT, TEAL, Face.BOLD)
    text(painter, words.adjusted(half * 1.15, 0, 0, 0), f"Slam {slams}", PHONE_TEXT, DANGER, Face.BOLD, RIGHT)
    bar = band(rect, rect.height() - 10, 10, 0, 0)
    split = bar.width() * makes / (makes + slams)
    if makes:
        box(painter, QRectF(bar.x(), bar.y(), max(4, split - 4), bar.height()), TEAL, radius=5)
    if slams:
        box(painter, bar.adjusted(min(split + 4, bar.width() - 4), 0, 0, 0), DANGER, radius=5)


def paint_figures(painter: QPainter, rect: QRectF, figures: Sequence[Figure], chance: float | None) -> None:
    """Side by side, each with its label after it, or under it where they are short of room."""
    odds = [] if chance is None else [Figure(percent(chance), "to land")]
    shown = [*odds, *figures]
    needs = [
        text_width(one.value, Face.HEADING, _VALUE) + text_width(one.label, Face.BOLD, PHONE_TEXT) for one in shown
    ]
    stacked = rect.height() > 110
    if stacked:
        needs = [max(text_width(one.label or one.value, Face.BOLD, PHONE_TEXT), 120) for one in shown]
    padding = 20 if stacked else 44
    stretch = (rect.width() - _GAP * (len(shown) - 1)) / sum(need + padding for need in needs)
    x = rect.x()
    for index, (figure, need) in enumerate(zip(shown, needs, strict=True)):
        tile = QRectF(x, rect.y(), (need + padding) * stretch, rect.height())
        x = tile.right() + _GAP
        box(painter, tile, INK, radius=14)
        share = chance if index == 0 else None
        if share is not None:
            bar = band(tile, tile.height() - 12, 8, 12, 12)
            paint_bar(painter, bar, share)
        colour = SUN if share is None else TEAL
        if stacked:
            text(painter, band(tile, 2, 62, 8, 8), figure.value, 58, colour, Face.HEADING, CENTRE)
            text(painter, band(tile, 58, 48, 6, 6), figure.label, PHONE_TEXT, BONE, Face.BOLD, CENTRE)
            continue
        size = min(1, stretch)
        line = tile.adjusted((tile.width() - (need + 12) * size) / 2, 0, 0, -6)
        taken = text(painter, line, figure.value, int(_VALUE * size), colour, Face.HEADING)
        text(painter, line.adjusted(taken + 12 * size, 4, 0, 0), figure.label, int(PHONE_TEXT * size), BONE, Face.BOLD)
