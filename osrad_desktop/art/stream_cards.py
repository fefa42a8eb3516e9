"""The masthead that any game's stream has."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import RIGHT, band, text
from osrad_desktop.art.theme import BONE, DIM, SUN, Face


def paint_masthead(painter: QPainter, rect: QRectF, crew: str, about: str, day: str, spot: str) -> None:
    top = rect.height() / 2 - 40
    half = rect.width() * 0.44
    text(painter, band(rect, top, 48, 22, half), crew, 36, SUN, Face.MARKER)
    text(painter, band(rect, top + 46, 30, 24, half), about, 21, DIM)
    left = rect.width() - half + 12
    text(painter, band(rect, top + (4 if spot else 18), 42, left), day, 30, BONE, Face.HEADING, RIGHT)
    text(painter, band(rect, top + 44, 32, left), spot, 25, BONE, Face.MARKER, RIGHT)
