"""Badges on a die's corners, so that what its colour or its ring means can be told without colour."""

from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from osrad_desktop.art.dice.die import Pose
from osrad_desktop.art.draw import CENTRE, box, pen, saved, text
from osrad_desktop.art.theme import BONE, DANGER, INK, SUN, Face


class Badge(Enum):
    BOARD = "a skateboard"
    MARKED = "an arrow going round"
    WRONG = "a cross"
    BROKEN = "a cross, clear of the builder's sums"


def paint_tag(painter: QPainter, rect: QRectF, letters: str) -> None:
    box(painter, rect, INK, pen(BONE, 2), radius=9)
    text(painter, rect, letters, 28, BONE, Face.BOLD, CENTRE)


def paint_die_tag(painter: QPainter, pose: Pose, letters: str) -> None:
    """Low on its left, where no badge goes."""
    width = 14 + 20 * len(letters)
    paint_tag(painter, QRectF(pose.x - pose.size * 0.7, pose.y + pose.size * 0.7 - 34, width, 34), letters)


def paint_die_badge(painter: QPainter, pose: Pose, badge: Badge) -> None:
    with saved(painter):
        painter.translate(pose.x, pose.y)
        painter.scale(pose.size / 88, pose.size / 88)
        if badge is Badge.BOARD:
            painter.translate(0, 49)
            painter.setPen(pen(INK, 2))
            painter.setBrush(BONE)
            for x in (-14, 14):
                painter.drawEllipse(QPointF(x, 6), 5, 5)
            box(painter, QRectF(-28, -7, 56, 11), INK, pen(BONE, 2), radius=5.5)
            return
        painter.translate(-40 if badge is Badge.BROKEN else 43, -43)
        square = QRectF(-18, -18, 36, 36)
        if badge is not Badge.MARKED:
            box(painter, square, DANGER, pen(INK, 2), radius=6)
            painter.setPen(pen(INK, 5))
            for down in (-8, 8):
                painter.drawLine(QPointF(-8, down), QPointF(8, -down))
            return
        box(painter, square, SUN, pen(INK, 2), radius=18)
        painter.setPen(pen(INK, 3.5))
        painter.drawArc(QRectF(-9, -9, 18, 18), 60 * 16, 280 * 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(INK)
        painter.drawPolygon(QPolygonF([QPointF(12, -2), QPointF(1, -3), QPointF(8, -13)]))
