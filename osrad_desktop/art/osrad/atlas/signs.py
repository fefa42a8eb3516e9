"""What hangs over the map: each district's tag, the skater, and the marks of what is picked."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look, plain_button
from osrad_desktop.art.draw import CENTRE, box, inset, pen, text
from osrad_desktop.art.ink import dot, glow, oval, placed, shape, slab, stroke, tube
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.atlas.pins import Standing, paint_pin
from osrad_desktop.art.osrad.atlas.plan import TAG_HEIGHT
from osrad_desktop.art.osrad.atlas.terrain import NIGHT
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.osrad.tricks.run import paint_standing
from osrad_desktop.art.stamps import stamp
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PINK, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

_STAR = 29


class Tag(NamedTuple):
    """`stars` says of each whether it is won."""

    number: int
    host: Legend
    stars: tuple[bool, ...]
    open: bool


def paint_host(painter: QPainter, rect: QRectF, host: Legend, is_open: bool) -> None:
    side = rect.height()
    with placed(painter, rect.x(), rect.y()):
        painter.scale(1, -1)
        stamp(painter, QRectF(0, -side, side, side), None, _host, host, is_open, side)


def _host(painter: QPainter, host: Legend, is_open: bool, side: float) -> None:
    colour = DISTRICTS[host.local.key].colour if is_open else mix(NIGHT, DIM, 0.4)
    painter.scale(1, -1)
    paint_portrait(painter, QRectF(0, 0, side, side), host, colour)


def paint_tag(painter: QPainter, rect: QRectF, look: Look, tag: Tag) -> None:
    """The picked one has its name dark on light."""
    district = DISTRICTS[tag.host.local.key]
    # In a window of another shape, the portrait must not grow into the name's room.
    side = min(rect.height(), TAG_HEIGHT)
    painter.translate(0, (rect.height() - side) / 2)
    paint_host(painter, QRectF(0, 0, side, side), tag.host, tag.open)
    if not tag.open:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(rect, faded(NIGHT, 0.1 if look.chosen or look.lit else 0.35))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
    plate = QRectF(side / 2, 8, rect.width() - side / 2, side - 12 if tag.open else side - 44)
    plate.moveTop((side - plate.height()) / 2)
    edge = district.colour if tag.open else mix(LINE, DIM, 0.3)
    inside = inset(plate, 4 if look.chosen else 3)
    if look.chosen:
        box(painter, QRectF(plate.x(), plate.y(), plate.width(), 43), BONE, radius=16)
        box(painter, QRectF(plate.x(), plate.y() + 22, plate.width(), 21), BONE, radius=0)
    box(painter, inside, mix(INK, LINE, 0.8 if look.lit else 0), radius=13)
    box(painter, plate, BONE if look.chosen else edge, radius=16)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    name = QRectF(side + 2, plate.y() + 3, rect.width() - side - 12, 40)
    text(painter, name, district.name, 28, INK if look.chosen else BONE if tag.open else DIM, Face.MARKER, CENTRE)
    if not tag.open:
        paint_padlock(painter, QRectF(0, side - 38, 36, 36))
        return
    left = name.center().x() - _STAR * len(tag.stars) / 2
    for index, won in enumerate(tag.stars):
        paint_star(painter, QRectF(left + index * _STAR, name.bottom() + 1, _STAR, _STAR), won)
    dot(painter, 18, side - 18, 16.5, district.colour, 3)
    text(painter, QRectF(1, side - 36, 34, 36), str(tag.number), 28, INK, Face.BOLD, CENTRE)


def paint_padlock(painter: QPainter, rect: QRectF) -> None:
    with placed(painter, rect.center().x(), rect.center().y(), rect.height() / 36):
        tube(painter, "M-7 0 -7 -7 C-7 -17 7 -17 7 -7 L7 0", DIM, 3)
        slab(painter, -12, -3, 24, 18, DIM, 3)
        stroke(painter, "M0 3 0 9", INK, 4)


def paint_skater(painter: QPainter, rect: QRectF, skater: Profile, colour: QColor) -> None:
    with placed(painter, rect.center().x(), rect.bottom() - 16):
        glow(painter, 0, -58, 72, INK, 0.55)
        oval(painter, 4, 0, 48, 12, faded(colour, 0.9), 2.5)
        oval(painter, 4, 0, 34, 7, faded(INK, 0.35), 0)
        painter.scale(1.08, -1.08)
        paint_standing(painter, skater, colour.name())


def paint_picked_pin(painter: QPainter, rect: QRectF, standing: Standing) -> None:
    with placed(painter, rect.center().x(), rect.center().y()):
        dot(painter, 0, 0, 35, BONE, 3)
        dot(painter, 0, 0, 29, INK)
        shape(painter, "M0 -31 -13 -50 13 -50 Z", PINK, 3)
        painter.scale(1.3, 1.3)
        paint_pin(painter, standing)


def paint_tab_stop(painter: QPainter, rect: QRectF, look: Look) -> None:
    """Nothing: the city's picture has the pin, and a button draws its own focus."""


def paint_pin_name(painter: QPainter, rect: QRectF, name: str) -> None:
    box(painter, rect, INK, pen(SUN, 3), 12)
    text(painter, inset(rect, 12, 0), name, 28, BONE, Face.BOLD, CENTRE)


def paint_step(painter: QPainter, rect: QRectF, look: Look, way: int) -> None:
    plain_button(painter, rect, look._replace(label="", key=""))
    with placed(painter, rect.center().x(), rect.center().y(), way):
        stroke(painter, "M-13 -6 0 7 13 -6", BONE, 5)
