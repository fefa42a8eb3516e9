"""A clip's card, with a picture of the skater in the trick."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import (
    RIGHT,
    band,
    legible,
    on_tv,
    paragraph,
    paragraph_height,
    pen,
    rounded,
    text,
)
from osrad_desktop.art.ink import dot
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.show.shot import paint_still
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.play.osrad.card_words import clip_names

# The room for a row of a line's dice, and the least that is worth giving to its picture.
_LINE_DICE = 36
_LEAST_VIEW = 64


def paint_thumbnail(painter: QPainter, rect: QRectF, still: TrickScene) -> None:
    with rounded(painter, rect, 11):
        paint_still(painter, rect, still)


def paint_clip_card(
    painter: QPainter, rect: QRectF, look: Look, clip: Clip, still: TrickScene, place: str, colour: QColor
) -> None:
    card(painter, rect, look, colour)
    foot = band(rect, rect.height() - 46, 40, 16, 16)
    text(painter, foot, f"{clip.points} PTS", 28, SUN, Face.HEADING)
    text(painter, foot, look.key, 18, DIM, Face.BOLD, RIGHT)
    if clip.links:
        _paint_line(painter, band(rect, 10, rect.height() - 58, 10, 10), clip, still, colour)
        return
    view = rect.height() - 232
    paint_thumbnail(painter, band(rect, 10, view, 10, 10), still)
    rect = rect.adjusted(0, view - 124, 0, 0)
    tv = on_tv(painter)
    name = band(rect, 138, 108, 16, 12) if tv else band(rect, 140, 62, 16, 12)
    paragraph(painter, name, clip.trick.name, 21, BONE, Face.BOLD if tv else Face.HEADING)
    size = min(34, (rect.width() - 28) / (1.2 * len(clip.dice)))
    paint_row(painter, rect.x() + 16, rect.y() + (258 if tv else 206), clip.dice, size)
    if not tv:
        paragraph(painter, band(rect, 252, 52, 16, 12), place, 19, DIM)


def _paint_line(painter: QPainter, rect: QRectF, clip: Clip, still: TrickScene, colour: QColor) -> None:
    """Its tricks, strung together. Their names come first, and then as there is room the picture and their dice."""
    size = legible(19, on_tv(painter))
    width = rect.width() - 24
    heights = [paragraph_height(landing.trick.name, width, size, Face.BOLD) for landing in clip.landings]
    spare = rect.height() - sum(heights)
    if spare < 0:
        paint_thumbnail(painter, band(rect, 0, rect.height() - 48, 0, 0), still)
        text(painter, band(rect, rect.height() - 44, 44, 6, 0), clip_names(clip)[-1], 21, BONE, Face.BOLD)
        return
    dice = _LINE_DICE if spare >= 2 * _LEAST_VIEW + _LINE_DICE * len(heights) else 0
    view = spare - dice * len(heights)
    if view >= _LEAST_VIEW:
        paint_thumbnail(painter, band(rect, 0, view - 8, 0, 0), still)
    top = view if view >= _LEAST_VIEW else view / 2
    beads = []
    for landing, height in zip(clip.landings, heights, strict=True):
        name = band(rect, top, height, 24, 0)
        paragraph(painter, name, landing.trick.name, size, BONE, Face.BOLD)
        if dice:
            paint_row(painter, name.x(), name.bottom() + 2, landing.dice, min(26, width / (1.2 * len(landing.dice))))
        beads.append(QPointF(rect.x() + 10, name.y() + size * 0.65))
        top += height + dice
    painter.setPen(pen(colour, 3))
    painter.drawLine(beads[0], beads[-1])
    for bead in beads:
        dot(painter, bead.x(), bead.y(), 7, colour)
