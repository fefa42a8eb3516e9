"""A Legend who may be called out, with the games that they have played."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, band, text
from osrad_desktop.art.osrad.panels.unlock import paint_unlock
from osrad_desktop.art.osrad.panels.versus_ends import paint_challenger
from osrad_desktop.art.theme import DIM, LEGEND, SUN, Face
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.play.osrad.unlocks import UNLOCKS


def paint_rival(painter: QPainter, rect: QRectF, look: Look, legend: Legend, beaten: int, games: int) -> None:
    if not games:
        card(painter, rect, look, LEGEND)
        unlock = next(one for one in UNLOCKS if one.thing == legend)
        paint_unlock(painter, band(rect, 14, 200), unlock, locked=True)
        text(painter, band(rect, rect.height() - 70, 50), "Not met yet", 30, DIM, Face.BOLD, CENTRE)
        return
    paint_challenger(painter, rect, look, legend)
    record = f"You have won {beaten} of {games}"
    text(painter, band(rect, rect.height() - 46, 40), record, 28, SUN if beaten else DIM, Face.BOLD, CENTRE)
