"""The versus screen: two corners, two faces, and letters that can be read from another room."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from osrad_desktop.art.controls import Look, card
from osrad_desktop.art.draw import (
    CENTRE,
    band,
    box,
    inset,
    paragraph,
    paragraph_height,
    pen,
    polygon,
    saved,
    square,
    text,
    text_width,
)
from osrad_desktop.art.osrad.city.ride import WIDTH
from osrad_desktop.art.osrad.city.street import Street, paint_backdrop, paint_lit_feature
from osrad_desktop.art.osrad.panels.meters import paint_letters
from osrad_desktop.art.osrad.portrait import paint_portrait
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LEGEND, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.sk8 import LETTERS
from osrad_desktop.engine.osrad.skater import Profile

# Of the window's height.
FLOOR = 676 / 1080
_LEAN = 56
_RAYS = 18
_TILE_GAP = 14
# The part of a slam in which the letter is still falling.
IMPACT = 0.45


def paint_corner(painter: QPainter, rect: QRectF, colour: QColor, focus: QPointF) -> None:
    """A wash over the city, dark enough for words, with rays that spread from a face."""
    painter.fillRect(rect, faded(mix(INK, colour, 0.22), 0.88))
    reach = 2 * rect.width()
    for ray in range(_RAYS):
        angles = ((ray + edge) * math.tau / _RAYS for edge in (-0.22, 0.22))
        ends = [(focus.x() + math.cos(angle) * reach, focus.y() + math.sin(angle) * reach) for angle in angles]
        polygon(painter, [(focus.x(), focus.y()), *ends], faded(colour, 0.05))


def paint_floor(painter: QPainter, rect: QRectF) -> None:
    floor = rect.height() * FLOOR
    gloom = QLinearGradient(0, floor, 0, floor + 90)
    gloom.setStops([(0, mix(INK, DIM, 0.1)), (1, INK)])
    painter.fillRect(rect.adjusted(0, floor, 0, 0), gloom)


def paint_arena(painter: QPainter, rect: QRectF, street: Street, colour: QColor) -> None:
    above = QRectF(0, 0, rect.width(), rect.height() * FLOOR)
    top = QPointF(above.center().x() + _LEAN, 0)
    foot = QPointF(above.center().x() - _LEAN, above.bottom())
    paint_backdrop(painter, above, street)
    for edge, across, wash in ((0.0, 0.11, colour), (rect.width(), 0.89, LEGEND)):
        with saved(painter):
            painter.setClipPath(_outline(QPointF(edge, 0), top, foot, QPointF(edge, foot.y())))
            paint_corner(painter, above, wash, QPointF(rect.width() * across, above.height() * 0.44))
    painter.setPen(pen(BONE, 8))
    painter.drawLine(top + (foot - top) * 0.18, foot)
    paint_floor(painter, rect)


def _outline(*corners: QPointF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    return path


def paint_face(painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor, mood: Mood | None) -> None:
    """Ears and hats stick out of a portrait, so it leaves them room."""
    side = min(rect.width(), rect.height()) * 0.94
    paint_portrait(painter, QRectF(rect.center().x() - side / 2, rect.bottom() - side, side, side), who, colour, mood)


def paint_mate(painter: QPainter, rect: QRectF, who: Profile, colour: QColor, letters: int | None, out: bool) -> None:
    """One who waits their turn, with their letters if they have their own."""
    painter.setOpacity(0.45 if out else 1)
    paint_face(painter, rect.adjusted(0, 0, 0, -44), who, colour, Mood.DAZED if out else None)
    painter.setOpacity(1)
    if out:
        text(painter, band(rect, rect.height() - 38, 36, 0, 0), "OUT", 28, BONE, Face.HEADING, CENTRE)
    elif letters is not None:
        paint_letters(painter, rect.center().x() - 58, rect.bottom() - 38, letters)


def paint_shout(
    painter: QPainter, rect: QRectF, words: str, size: int, colour: QColor, face: Face, align: Qt.AlignmentFlag
) -> None:
    """One line with a shadow, or two smaller ones if it is long."""
    room = inset(rect, 10, 0)
    small = size * 2 // 3
    one_line = text_width(words, face, small) <= room.width()
    write = text if one_line else paragraph
    size = size if one_line else _unbroken(words, room.width(), face, small)
    for drop, ink in ((max(3, size // 18), INK), (0, colour)):
        write(painter, room.translated(drop, drop), words, size, ink, face, align)


def paint_taunt(painter: QPainter, rect: QRectF, words: str, size: int, align: Qt.AlignmentFlag) -> None:
    room = inset(rect, 10, 0)
    paragraph(painter, room, words, _unbroken(words, room.width(), Face.MARKER, size), LEGEND, Face.MARKER, align)


def _unbroken(words: str, width: float, face: Face, size: int) -> int:
    """The size at which the longest word, which may be in a skater's name, fits on a line."""
    widest = max((text_width(word, face, size) for word in words.split()), default=1)
    return min(size, int(size * width / widest) - 1)


def tile_rect(row: QRectF, index: int) -> QRectF:
    side = min(row.height(), (row.width() - 2 * _TILE_GAP) / len(LETTERS))
    centre = row.center() + QPointF((index - 1) * (side + _TILE_GAP), 0)
    return square(centre, side)


def _tile(painter: QPainter, tile: QRectF, letter: str, taken: bool) -> None:
    edge = pen(INK, 5) if taken else pen(DIM, 4, dashed=True)
    box(painter, tile, DANGER if taken else faded(INK, 0.75), edge, tile.width() * 0.15)
    text(painter, tile, letter, int(tile.height() * 0.8), INK if taken else mix(INK, DIM, 0.8), Face.HEADING, CENTRE)


def paint_big_letters(painter: QPainter, rect: QRectF, taken: int) -> None:
    for index, letter in enumerate(LETTERS):
        _tile(painter, tile_rect(rect, index), letter, index < taken)


def paint_slam(painter: QPainter, rect: QRectF, letter: str, side: float, progress: float) -> None:
    """A letter falls from the viewer into its place, which is the middle of `rect`, and throws up sparks."""
    painter.translate(rect.center())
    if progress < IMPACT:
        height = 1 - (progress / IMPACT) ** 2
        painter.setOpacity(min(1, 0.2 + 3 * progress / IMPACT))
        painter.rotate(-18 * height)
        painter.scale(1 + 1.7 * height, 1 + 1.7 * height)
    else:
        after = (progress - IMPACT) / (1 - IMPACT)
        _sparks(painter, side, after)
        painter.rotate(7 * (1 - after) ** 2 * math.sin(after * 16))
    _tile(painter, QRectF(-side / 2, -side / 2, side, side), letter, taken=True)


def _sparks(painter: QPainter, side: float, after: float) -> None:
    near = side * (0.6 + 1.0 * after)
    far = side * (1.0 + 0.6 * after**0.5)
    for spark in range(14):
        way = QPointF(math.cos(spark * math.tau / 14), math.sin(spark * math.tau / 14))
        painter.setPen(pen(faded(SUN if spark % 2 else BONE, 1 - after), 14 * (1 - after) + 1))
        painter.drawLine(way * near, way * far)


def paint_feature(painter: QPainter, rect: QRectF, street: Street, index: int) -> None:
    painter.translate(rect.center().x() - WIDTH / 2, rect.bottom() - 2)
    painter.scale(1, -1)
    paint_lit_feature(painter, street, index)


def paint_plaque(painter: QPainter, rect: QRectF, name: str, price: str) -> None:
    box(painter, rect, INK, pen(BONE, 3))
    text(painter, band(rect, 6, 44, 14, 14), name, 32, BONE, Face.BOLD, CENTRE)
    text(painter, band(rect, 48, 36, 14, 14), price, 28, SUN, Face.TEXT, CENTRE)


def paint_arrow(painter: QPainter, rect: QRectF, look: Look, way: int) -> None:
    card(painter, rect, look, BONE)
    x, y = rect.center().x(), rect.center().y()
    polygon(painter, [(x + 16 * way, y), (x - 12 * way, y - 22), (x - 12 * way, y + 22)], look.ink)


def paint_tidings(painter: QPainter, rect: QRectF, heading: str, words: str, colour: QColor) -> None:
    """What has just happened, where the cards would be."""
    box(painter, rect, mix(INK, colour, 0.1), pen(colour, 3))
    size = 40 if paragraph_height(words, rect.width() - 60, 40) <= rect.height() - 100 else 34
    top = max(8, (rect.height() - 84 - paragraph_height(words, rect.width() - 60, size)) / 2)
    text(painter, band(rect, top, 72, 30, 30), heading, 60, colour, Face.HEADING)
    paragraph(painter, band(rect, top + 74, rect.height() - top - 80, 30, 30), words, size)
