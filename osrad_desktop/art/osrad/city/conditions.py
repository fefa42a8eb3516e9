"""What each Condition adds to the drawing of a feature."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import (
    dashes,
    dot,
    glow,
    lit,
    oval,
    path_of,
    placed,
    shaded,
    shape,
    slab,
    sparkle,
    stroke,
    through,
    tube,
    within,
)
from osrad_desktop.art.osrad.city.guards import paint_sentry
from osrad_desktop.art.osrad.city.materials import along, flame
from osrad_desktop.art.osrad.city.ride import Drawing
from osrad_desktop.art.pigments import SANDSTONE, SLATE, STONE, WATER, WOOD
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, TEAL, faded
from osrad_desktop.engine.osrad.features import Condition

_BUTTER = QColor("#ffe680")
_FEATHER = QColor("#b4b9d6")
_DEEP_MARBLE = QColor("#1f7480")
_DROP = "M0 6 Q-6 -3 0 -4 6 -3 0 6 Z"


def _coat(painter: QPainter, drawing: Drawing, colour: QColor, drips: tuple[int, ...]) -> None:
    edge = drawing.top
    runs = ""
    for number, length in enumerate(drips):
        x, y = along(edge, (number + 0.6) / (len(drips) + 0.2))
        runs += through([(x, y - 2), (x, y - length)])
    tube(painter, through((x, y - 2) for x, y in edge) + runs, colour, 4.5, 1.3)


def _wet(painter: QPainter, drawing: Drawing) -> None:
    _coat(painter, drawing, WATER, (7, 12, 6))
    for share, up in ((0.1, 20), (0.3, 36), (0.5, 16), (0.72, 30), (0.92, 18)):
        x, y = along(drawing.top, share)
        with placed(painter, x, min(y + up, 152)):
            shape(painter, _DROP, lit(WATER), 1.2)
    with placed(painter, *drawing.floor):
        shape(painter, "M-40 0 Q-38 7 -20 6 -4 10 10 6 22 6 23 0 Z", WATER, 1.6)
        stroke(painter, "M-26 3 -14 3 M-4 4 8 4 M-6 12 -11 19 M0 13 0 23 M6 12 11 19", lit(WATER, 0.7), 2)


def _gravel(painter: QPainter, drawing: Drawing) -> None:
    chance = Random(drawing.body)
    x, y = drawing.floor
    heap = [(x + across - row * 4, y + row * 6) for row in (2, 1, 0) for across in range(-22 + row * 12, 22, 9)]
    body = path_of(drawing.body)
    strewn = []
    for number in range(12):
        across, up = along(drawing.top, (number + chance.random()) / 12)
        # Stones cannot lie on a rail: they fall to whatever is under it.
        while up > 0 and not body.contains(QPointF(across, up - 3)):
            up -= 2
        strewn.append((across, up))
    for x, y in strewn + heap:
        with placed(painter, x, y + 2.5, chance.uniform(0.8, 1.3), chance.uniform(0, 360)):
            shape(painter, "M-4 -2 -3 3 2 4 5 0 2 -3 Z", chance.choice((SANDSTONE, lit(STONE), lit(SANDSTONE))), 1.3)


def _guard(painter: QPainter, drawing: Drawing) -> None:
    with placed(painter, *drawing.floor):
        paint_sentry(painter)


def _pigeon(painter: QPainter) -> None:
    stroke(painter, "M-1 0 -1 6 M3 0 3 6", DANGER, 1.6)
    shape(painter, "M-16 9 -5 15 2 16 Q2 26 9 24 13 22 11 16 13 4 0 4 -8 5 -16 9 Z", _FEATHER, 1.6)
    shape(painter, "M-9 10 Q-2 16 3 12 0 5 -9 10 Z", SLATE, 0)
    shape(painter, "M11 22 17 19 11 18 Z", SUN, 0.8)
    stroke(painter, "M5 16 10 15", TEAL, 2.4)
    dot(painter, 8, 21, 1.2, INK)


def _pigeons(painter: QPainter, drawing: Drawing) -> None:
    for share in (0.08, 0.26, 0.58, 0.94):
        with placed(painter, *along(drawing.top, share)):
            shape(painter, "M-5 0 5 0 4 -6 Q2 -8 1 -5 L0 -13 Q-3 -16 -3 -6 Z", BONE, 1)
    perches = (along(drawing.top, 0.4), along(drawing.top, 0.82), drawing.floor)
    for number, (x, y) in enumerate(perches):
        with placed(painter, x, y, 1.05, -25 if number == 2 else 0, mirrored=number == 1):
            _pigeon(painter)


def _cracked(painter: QPainter, drawing: Drawing) -> None:
    bounds = path_of(drawing.body).boundingRect()
    split = "M0 40 -4 20 5 10 -3 0 6 -10 -2 -22 5 -36 -3 -52 4 -70 M6 -10 17 -15 20 -26 M-2 -22 -14 -29 M5 10 18 16"
    with within(painter, drawing.body):
        for number, share in enumerate((0.16, 0.5, 0.84)):
            x = bounds.left() + share * bounds.width()
            with placed(painter, x, bounds.center().y(), 1.1, mirrored=number == 1):
                with placed(painter, 2, -1):
                    stroke(painter, split, faded(BONE, 0.7), 2.4)
                stroke(painter, split, INK, 3.2)
    for share in (0.3, 0.7):
        with placed(painter, *along(drawing.top, share)):
            shape(painter, "M-7 1 7 1 2 -4 3 -9 -3 -5 Z", INK, 0)
    with placed(painter, *drawing.floor):
        shape(painter, "M-20 0 -16 14 -4 8 -2 0 Z M1 0 6 17 18 7 19 0 Z", lit(STONE), 2)
        stroke(painter, "M6 16 9 9 6 5 9 1", INK, 1.5)


def _secret_line(painter: QPainter, drawing: Drawing) -> None:
    x, y = drawing.floor
    edge = [point for point in drawing.top if point[0] < x - 10 and point[1] > y + 12] or drawing.top
    line = through((across, up + 12) for across, up in edge) + f"Q{x} {edge[-1][1] + 16} {x} {y + 16}"
    stroke(painter, line, faded(INK, 0.55), 7)
    dashes(painter, line, lit(TEAL, 0.5), 3)
    with placed(painter, x, y + 4):
        glow(painter, 0, 6, 26, TEAL, 0.6)
        shape(painter, "M0 0 10 17 0 13 -10 17 Z", lit(TEAL, 0.5), 1.6)
    sparkle(painter, edge[0][0], edge[0][1] + 12, 11, lit(TEAL, 0.5))


def _swept(painter: QPainter, drawing: Drawing) -> None:
    with placed(painter, *drawing.floor):
        with placed(painter, 4, 0, turn=9):
            tube(painter, "M0 22 0 76", WOOD, 3, 1.6)
            shape(painter, "M-13 0 Q-10 18 -4 27 L4 27 Q10 18 13 0 Z", SUN, 2)
            stroke(painter, "M-6 1 -4 12 M0 1 0 13 M6 1 4 12", WOOD, 1.4)
            stroke(painter, "M-6 20 6 20", PINK, 3)
        stroke(painter, "M-15 5 Q-32 4 -30 13 -26 18 -22 13 M-14 22 Q-24 22 -24 30", BONE, 1.8)
    for share in (0.25, 0.7):
        x, y = along(drawing.top, share)
        sparkle(painter, x, y + 10, 7)


def _buttery(painter: QPainter, drawing: Drawing) -> None:
    stroke(painter, through(drawing.top), faded(_BUTTER, 0.22), 18)
    _coat(painter, drawing, _BUTTER, ())
    for share, size in ((0.12, 8), (0.45, 13), (0.85, 9)):
        x, y = along(drawing.top, share)
        sparkle(painter, x, y + 4, size)
    with placed(painter, *drawing.floor):
        oval(painter, 0, 3, 20, 3.5, BONE, 1.6)
        shape(painter, "M-13 5 -13 16 -7 21 13 21 13 9 8 5 Z", _BUTTER, 1.8)
        stroke(painter, "M-12 16 8 16 8 6 M8 16 12 20", shaded(_BUTTER), 1.2)


def _waxed(painter: QPainter, drawing: Drawing) -> None:
    _coat(painter, drawing, PINK, (9, 16, 7, 13, 8))
    with placed(painter, *drawing.floor):
        for x, height in ((-8, 26), (8, 15)):
            slab(painter, x - 6, 0, 12, height, PINK, 2)
            stroke(painter, f"M{x - 3} {height - 8} {x - 3} {height - 3} {x + 3} {height - 3}", lit(PINK, 0.6), 2.5)
            flame(painter, x, height + 1, 0.65)


def _marble(painter: QPainter, drawing: Drawing) -> None:
    chance = Random(drawing.body)
    shape(painter, drawing.body, faded(_DEEP_MARBLE, 0.85), 0)
    with within(painter, drawing.body):
        for number, x in enumerate(range(-80, 250, 24)):
            vein = through((x + y * 0.8 + chance.uniform(-9, 9), y) for y in range(-4, 125, 13))
            stroke(painter, vein, *((SUN, 1.8) if number % 2 else (faded(BONE, 0.5), 1)))
    stroke(painter, drawing.body)
    _coat(painter, drawing, SUN, ())
    with placed(painter, *drawing.floor):
        shape(painter, "M-12 0 -13 26 0 36 13 26 12 0 Z", _DEEP_MARBLE)
        stroke(painter, "M0 6 0 28 M0 27 7 22 0 17 7 9 M0 17 -6 22", SUN, 2)


MARKS: dict[Condition, Callable[[QPainter, Drawing], None]] = {
    Condition.WET: _wet,
    Condition.GRAVEL: _gravel,
    Condition.GUARD_PATROL: _guard,
    Condition.PIGEONS: _pigeons,
    Condition.CRACKED: _cracked,
    Condition.SECRET_LINE: _secret_line,
    Condition.SWEPT: _swept,
    Condition.BUTTERY: _buttery,
    Condition.WAXED: _waxed,
    Condition.DWARVEN_MARBLE: _marble,
}
