"""A thumbnail of one of the stream's layouts."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import box, inset, pen, saved
from osrad_desktop.art.theme import BONE, DANGER, FELT, INK, LINE, PANEL, PINK, SEATS, SUN, VIOLET

_STRIPES = {"clocks": (SUN, DANGER, VIOLET), "crew": SEATS, "masthead": (SUN,), "caption": (PINK,)}


def paint_plan(
    painter: QPainter,
    rect: QRectF,
    whole: QRectF,
    cards: Mapping[str, QRectF],
    key: QColor | None,
    scene: bool,
    paint_scenery: Callable[[QPainter, QRectF], object],
) -> None:
    """`cards` lie in `whole`, and are named as a plan names them."""
    scale = min(rect.width() / whole.width(), rect.height() / whole.height())
    with saved(painter):
        painter.translate(rect.center() - whole.center() * scale)
        painter.scale(scale, scale)
        painter.fillRect(whole, key or LINE)
        if scene:
            paint_scenery(painter, whole)
        for name, card in cards.items():
            if name == "camera":
                _camera(painter, card)
            elif name == "street":
                paint_scenery(painter, card)
            elif name == "table":
                box(painter, card, FELT, radius=30)
                size = min(card.height() * 0.55, card.width() / 5)
                paint_row(painter, card.center().x() - size * 1.7, card.center().y() - size / 2, (2, 5, 4), size)
            else:
                _stripes(painter, card, _STRIPES[name])


def _camera(painter: QPainter, card: QRectF) -> None:
    box(painter, card, INK, pen(BONE, 14, dashed=True), radius=30)
    box(painter, QRectF(card.center().x() - 110, card.bottom() - 130, 220, 100), BONE, radius=50)
    painter.drawEllipse(QPointF(card.center().x(), card.bottom() - 205), 62, 62)


def _stripes(painter: QPainter, card: QRectF, colours: tuple[QColor, ...]) -> None:
    box(painter, card, PANEL, radius=30)
    room = inset(card, 22)
    across = room.width() > 3 * room.height()
    size = (
        QSizeF(room.width() / len(colours), room.height())
        if across
        else QSizeF(room.width(), room.height() / len(colours))
    )
    step = QPointF(size.width(), 0) if across else QPointF(0, size.height())
    for index, colour in enumerate(colours):
        cell = QRectF(room.topLeft() + step * index, size)
        box(painter, inset(cell, 20, max(6, size.height() / 2 - 40)), colour, radius=20)
