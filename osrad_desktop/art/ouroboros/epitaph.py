"""The end of an adventure: a hill at night or at sunrise, with a stone for the dead and a banner for the living."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, LEFT, band, paragraph, paragraph_height, sentences, shortened, text
from osrad_desktop.art.ink import dot, glow, lit, oval, placed, shaded, shape, slab, sparkle, stroke, tube
from osrad_desktop.art.ouroboros.cards import colour_of, paint_face
from osrad_desktop.art.ouroboros.finds import WOOD
from osrad_desktop.art.ouroboros.serpent import paint_serpent
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, VIOLET, Face, mix
from osrad_desktop.engine.ouroboros.character import Character, Health

_GRAVESTONE = QColor("#b9b4cc")
_SKIES = {True: ("#0e0c22", "#2c2658", "#5b4a8a"), False: ("#3a1f5c", "#d9578a", "#ffc06a")}
_HILLS = (
    "M0 520 Q240 400 520 500 820 410 1120 500 1500 380 1920 490 L1920 730 0 730 Z",
    "M0 600 Q420 500 860 590 1400 500 1920 600 L1920 730 0 730 Z",
    "M0 690 Q960 610 1920 690 L1920 730 0 730 Z",
)
_TREE = "M0 0 Q14 -120 -6 -230 M2 -130 Q60 -170 84 -250 M50 -180 110 -190 M-2 -190 Q-50 -220 -62 -290 M-6 -230 20 -310"


def paint_hill(painter: QPainter, rect: QRectF, night: bool) -> None:
    sky = QLinearGradient(0, 0, 0, 560)
    for at, colour in zip((0, 0.6, 1), _SKIES[night], strict=True):
        sky.setColorAt(at, QColor(colour))
    painter.fillRect(rect, sky)
    scatter = Random(12)
    for _ in range(70 if night else 14):
        sparkle(painter, scatter.uniform(0, 1920), scatter.uniform(110, 440 if night else 220), scatter.uniform(2, 8))
    light = BONE if night else SUN
    glow(painter, 1690, 260, 330, light, 0.5)
    dot(painter, 1690, 260, 92, light)
    with placed(painter, 1690, 260, 1.25):
        paint_serpent(painter)
    for depth, hill in enumerate(_HILLS):
        shape(painter, hill, mix(shaded(VIOLET if night else PINK, 0.62), INK, 0.25 + 0.33 * depth), 0)
    for x, scale in ((90, 1.1), (1850, 0.7)):
        with placed(painter, x, 700, scale):
            stroke(painter, _TREE, INK, 15)


def _inscription(last_words: str) -> str:
    """The eulogy has room for what a stone has not."""
    if not last_words:
        return "Went in silence"
    quotes = (f"“{words}”" for words in (last_words, sentences(last_words)[0]))
    return next((quote for quote in quotes if paragraph_height(quote, 230, 26) <= 108), "Had much to say")


def paint_memorial(painter: QPainter, rect: QRectF, look: Look, one: Character) -> None:
    """In a room of 290 by 450."""
    dead = one.health is Health.DEAD
    ground = _GRAVESTONE if dead else lit(colour_of(one), 0.3)
    ground = lit(ground, 0.45) if look.chosen or look.lit else ground
    if dead:
        shape(painter, "M30 430 30 130 C30 -24 282 -24 282 130 L282 430 Z", shaded(ground, 0.45), 4)
        shape(painter, "M12 430 12 130 C12 -24 266 -24 266 130 L266 430 Z", ground, 4)
        stroke(painter, "M222 48 206 72 218 88 208 108 M12 372 34 384 30 404", shaded(ground, 0.6), 3)
        slab(painter, 3, 418, 284, 28, shaded(ground, 0.3), 4)
    else:
        tube(painter, "M139 8 139 444", WOOD, 10, 3)
        shape(painter, "M12 26 266 26 266 430 139 396 12 430 Z", ground, 4)
        tube(painter, "M8 26 270 26", WOOD, 10, 3)
    paint_face(painter, QRectF(83, 40, 112, 112), one)
    face = Face.MARKER if len(one.name) <= 12 else Face.BOLD
    paragraph(painter, QRectF(22, 152, 234, 98), shortened(one.name, 234, 26, face, 3), 38, INK, face, CENTRE)
    words = _inscription(one.last_words) if dead else "Came home"
    text(painter, QRectF(22, 248, 234, 34), f"Level {one.level}", 26, INK, Face.HEADING, CENTRE)
    paragraph(painter, QRectF(24, 284, 230, 108), words, 26, INK, align=CENTRE)
    if look.chosen:
        glow(painter, 244, 392, 46, SUN, 0.9)
        slab(painter, 234, 404, 20, 38, BONE, 3)
        oval(painter, 244, 388, 7, 13, SUN, 2)


def paint_eulogy(painter: QPainter, rect: QRectF, one: Character, deeds: str) -> None:
    controls.panel(painter, rect)
    room = band(rect, 8, rect.height() - 16)
    said = f"“{one.last_words}” " if one.last_words else ""
    text(painter, band(rect, 10, 48), one.name, 34, SUN, Face.MARKER)
    words = shortened(f"{deeds} {said}".strip(), room.width(), 26, lines=5)
    paragraph(painter, room.adjusted(0, 46, 0, 4), words, 30, BONE, align=LEFT)
