"""The stream's set-up panel: its monitor, and the tiles that choose what is on it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import CENTRE, box, inset, pen, saved, square, text, text_width
from osrad_desktop.art.stream_plan import paint_camera
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, PINK, SUN, TEAL, Face, faded

BOARD_HEIGHT = 62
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
    box(painter, rect, BONE, pen(INK, 5), 34)
    glass = inset(rect, 18)
    box(painter, glass, INK, pen(PINK, 5) if lit else None, 18)
    screen = _paint_image(painter, inset(glass, 10), image)
    painter.translate(screen.topLeft())
    painter.scale(screen.width() / whole.width(), screen.width() / whole.width())
    for camera in cameras:
        paint_camera(painter, camera)


def paint_skateboard(painter: QPainter, rect: QRectF) -> None:
    """From the side, along the foot of `rect`, for the monitor to stand on."""
    level = rect.bottom() - BOARD_HEIGHT + 8
    deck = QPainterPath(QPointF(rect.x() + 12, level - 22))
    deck.quadTo(rect.x() + 30, level, rect.x() + 80, level)
    deck.lineTo(rect.right() - 80, level)
    deck.quadTo(rect.right() - 30, level, rect.right() - 12, level - 22)
    for x in (rect.x() + rect.width() * 0.2, rect.right() - rect.width() * 0.2):
        box(painter, QRectF(x - 34, level + 6, 68, 18), DIM, pen(INK, 4), 6)
        hub = QPointF(x, rect.bottom() - 21)
        box(painter, square(hub, 42), SUN, pen(INK, 4), 21)
        box(painter, square(hub, 12), INK, radius=6)
    painter.strokePath(deck, pen(INK, 22))
    painter.strokePath(deck, pen(TEAL, 14))


def paint_lamp(painter: QPainter, rect: QRectF, words: str, lit: bool) -> None:
    box(painter, rect, PINK if lit else PANEL, pen(INK, 5), 18)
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


def paint_choice_tile(painter: QPainter, rect: QRectF, look: Look) -> None:
    card(painter, rect, look, PINK, INK)
    text(painter, rect.adjusted(8, rect.height() - 44, -8, -6), look.label, 22, BONE, Face.HEADING, CENTRE)


def paint_sticker_tile(painter: QPainter, rect: QRectF, look: Look, words: str, colour: QColor) -> None:
    paint_choice_tile(painter, rect, look)
    # The tile is shorter when the words under the text files' folder run long. At worst it keeps only its label.
    scale = min(1, (rect.height() - 44) / 108)
    if scale < 0.62:
        return
    width = text_width(words, Face.HEADING, 48) + 48
    tag = QRectF(-width / 2, -38, width, 76)
    with saved(painter):
        painter.translate(rect.center() - QPointF(0, 17))
        painter.scale(scale, scale)
        painter.rotate(-5)
        box(painter, tag.translated(6, 7), LINE)
        box(painter, tag, colour)
        text(painter, tag, words, 48, INK, Face.HEADING, CENTRE)


def paint_cameras_tile(painter: QPainter, rect: QRectF, look: Look, count: int) -> None:
    card(painter, rect, look, PINK, INK)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(BONE if look.chosen else DIM)
    for index in range(count):
        middle = rect.center() + QPointF((index - (count - 1) / 2) * 32, 0)
        painter.drawEllipse(middle - QPointF(0, 8), 8, 8)
        painter.drawRoundedRect(QRectF(middle.x() - 13, middle.y() + 3, 26, 13), 6, 6)
