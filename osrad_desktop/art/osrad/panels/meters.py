"""Clocks, odds bars, GNAR bolts, letters and small signs."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import DISABLED
from osrad_desktop.art.draw import CENTRE, RIGHT, box, legible, on_tv, pen, polygon, saved, text, text_width
from osrad_desktop.art.meters import paint_bar
from osrad_desktop.art.theme import DANGER, DIM, INK, LINE, SUN, TEAL, Face
from osrad_desktop.play.chances import percent


def paint_clock(painter: QPainter, rect: QRectF, name: str, value: int | None, colour: QColor, change: int = 0) -> None:
    """Six segments. `value` is None when there is no such clock just now, and `change` is its latest tick."""
    top = QRectF(rect.x(), rect.y(), rect.width() - 6, 32 if on_tv(painter) else 28)
    text(painter, top, f"{name.upper()}  {'–' if value is None else value}/6", 19, DIM, Face.BOLD)
    step = (rect.width() - 4) / 6
    y = top.bottom() + 4
    paint_segments(painter, QRectF(rect.x(), y, rect.width(), 26), value or 0, colour)
    if change:
        full = (value or 0) > 4
        end = QRectF(rect.x() + (0 if full else 4) * step, y, 2 * step, 26)
        box(painter, end.adjusted(10, -2, -8, 2), INK, radius=6)
        text(painter, end.adjusted(0, -4, 0, 4), f"{change:+}", 22, colour, Face.HEADING, CENTRE)


def paint_segments(painter: QPainter, rect: QRectF, lit: int, colour: QColor) -> None:
    step = (rect.width() - 4) / 6
    for segment in range(6):
        x = rect.x() + segment * step
        shape = [(x + 7, rect.top()), (x + step + 3, rect.top()), (x + step - 4, rect.bottom()), (x, rect.bottom())]
        polygon(painter, shape, colour if segment < lit else LINE)


def paint_odds(painter: QPainter, rect: QRectF, land: float, slam: float, clean: float) -> None:
    bar = QRectF(rect.x(), rect.y(), rect.width(), 11)
    paint_bar(painter, bar, land)
    box(painter, bar.adjusted(bar.width() * (1 - slam), 0, 0, 0), DANGER, radius=5.5)
    # The Slam's share is striped.
    painter.setPen(pen(INK, 3))
    for x in range(int(bar.right() - bar.width() * slam) + 5, int(bar.right()) - 8, 10):
        painter.drawLine(QPointF(x, bar.bottom() - 1), QPointF(x + 5, bar.top() + 1))
    under = rect.adjusted(0, 14, 0, 0)
    under.adjust(0, 0, -text(painter, under, f"{percent(slam)} Slam", 20, DANGER, Face.BOLD, RIGHT), 0)
    lands = f"{percent(land)} land"
    cleanly = f"{percent(clean)} clean"
    if text_width(f"{lands} {cleanly}", Face.BOLD, legible(20, on_tv(painter))) > under.width():
        text(painter, under, cleanly, 20)
    else:
        under.adjust(text(painter, under, lands, 20, TEAL, Face.BOLD), 0, 0, 0)
        text(painter, under, cleanly, 20, align=CENTRE)


def spoken_odds(land: float, clean: float, slam: float) -> str:
    return f"{percent(land)} to land, {percent(clean)} clean, {percent(slam)} to Slam"


def paint_bolts(painter: QPainter, right: float, y: float, gnar: int, full: int) -> float:
    """GNAR, with spent bolts hollow. Returns the left edge."""
    shape = ((14, 0), (0, 17), (8, 17), (5, 30), (19, 12), (11, 12))
    for bolt in range(full):
        x = right - (full - bolt) * 23
        points = [(x + across, y + down) for across, down in shape]
        polygon(painter, points, SUN if bolt < gnar else None, None if bolt < gnar else DISABLED)
    return right - full * 23


def paint_letters(painter: QPainter, x: float, y: float, letters: int, size: float = 36) -> None:
    for index, letter in enumerate("SK8"):
        tile = QRectF(x + index * (size + 4), y, size, size)
        taken = index < letters
        box(painter, tile, DANGER if taken else None, None if taken else pen(LINE, 2), radius=8)
        text(painter, tile, letter, int(size * 0.66), INK if taken else DISABLED, Face.HEADING, CENTRE)


def paint_sign(painter: QPainter, rect: QRectF, sign: Literal["lantern", "tick", "film"], colour: QColor) -> None:
    """It is drawn in a 24-unit square, and scaled to `rect`."""
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 24, rect.height() / 24)
        match sign:
            case "lantern":
                painter.setPen(pen(colour, 2.4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF(12, 4), 2.6, 2.6)
                polygon(painter, [(8, 6), (16, 6), (20, 11), (17, 24), (7, 24), (4, 11)], colour)
                polygon(painter, [(12, 11), (15, 17), (12, 21), (9, 17)], INK)
            case "tick":
                polygon(painter, [(1, 13), (5, 9), (9, 14), (20, 2), (24, 6), (9, 22)], colour)
            case "film":
                box(painter, QRectF(0, 3, 24, 19), colour, radius=3)
                polygon(painter, [(9, 7), (17, 12.5), (9, 18)], INK)
