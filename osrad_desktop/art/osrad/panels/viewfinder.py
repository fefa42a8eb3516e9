"""What the scroll sees while it records."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, RIGHT, box, inset, pen, text, text_width
from osrad_desktop.art.theme import BONE, DANGER, INK, Face, faded


def paint_viewfinder(painter: QPainter, rect: QRectF, slate: str) -> None:
    frame = inset(rect, 22)
    painter.setPen(pen(faded(BONE, 0.75), 4))
    for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()):
        inward = frame.center() - corner
        painter.drawLine(corner, corner + QPointF(44 if inward.x() > 0 else -44, 0))
        painter.drawLine(corner, corner + QPointF(0, 44 if inward.y() > 0 else -44))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(DANGER)
    painter.drawEllipse(frame.topLeft() + QPointF(34, 34), 11, 11)
    top = QRectF(frame.x() + 56, frame.y() + 14, frame.width() - 80, 40)
    for drop, colour in ((2, INK), (0, BONE)):
        text(painter, top.translated(drop, drop), "REC", 26, colour, Face.HEADING)
        text(painter, top.translated(drop, drop), slate, 30, colour, Face.MARKER, RIGHT)


def paint_subtitle(painter: QPainter, rect: QRectF, words: str) -> None:
    width = min(rect.width(), text_width(words, Face.BOLD, 28) + 40)
    strip = inset(rect, (rect.width() - width) / 2, 0)
    box(painter, strip, faded(INK, 0.88), radius=12)
    text(painter, inset(strip, 16, 0), words, 28, BONE, Face.BOLD, CENTRE)
