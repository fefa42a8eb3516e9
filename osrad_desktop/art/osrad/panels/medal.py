"""A medal is a skateboard wheel on a ribbon. Its stars tell it from the others without colour."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, on_tv, pen, polygon, saved, text
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, VIOLET, Face, mix
from osrad_desktop.engine.osrad.state import Medal

METALS = {
    Medal.BRONZE: QColor("#dd9256"),
    Medal.SILVER: QColor("#c9ccd8"),
    Medal.GOLD: SUN,
    Medal.PLATINUM: QColor("#b5f3ee"),
}
# Any smaller, and its name cannot be read on a TV.
_READABLE = 0.9


def _star(painter: QPainter, x: float, y: float, colour: QColor) -> None:
    turns = ((corner * math.pi / 5, 4.6 if corner % 2 else 11) for corner in range(10))
    polygon(painter, [(x + math.sin(turn) * reach, y - math.cos(turn) * reach) for turn, reach in turns], colour)


def paint_medal(painter: QPainter, rect: QRectF, medal: Medal) -> None:
    metal = METALS[medal]
    rank = list(Medal).index(medal) + 1
    dark = mix(metal, INK, 0.45)
    scale = min(rect.width() / 160, rect.height() / 200)
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(scale, scale)
        polygon(painter, [(-62, -100), (-22, -100), (20, -30), (-20, -30)], VIOLET)
        polygon(painter, [(62, -100), (22, -100), (-20, -30), (20, -30)], PINK)
        for down, radius, fill in ((28, 72, dark), (22, 72, metal), (22, 25, dark), (22, 18, BONE), (22, 9, INK)):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawEllipse(QPointF(0, down), radius, radius)
        painter.setPen(pen(mix(metal, BONE, 0.75), 4))
        painter.drawArc(QRectF(-65, -43, 130, 130), 100 * 16, 60 * 16)
        for star in range(rank):
            turn = (star - (rank - 1) / 2) * 0.58
            _star(painter, math.sin(turn) * 45, 22 - math.cos(turn) * 45, mix(metal, INK, 0.8))
        if not on_tv(painter):
            text(painter, QRectF(-52, 50, 104, 26), medal, 17, INK, Face.HEADING, CENTRE)
        elif scale >= _READABLE:
            text(painter, QRectF(-62, 44, 124, 26), medal, 17, INK, Face.HEADING, CENTRE)
