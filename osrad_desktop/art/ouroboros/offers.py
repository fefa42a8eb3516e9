"""The cards of an offer: things to use up or award, who is to have them, and names to pick."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, band, paragraph, shortened, text
from osrad_desktop.art.ink import glow, oval, sparkle
from osrad_desktop.art.ouroboros.cards import colour_of, paint_face
from osrad_desktop.art.ouroboros.wares import paint_ware
from osrad_desktop.art.theme import DIM, SUN, TEAL, Face
from osrad_desktop.engine.ouroboros.character import Character, Item


def _name(painter: QPainter, room: QRectF, look: Look, align: Qt.AlignmentFlag = LEFT, words: str = "") -> None:
    fitted = shortened(words or look.label, room.width(), 26, Face.BOLD, int(room.height() // 32))
    paragraph(painter, room, fitted, 30, look.ink, Face.BOLD, align)


def paint_supply(painter: QPainter, rect: QRectF, look: Look, item: Item, owner: Character, fitting: bool) -> None:
    controls.card(painter, rect, look, TEAL)
    if fitting:
        glow(painter, rect.center().x(), 62, 62, SUN, 0.5)
        sparkle(painter, rect.center().x() + 54, 84, 14, SUN)
    paint_ware(painter, rect.center().x(), 62, 3.4, item)
    paint_face(painter, QRectF(10, 10, 58, 58), owner)
    text(painter, band(rect, 8, 36, 14, 14), look.key, 26, DIM, Face.BOLD, RIGHT)
    _name(painter, band(rect, 112, 102, 12, 12), look, CENTRE, item.name)


def paint_prize(painter: QPainter, rect: QRectF, look: Look, item: Item | None) -> None:
    """With no `item`, a pile of coins."""
    controls.card(painter, rect, look, SUN)
    if item:
        paint_ware(painter, 48, rect.center().y(), 2.6, item)
    else:
        for coin in range(4):
            oval(painter, 48 + 4 * (coin % 2), rect.center().y() + 17 - 11 * coin, 26, 11, SUN)
    _name(painter, rect.adjusted(94, 6, -10, -6), look)


def paint_heir(painter: QPainter, rect: QRectF, look: Look, one: Character) -> None:
    controls.card(painter, rect, look, colour_of(one))
    paint_face(painter, QRectF(10, rect.center().y() - 36, 72, 72), one)
    _name(painter, rect.adjusted(92, 4, -8, -4), look, words=one.name)


def paint_volunteer(painter: QPainter, rect: QRectF, look: Look, one: Character, chance: str) -> None:
    controls.card(painter, rect, look, colour_of(one))
    paint_face(painter, QRectF(rect.center().x() - 48, 10, 96, 96), one)
    text(painter, band(rect, 8, 36, 12, 12), look.key, 26, DIM, Face.BOLD, RIGHT)
    _name(painter, band(rect, 106, 68, 8, 8), look, CENTRE, one.name)
    text(painter, band(rect, 172, 44, 8, 8), chance, 34, TEAL, Face.HEADING, CENTRE)


def paint_idea(painter: QPainter, rect: QRectF, look: Look) -> None:
    controls.card(painter, rect, look, SUN)
    _name(painter, rect.adjusted(16, 4, -16, -4), look, CENTRE)
