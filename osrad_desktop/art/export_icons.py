"""Pictures of the things that can be exported."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import CENTRE, band, box, paragraph, pen, saved, text
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.cards import paint_window
from osrad_desktop.art.theme import BONE, DIM, FELT, INK, LINE, PINK, SEATS, SUN, Face, mix


def _lines(painter: QPainter, x: float, y: float, widths: tuple[int, ...]) -> None:
    for index, width in enumerate(widths):
        box(painter, QRectF(x, y + index * 14, width, 6), mix(BONE, INK, 0.45), radius=3)


def _poster(painter: QPainter) -> None:
    box(painter, QRectF(-58, -80, 116, 160), LINE, pen(BONE, 3), 8)
    paint_window(painter, QRectF(-52, -74, 104, 96), Street(3, 4), 0.24)
    text(painter, QRectF(-50, -70, 100, 30), "RAD", 26, BONE, Face.HEADING, CENTRE)
    for index, colour in enumerate(SEATS):
        box(painter, QRectF(-50 + index * 26, 30, 22, 42), colour, radius=5)


def _sheets(painter: QPainter) -> None:
    box(painter, QRectF(-30, -84, 116, 156), mix(BONE, INK, 0.3), radius=6)
    box(painter, QRectF(-76, -74, 116, 156), BONE, radius=6)
    _lines(painter, -64, -58, (70, 92))
    for index in range(9):
        box(painter, QRectF(-64 + index % 3 * 33, -22 + index // 3 * 33, 26, 26), None, pen(INK, 2), 6)


def _story(painter: QPainter) -> None:
    box(painter, QRectF(-84, -76, 168, 152), BONE, radius=6)
    text(painter, QRectF(-70, -70, 140, 40), "Day 1", 30, INK, Face.MARKER)
    _lines(painter, -70, -22, (140, 124, 136, 70, 0, 132, 104))


def _game(painter: QPainter) -> None:
    box(painter, QRectF(-36, -74, 72, 40), None, pen(SUN, 8), 12)
    box(painter, QRectF(-104, -52, 208, 124), FELT, pen(PINK, 6), 18)
    paint_row(painter, -80, -14, (2, 5, 4), 48)


def paint_takeaway(painter: QPainter, rect: QRectF, kind: str, about: str, suffix: str) -> None:
    box(painter, rect, INK)
    with saved(painter):
        painter.translate(rect.center().x(), 100)
        painter.rotate(-4)
        {".png": _poster, ".pdf": _sheets, ".md": _story, ".json": _game}[suffix](painter)
    text(painter, band(rect, 190, 44), kind, 28, BONE, Face.HEADING)
    paragraph(painter, band(rect, 234, 62), about, 22, DIM)
