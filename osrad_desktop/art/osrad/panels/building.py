"""What the spot builder says about a layout: its best line, and what each sum becomes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, plain_button
from osrad_desktop.art.dice.badges import paint_tag
from osrad_desktop.art.draw import CENTRE, RIGHT, band, box, inset, pen, saved, text, text_width
from osrad_desktop.art.osrad.city.street import plots
from osrad_desktop.art.osrad.panels.cards import feature_colour
from osrad_desktop.art.osrad.panels.grid import paint_badge
from osrad_desktop.art.theme import BONE, DIM, INK, PANEL, SUN, Face
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.layout import Area
from osrad_desktop.play.osrad.card_words import feature_kind

_BADGE = 52
_ARROW = 40


def paint_arrow(painter: QPainter, rect: QRectF, down: int, across: int) -> None:
    """One step of the best line."""
    box(painter, rect, SUN, pen(INK, 3), rect.width() / 2)
    ahead = QPointF(across, down) * (rect.width() / 9)
    aside = QPointF(down, across) * (rect.width() / 5)
    with saved(painter):
        painter.setPen(pen(INK, 5))
        for wing in (aside, -aside):
            painter.drawLine(rect.center() - ahead + wing, rect.center() + ahead)


def paint_best_line(painter: QPainter, rect: QRectF, line: Sequence[Area], worth: str) -> None:
    """With no line, `worth` says how to get one."""
    box(painter, rect, PANEL)
    x = 44 + text(painter, inset(rect, 22, 0), "Best line", 30, SUN, Face.HEADING)
    if not line:
        text(painter, rect.adjusted(x, 0, -22, 0), worth, 28, DIM)
        return
    taken = text(painter, inset(rect, 22, 0), worth, 30, SUN, Face.HEADING, RIGHT)
    names = [area.feature.name if area.feature else "Too small to skate" for area in line]
    widths = [text_width(name, Face.BOLD, 28) + 4 for name in names]
    room = rect.width() - x - taken - 30 - len(line) * (_BADGE + 10) - (len(line) - 1) * (_ARROW + 24)
    if sum(widths) > room:
        # The sums alone say which features they are.
        names = [""] * len(line)
        widths = [0.0] * len(line)
    middle = rect.center().y()
    for place, (area, name, width) in enumerate(zip(line, names, widths, strict=True)):
        if place:
            paint_arrow(painter, QRectF(x + 12, middle - _ARROW / 2, _ARROW, _ARROW), 0, 1)
            x += _ARROW + 24
        paint_badge(painter, QRectF(x, middle - _BADGE / 2, _BADGE, _BADGE), area)
        x += _BADGE + 10
        text(painter, QRectF(x, rect.y(), width, rect.height()), name, 28, BONE, Face.BOLD)
        x += width


def paint_goal(painter: QPainter, rect: QRectF, look: Look) -> None:
    """One of the arranger's buttons, in a face that is narrow enough for four of them to keep their keys."""
    plain_button(painter, rect, look._replace(label="", key=""))
    text(painter, inset(rect, 14, 0), look.label, 28, look.ink, Face.BOLD)
    text(painter, inset(rect, 12, 0), look.key, 28, DIM, Face.BOLD, RIGHT)


def share_width(name: str, dice: int) -> float:
    return 144 + text_width(name, Face.BOLD, 28) + 22 * dice


def paint_share(painter: QPainter, rect: QRectF, look: Look, tag: str, colour: QColor, left: int) -> None:
    """Whose dice have this colour and tag, with a square for each that is still to place."""
    plain_button(painter, rect, look._replace(label="", key=""))
    middle = rect.center().y()
    box(painter, QRectF(4, 4, 70, rect.height() - 8), colour, radius=10)
    width = 14 + 20 * len(tag)
    paint_tag(painter, QRectF(39 - width / 2, middle - 17, width, 34), tag)
    text(painter, inset(rect, 14, 0), look.key, 28, DIM, Face.BOLD, RIGHT)
    for die in range(left):
        box(painter, QRectF(rect.width() - 66 - 22 * die, middle - 8, 16, 16), colour, radius=4)
    text(painter, rect.adjusted(86, 0, -52 - 22 * left, 0), look.label, 28, look.ink, Face.BOLD)


def paint_kerb(painter: QPainter, rect: QRectF, areas: Sequence[Area]) -> None:
    """Under the street, each feature's sum as it is pinned to its die."""
    painter.fillRect(rect, PANEL)
    for area, plot in zip(areas, plots(rect, len(areas)), strict=True):
        side = rect.height() - 4
        paint_badge(painter, QRectF(plot.center().x() - side / 2, rect.y() + 2, side, side), area)


def paint_sum(painter: QPainter, rect: QRectF, sums: str, feature: Feature, built: bool) -> None:
    box(painter, rect, INK, pen(SUN, 3) if built else None, 12)
    colour = feature_colour(feature) if feature.bonus else BONE
    text(painter, QRectF(8, 0, 130, rect.height()), sums, 28, colour, Face.HEADING, CENTRE)
    words = band(rect, 0, rect.height(), 150, 18)
    taken = text(painter, words, feature_kind(feature), 28, colour, Face.BOLD, RIGHT)
    text(painter, words.adjusted(0, 0, -taken, 0), feature.name, 28, BONE, Face.BOLD)
