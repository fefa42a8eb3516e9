"""The few strokes that every picture is made of: boxes, text that fits, and chips."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from osrad_desktop.art.theme import BONE, DESK, INK, TV, Face, font
from osrad_desktop.play.direction import in_order

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
TOP_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
SMALLEST_TEXT = DESK.smallest
CHIP_HEIGHT = 30
TV_TEXT = TV.smallest
TV_CHIP_HEIGHT = 38


class TvPainter(QPainter):
    """Paints what is read from across a room: no text is smaller than `TV_TEXT`, and details make way for it."""


def on_tv(painter: QPainter) -> bool:
    return isinstance(painter, TvPainter)


def legible(size: int, tv: bool) -> int:
    return max(size, TV_TEXT) if tv else size


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def rounded(painter: QPainter, rect: QRectF, radius: float = 16) -> Iterator[None]:
    """What is painted in here stays inside a rounded box."""
    frame = QPainterPath()
    frame.addRoundedRect(rect, radius, radius)
    with saved(painter):
        painter.setClipPath(frame)
        yield


def pen(colour: QColor, width: float = 2, *, dashed: bool = False) -> QPen:
    made = QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashed:
        made.setDashPattern([3, 2.2])
    return made


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def band(rect: QRectF, top: float, height: float, left: float = 22, right: float = 22) -> QRectF:
    """A strip across a rectangle, for a line of text."""
    return QRectF(rect.x() + left, rect.y() + top, rect.width() - left - right, height)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def rect_of(area: QRectF) -> tuple[float, float, float, float]:
    return area.x(), area.y(), area.width(), area.height()


def box(painter: QPainter, rect: QRectF, fill: QColor | None, edge: QPen | None = None, radius: float = 16) -> None:
    """A rounded box. Its edge is drawn inside `rect`."""
    painter.setPen(Qt.PenStyle.NoPen if edge is None else edge)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(inset(rect, 0 if edge is None else edge.widthF() / 2), radius, radius)


def polygon(
    painter: QPainter, points: list[tuple[float, float]], fill: QColor | None, edge: QColor | None = None
) -> None:
    painter.setPen(Qt.PenStyle.NoPen if edge is None else pen(edge, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in points]))


@lru_cache(maxsize=2048)
def text_width(words: str, face: Face, size: int) -> float:
    return QFontMetricsF(font(face, size)).horizontalAdvance(words)


def elided(words: str, width: float, size: int, face: Face = Face.TEXT, *, middle: bool = False) -> str:
    """What fits on a line. It loses its end, or else its `middle`."""
    where = Qt.TextElideMode.ElideMiddle if middle else Qt.TextElideMode.ElideRight
    return QFontMetricsF(font(face, size)).elidedText(words, where, width)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: int = 22,
    colour: QColor = BONE,
    face: Face = Face.TEXT,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line of plain text, made smaller until it fits: then two lines if there is room, or else cut short.

    Returns its width.
    """
    words = in_order(words)
    tv = on_tv(painter)
    size = legible(size, tv)
    if (width := text_width(words, face, size)) > max(0, rect.width()):
        size = legible(max(min(size, SMALLEST_TEXT), int(size * rect.width() / width)), tv)
        if tv and text_width(words, face, size) > rect.width() + 1:
            # The display faces are wide, and the plain ones say as much in less room.
            face = Face.TEXT if face is Face.TEXT else Face.BOLD
        cramped = text_width(words, face, size) > rect.width() + 1
        if cramped and paragraph_height(words, rect.width(), size, face) <= rect.height() + 8:
            paragraph(painter, inset(rect, 0, -4), words, size, colour, face, align)
            return rect.width()
        words = elided(words, rect.width() + 1, size, face)
    painter.setFont(font(face, size))
    painter.setPen(colour)
    painter.drawText(rect, align.value | Qt.TextFlag.TextDontClip.value, words)
    return text_width(words, face, size)


def shadowed(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: int,
    colour: QColor,
    face: Face,
    align: Qt.AlignmentFlag = LEFT,
    *,
    drop: float,
) -> None:
    """As `text`, over a shadow of ink."""
    text(painter, rect.translated(drop, drop), words, size, INK, face, align)
    text(painter, rect, words, size, colour, face, align)


def _wrapping(words: str, face: Face, size: int, width: float) -> int:
    too_long = any(text_width(word, face, size) > width for word in words.split())
    return int((Qt.TextFlag.TextWrapAnywhere if too_long else Qt.TextFlag.TextWordWrap).value)


@lru_cache(maxsize=1024)
def paragraph_height(words: str, width: float, size: int = 22, face: Face = Face.TEXT) -> float:
    room = QRectF(0, 0, width, 100_000)
    return QFontMetricsF(font(face, size)).boundingRect(room, _wrapping(words, face, size, width), words).height()


def paragraph(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: int = 22,
    colour: QColor = BONE,
    face: Face = Face.TEXT,
    align: Qt.AlignmentFlag = TOP,
) -> float:
    """Wrapped plain text, made smaller until it fits. Returns its height."""
    words = in_order(words)
    size = legible(size, on_tv(painter))
    least = legible(SMALLEST_TEXT, on_tv(painter))
    while (height := paragraph_height(words, rect.width(), size, face)) > rect.height() and size > least:
        size -= 1
    painter.setFont(font(face, size))
    painter.setPen(colour)
    painter.drawText(rect, align.value | _wrapping(words, face, size, rect.width()), words)
    return height


def shortened(words: str, width: float, size: int, face: Face = Face.TEXT, lines: int = 1) -> str:
    """Cut short, if it must be, to fit so many lines with no smaller type."""
    spacing = QFontMetricsF(font(face, size)).lineSpacing()
    room = (width - 2) * lines
    kept = elided(words, room, size, face)
    while lines > 1 and paragraph_height(kept, width, size, face) > spacing * (lines + 0.5):
        room -= 2 * size
        kept = elided(words, room, size, face)
    return kept


def fitting(painter: QPainter, width: float, face: Face, *wordings: str) -> str:
    """The first wording, or on a TV the first that fits on a line."""
    fits = (words for words in wordings if not on_tv(painter) or text_width(words, face, TV_TEXT) <= width)
    return next(fits, wordings[-1])


def fullest(room: QRectF, wordings: Sequence[str], size: int, face: Face = Face.TEXT) -> str:
    """The first wording that there is room for as a paragraph, or else the last."""
    fits = (words for words in wordings if paragraph_height(words, room.width(), size, face) <= room.height())
    return next(fits, wordings[-1])


def sentences(words: str) -> list[str]:
    return re.split(r"(?<=[.?!]) +(?=[A-Z0-9])", words)


def gist(words: str, width: float, height: float) -> str:
    """As many of the opening sentences as fit on a TV, and at least one."""
    kept = sentences(words)
    while len(kept) > 1 and paragraph_height(" ".join(kept), width, TV_TEXT) > height:
        kept.pop()
    return " ".join(kept)


def chip_width(words: str, tv: bool = False) -> float:
    return text_width(words, Face.BOLD, legible(18, tv)) + 22


def chip(painter: QPainter, x: float, y: float, words: str, fill: QColor) -> float:
    """A small label with its top left corner at (x, y). Returns its width."""
    rect = QRectF(x, y, chip_width(words, on_tv(painter)), TV_CHIP_HEIGHT if on_tv(painter) else CHIP_HEIGHT)
    box(painter, rect, fill, radius=9)
    text(painter, rect, words, 18, INK, Face.BOLD, CENTRE)
    return rect.width()
