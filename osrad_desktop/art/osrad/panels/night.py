"""Nightfall's pictures: a highlight of the day, and the standings."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, inset, paragraph, pen, saved, text, text_width
from osrad_desktop.art.osrad.panels.clip_card import paint_thumbnail
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, Face
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

_WORDS = 190


def paint_wings(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    """Behind the standings while a highlight plays, with what it is at the top."""
    painter.fillRect(rect, INK)
    _paint_label(painter, band(rect, 14, 96, 8, 16), words, colour)


def _paint_label(painter: QPainter, rect: QRectF, words: str, colour: QColor) -> None:
    """A strip of tape, stuck on askew."""
    width = min(rect.width() - 16, text_width(words, Face.HEADING, 40) + 48)
    with saved(painter):
        painter.translate(rect.x() + 8 + width / 2, rect.center().y())
        painter.rotate(-2)
        tape = QRectF(-width / 2, -34, width, 68)
        box(painter, tape, colour, pen(INK, 4), 8)
        text(painter, inset(tape, 16, 0), words, 40, INK, Face.HEADING, CENTRE)


def paint_highlight(
    painter: QPainter, rect: QRectF, still: TrickScene, label: str, colour: QColor, trick: str, worth: str
) -> None:
    box(painter, rect, PANEL, pen(colour, 4))
    paint_thumbnail(painter, band(rect, 14, rect.height() - _WORDS - 14, 14, 14), still)
    _paint_label(painter, band(rect, 22, 96, 20, 20), label, colour)
    top = rect.height() - _WORDS + 8
    text(painter, band(rect, top, 68), still.run.who.name, 44, QColor(still.run.colour), Face.MARKER)
    taken = text(painter, band(rect, top + 64, 56), worth, 44, colour, Face.HEADING, RIGHT)
    paragraph(painter, band(rect, top + 70, 108, 22, taken + 44), trick, 34, BONE, Face.BOLD)


def paint_rank(
    painter: QPainter, rect: QRectF, place: int, who: Profile | Legend, colour: QColor, total: int, today: str
) -> None:
    """In a long table there is room only for the name and the total. A `place` of 0 is for someone with no rivals."""
    box(painter, rect, PANEL, pen(colour, 4) if place == 1 else None)
    name = f"{place}. {who.name}" if place else who.name
    if rect.height() < 120:
        taken = text(painter, inset(rect, 16, 0), str(total), 36, colour, Face.HEADING, RIGHT)
        text(painter, rect.adjusted(16, 0, -taken - 28, 0), name, 30, BONE, Face.MARKER)
        return
    # The portrait makes way for a long name.
    roomy = text_width(name, Face.BOLD, 28) <= rect.width() - 124
    left = 112 if roomy else 16
    if roomy:
        paint_portrait(painter, QRectF(rect.x() + 12, rect.center().y() - 44, 88, 88), who, colour)
    text(painter, band(rect, 8, 76, left, 12), name, 38, BONE, Face.MARKER)
    foot = band(rect, rect.height() - 58, 50, left, 16)
    taken = text(painter, foot, str(total), 48, colour, Face.HEADING, RIGHT)
    text(painter, foot.adjusted(0, 0, -taken - 8, 0), today, 28, DIM)
