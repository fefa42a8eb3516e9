"""Words that people typed, which are never cut short."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from osrad_desktop.art.draw import LEFT, text_width
from osrad_desktop.art.theme import Face, font
from osrad_desktop.play.direction import in_order

_WRAP = Qt.TextFlag.TextWordWrap.value
_BREAK = Qt.TextFlag.TextWrapAnywhere.value


def letter(
    painter: QPainter, rect: QRectF, words: str, size: int, colour: QColor, face: Face, align: Qt.AlignmentFlag = LEFT
) -> None:
    """As large as fits, up to `size`. A word is broken only where it would otherwise be tiny."""
    words = in_order(" ".join(words.split()))
    # With no pen, Qt measures nothing.
    painter.setPen(colour)
    for tried in range(size, 0, -1):
        too_long = any(text_width(word, face, tried) > rect.width() for word in words.split())
        flags = align.value | Qt.TextFlag.TextDontClip.value | (_BREAK if too_long and tried <= size / 2 else _WRAP)
        painter.setFont(unjoined(font(face, tried)))
        needs = painter.boundingRect(rect, flags, words)
        if needs.width() <= rect.width() and needs.height() <= rect.height():
            break
    painter.drawText(rect, flags, words)


def unjoined(joined: QFont) -> QFont:
    """Without ligatures, which a PDF's reader cannot turn back into letters when it searches. Any spacing ends them."""
    plain = QFont(joined)
    plain.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1 / 64)
    return plain
