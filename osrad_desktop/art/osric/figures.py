"""Combatants as figures over their name plates, the banners of their sides, and a blow that lands on one."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from osrad_desktop.art.controls import Look
from osrad_desktop.art.draw import CENTRE, RIGHT, TV_TEXT, box, inset, paragraph, paragraph_height, pen, text
from osrad_desktop.art.draw import text_width as width_of
from osrad_desktop.art.ink import dot, glow, oval, placed, shape, stroke, through, tube
from osrad_desktop.art.osric import emblems
from osrad_desktop.art.osric.emblems import paint_emblem
from osrad_desktop.art.people import bestiary
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, LINE, PANEL, SEATS, SUN, TEAL, Face, faded, font, mix

# How far up each point of a hem is cut, from right to left. Each side's flag has a shape of its own.
_HEMS = ((1, 0, 1), (0, 1, 0), (1, 0, 1, 0, 1, 0, 1), (1, 0, 0, 0, 1))
_NUMBERS = 44
_MOST_LINES = 3
_SIGHTS = "M0 -64 L0 -40 M0 64 L0 40 M-64 0 L-40 0 M64 0 L40 0"


class Standing(NamedTuple):
    """A combatant as they are seen. `health` is the share of their hit points that is left, if those are known."""

    name: str
    side: int
    look: bestiary.Look
    pose: bestiary.Pose
    hit_points: str
    health: float | None
    armour: str
    acted: bool
    acts: bool
    targeted: bool
    faces_left: bool


class Blow(NamedTuple):
    """What has just befallen somebody, and how far it is through landing."""

    words: str
    colour: QColor
    progress: float


def _shortenings(name: str) -> Iterator[str]:
    """It loses its middle, since its end may be all that tells it from another: first by words, then by letters."""
    yield name
    words = name.split()
    for kept in range(len(words) - 2, 0, -1):
        yield " ".join((*words[:kept], "…", words[-1]))
    for kept in range(len(name) // 2, 0, -1):
        yield f"{name[:kept]}…{name[-kept:]}"


def _lettered(name: str, width: float) -> tuple[str, float]:
    most = QFontMetricsF(font(Face.BOLD, TV_TEXT)).height() * (_MOST_LINES + 0.5)
    heights = ((kept, paragraph_height(kept, width, TV_TEXT, Face.BOLD)) for kept in _shortenings(name))
    return next((fit for fit in heights if fit[1] <= most), ("…", most))


def on_one_line(words: str, width: float) -> str:
    return next((kept for kept in _shortenings(words) if width_of(kept, Face.BOLD, TV_TEXT) <= width), "…")


def room_wanted(name: str) -> float:
    """The width in which a name goes on two lines."""
    return min(380, max(230, width_of(name, Face.BOLD, TV_TEXT) / 2 + 90))


def plate_of(cell: QRectF, name: str) -> QRectF:
    width = min(cell.width() - 8, 380, max(216, width_of(name, Face.BOLD, TV_TEXT) + 28))
    height = _lettered(name, width - 16)[1] + _NUMBERS + 4
    return QRectF(cell.center().x() - width / 2, cell.bottom() - height - 4, width, height)


def is_shortened(cell: QRectF, name: str) -> bool:
    return _lettered(name, plate_of(cell, name).width() - 16)[0] != name


def body_of(cell: QRectF, name: str) -> QRectF:
    foot = plate_of(cell, name).top() - 4
    size = min(cell.width() - 16, foot - cell.top())
    return QRectF(cell.center().x() - size / 2, foot - size, size, size)


def berth_of(cell: QRectF, name: str, faces_left: bool) -> QRectF:
    """The room at their back, where their dice lie."""
    body = body_of(cell, name)
    reach = min(cell.width() / 2 - 30, body.width() / 2 + 22) * (1 if faces_left else -1)
    return QRectF(body.center().x() + reach - 30, body.top(), 60, body.height())


def paint_combatant(painter: QPainter, rect: QRectF, look: Look, one: Standing, blow: Blow | None) -> None:
    body = body_of(rect, one.name)
    middle = body.center()
    colour = SEATS[one.side]
    if one.acts or look.lit or look.chosen:
        glow(painter, middle.x(), middle.y(), body.width() * 0.56, SUN if one.acts else BONE, 0.75)
    oval(painter, middle.x(), body.bottom() - 4, body.width() * 0.42, 13, mix(colour, INK, 0.35))
    reel = math.sin(blow.progress * math.pi) * (1 if one.faces_left else -1) if blow else 0
    bestiary.paint_figure(painter, body.translated(18 * reel, 0), one.look, one.pose, one.faces_left)
    _plate(painter, plate_of(rect, one.name), one)
    # The marks are on the side that they face, and their dice lie on the other.
    with placed(painter, middle.x(), middle.y()):
        x = min(rect.width() / 2 - 28, body.width() / 2 + 12) * (-1 if one.faces_left else 1)
        if one.targeted and not blow:
            _sights(painter, body.width() / 150)
        if one.acts:
            _mark(painter, x, 26 - body.height() / 2, emblems.SWORD, SUN)
        if one.acted:
            _mark(painter, x, body.height() / 2 - 26, emblems.TICK, BONE)
    if blow:
        _burst(painter, body, blow)


def _mark(painter: QPainter, x: float, y: float, outline: str, colour: QColor) -> None:
    dot(painter, x, y, 23, colour, 3)
    paint_emblem(painter, x, y, outline, INK, 0.85)


def _sights(painter: QPainter, scale: float) -> None:
    with placed(painter, 0, 0, scale):
        for colour, width in ((INK, 8), (BONE, 4)):
            box(painter, inset(QRectF(-56, -56, 112, 112), -width / 2), None, pen(colour, width), 60)
            stroke(painter, _SIGHTS, colour, width)


def _plate(painter: QPainter, plate: QRectF, one: Standing) -> None:
    fallen = one.pose is bestiary.Pose.FALLEN
    edge = pen(SUN, 5) if one.acts else pen(BONE, 5) if one.targeted else pen(LINE if fallen else SEATS[one.side])
    box(painter, plate, faded(INK, 0.92), edge, 12)
    room = plate.adjusted(8, 3, -8, -_NUMBERS)
    ink = SUN if one.acts else DIM if fallen or one.acted else BONE
    paragraph(painter, room, _lettered(one.name, room.width())[0], TV_TEXT, ink, Face.BOLD, CENTRE)
    line = QRectF(plate.x() + 8, plate.bottom() - _NUMBERS, plate.width() - 16, _NUMBERS - 8)
    armour = text(painter, inset(line, 4, 0), one.armour, TV_TEXT, BONE, Face.BOLD, RIGHT)
    paint_emblem(painter, line.right() - armour - 21, line.center().y(), emblems.SHIELD, TEAL, 0.72)
    bar = line.adjusted(0, 0, -armour - 40, 0)
    box(painter, bar, PANEL, radius=8)
    if one.health:
        box(painter, bar.adjusted(0, 0, (one.health - 1) * bar.width(), 0), mix(DANGER, INK, 0.5), radius=8)
    roomy = width_of(one.hit_points, Face.BOLD, TV_TEXT) + 36 <= bar.width()
    if roomy:
        paint_emblem(painter, bar.x() + 18, bar.center().y(), emblems.HEART, DIM if fallen else DANGER, 0.7)
    points = one.hit_points if roomy else one.hit_points.partition("/")[0]
    text(painter, bar.adjusted(34 * roomy, 0, 0, 0), points, TV_TEXT, BONE, Face.BOLD, CENTRE)


def paint_flag(painter: QPainter, rect: QRectF, side: int) -> None:
    hem = _HEMS[side]
    cut = rect.height() / 5
    edge = [(rect.right() - rect.width() * at / (len(hem) - 1), rect.bottom() - cut * up) for at, up in enumerate(hem)]
    shape(painter, through([(rect.left(), rect.top()), (rect.right(), rect.top()), *edge]) + " Z", SEATS[side])
    tube(painter, through([(rect.left() - 5, rect.top()), (rect.right() + 5, rect.top())]), BONE, 4)


def standard_width(name: str) -> float:
    return width_of(name, Face.HEADING, TV_TEXT) + 92


def paint_standard(painter: QPainter, rect: QRectF, look: Look, name: str, side: int, leads: bool) -> None:
    """A side's banner. That of the side whose turn it is has a bolt on it, and is in full colour."""
    colour = SEATS[side]
    ground = QRectF(30, 6, rect.width() - 30, 46)
    box(painter, ground, colour if leads else LINE if look.lit else faded(INK, 0.88), pen(INK, 2), 12)
    paint_flag(painter, QRectF(10, 6, 48, rect.height() - 9), side)
    if leads:
        paint_emblem(painter, 34, 30, emblems.BOLT, INK, 0.9)
    room = ground.adjusted(40, 0, -10, 0)
    text(painter, room, on_one_line(name, room.width()), TV_TEXT, INK if leads else colour, Face.HEADING, CENTRE)


def _burst(painter: QPainter, body: QRectF, blow: Blow) -> None:
    """It bursts in too large, and settles over their head."""
    swell = 1 + 0.35 * math.sin(blow.progress * math.pi)
    points = (
        (math.cos(step * math.pi / 11) * reach, math.sin(step * math.pi / 11) * reach * 0.62)
        for step, reach in enumerate((80, 62) * 11)
    )
    y = body.center().y() + (body.top() + 52 - body.center().y()) * blow.progress
    with placed(painter, body.center().x(), y, swell, turn=-8):
        shape(painter, through(points) + " Z", blow.colour, 4)
        text(painter, QRectF(-58, -30, 116, 60), blow.words, 50, INK, Face.HEADING, CENTRE)
