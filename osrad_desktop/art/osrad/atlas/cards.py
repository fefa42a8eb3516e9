"""The cards around the map: the season's stars, and all about the district or the spot that is picked."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.dice.die import paint_row
from osrad_desktop.art.draw import LEFT, TV_TEXT, box, inset, paragraph, paragraph_height, pen, text, text_width
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS
from osrad_desktop.art.osrad.atlas.pins import paint_pin_icon, standing_of
from osrad_desktop.art.osrad.atlas.signs import paint_host
from osrad_desktop.art.osrad.panels.star import paint_star
from osrad_desktop.art.osrad.panels.unlock import paint_unlock
from osrad_desktop.art.theme import BONE, DIM, INK, LINE, PINK, SUN, Face, faded
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.fixture import Twist
from osrad_desktop.engine.osrad.season.season import Place
from osrad_desktop.engine.osrad.season.twists import TWISTS
from osrad_desktop.play.osrad.unlocks import Unlock

_PICTURE = 168
_ROW = 38
_SMALLEST_SCRAWL = 34


def _ground(painter: QPainter, rect: QRectF, edge: QColor = LINE) -> None:
    box(painter, rect, faded(INK, 0.93), pen(edge, 3), 20)


def _picture_room(rect: QRectF) -> QRectF:
    return QRectF(rect.x() + 16, rect.center().y() - _PICTURE / 2, _PICTURE, _PICTURE)


def _beside_picture(rect: QRectF, top: float, height: float) -> QRectF:
    return QRectF(rect.x() + _PICTURE + 32, rect.y() + top, rect.width() - _PICTURE - 46, height)


def _passage(painter: QPainter, rect: QRectF, words: str, colour: QColor = BONE, face: Face = Face.TEXT) -> None:
    """As much as there is room for. The card's hint has it all."""
    shown = words
    while words and paragraph_height(shown, rect.width(), TV_TEXT, face) > rect.height():
        words = words[:-8].rstrip()
        shown = f"{words}…"
    paragraph(painter, rect, shown, TV_TEXT, colour, face, LEFT)


def _scrawl(painter: QPainter, rect: QRectF, words: str, size: int = _SMALLEST_SCRAWL) -> None:
    """A player's own words: in marker if they are few, and otherwise in plain type."""
    if paragraph_height(words, rect.width(), _SMALLEST_SCRAWL, Face.MARKER) <= rect.height():
        paragraph(painter, rect, words, size, BONE, Face.MARKER, LEFT)
    else:
        _passage(painter, rect, words)


def paint_title(painter: QPainter, rect: QRectF, line: str) -> None:
    for drop, colour in ((8, INK), (4, PINK), (0, BONE)):
        text(painter, QRectF(4 + drop, drop, rect.width() - 16, 84), "Glimmerhold", 76, colour, Face.HEADING)
    tape = QRectF(6, 88, min(text_width(line, Face.MARKER, 30) + 36, rect.width() - 8), 44)
    box(painter, tape, faded(INK, 0.9), radius=12)
    text(painter, inset(tape, 16, 0), line, 30, SUN, Face.MARKER)


def paint_haul(painter: QPainter, rect: QRectF, stars: str, unlock: Unlock | None, wanted: str, prize: str) -> None:
    _ground(painter, rect)
    paint_star(painter, QRectF(14, rect.center().y() - 30, 60, 60), won=True)
    text(painter, QRectF(78, 0, 150, rect.height()), stars, 40, SUN, Face.HEADING)
    painter.setPen(pen(LINE))
    painter.drawLine(236, 16, 236, round(rect.height()) - 16)
    left = 340 if unlock else 256
    words = QRectF(left, rect.center().y() - 36, rect.width() - left - 12, 36)
    text(painter, words, wanted, 28, DIM)
    text(painter, words.translated(0, 35), prize, 28, BONE, Face.BOLD)
    if unlock:
        paint_unlock(painter, QRectF(246, 8, 86, rect.height() - 16), unlock)


def paint_host_card(painter: QPainter, rect: QRectF, host: Legend, is_open: bool, billing: str, twist: Twist) -> None:
    colour = DISTRICTS[host.local.key].colour
    _ground(painter, rect, colour if is_open else LINE)
    paint_host(painter, _picture_room(rect), host, is_open)
    text(painter, _beside_picture(rect, 10, 36), billing, 28, colour, Face.BOLD)
    text(painter, _beside_picture(rect, 43, 52), host.name, 42, BONE, Face.HEADING)
    text(painter, _beside_picture(rect, 94, 36), f"Twist: {twist}", 28, SUN, Face.BOLD)
    paragraph(painter, _beside_picture(rect, 130, rect.height() - 134), TWISTS[twist].effect, 28)


def paint_tasks(painter: QPainter, rect: QRectF, tasks: tuple[tuple[str, bool], ...]) -> None:
    _ground(painter, rect)
    top = rect.center().y() - _ROW * len(tasks) / 2
    for index, (task, won) in enumerate(tasks):
        y = top + index * _ROW
        paint_star(painter, QRectF(18, y + 2, 34, 34), won)
        text(painter, QRectF(62, y, rect.width() - 76, _ROW), task, 28, SUN if won else BONE)


def paint_place_card(painter: QPainter, rect: QRectF, place: Place, colour: QColor, billing: str, where: str) -> None:
    _ground(painter, rect, colour)
    _layout(painter, _picture_room(rect), place)
    line = _beside_picture(rect, 14, 38)
    paint_pin_icon(painter, QRectF(line.x(), line.y(), 38, 38), standing_of(place))
    text(painter, line.adjusted(46, 0, 0, 0), billing, 28, colour, Face.BOLD)
    _scrawl(painter, _beside_picture(rect, 52, rect.height() - 104), place.name, 52)
    text(painter, _beside_picture(rect, rect.height() - 52, 38), where, 28, DIM)


def _layout(painter: QPainter, rect: QRectF, place: Place) -> None:
    placed = [(cell, face) for cell, face in zip(place.cells, place.faces, strict=True) if cell]
    rows = [row for (row, _), _ in placed]
    columns = [column for (_, column), _ in placed]
    down = max(rows) - min(rows) + 1
    across = max(columns) - min(columns) + 1
    step = min(60, rect.width() / max(across, down))
    for ((row, column), face), stack in Counter(placed).items():
        x = rect.center().x() + (column - min(columns) - across / 2) * step
        y = rect.center().y() + (row - min(rows) - down / 2) * step
        for below in reversed(range(stack)):
            paint_row(painter, x + 3 * below, y + 3 * below, (face,), step * 0.86)


def paint_story_card(painter: QPainter, rect: QRectF, story: str, clip: str) -> None:
    _ground(painter, rect)
    room = rect.adjusted(22, 10, -18, -10)
    height = min(paragraph_height(clip, room.width(), TV_TEXT, Face.BOLD), 2 * _ROW) + 4
    _scrawl(painter, room.adjusted(0, 0, 0, -height), story)
    _passage(painter, room.adjusted(0, room.height() - height, 0, 0), clip, SUN, Face.BOLD)
