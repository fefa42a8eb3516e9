"""The cards of an offer: things to use up or award, who is to have them, and names to pick."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, TOP_CENTRE, band, paragraph, shortened, text
from osrad_desktop.art.ink import glow, oval, sparkle
from osrad_desktop.art.ouroboros.book import paint_emblem
from osrad_desktop.art.ouroboros.cards import colour_of, paint_face
from osrad_desktop.art.ouroboros.strip import paint_short_name
from osrad_desktop.art.ouroboros.wares import paint_ware
from osrad_desktop.art.theme import DIM, SUN, TEAL, Face
from osrad_desktop.engine.ouroboros.character import Character, Item
from osrad_desktop.engine.ouroboros.state import Fortune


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
    paint_short_name(painter, rect.adjusted(90, 4, -8, -4), one)


def paint_volunteer(painter: QPainter, rect: QRectF, look: Look, one: Character, chance: str) -> None:
    controls.card(painter, rect, look, colour_of(one))
    paint_face(painter, QRectF(10, 10, 106, 106), one)
    text(painter, band(rect, 8, 36, 12, 12), look.key, 26, DIM, Face.BOLD, RIGHT)
    paint_short_name(painter, band(rect, 120, 48, 14, 10), one)
    text(painter, band(rect, 168, 46, 14, 10), chance, 36, TEAL, Face.HEADING)


def paint_option(painter: QPainter, rect: QRectF, look: Look, detail: str, emblem: Fortune | None = None) -> None:
    controls.card(painter, rect, look, SUN)
    text(painter, band(rect, 8, 36, 14, 14), look.key, 26, DIM, Face.BOLD, RIGHT)
    if emblem:
        paint_emblem(painter, rect.center().x(), 54, emblem, 1.5)
    top = 98 if emblem else 56
    text(painter, band(rect, top, 46, 10, 10), look.label, 30, look.ink, Face.BOLD, CENTRE)
    paragraph(painter, band(rect, top + 46, 72, 12, 12), detail, 26, DIM, align=TOP_CENTRE)


def paint_loss(painter: QPainter, rect: QRectF, kind: Fortune, words: str, name: str) -> None:
    controls.panel(painter, rect)
    paint_emblem(painter, 120, rect.center().y(), kind, 2.8)
    text(painter, band(rect, 36, 50, 240), words, 32, DIM, Face.BOLD)
    text(painter, band(rect, 88, 90, 240), name, 60, SUN, Face.MARKER)


def paint_idea(painter: QPainter, rect: QRectF, look: Look) -> None:
    controls.card(painter, rect, look, SUN)
    _name(painter, rect.adjusted(16, 4, -16, -4), look, CENTRE)
