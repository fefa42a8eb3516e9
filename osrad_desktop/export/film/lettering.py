"""The film's lettering, and the way that it arrives."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, paragraph, paragraph_height, saved, text_width
from osrad_desktop.art.theme import BONE, INK, Face


def letter(
    painter: QPainter,
    rect: QRectF,
    words: str,
    size: int,
    colour: QColor = BONE,
    face: Face = Face.HEADING,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """With a drop shadow, as big as fits. A word is only broken when it would otherwise be tiny."""
    longest = max((text_width(word, face, size) for word in words.split()), default=0)
    if longest > rect.width():
        size = max(size // 3, int(size * rect.width() / longest) - 1)
    while size > 20 and paragraph_height(words, rect.width(), size, face) > rect.height():
        size = int(size * 0.94)
    drop = 2 + size / 22
    paragraph(painter, rect.translated(drop, drop), words, size, INK, face, align)
    paragraph(painter, rect, words, size, colour, face, align)


@contextmanager
def slapped(painter: QPainter, rect: QRectF, age: float, turn: float = 0) -> Iterator[None]:
    """What is painted in `rect` comes down like a sticker, and is not there while its `age` is negative."""
    left = max(0, min(1, 1 - age / 0.14))
    with saved(painter):
        if age < 0:
            painter.setClipRect(QRectF())
        painter.translate(rect.center())
        painter.rotate(turn - 6 * left)
        painter.scale(*[1 + 0.7 * left * left] * 2)
        painter.translate(-rect.center())
        yield
