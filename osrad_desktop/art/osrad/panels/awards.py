"""The awards: a prize and its winner, the nominees, each seat's vote, and what each skater takes home."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.controls import Look, plain_button
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    band,
    box,
    inset,
    paragraph,
    paragraph_height,
    pen,
    polygon,
    saved,
    text,
)
from osrad_desktop.art.osrad.city.street import Street, paint_street
from osrad_desktop.art.osrad.panels.building import paint_arrow
from osrad_desktop.art.osrad.panels.clip_card import paint_thumbnail
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import FULL_CLOCK

Who = tuple[Profile, QColor]

# What a nominee's face and votes leave of its width, for words.
BESIDE_AN_ENTRY = 122


def paint_night_out(painter: QPainter, rect: QRectF, city: int) -> None:
    paint_street(painter, rect, Street(city, FULL_CLOCK, lanterns=True))
    painter.fillRect(rect, faded(INK, 0.35))


def paint_rosette(painter: QPainter, centre: QPointF, reach: float, colour: QColor) -> None:
    """A wheel, on two ribbons."""
    with saved(painter):
        painter.translate(centre)
        painter.scale(reach, reach)
        for side in (-1, 1):
            ribbon = ((0, 0), (0.2, 1.7), (0.5, 1.35), (0.9, 1.5), (0.6, 0))
            polygon(painter, [(side * x, y) for x, y in ribbon], colour)
        petals = [(1 - 0.16 * (at % 2), at * math.tau / 28) for at in range(28)]
        polygon(painter, [(far * math.sin(angle), far * math.cos(angle)) for far, angle in petals], SUN)
        painter.setPen(pen(INK, 0.08))
        for radius, fill in ((0.58, BONE), (0.2, INK)):
            painter.setBrush(fill)
            painter.drawEllipse(QPointF(), radius, radius)


def paint_plinth(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    glow = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    glow.setStops([(0, mix(PANEL, colour, 0.16)), (0.6, PANEL)])
    painter.setBrush(glow)
    painter.setPen(pen(colour, 3))
    painter.drawRoundedRect(inset(rect, 2), 18, 18)


def paint_winner(painter: QPainter, rect: QRectF, who: Who | None, still: TrickScene | None) -> None:
    frame = rect.adjusted(14, 12, 0, 0)
    if not who:
        box(painter, frame, None, pen(LINE, 3, dashed=True))
        paint_rosette(painter, frame.center() - QPointF(0, 16), 56, LINE)
        return
    if still:
        paint_thumbnail(painter, frame, still)
    else:
        paint_portrait(painter, frame, *who)
    paint_rosette(painter, rect.topLeft() + QPointF(36, 36), 35, who[1])


def paint_nominee(painter: QPainter, rect: QRectF, who: Who, entry: str, votes: int, winning: bool) -> None:
    box(painter, rect, INK, pen(SUN, 3) if winning else None, 12)
    side = rect.height() - 14
    paint_portrait(painter, QRectF(7, 7, side, side), *who)
    paragraph(painter, QRectF(side + 16, 0, rect.width() - BESIDE_AN_ENTRY, rect.height()), entry, 28, align=LEFT)
    if votes:
        text(painter, inset(rect, 12, 0), str(votes), 34, SUN, Face.HEADING, RIGHT)


def paint_ballot(painter: QPainter, rect: QRectF, look: Look, voter: Who, choice: Who | None) -> None:
    plain_button(painter, rect, look._replace(label="", key=""))
    side = rect.height() - 16
    paint_portrait(painter, QRectF(8, 8, side, side), *voter)
    paint_arrow(painter, QRectF(side + 13, rect.center().y() - 14, 28, 28), 0, 1)
    chosen = QRectF(side + 46, 8, side, side)
    if choice:
        paint_portrait(painter, chosen, *choice)
    else:
        box(painter, chosen, None, pen(DIM, 2, dashed=True), 10)
        text(painter, chosen, "?", 28, DIM, Face.BOLD, CENTRE)
    text(painter, inset(rect, 14, 0), look.key, 28, DIM, Face.BOLD, RIGHT)


def paint_honouree(painter: QPainter, rect: QRectF, who: Who) -> None:
    profile, colour = who
    paint_portrait(painter, QRectF(12, 10, 68, 68), profile, colour)
    text(painter, band(rect, 10, 68, 92, 12), profile.name, 38, BONE, Face.MARKER)


def paint_honours(painter: QPainter, rect: QRectF, colour: QColor, honours: Sequence[tuple[str, str]]) -> None:
    """Each is a title and its reason."""
    top = 0.0
    for title, why in honours:
        paint_rosette(painter, QPointF(18, top + 16), 14, colour)
        text(painter, band(rect, top, 38, 44, 0), title, 28, SUN, Face.HEADING)
        top += 48 + paragraph(painter, band(rect, top + 40, rect.height() - top - 40, 0, 0), why, 28)


def honours_height(honours: Sequence[tuple[str, str]], width: float) -> float:
    return sum(48 + paragraph_height(why, width, 28) for _, why in honours) - 8
