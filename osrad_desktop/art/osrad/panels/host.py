"""A weekend's host, at home: their street, their figure, their words, and what there is to play for."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from osrad_desktop.art.draw import CENTRE, LEFT, TOP_CENTRE, band, box, inset, paragraph, pen, text
from osrad_desktop.art.ink import glow, oval, placed
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS, paint_district
from osrad_desktop.art.osrad.city.cobbles import paint_cobbles
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.tricks.run import paint_standing, standing_height
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PANEL, SUN, Face, faded, mix
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

# Where the street is, of the window's 1080.
GROUND = 700
# How far across the middle of the district is, which keeps its landmark clear of the words.
_LANDMARK = 0.845
_COBBLE_SIZE = 2.6
_TAIL = 54


def paint_home_street(painter: QPainter, rect: QRectF, key: str, gloom: float) -> None:
    """It fills the window, and is darkest where the words go."""
    ground = rect.height() * GROUND / 1080
    above = QRectF(0, 0, rect.width(), ground)
    paint_district(painter, QRectF(0, 0, 2 * _LANDMARK * rect.width(), ground), key)
    shade = QLinearGradient(0, 0, 0, ground)
    shade.setStops([(0, faded(INK, 0.85)), (0.22, faded(INK, 0.6)), (0.42, faded(INK, gloom))])
    painter.fillRect(above, shade)
    with placed(painter, rect.center().x(), ground, _COBBLE_SIZE):
        painter.scale(1, -1)
        paint_cobbles(painter, rect.width() / 2 / _COBBLE_SIZE)
    shade = QLinearGradient(0, ground, 0, ground + 70)
    shade.setStops([(0, faded(INK, 0.2)), (1, INK)])
    painter.fillRect(rect.adjusted(0, ground, 0, 0), shade)


def paint_figure(
    painter: QPainter, rect: QRectF, who: Profile | Legend, colour: QColor, mood: Mood | None, facing: int = 1
) -> None:
    """As large as there is room for, board and all."""
    size = min((rect.height() - 24) / standing_height(who), rect.width() / 128)
    middle = rect.center().x()
    glow(painter, middle, rect.center().y(), min(rect.width(), rect.height()) / 2, colour, 0.4)
    oval(painter, middle, rect.bottom() - 16, size * 52, 14, faded(INK, 0.6), 0)
    painter.translate(middle - facing * size * 12, rect.bottom() - 16)
    painter.scale(facing * size, -size)
    paint_standing(painter, who, colour.name(), mood)


def paint_host(painter: QPainter, rect: QRectF, host: Legend, mood: Mood | None, facing: int = 1) -> None:
    paint_figure(painter, rect, host, DISTRICTS[host.local.key].colour, mood, facing)


def paint_balloon(painter: QPainter, rect: QRectF, words: str, size: int, towards: int) -> None:
    """Its tail points left at -1, and right at 1."""
    body = inset(rect, 4).adjusted(_TAIL * (towards < 0), 0, -_TAIL * (towards > 0), -8)
    root = body.center() + QPointF(towards * (body.width() / 2 - 4), 0)
    tail = QPainterPath()
    tail.addPolygon(QPolygonF([root + QPointF(0, -34), root + QPointF(towards * _TAIL, 18), root + QPointF(0, 22)]))
    outline = QPainterPath()
    outline.addRoundedRect(body, 34, 34)
    outline = outline.united(tail)
    painter.fillPath(outline.translated(0, 8), faded(INK, 0.6))
    painter.setPen(pen(INK, 6))
    painter.setBrush(BONE)
    painter.drawPath(outline)
    paragraph(painter, inset(body, 36, 10), words, size, INK, Face.MARKER, LEFT)


def paint_ticket(painter: QPainter, rect: QRectF, label: str, heading: str, words: str, colour: QColor) -> None:
    box(painter, rect, faded(INK, 0.94), pen(colour, 3))
    taken = text(painter, band(rect, 10, 52), label, 30, DIM, Face.MARKER)
    text(painter, band(rect, 10, 52, taken + 40), heading, 38, colour, Face.HEADING)
    paragraph(painter, band(rect, 62, rect.height() - 68), words, 32)


def paint_star_card(painter: QPainter, rect: QRectF, words: str, note: str, won: bool, side: float) -> None:
    """`side` is the room that is left for its star."""
    box(painter, rect, mix(PANEL, SUN, 0.1) if won else faded(PANEL, 0.96), pen(SUN, 4) if won else pen(LINE, 3))
    foot = 42 if note else 0
    room = band(rect, side + 12, rect.height() - side - foot - 16, 12, 12)
    paragraph(painter, room, words, 30, BONE, Face.BOLD, TOP_CENTRE)
    text(painter, band(rect, rect.height() - 46, 38, 8, 8), note, 28, SUN if won else DIM, Face.BOLD, CENTRE)


def paint_star_row(painter: QPainter, rect: QRectF, won: int, stars: int) -> None:
    side = min(rect.height(), rect.width() / stars)
    for star in range(stars):
        paint_star(painter, QRectF(rect.x() + star * side, rect.y(), side, side), star < won)
