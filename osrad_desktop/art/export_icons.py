"""Pictures of the things that can be exported."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import box, pen, text
from osrad_desktop.art.ink import placed
from osrad_desktop.art.theme import BONE, FELT, INK, PINK, SUN, Face, mix


def paint_lines(painter: QPainter, x: float, y: float, widths: tuple[int, ...]) -> None:
    for index, width in enumerate(widths):
        box(painter, QRectF(x, y + index * 14, width, 6), mix(BONE, INK, 0.45), radius=3)


def paint_story(painter: QPainter) -> None:
    box(painter, QRectF(-84, -76, 168, 152), BONE, radius=6)
    text(painter, QRectF(-70, -70, 140, 40), "Day 1", 30, INK, Face.MARKER)
    paint_lines(painter, -70, -22, (140, 124, 136, 70, 0, 132, 104))


def paint_game(painter: QPainter) -> None:
    box(painter, QRectF(-36, -74, 72, 40), None, pen(SUN, 8), 12)
    box(painter, QRectF(-104, -52, 208, 124), FELT, pen(PINK, 6), 18)
    paint_row(painter, -80, -14, (2, 5, 4), 48)


def paint_sheets(painter: QPainter) -> None:
    box(painter, QRectF(-30, -84, 116, 156), mix(BONE, INK, 0.3), radius=6)
    box(painter, QRectF(-76, -74, 116, 156), BONE, radius=6)
    paint_lines(painter, -64, -58, (70, 92))
    for index in range(9):
        box(painter, QRectF(-64 + index % 3 * 33, -22 + index // 3 * 33, 26, 26), None, pen(INK, 2), 6)


def paint_miniature(painter: QPainter, rect: QRectF, paint: Callable[..., None], *data: object) -> None:
    """A picture of something with small print, which is not enlarged for a TV."""
    zoom = painter.deviceTransform().m11()
    image = QImage((rect.size() * zoom).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as plain:
        plain.setRenderHints(painter.renderHints())
        plain.scale(zoom, zoom)
        paint(plain, rect, *data)
    painter.drawImage(rect, image)


def paint_icon(painter: QPainter, rect: QRectF, icon: Callable[[QPainter], None]) -> None:
    """`icon` paints about the origin."""
    scale = min(1, rect.height() / 186)
    with placed(painter, rect.center().x(), rect.center().y() + 5, scale):
        painter.rotate(-4)
        icon(painter)
