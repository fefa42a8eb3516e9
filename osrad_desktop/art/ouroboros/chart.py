"""The map, in ink on parchment. A cell is `CELL` big, and a room is drawn about (0, 0)."""

from math import cos, hypot, pi, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, RIGHT, box, elided, paragraph, paragraph_height, pen, rounded, saved, text
from osrad_desktop.art.ink import Point, dashes, dot, glow, placed, shape, stroke, through, within
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, Face, faded, mix
from osrad_desktop.engine.ouroboros.settings import Setting
from osrad_desktop.engine.ouroboros.state import Room

CELL = (256, 146)
PAPER = QColor("#e6d3a6")
_QUILL = QColor("#33231f")
_PENCIL = QColor("#66523f")
_STAIN = QColor("#9a6a34")
_HALF = (104, 52)
_FLOORS = {Setting.WOOD: QColor("#cfdca4"), Setting.RUINS: QColor("#e9e2b4"), Setting.CAVE: QColor("#eadfd0")}
_CORNERS: dict[Setting, tuple[Point, ...]] = {
    Setting.HALL: ((1, 1),),
    Setting.CELLAR: ((1, 0.85), (0.3, 0.85), (0.3, 1)),
    Setting.CRYPT: ((1, 0.65), (0.88, 0.65), (0.88, 1)),
    Setting.TOWER: ((1.03, 0.45), (0.84, 1)),
    Setting.TEMPLE: ((1.1, 0.12), (1.04, 0.55), (0.92, 0.7), (0.92, 1)),
}
_LENS = "M-3 -9 C7 -9 7 4 -3 4 -12 4 -12 -9 -3 -9 M3 3 9 9"
_SWORDS = "M-8 -8 8 8 M8 -8 -8 8 M-9 3 -3 9 M9 3 3 9"
_SACK = "M-4 -9 4 -9 2 -4 C13 3 9 9 0 9 -9 9 -13 3 -2 -4 Z"
_EYE = "M-10 0 Q0 -11 10 0 0 11 -10 0 Z M0 -1 0 1"


class Plot(NamedTuple):
    """All that the map's ground needs of a room, so that it is not painted again for a search or a name."""

    id: int
    setting: Setting
    cell: tuple[int, int]
    links: tuple[int, ...]
    visited: bool


def plot_of(room: Room) -> Plot:
    return Plot(room.id, room.setting, room.cell, room.links, room.visited)


def _walls(plot: Plot) -> list[Point]:
    chance = Random(plot.id)
    if quarter := _CORNERS.get(plot.setting):
        half = [*quarter, *((-x, y) for x, y in reversed(quarter))]
        corners = [*half, *((-x, -y) for x, y in half)]
    else:
        turns = [(step * pi / 11, chance.uniform(0.98, 1.1)) for step in range(22)]
        corners = [(_squared(cos(turn)) * reach, _squared(sin(turn)) * reach) for turn, reach in turns]
    return [(x * _HALF[0] + chance.uniform(-2, 2), y * _HALF[1] + chance.uniform(-2, 2)) for x, y in corners]


def _squared(along: float) -> float:
    """Makes a ring full enough to hold a name."""
    return float(abs(along) ** 0.55) * (1 if along > 0 else -1)


def _surround(painter: QPainter, plot: Plot) -> None:
    """Hatched rock round a room, or trees and tufts round open ground."""
    chance = Random(plot.id)
    walls = _walls(plot)
    marks = []
    for (x, y), (to_x, to_y) in zip(walls, [*walls[1:], walls[0]], strict=True):
        steps = max(1, round(hypot(to_x - x, to_y - y) / 15))
        marks += [(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps) for step in range(steps)]
    for x, y in marks:
        with placed(painter, x * 1.07, y * 1.15, 1, chance.uniform(0, 180) if plot.setting.indoors else 0):
            if plot.setting.indoors:
                stroke(painter, "M-7 -5 7 -5 M-8 0 8 0 M-6 5 7 5", faded(_QUILL, 0.75), 1.4)
            elif plot.setting is Setting.WOOD:
                dot(painter, 0, 0, chance.uniform(6, 11), QColor("#8fa865"), 1.5)
            elif chance.random() < 0.5:
                stroke(painter, "M-6 3 -8 -4 M0 3 0 -7 M6 3 8 -4", _PENCIL, 1.5)


def _middle(plot: Plot, left: float) -> Point:
    return (plot.cell[0] - left + 0.5) * CELL[0], (plot.cell[1] + 0.5) * CELL[1]


def _way(painter: QPainter, one: Plot, other: Plot, left: float) -> None:
    """A long one bows, so that it is not taken for the links of the rooms that it passes."""
    x, y = _middle(one, left)
    to_x, to_y = _middle(other, left)
    long = max(abs(one.cell[0] - other.cell[0]), abs(one.cell[1] - other.cell[1])) > 1
    bow = (8 if not long else 150 if y == to_y else 260) / hypot(to_x - x, to_y - y)
    line = f"M{x} {y} Q{(x + to_x) / 2 + (to_y - y) * bow:.0f} {(y + to_y) / 2 - (to_x - x) * bow:.0f} {to_x} {to_y}"
    if one.visited and other.visited:
        stroke(painter, line, _QUILL, 30)
        stroke(painter, line, mix(PAPER, BONE, 0.8), 21)
        dashes(painter, line, _STAIN, 2.5)
    else:
        dashes(painter, line, _PENCIL, 4)


def _floor(painter: QPainter, plot: Plot) -> None:
    walls = through(_walls(plot)) + " Z"
    if not plot.visited:
        shape(painter, walls, mix(PAPER, BONE, 0.25), 0)
        dashes(painter, walls, _PENCIL, 3)
        return
    shape(painter, walls, _FLOORS.get(plot.setting, BONE), 0)
    if plot.setting in _CORNERS:
        with within(painter, walls):
            lines = [f"M{at} -60 {at} 60 M-120 {at} 120 {at}" for at in range(-104, 105, 26)]
            stroke(painter, " ".join(lines), faded(_STAIN, 0.2), 1.2)
    stroke(painter, walls, _QUILL, 5 if plot.setting.indoors else 2.5)


def _ground(painter: QPainter, plots: tuple[Plot, ...], left: float, columns: float) -> list[Plot]:
    """All that lies under the rooms. Gives those that are in sight."""
    seen = [plot for plot in plots if left - 1 <= plot.cell[0] <= left + columns]
    for plot in seen:
        if plot.visited:
            with placed(painter, *_middle(plot, left)):
                _surround(painter, plot)
    by_id = {plot.id: plot for plot in plots}
    for plot in plots:
        for link in plot.links:
            if link > plot.id and link in by_id:
                _way(painter, plot, by_id[link], left)
    return seen


def _parchment(painter: QPainter, rect: QRectF) -> None:
    chance = Random(12)
    painter.fillRect(rect, PAPER)
    for _ in range(14):
        spot = chance.uniform(0, rect.width()), chance.uniform(0, rect.height())
        glow(painter, *spot, chance.uniform(0.1, 0.4) * rect.height(), _STAIN, 0.13)
    for width in (44, 26, 12):
        box(painter, rect, None, pen(faded(_STAIN, 0.1), width * rect.height() / 600), 4)


def _party_pin(painter: QPainter) -> None:
    shape(painter, "M0 0 C-34 -34 -18 -52 0 -52 18 -52 34 -34 0 0 Z", PINK, 3)
    dot(painter, 0, -33, 8, BONE, 2.5)


def paint_chart(painter: QPainter, rect: QRectF, plots: tuple[Plot, ...], left: int, grid: QRectF) -> None:
    """The whole sheet but its rooms, which are tokens. `grid` is where the cells are, in the design's units."""
    painter.scale(rect.width() / 1920, rect.height() / 730)
    painter.fillRect(QRectF(0, 0, 1920, 730), INK)
    sheet = QRectF(12, 112, 1896, 618)
    with rounded(painter, sheet, 12):
        painter.translate(sheet.topLeft())
        _parchment(painter, QRectF(0, 0, sheet.width(), sheet.height()))
        stroke(painter, "M632 0 628 618 M1262 0 1266 618 M0 312 1896 306", faded(_STAIN, 0.16), 3)
        with placed(painter, 1790, 520):
            painter.setOpacity(0.45)
            stroke(painter, "M0 -44 C58 -44 58 44 0 44 -58 44 -58 -44 0 -44", _PENCIL, 3)
            shape(painter, "M0 -78 11 -11 62 0 11 11 0 62 -11 11 -62 0 -11 -11 Z", BONE, 2)
            shape(painter, "M0 -78 11 -11 0 0 Z M62 0 11 11 0 0 Z M0 62 -11 11 0 0 Z M-62 0 -11 -11 0 0 Z", _QUILL, 0)
        painter.translate(grid.topLeft() - sheet.topLeft())
        _ground(painter, plots, left, grid.width() / CELL[0])


def paint_name(painter: QPainter, rect: QRectF, name: str, colour: QColor, align: Qt.AlignmentFlag) -> None:
    """By hand if there is room, and otherwise in plain letters. It is cut short rather than made too small."""
    if paragraph_height(name, rect.width(), 28, Face.MARKER) <= rect.height():
        paragraph(painter, rect, name, 28, colour, Face.MARKER, align)
        return
    length = rect.width() * 4
    while paragraph_height(name, rect.width(), 26) > rect.height():
        name = elided(name, length, 26)
        length -= 14
    paragraph(painter, rect, name, 26, colour, align=align)


def paint_room(painter: QPainter, rect: QRectF, look: Look, room: Room, here: bool) -> None:
    plot = plot_of(room)
    painter.translate(rect.center())
    if look.chosen or look.lit:
        walls = through(_walls(plot)) + " Z"
        stroke(painter, walls, INK, 21 if look.chosen else 10)
        stroke(painter, walls, SUN, 15 if look.chosen else 6)
    _floor(painter, plot)
    paint_name(painter, QRectF(-100, -53, 200, 104), room.name, _QUILL if room.visited else _PENCIL, CENTRE)
    marks = ((_LENS, room.searches), (_EYE, room.met), (_SACK, room.items), (_SWORDS, room.foes))
    for index, mark in enumerate(mark for mark, earned in marks if earned):
        with placed(painter, 84 - 35 * index, 56):
            dot(painter, 0, 0, 16, _QUILL)
            stroke(painter, mark, SUN, 2.4)
    if here:
        with placed(painter, -102, -24, 0.9):
            _party_pin(painter)


def paint_blank(painter: QPainter, rect: QRectF, look: Look) -> None:
    """A cell where a room can be drawn."""
    with placed(painter, rect.center().x(), rect.center().y()):
        stroke(painter, "M-10 0 10 0 M0 -10 0 10", _QUILL if look.lit else faded(_PENCIL, 0.4), 3)
        if look.lit:
            dashes(painter, "M-100 -48 100 -48 100 48 -100 48 Z", _PENCIL, 3)


def paint_small_chart(painter: QPainter, rect: QRectF, look: Look, plots: tuple[Plot, ...], here: Plot) -> None:
    """The rooms round the party, without their names. The look's label is the region's."""
    sheet = rect.adjusted(0, 0, 0, -46)
    with rounded(painter, rect, 14):
        _parchment(painter, rect)
        with saved(painter):
            near = [plot.cell for plot in plots if abs(plot.cell[0] - here.cell[0]) <= 2]
            rows = [row for _, row in near]
            tall = max(3, max(rows) - min(rows) + 1.2)
            painter.scale(scale := sheet.height() / (tall * CELL[1]), scale)
            painter.translate(0, (tall - max(rows) - min(rows) - 1) * CELL[1] / 2)
            columns = sheet.width() / scale / CELL[0]
            middle = (min(near)[0] + max(near)[0]) / 2
            left = (here.cell[0] + 2 * middle) / 3 + 0.5 - columns / 2
            for plot in _ground(painter, plots, left, columns):
                with placed(painter, *_middle(plot, left)):
                    _floor(painter, plot)
            with placed(painter, *_middle(here, left), 1.7):
                painter.translate(0, 12)
                _party_pin(painter)
        foot = QRectF(0, sheet.height(), rect.width(), 46)
        painter.fillRect(foot, _QUILL)
    words = foot.adjusted(16, 0, -16, 0)
    taken = text(painter, words, f"Map  {look.key}", 26, SUN, Face.BOLD, RIGHT)
    text(painter, words.adjusted(0, 0, -taken - 14, 0), look.label, 28, BONE, Face.MARKER)
    box(painter, rect, None, pen(SUN if look.lit else INK, 4), 14)
