"""A skater or a Local Legend, head and shoulders, on a round badge."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.ink import dot
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile


def paint_portrait(painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor) -> None:
    with saved(painter):
        dot(painter, rect.center().x(), rect.center().y(), rect.width() / 2, colour)
