"""Home's cards."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, main_button
from osrad_desktop.art.draw import RIGHT, band, box, gist, legible, on_tv, paragraph, pen, saved, text, text_width
from osrad_desktop.art.ink import dot, placed, stroke
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PANEL, Face, mix

_EMBLEM = 132
_NEWS = 28


def _ground(painter: QPainter, rect: QRectF, look: Look, colour: QColor, size: int) -> None:
    """With the card's name and its key."""
    fill = mix(PANEL, colour, 0.2 if look.down else 0.14 if look.lit else 0.06)
    box(painter, rect, fill, pen(colour if look.lit else mix(PANEL, colour, 0.45), 3))
    top = band(rect, 14, 52)
    taken = text(painter, top, look.key, 22, DIM, Face.BOLD, RIGHT)
    text(painter, top.adjusted(0, 0, -taken - 12, 0), look.label, size, BONE, Face.HEADING)


def paint_way_in(
    painter: QPainter, rect: QRectF, look: Look, colour: QColor, news: str, caption: str, emblem: tuple[Any, ...]
) -> None:
    """`emblem` is a painter and its data. The words take its room if they are too long to share the card."""
    _ground(painter, rect, look, colour, 36)
    body = band(rect, 68, rect.height() - 76)
    if text_width(news, Face.BOLD, _NEWS) <= body.width() - _EMBLEM - 14:
        paint, *data = emblem
        with saved(painter):
            paint(painter, QRectF(body.left() - 4, body.top(), _EMBLEM, body.height() - 10), *data)
        body.setLeft(body.left() + _EMBLEM + 12)
    taken = paragraph(painter, body, news, _NEWS, colour, Face.BOLD) if news else 6
    _caption(painter, body.adjusted(0, taken, 0, 0), caption)


def _caption(painter: QPainter, rect: QRectF, words: str) -> None:
    paragraph(painter, rect, gist(words, rect.width(), rect.height()) if on_tv(painter) else words, 24, BONE)


def paint_on_air(painter: QPainter, rect: QRectF, look: Look, caption: str) -> None:
    _ground(painter, rect, look, DANGER, 36)
    with placed(painter, rect.center().x(), rect.top() + 128, 1.25):
        dot(painter, 0, 0, 15, DANGER, 3)
        for side in (False, True):
            with placed(painter, 0, 0, mirrored=side):
                stroke(painter, "M24 -18 Q37 0 24 18", BONE, 5)
                stroke(painter, "M39 -32 Q62 0 39 32", DIM, 5)
    _caption(painter, band(rect, 188, rect.height() - 196), caption)


def paint_tool(painter: QPainter, rect: QRectF, look: Look, colour: QColor, caption: str) -> None:
    _ground(painter, rect, look, colour, 30)
    _caption(painter, band(rect, 70, rect.height() - 78), caption)


def paint_continue(painter: QPainter, rect: QRectF, look: Look, title: str, progress: str) -> None:
    """The crew's names are left out of `progress` if they are too long for it."""
    main_button(painter, rect, look._replace(label="", key=""))
    face = rect.adjusted(28, 0, -28, -6).translated(0, 4 if look.down else 0)
    left = text(painter, face, look.label, 44, INK, Face.HEADING)
    right = text(painter, face, look.key, 24, INK, Face.BOLD, RIGHT)
    room = face.adjusted(left + 32, 0, -right - 20, 0)
    size = legible(24, on_tv(painter))
    while " · " in progress and text_width(progress, Face.TEXT, size) > room.width():
        progress = progress.rpartition(" · ")[0]
    text(painter, band(room, 8, 40, 0, 0), title, 30, INK, Face.BOLD)
    text(painter, band(room, 46, 36, 0, 0), progress, size, INK)
