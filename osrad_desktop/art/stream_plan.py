"""A thumbnail of one of the stream's layouts."""

from collections.abc import Callable, Mapping, Sequence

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
    cameras: Sequence[QRectF],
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
        for camera in cameras:
            paint_camera(painter, camera)
        for name, card in cards.items():
            if name == "street":
                paint_scenery(painter, card)
            elif name == "table":
                box(painter, card, FELT, radius=30)
                size = min(card.height() * 0.55, card.width() / 5)
                paint_row(painter, card.center().x() - size * 1.7, card.center().y() - size / 2, (2, 5, 4), size)
            else:
                _stripes(painter, card, _STRIPES.get(name, (PINK,)))


def paint_camera(painter: QPainter, card: QRectF) -> None:
    box(painter, card, INK, pen(BONE, 8, dashed=True), radius=24)
    head = min(card.width(), card.height()) * 0.18
    middle = card.center()
    box(
        painter, QRectF(middle.x() - 1.8 * head, middle.y() + 0.5 * head, 3.6 * head, 1.6 * head), BONE, radius=head / 2
    )
    painter.drawEllipse(middle - QPointF(0, 0.8 * head), head, head)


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
