"""The ground of a close-up. It lies below y = 0, with y up."""

from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.ink import lit, shaded, slab
from osrad_desktop.art.pigments import SLATE, STONE
from osrad_desktop.art.theme import INK, mix

DEPTH = 11.5


def paint_cobbles(painter: QPainter, reach: float) -> None:
    chance = Random(0)
    slab(painter, -reach, -DEPTH - 1, 2 * reach, DEPTH + 2, INK, 0)
    painter.setPen(Qt.PenStyle.NoPen)
    for y, tones in ((-5.6, (STONE, lit(STONE, 0.15), mix(STONE, SLATE, 0.5))), (-12.4, (SLATE, shaded(SLATE)))):
        x = -reach - chance.uniform(0, 12)
        while x < reach:
            width = chance.uniform(12, 21)
            painter.setBrush(chance.choice(tones))
            painter.drawRoundedRect(QRectF(x, y, width, 5.4), 2.4, 2.4)
            x += width + 1.4
