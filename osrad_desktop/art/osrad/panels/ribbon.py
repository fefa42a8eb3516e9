"""The ribbon that tells of a goal, a personal best or the host's clip, with a socket for its emblem."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import band, box, pen, text, text_width
from osrad_desktop.art.theme import BONE, INK, Face, mix

_BESIDE = 132
_MARGIN = 32


def ribbon_width(heading: str, words: str) -> float:
    return _BESIDE + max(text_width(heading, Face.HEADING, 36), text_width(words, Face.BOLD, 32)) + _MARGIN + 6


def socket(ribbon: QRectF) -> QRectF:
    return QRectF(ribbon.x() + 20, ribbon.center().y() - 48, 96, 96)


def paint_ribbon(painter: QPainter, rect: QRectF, heading: str, words: str, colour: QColor) -> None:
    box(painter, rect, mix(INK, colour, 0.12), pen(colour, 5), 26)
    text(painter, band(rect, 12, 48, _BESIDE, _MARGIN), heading, 36, colour, Face.HEADING)
    text(painter, band(rect, 60, 48, _BESIDE, _MARGIN), words, 32, BONE, Face.BOLD)
