"""Pictures of a weekend's own exports, each about the origin."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import CENTRE, box, pen, text
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.cards import paint_window
from osrad_desktop.art.theme import BONE, LINE, SEATS, Face


def paint_poster(painter: QPainter) -> None:
    box(painter, QRectF(-58, -80, 116, 160), LINE, pen(BONE, 3), 8)
    paint_window(painter, QRectF(-52, -74, 104, 96), Street(3, 4), 0.24)
    text(painter, QRectF(-50, -70, 100, 30), "RAD", 26, BONE, Face.HEADING, CENTRE)
    for index, colour in enumerate(SEATS):
        box(painter, QRectF(-50 + index * 26, 30, 22, 42), colour, radius=5)
