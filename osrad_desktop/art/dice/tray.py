"""The felt tray that dice are thrown in."""

from functools import cache
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QRadialGradient

from osrad_desktop.art.draw import box, inset
from osrad_desktop.art.theme import BONE, FELT, INK, faded, mix


@cache
def _grain(opacity: float) -> QBrush:
    tile = QImage(173, 173, QImage.Format.Format_ARGB32_Premultiplied)
    chance = Random(7)
    tile.fill(0)
    with QPainter(tile) as painter:
        for _ in range(130):
            painter.fillRect(chance.randrange(172), chance.randrange(172), 2, 2, faded(BONE, opacity))
    return QBrush(tile)


def speckle(painter: QPainter, rect: QRectF, radius: float, opacity: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_grain(opacity))
    painter.drawRoundedRect(rect, radius, radius)


def paint_tray(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, mix(FELT, INK, 0.55), radius=26)
    felt = inset(rect, 6)
    lamp = QRadialGradient(felt.center(), max(felt.width(), felt.height()) * 0.6)
    lamp.setStops([(0, mix(FELT, BONE, 0.04)), (1, mix(FELT, INK, 0.2))])
    painter.setBrush(lamp)
    painter.drawRoundedRect(felt, 21, 21)
    speckle(painter, felt, 21, 0.04)
