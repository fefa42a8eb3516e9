"""Items, as cards in a pack and as goods on a stall."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, RIGHT, TV_TEXT, band, box, paragraph, pen, rounded, saved, text
from osrad_desktop.art.ink import glow, placed, shaded, shape, slab
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PINK, SUN, TEAL, Face, mix
from osrad_desktop.engine.ouroboros.character import Item, Ware

LEATHER = QColor("#b57a48")
STEEL = QColor("#c9d2e4")
SHIELD = "M0 -12 Q6 -8 11 -9 12 6 0 13 -12 6 -11 -9 -6 -8 0 -12 Z"
_TIMBER = QColor("#6b4430")
_MAIL = "M-5 -11 Q0 -6 5 -11 L13 -7 11 0 8 -1 8 12 -8 12 -8 -1 -11 0 -13 -7 Z"
_BELT = "M-8 5 8 5 8 8 -8 8 Z"
_HILT = "M-7 3 -3 7 -9 12 -12 9 Z"
_GUARD = "M-8 -2 2 8 0 10 -10 0 Z"
# Each is about 26 across, and is made of shapes from back to front.
Drawing = tuple[tuple[str, QColor], ...]
_KINDS: dict[Ware, Drawing] = {
    Ware.GEAR: (
        ("M-6 -12 6 -12 3 -6 C18 4 12 12 0 12 -12 12 -18 4 -3 -6 Z", LEATHER),
        ("M-4 -7.5 4 -7.5 4 -5 -4 -5 Z", SUN),
    ),
    Ware.METAL: (("M12 -12 11 -6 -2 6 -6 2 6 -11 Z", STEEL), (_HILT, LEATHER), (_GUARD, SUN)),
    Ware.GREAT: (
        ("M-12 11 7 -12 9 -10 -10 13 Z", LEATHER),
        ("M3 -7 Q-2 -9 -3 -14 -11 -10 -9 -2 -4 -5 0 -3 L3 -1 Q5 3 3 8 12 8 14 0 9 0 6 -4 Z", STEEL),
    ),
    Ware.SHIELD: (
        (SHIELD, TEAL),
        ("M0 -6 5 0 0 7 -5 0 Z", SUN),
    ),
    Ware.LIGHT: ((_MAIL, LEATHER), (_BELT, _TIMBER)),
    Ware.MODERATE: ((_MAIL, DIM), ("M-6 -3 -3 0 0 -3 3 0 6 -3 3 2 0 -1 -3 2 Z", STEEL), (_BELT, LEATHER)),
    Ware.HEAVY: (
        (_MAIL, STEEL),
        ("M-5 -11 Q-15 -12 -14 -3 L-7 -4 Z M5 -11 Q15 -12 14 -3 L7 -4 Z M0 -5 3 -1 0 3 -3 -1 Z", SUN),
        (_BELT, DIM),
    ),
}
_NAMED: dict[str, Drawing] = {
    "ration": (
        ("M-13 6 Q-14 -8 0 -8 14 -8 13 6 0 11 -13 6 Z", QColor("#e0a85c")),
        ("M-7 -4 -5 -5 -3 1 -5 2 Z M-1 -5 1 -6 3 0 1 1 Z M5 -4 7 -5 9 1 7 2 Z", BONE),
    ),
    "torch": (
        ("M-3 -1 3 -1 1.5 13 -1.5 13 Z", LEATHER),
        ("M0 -14 Q9 -6 5 -1 L-5 -1 Q-8 -6 -4 -10 L-2 -7 Z", DANGER),
        ("M0 -8 Q4 -4 2 -1 L-2 -1 Q-3 -4 0 -8 Z", SUN),
    ),
    "rope": (
        ("M0 -12 C15 -12 15 10 0 10 -15 10 -15 -12 0 -12 Z M2 6 13 11 11 13 0 9 Z", QColor("#d9c08a")),
        ("M0 -8.5 C10 -8.5 10 6.5 0 6.5 -10 6.5 -10 -8.5 0 -8.5 Z", LEATHER),
        ("M0 -5 C5 -5 5 3 0 3 -5 3 -5 -5 0 -5 Z", INK),
    ),
    "water": (
        ("M4 -9 9 -6 C16 10 0 16 -11 9 -15 0 2 2 4 -9 Z", QColor("#6cb8ff")),
        ("M5 -13 11 -10 9 -6 4 -9 Z", LEATHER),
    ),
    "crowbar": (("M-12 11 4 -10 Q9 -15 13 -7 L11 -6 Q9 -10 6 -8 L-9 13 Z", DANGER),),
    "lantern": (
        ("M-5 -8 Q0 -19 5 -8 L3.5 -8 Q0 -15 -3.5 -8 Z", STEEL),
        ("M-6 -5 6 -5 7 9 -7 9 Z", SUN),
        ("M-4 -9 4 -9 8 -4 -8 -4 Z M-8 9 8 9 8 12 -8 12 Z", DIM),
        ("M0 -1 Q4 6 0 7 -4 6 0 -1 Z", DANGER),
    ),
}


def paint_ware(painter: QPainter, x: float, y: float, scale: float, item: Item, turn: float = 0) -> None:
    name = item.name.casefold()
    named = (drawing for word, drawing in _NAMED.items() if re.search(rf"\b{word}", name) and not item.ware.blocks)
    with placed(painter, x, y, scale, turn):
        for outline, colour in next(named, _KINDS[item.ware]):
            shape(painter, outline, colour, 0.9)


def paint_slot(painter: QPainter, rect: QRectF, look: Look, item: Item | None, note: str) -> None:
    if item:
        controls.card(painter, rect, look, SUN, INK)
        middle = (rect.height() - 140) / 2 + 8
        glow(painter, rect.center().x(), middle, middle, SUN, 0 if item.off else 0.22)
        with saved(painter):
            painter.setOpacity(0.5 if item.off else 1)
            paint_ware(painter, rect.center().x(), middle, min(5.4, middle / 15), item)
        paragraph(painter, band(rect, rect.height() - 146, 106, 10, 10), item.name, 30, look.ink, Face.BOLD, CENTRE)
        text(painter, band(rect, 8, 36, 14, 14), look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)
    else:
        box(painter, rect, None, pen(DIM if look.lit else LINE, 3, dashed=True))
    foot = band(rect, rect.height() - 46, 38, 10, 10) if item else rect
    text(painter, foot, note, TV_TEXT, DIM, align=CENTRE)


def paint_goods(painter: QPainter, rect: QRectF, look: Look, item: Item, price: str) -> None:
    """It stands on a shelf, with its price on the shelf's edge."""
    shelf = band(rect, rect.height() - 46, 46, 0, 0)
    if look.lit:
        box(painter, rect, mix(_TIMBER, INK, 0.45), radius=10)
    with saved(painter):
        painter.setOpacity(1 if look.enabled else 0.35)
        paint_ware(painter, 62, shelf.top() - 58, 4.4 if look.lit else 4, item)
    room = QRectF(126, 0, rect.width() - 130, shelf.top())
    paragraph(painter, room, look.label, TV_TEXT, BONE if look.enabled else DIM, Face.BOLD, LEFT)
    box(painter, shelf, _TIMBER, radius=0)
    tag = shelf.adjusted(8, 4, -8, -4)
    box(painter, tag, BONE if look.enabled else INK, radius=6)
    text(painter, tag, price, TV_TEXT, INK if look.enabled else DIM, Face.BOLD, CENTRE)


def paint_stall(painter: QPainter, rect: QRectF) -> None:
    stripes = 14
    step = rect.width() / stripes
    with rounded(painter, rect):
        slab(painter, 0, 0, rect.width(), rect.height(), mix(_TIMBER, INK, 0.72), 0)
        for x in (0, rect.width() - 16):
            slab(painter, x, 0, 16, rect.height(), shaded(_TIMBER, 0.15), 0)
        for index in range(stripes):
            with placed(painter, index * step, 0):
                scallop = f"M0 -4 {step:.1f} -4 {step:.1f} 54 C{step:.1f} 98 0 98 0 54 Z"
                shape(painter, scallop, BONE if index % 2 else PINK, 3)
