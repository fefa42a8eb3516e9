"""The app's icon: a die on a skateboard, against the dusk."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QLinearGradient, QPainter, QPainterPath, QPixmap

from osrad_desktop.art.dice.die import Finish, Pose, paint_die
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.draw import pen
from osrad_desktop.art.theme import INK, PINK, SUN, TEAL, VIOLET, mix

_SIDE = 256


def _paint(painter: QPainter) -> None:
    dusk = QLinearGradient(0, 0, 0, _SIDE)
    dusk.setStops([(0, mix(INK, VIOLET, 0.3)), (1, PINK)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(dusk)
    painter.drawRoundedRect(QRectF(8, 8, 240, 240), 52, 52)
    painter.translate(_SIDE / 2, _SIDE / 2)
    painter.rotate(-14)
    painter.setPen(pen(INK, 6))
    painter.setBrush(SUN)
    for x in (-54, 42):
        painter.drawEllipse(QPointF(x, 75), 16, 16)
    deck = QPainterPath(QPointF(-99, 32))
    deck.quadTo(-86, 48, -66, 48)
    deck.lineTo(54, 48)
    deck.quadTo(74, 48, 87, 32)
    painter.strokePath(deck, pen(INK, 25))
    painter.strokePath(deck, pen(TEAL, 13))
    paint_die(painter, Pose(-4, -27, 108, tipped(resting(6, 5), 1, 0, 14)), 6, Finish())


def icon_image(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / _SIDE, side / _SIDE)
        _paint(painter)
    return image


def icon() -> QIcon:
    made = QIcon()
    for side in (32, 64, _SIDE):
        made.addPixmap(QPixmap.fromImage(icon_image(side)))
    return made
