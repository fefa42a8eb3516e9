"""Bonus dice. An asset is pale, and a complication is dark."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.ink import dot
from osrad_desktop.art.osric.emblems import OF_AREA, paint_emblem
from osrad_desktop.art.theme import INK
from osrad_desktop.engine.osric.state import Area

ASSET = Finish("#7ff0dc", "#0d2f25", 0.9)
COMPLICATION = Finish("#b3263c", "#fff4e0", 0.4)
EXPIRED = Finish("#3c4c4e", "#74878a", 0)


def paint_area_mark(painter: QPainter, rect: QRectF, area: Area) -> None:
    emblem, colour = OF_AREA[area]
    middle = rect.center()
    dot(painter, middle.x(), middle.y(), 16, colour, 2.5)
    paint_emblem(painter, middle.x(), middle.y(), emblem, INK, 0.64)
