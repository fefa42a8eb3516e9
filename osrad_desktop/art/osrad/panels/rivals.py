"""A Legend who may be called out, with the games that they have played."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, band, text
from osrad_desktop.art.osrad.panels.versus_ends import paint_challenger
from osrad_desktop.art.theme import DIM, LEGEND, LINE, SUN, Face
from osrad_desktop.engine.osrad.legend import Legend


def paint_rival(painter: QPainter, rect: QRectF, look: Look, legend: Legend, beaten: int, games: int) -> None:
    if not games:
        card(painter, rect, look, LEGEND)
        text(painter, band(rect, 16, 190), "?", 150, LINE, Face.MARKER, CENTRE)
        text(painter, band(rect, rect.height() - 70, 50), "Not met yet", 30, DIM, Face.BOLD, CENTRE)
        return
    paint_challenger(painter, rect, look, legend)
    record = f"You have won {beaten} of {games}"
    text(painter, band(rect, rect.height() - 46, 40), record, 28, SUN if beaten else DIM, Face.BOLD, CENTRE)
