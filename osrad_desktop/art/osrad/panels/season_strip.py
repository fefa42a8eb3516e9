"""The strip under a season's weekend: the skater and the host neck and neck, and the goals. And the next medal."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import (
    CENTRE,
    LEFT,
    RIGHT,
    TV_TEXT,
    band,
    box,
    fitting,
    inset,
    paragraph,
    pen,
    text,
    text_width,
)
from osrad_desktop.art.ink import placed, shape, stroke
from osrad_desktop.art.osrad.panels.medal import METALS
from osrad_desktop.art.osrad.panels.meters import paint_letters
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.strip import Badge, paint_button_ground, paint_card_and_face, paint_health
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, PINK, SUN, Face, mix
from osrad_desktop.engine.osrad.state import Medal

_STAR = 40
_CROWN = "M-15 10 -18 -9 -8 -1 0 -13 8 -1 18 -9 15 10 Z"


class Racer(NamedTuple):
    """Under the name go the badge's letters if it has any, or else the clips if there are `slots`, or the medal."""

    badge: Badge
    # The first of them that fits is shown.
    titles: tuple[str, ...]
    leads: bool
    clips: int = 0
    slots: int = 0
    medal: Medal | None = None
    to_go: str = ""


def paint_racer(painter: QPainter, rect: QRectF, racer: Racer) -> None:
    badge = racer.badge
    room = paint_card_and_face(painter, rect, badge).adjusted(-2, 0, 4, 0)
    total = band(room, 24 if racer.leads else 14, 48, 0, 0)
    taken = text(painter, total, str(badge.total), 38, badge.colour, Face.HEADING, RIGHT)
    if racer.leads:
        with placed(painter, room.right() - taken / 2, 19, 0.8):
            shape(painter, _CROWN, SUN, 0)
    room.adjust(0, 0, -taken - 8, 0)
    top = band(room, 4, 34, 0, 0)
    under = band(room, 37, 34, 0, 0)
    paint_health(painter, top, badge)
    text(painter, top, fitting(painter, top.width(), Face.MARKER, *racer.titles), TV_TEXT, BONE, Face.MARKER)
    if badge.letters is not None:
        paint_letters(painter, under.x(), under.y() - 2, badge.letters, 36)
    elif racer.slots:
        _paint_clips(painter, under, racer.clips, racer.slots, badge.colour)
    elif racer.medal:
        text(painter, under, racer.to_go, TV_TEXT, mix(METALS[racer.medal], BONE, 0.3), Face.BOLD)


def _paint_clips(painter: QPainter, room: QRectF, clips: int, slots: int, colour: QColor) -> None:
    pitch = min(22, room.width() / slots)
    for slot in range(slots):
        frame = QRectF(room.x() + slot * pitch, room.y() + 6, pitch - 4, 22)
        box(painter, frame, colour if slot < clips else None, None if slot < clips else pen(DIM, 1.5), 3)


def paint_wind_button(painter: QPainter, rect: QRectF, look: Look, colour: QColor) -> None:
    """As narrow as it can be: a word to a line."""
    paint_button_ground(painter, rect, look, colour)
    for word, top in zip(look.label.split(), (5, 37), strict=False):
        text(painter, band(rect, top, 34, 10, 4), word, TV_TEXT, look.ink, Face.BOLD)
    text(painter, band(rect, 37, 34, 10, 10), look.key, TV_TEXT, DIM, Face.BOLD, RIGHT)


def star_column(progress: str) -> float:
    """The width of a goal's star, and of the figures under it."""
    return max(68, text_width(progress, Face.BOLD, TV_TEXT) + 16)


def star_place(card: QRectF) -> QRectF:
    """Of a goal that is met."""
    return QRectF(card.x() + 10, card.center().y() - 26, 52, 52)


def paint_goal_card(painter: QPainter, rect: QRectF, words: str, progress: str, met: bool) -> None:
    box(painter, rect, mix(PANEL, SUN, 0.16 if met else 0), pen(SUN, 2) if met else None)
    column = star_column(progress)
    if progress:
        paint_star(painter, QRectF((column - _STAR) / 2, 3, _STAR, _STAR), met)
        text(painter, QRectF(0, 41, column, 32), progress, TV_TEXT, SUN, Face.BOLD, CENTRE)
    else:
        paint_star(painter, star_place(rect), met)
    paragraph(painter, rect.adjusted(column, 0, -6, 0), words, TV_TEXT, BONE, Face.TEXT, LEFT)


def paint_goal_tag(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, INK, pen(SUN, 2), rect.height() / 2)
    paint_star(painter, QRectF(12, 2, 27, 27), True)
    text(painter, rect.adjusted(48, -1, -6, -1), "Meets a goal", TV_TEXT, SUN, Face.BOLD)


def paint_token(painter: QPainter, rect: QRectF, metal: QColor) -> None:
    """A medal, too small to be lettered."""
    with placed(painter, rect.center().x(), rect.center().y(), min(rect.width(), rect.height()) / 100):
        stroke(painter, "M-22 -40 0 0 22 -40", PINK, 16)
        box(painter, QRectF(-32, -16, 64, 64), metal, pen(INK, 4), 32)
        box(painter, QRectF(-17, -1, 34, 34), None, pen(mix(metal, INK, 0.45), 5), 17)


def paint_next_medal(painter: QPainter, rect: QRectF, medal: Medal, words: str, share: float) -> None:
    metal = METALS[medal]
    box(painter, rect, PANEL)
    paint_token(painter, inset(QRectF(4, 0, rect.height(), rect.height()), 7), metal)
    text(painter, band(rect, 6, 38, 84, 16), words, 28, BONE, Face.BOLD)
    bar = band(rect, 50, 14, 84, 20)
    box(painter, bar, LINE, radius=7)
    if share:
        box(painter, bar.adjusted(0, 0, -(bar.width() - 14) * (1 - share), 0), metal, radius=7)
