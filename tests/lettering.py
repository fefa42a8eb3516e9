"""Records the text that the window really paints."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from osrad_desktop.ui.kit import pieces


class Lettering(NamedTuple):
    """`size` is in design units. `spills` if it runs out of the room that it was given."""

    words: str
    size: float
    spills: bool


def record_lettering(monkeypatch, window):
    """A list that grows as text is painted, by any of the window's painters."""
    painted = []

    def draw_text(painter, rect, flags, words):
        QPainter.drawText(painter, rect, flags, words)
        scale = abs(painter.transform().determinant()) ** 0.5 / pieces.zoom_of(window)
        needs = QFontMetricsF(painter.font()).boundingRect(QRectF(rect), flags, words)
        one_line = flags & Qt.TextFlag.TextDontClip.value
        spills = needs.width() > rect.width() + 2 if one_line else needs.height() > rect.height() + 1
        if words:
            painted.append(Lettering(words, round(painter.font().pixelSize() * scale, 1), spills))

    for name in ("QPainter", "TvPainter"):
        monkeypatch.setattr(pieces, name, type(name, (getattr(pieces, name),), {"drawText": draw_text}))
    return painted
