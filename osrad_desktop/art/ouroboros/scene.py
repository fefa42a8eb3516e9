"""The scene above the table, and what is stamped over it."""

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    box,
    elided,
    paragraph,
    paragraph_height,
    pen,
    saved,
    shadowed,
    text,
    text_width,
)
from osrad_desktop.art.ink import glow, placed, shape, stroke, wash
from osrad_desktop.art.ouroboros.chart import paint_name
from osrad_desktop.art.ouroboros.finds import FINDS, WOOD
from osrad_desktop.art.ouroboros.interiors import paint_interior
from osrad_desktop.art.ouroboros.land import FAIR, paint_land
from osrad_desktop.art.ouroboros.wares import paint_ware
from osrad_desktop.art.theme import BONE, DIM, INK, SUN, Face, faded
from osrad_desktop.engine.ouroboros.character import Item
from osrad_desktop.engine.ouroboros.settings import Setting
from osrad_desktop.engine.ouroboros.state import Find, Weather

_SLAP = QEasingCurve(QEasingCurve.Type.OutBack)


def paint_scene(painter: QPainter, rect: QRectF, setting: Setting, name: str, weather: Weather | None) -> None:
    """The empty room."""
    with saved(painter):
        painter.scale(scale := rect.height() / 300, scale)
        if setting.indoors:
            paint_interior(painter, rect.width() / scale, setting, name)
        else:
            paint_land(painter, rect.width() / scale, weather or FAIR, name, wooded=setting is Setting.WOOD)
    wash(painter, rect.adjusted(0, rect.height() - 40, 0, 0), faded(INK, 0), INK)


def paint_found(painter: QPainter, rect: QRectF, found: Find) -> None:
    with placed(painter, rect.center().x(), rect.height() - 16, rect.height() / 230):
        FINDS[found](painter)


def paint_spur(painter: QPainter, rect: QRectF, news: str, prompt: str) -> None:
    """What the turn has turned up, on a plate that is no bigger than its words."""
    wanted = max(text_width(news, Face.BOLD, 30), text_width(prompt, Face.TEXT, 30)) + 44
    width = min(rect.width(), wanted)
    below = min(rect.height() - 62, paragraph_height(prompt, width - 40, 30)) if prompt else 0
    box(painter, QRectF(0, 0, width, 56 + below + 6 * bool(prompt)), faded(INK, 0.88), radius=12)
    text(painter, QRectF(20, 6, width - 40, 44), news, 30, SUN, Face.BOLD)
    paragraph(painter, QRectF(20, 52, width - 40, below), prompt, 30, BONE)


def paint_memory(painter: QPainter, rect: QRectF, lines: tuple[str, ...]) -> None:
    box(painter, rect, faded(INK, 0.88), radius=14)
    for index, words in enumerate(lines):
        text(painter, QRectF(18, 8 + 40 * index, rect.width() - 36, 38), elided(words, rect.width() - 36, 26), 26, BONE)


def paint_heap(painter: QPainter, rect: QRectF, look: Look, items: tuple[Item, ...]) -> None:
    """What lies on the floor, over its button."""
    glow(painter, rect.center().x(), 56, 56, SUN, 0.6 if look.lit else 0.35)
    for index, item in enumerate(items):
        paint_ware(painter, rect.center().x() + 50 * (index - (len(items) - 1) / 2), 56, 2.8, item, 14 * index - 14)
    plate = QRectF(0, rect.height() - 46, rect.width(), 46)
    controls.card(painter, plate, look)
    text(painter, plate, f"{look.label}  {look.key}", 28, BONE, Face.BOLD, CENTRE)


def paint_row(painter: QPainter, rect: QRectF, look: Look, number: int) -> None:
    """One of a numbered few."""
    controls.card(painter, rect, look, SUN)
    text(painter, QRectF(14, 0, 34, rect.height()), str(number), 34, SUN, Face.HEADING)
    text(painter, rect.adjusted(54, 4, -10, -4), look.label, 30, look.ink, Face.BOLD)


def paint_way(painter: QPainter, rect: QRectF, look: Look, note: str, known: bool) -> None:
    """A way out of the room: a lit doorway if the party has been through it, and a shut door if not."""
    controls.card(painter, rect, look)
    with placed(painter, 32, 48):
        shape(painter, "M-16 0 -16 -22 C-16 -44 16 -44 16 -22 L16 0 Z", SUN if known else WOOD, 2)
        stroke(painter, "M6 -16 -7 -16 M-1 -23 -8 -16 -1 -9" if known else "M-5 0 -5 -37 M5 0 5 -37 M10 -17 11 -17")
    top = QRectF(58, 10, rect.width() - 72, 40)
    taken = text(painter, top, look.key, 26, DIM, Face.BOLD, RIGHT)
    text(painter, top.adjusted(0, 0, -taken - 4, 0), note, 26, DIM)
    paint_name(painter, QRectF(14, 54, rect.width() - 24, rect.height() - 58), look.label, look.ink, LEFT)


def paint_heading(painter: QPainter, rect: QRectF, words: str, aside: str) -> None:
    shadowed(painter, QRectF(8, 0, rect.width() - 16, 76), words, 56, BONE, Face.HEADING, drop=4)
    if aside:
        strip = QRectF(6, 80, min(rect.width() - 6, text_width(aside, Face.BOLD, 28) + 40), 54)
        box(painter, strip, faded(INK, 0.88), radius=12)
        text(painter, strip.adjusted(18, 0, -18, 0), aside, 28, SUN, Face.BOLD)


def paint_stamp(painter: QPainter, rect: QRectF, word: str, detail: str, colour: QColor, progress: float) -> None:
    size = 1.4 - 0.4 * _SLAP.valueForProgress(progress)
    with placed(painter, rect.center().x(), rect.center().y(), size, -4):
        plate = QRectF(-250, -68, 500, 136)
        box(painter, plate, INK, pen(colour, 6))
        text(painter, QRectF(-230, -58, 460, 72), word, 58, colour, Face.HEADING, CENTRE)
        text(painter, QRectF(-230, 12, 460, 44), detail, 26, BONE, Face.BOLD, CENTRE)
