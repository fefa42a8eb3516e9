"""The city behind the stream's cards."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.stream_cards import paint_scene


def paint_city(painter: QPainter, rect: QRectF, daylight: int = 4) -> None:
    paint_scene(painter, rect, Street(3, daylight))
