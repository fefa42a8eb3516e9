"""The cards that any game's stream has: its masthead and its caption."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, paragraph, text
from osrad_desktop.art.theme import BONE, DIM, PANEL, SUN, Face, mix


def paint_masthead(painter: QPainter, rect: QRectF, crew: str, about: str, day: str, spot: str) -> None:
    top = rect.height() / 2 - 40
    half = rect.width() * 0.44
    text(painter, band(rect, top, 48, 22, half), crew, 36, SUN, Face.MARKER)
    text(painter, band(rect, top + 46, 30, 24, half), about, 21, DIM)
    left = rect.width() - half + 12
    text(painter, band(rect, top + (4 if spot else 18), 42, left), day, 30, BONE, Face.HEADING, RIGHT)
    text(painter, band(rect, top + 44, 32, left), spot, 25, BONE, Face.MARKER, RIGHT)


def paint_caption(
    painter: QPainter,
    rect: QRectF,
    lines: tuple[str, str, str],
    colour: QColor = SUN,
    portrait: tuple[Callable[[QPainter, QRectF, Any, QColor], None], object] | None = None,
    badge: tuple[Callable[[QPainter, float, float, Any], None], object] | None = None,
) -> None:
    """`lines` are a name, a headline and an aside.

    The `portrait` and the corner's `badge` are each a painter and its subject.
    """
    painter.fillRect(rect, mix(PANEL, colour, 0.08 if portrait else 0))
    painter.fillRect(QRectF(rect.x(), rect.y(), 12, rect.height()), colour)
    name, headline, aside = lines
    stacked = rect.width() < 1.4 * rect.height()
    align = CENTRE if stacked else LEFT
    words = rect.adjusted(34, 10, -22, -10)
    if portrait:
        paint_portrait, who = portrait
        if stacked:
            paint_portrait(painter, QRectF(words.center().x() - 82, words.y() + 32, 164, 164), who, colour)
            words.setTop(words.y() + 198)
        else:
            side = min(words.height(), rect.width() * 0.27)
            paint_portrait(painter, QRectF(words.x(), words.center().y() - side / 2, side, side), who, colour)
            words.setLeft(words.x() + side + 22)
    if badge:
        paint_badge, subject = badge
        paint_badge(painter, rect.right() - 132, rect.y() + 14, subject)
    if words.height() < 150:
        if badge:
            words.setRight(words.right() - 124)
        taken = text(painter, band(words, 2, 46, words.width() * 0.45, 0), aside, 30, colour, Face.MARKER, RIGHT)
        text(painter, band(words, 2, 46, 0, taken + 16), name, 36, colour, Face.MARKER)
        text(painter, band(words, 48, words.height() - 48, 0, 0), headline, 46, BONE, Face.HEADING)
        return
    tall = min(108, words.height() - 92)
    top = (words.height() - tall - 92) / 2
    text(painter, band(words, top, 50, 0, 0), name, 42, colour, Face.MARKER, align)
    paragraph(painter, band(words, top + 50, tall, 0, 0), headline, 44, BONE, Face.HEADING, align)
    text(painter, band(words, top + 54 + tall, 36, 0, 0), aside, 26, DIM, Face.BOLD, align)
