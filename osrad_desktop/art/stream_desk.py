"""The stream's set-up panel: its monitor, and the tiles that choose what is on it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, box, inset, pen, rounded, saved, text
from osrad_desktop.art.stream_plan import paint_camera
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, PINK, TEAL, Face, faded

_SQUARE = 12


def _fitted(size: QSizeF, room: QRectF) -> QRectF:
    rect = QRectF(QPointF(), size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    rect.moveCenter(room.center())
    return rect


def paint_chequers(painter: QPainter, rect: QRectF) -> None:
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.fillRect(rect, PANEL)
        for down in range(int(rect.height() / _SQUARE) + 1):
            for across in range(down % 2, int(rect.width() / _SQUARE) + 1, 2):
                painter.fillRect(QRectF(rect.x() + across * _SQUARE, rect.y() + down * _SQUARE, _SQUARE, _SQUARE), LINE)


def _paint_image(painter: QPainter, room: QRectF, image: QImage) -> QRectF:
    """Returns where it is. Painting alone would shrink it coarsely."""
    rect = _fitted(image.size().toSizeF(), room)
    pixels = painter.deviceTransform().mapRect(rect).size().toSize()
    paint_chequers(painter, inset(rect, 2))
    painter.drawImage(rect, image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))
    return rect


def paint_monitor(
    painter: QPainter, rect: QRectF, image: QImage, whole: QRectF, cameras: Sequence[QRectF], lit: bool
) -> None:
    """`cameras` lie in `whole`."""
    box(painter, rect, INK, pen(PINK if lit else LINE, 4))
    screen = _paint_image(painter, inset(rect, 10), image)
    painter.translate(screen.topLeft())
    painter.scale(screen.width() / whole.width(), screen.width() / whole.width())
    for camera in cameras:
        paint_camera(painter, camera)


def paint_lamp(painter: QPainter, rect: QRectF, words: str, lit: bool) -> None:
    box(painter, rect, PINK if lit else INK, radius=rect.height() / 2)
    colour = INK if lit else DIM
    bulb = QRectF(rect.x() + 22, rect.center().y() - 11, 22, 22)
    box(painter, bulb, colour if lit else None, pen(colour, 3), radius=11)
    text(painter, rect.adjusted(54, 0, -18, 0), words, 26, colour, Face.HEADING, CENTRE)


def paint_window_preview(painter: QPainter, rect: QRectF, image: QImage, wanted: bool) -> None:
    shown = _paint_image(painter, rect, image)
    if not wanted:
        painter.fillRect(shown, faded(INK, 0.45))


def paint_window_tile(painter: QPainter, rect: QRectF, look: Look) -> None:
    """One that is wanted is ticked."""
    card(painter, rect, look, TEAL, INK)
    tick = QRectF(rect.x() + 12, rect.bottom() - 35, 24, 24)
    box(painter, tick, TEAL if look.chosen else None, pen(TEAL if look.chosen else DIM), radius=6)
    if look.chosen:
        painter.setPen(pen(INK, 4))
        painter.drawPolyline([tick.topLeft() + QPointF(x, y) for x, y in ((5, 13), (10, 18), (19, 7))])
    text(painter, QRectF(rect.x() + 46, rect.bottom() - 42, rect.width() - 52, 38), look.label, 20, BONE, Face.HEADING)


def _tile(painter: QPainter, rect: QRectF, look: Look) -> QRectF:
    """Returns the room for its emblem."""
    card(painter, rect, look, PINK, INK)
    text(painter, rect.adjusted(58, 0, -6, 0), look.label, 22, BONE if look.chosen else DIM, Face.BOLD)
    return QRectF(rect.x() + 12, rect.center().y() - 19, 38, 38)


def paint_size_tile(painter: QPainter, rect: QRectF, look: Look, pixels: tuple[int, int]) -> None:
    emblem = _tile(painter, rect, look)
    shape = QRectF(0, 0, pixels[0] / 50, pixels[1] / 50)
    shape.moveCenter(emblem.center())
    box(painter, shape, None, pen(BONE, 3), radius=4)


def paint_background_tile(painter: QPainter, rect: QRectF, look: Look, key: QColor | None, scene: bool) -> None:
    emblem = _tile(painter, rect, look)
    with rounded(painter, emblem, 8):
        paint_chequers(painter, emblem)
        if key or scene:
            painter.fillRect(emblem, key or PINK)
        if scene:
            for index, height in enumerate((14, 26, 10, 20)):
                painter.fillRect(QRectF(emblem.x() + index * 9.5, emblem.bottom() - height, 10, height), LINE)


def paint_cameras_tile(painter: QPainter, rect: QRectF, look: Look, count: int) -> None:
    card(painter, rect, look, PINK, INK)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(BONE if look.chosen else DIM)
    for index in range(count):
        middle = rect.center() + QPointF((index - (count - 1) / 2) * 32, 0)
        painter.drawEllipse(middle - QPointF(0, 8), 8, 8)
        painter.drawRoundedRect(QRectF(middle.x() - 13, middle.y() + 3, 26, 13), 6, 6)
