"""The chat's tally, small, on the streamer's own screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, TV_TEXT, box, inset, pen, text, text_width
from osrad_desktop.art.theme import BONE, INK, SUN, VIOLET, Face

_MARGIN = 14


def tag_width(words: str) -> float:
    return text_width(words, Face.BOLD, TV_TEXT) + 2 * _MARGIN + 4


def paint_chat_tag(painter: QPainter, rect: QRectF, words: str, lit: bool) -> None:
    box(painter, rect, SUN if lit else INK, pen(INK if lit else VIOLET, 2), 10)
    text(painter, inset(rect, _MARGIN, 0), words, TV_TEXT, INK if lit else BONE, Face.BOLD, CENTRE)
