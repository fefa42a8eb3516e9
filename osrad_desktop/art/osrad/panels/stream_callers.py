"""The viewers who call Make or Slam best, on the stream."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import RIGHT, band, box, elided, inset, pen, text, text_width
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.stream_cards import PHONE_TEXT
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, SUN, Face
from osrad_desktop.play.chat import BEST_CALLERS, Caller

CALLERS_HEIGHT = 190
_GAP = 12
_STAR = 48


def _paint_viewer(painter: QPainter, rect: QRectF, name: str) -> None:
    """A long name loses its end rather than its size."""
    text(painter, rect, elided(name, rect.width() - 4, PHONE_TEXT, Face.BOLD), PHONE_TEXT, BONE, Face.BOLD)


def paint_callers(painter: QPainter, rect: QRectF, best: Sequence[Caller]) -> None:
    painter.fillRect(rect, PANEL)
    text(painter, band(rect, 2, 58), "The chat's best callers", PHONE_TEXT, SUN, Face.MARKER)
    room = band(rect, 62, rect.height() - 74, _GAP, _GAP)
    width = (room.width() + _GAP) / BEST_CALLERS - _GAP
    for place, caller in enumerate(best):
        tile = QRectF(room.x() + place * (width + _GAP), room.y(), width, room.height())
        box(painter, tile, INK, None if place else pen(SUN, 4), 14)
        _paint_viewer(painter, band(tile, 4, 56, 16, 12), caller.name)
        under = band(tile, 56, 54, 16, 12)
        text(painter, under, caller.record, PHONE_TEXT, DIM if place else SUN, Face.BOLD)
        if not place:
            paint_star(painter, QRectF(under.right() - _STAR, under.y(), _STAR, _STAR), True)


def paint_best_caller(painter: QPainter, rect: QRectF, caller: Caller) -> float:
    """A tag at the right of `rect`. Where that is narrow it has the name alone. Returns its width."""
    record = caller.record if rect.width() > 500 else ""
    words = text_width(caller.name, Face.BOLD, PHONE_TEXT) + text_width(record, Face.BOLD, PHONE_TEXT)
    tag = rect.adjusted(max(0, rect.width() - words - _STAR - 64), 0, 0, 0)
    box(painter, tag, INK, radius=14)
    room = inset(tag, 12, 0)
    paint_star(painter, QRectF(room.x(), room.center().y() - _STAR / 2, _STAR, _STAR), True)
    taken = text(painter, room, record, PHONE_TEXT, SUN, Face.BOLD, RIGHT) + 16 if record else 0
    _paint_viewer(painter, room.adjusted(_STAR + 10, 0, -taken, 0), caller.name)
    return tag.width()
