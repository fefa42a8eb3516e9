"""All that lies flat or far away: the sky, the mountains, the ground, the road and the water."""

from collections.abc import Sequence
from math import cos, radians, sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.ink import dashes, dot, glow, lit, oval, path_of, placed, shaded, shape, sparkle, stroke, through
from osrad_desktop.art.osrad.atlas.districts import DISTRICTS, Ward
from osrad_desktop.art.osrad.atlas.plan import (
    HEIGHT,
    RIVER,
    ROADS,
    SEA,
    SHORE,
    SQUARES,
    WALL,
    WIDTH,
    along,
    district_at,
)
from osrad_desktop.art.osrad.city.sky import CLOUDS, DRAGON
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, TEAL, VIOLET, faded, mix

NIGHT = QColor("#1d1c52")
_PAVING = QColor("#f2cf9f")
_DARK_PAVING = QColor("#625d9c")
_FOAM = QColor("#a9e6f2")
_SUNBURST = "".join(
    through([(0, 0), *((104 * cos(radians(turn)), 37 * sin(radians(turn))) for turn in (start, start + 15))]) + "Z"
    for start in range(0, 360, 30)
)
_SUN_AT = (1290, 196)
# Each range's colour, its foot, and its highest peak.
_RANGES = (("#c8628f", 262, 128), ("#8f4689", 292, 104), ("#573479", 330, 74))


def _wash(top: float, bottom: float, *colours: str) -> QLinearGradient:
    wash = QLinearGradient(0, top, 0, bottom)
    wash.setStops([(at / (len(colours) - 1), QColor(colour)) for at, colour in enumerate(colours)])
    return wash


def paint_heavens(painter: QPainter) -> None:
    painter.fillRect(QRectF(0, 0, WIDTH, 380), _wash(0, 250, "#1c1848", "#4a2a7c", "#c04a8c", "#ff8a72", "#ffc98a"))
    chance = Random(4)
    for number in range(70):
        x = chance.uniform(0, WIDTH)
        y = chance.uniform(0, 100)
        sparkle(painter, x, y, 2.4 if number % 9 else 6, faded(BONE, 1 - y / 120))
    for radius, opacity in ((170, 0.08), (122, 0.13), (88, 0.22), (62, 1)):
        dot(painter, *_SUN_AT, radius, faded(QColor("#ffeeb0"), opacity))
    for number, (x, y, size) in enumerate(
        ((130, 178, 1.7), (560, 150, 1.5), (800, 96, 1.1), (1400, 176, 1.3), (1760, 186, 1.6))
    ):
        with placed(painter, x, y, size):
            painter.scale(1, -1)
            shape(painter, CLOUDS[number % len(CLOUDS)], faded(QColor("#ffb79a"), 0.55), 0)
    for colour, foot, height in _RANGES:
        _mountains(painter, QColor(colour), foot, height, chance)
    with placed(painter, 540, 176, 1.6, -8):
        painter.scale(1, -1)
        shape(painter, DRAGON, QColor("#34205e"), 0)
    for x, y in ((1180, 140), (1204, 126), (1222, 148)):
        stroke(painter, f"M{x - 8} {y} Q{x - 3} {y - 5} {x} {y + 1} {x + 3} {y - 5} {x + 8} {y}", QColor("#4a2a6c"), 2)


def paint_fireworks(painter: QPainter) -> None:
    for x, y, radius, colour in (
        (690, 150, 52, TEAL),
        (836, 84, 62, SUN),
        (1150, 76, 58, PINK),
        (706, 52, 34, VIOLET),
    ):
        glow(painter, x, y, 1.5 * radius, colour, 0.4)
        for ray in range(16):
            with placed(painter, x, y, radius * (1 - 0.25 * (ray % 2)), ray * 22.5):
                shape(painter, "M.2 0 .8 -.04 .88 0 .8 .04 Z", lit(colour), 0)
                dot(painter, 1, 0, 0.04, BONE)


def _mountains(painter: QPainter, colour: QColor, foot: float, height: float, chance: Random) -> None:
    ridge = []
    for number, across in enumerate(range(-100, WIDTH + 200, 95)):
        # They part where the sun goes down, and the river comes through.
        room = min(1, 0.3 + abs(across - _SUN_AT[0]) / 420)
        rise = chance.uniform(0.7, 1) if number % 2 else chance.uniform(0.25, 0.45)
        ridge.append((across + chance.uniform(-24, 24), foot - height * rise * room))
    shape(painter, through([*ridge, (WIDTH + 200, 390), (-100, 390)]) + "Z", colour, 0)
    for before, (x, y), after in zip(ridge[::2], ridge[1::2], ridge[2::2], strict=False):
        facet = [(x, y), after if x < _SUN_AT[0] else before, (x + 10, y + height * 0.75), (x - 8, y + height * 0.3)]
        shape(painter, through(facet) + "Z", mix(colour, QColor("#ffb088"), 0.2), 0)


def paint_ground(painter: QPainter, wards: Sequence[Ward]) -> None:
    painter.fillPath(path_of(f"{WALL} L1940 850 -20 850 Z"), QColor("#2b2252"))
    for ward, (x, y) in zip(wards, SQUARES, strict=True):
        if ward.open:
            oval(painter, x, y - 6, 210, 108, mix(DISTRICTS[ward.key].ground, NIGHT, 0.45), 0)
    _water(painter)
    _reflections(painter, wards)
    for road in ROADS:
        stroke(painter, road, mix(INK, NIGHT, 0.4), 33)
    for road, ward in zip(ROADS, wards[1:], strict=True):
        paving = _PAVING if ward.open else _DARK_PAVING
        stroke(painter, road, paving, 27)
        dashes(painter, road, PINK if ward.open else shaded(paving), 4)
    for ward, (x, y) in zip(wards, SQUARES, strict=True):
        paving = mix(_PAVING, DISTRICTS[ward.key].colour, 0.25) if ward.open else _DARK_PAVING
        oval(painter, x, y - 4, 116, 42, shaded(paving, 0.45), 2)
        oval(painter, x, y - 9, 116, 42, paving, 2)
        with placed(painter, x, y - 9):
            shape(painter, _SUNBURST, shaded(paving, 0.13), 0)
        oval(painter, x, y - 9, 52, 19, lit(paving, 0.3), 0)


def _reflections(painter: QPainter, wards: Sequence[Ward]) -> None:
    """Of the lamps of open districts, under the quay."""
    chance = Random(5)
    for x, y in along(SHORE, 46):
        if wards[district_at(x, y)].open:
            for ripple in range(5):
                width = chance.uniform(10, 26) - 2 * ripple
                streak = QRectF(x - width / 2 + chance.uniform(-4, 4), y + 26 + 7 * ripple, width, 2.4)
                painter.fillRect(streak, faded(lit(SUN), 0.75 - 0.13 * ripple))


def _water(painter: QPainter) -> None:
    quay = QColor("#6f669f")
    water = _wash(300, HEIGHT, "#ffb996", "#d874ac", "#6f62bc", "#34489c", "#232468", "#15133a")
    stroke(painter, RIVER, INK, 15)
    stroke(painter, RIVER, lit(quay), 11)
    stroke(painter, SHORE, lit(quay), 14)
    painter.fillPath(path_of(f"{SHORE} L1940 850 -20 850 Z"), shaded(quay, 0.35))
    joint = shaded(quay, 0.65)
    for x, y in along(SHORE, 30):
        painter.fillRect(QRectF(x, y, 1.5, 20), joint)
    stroke(painter, SHORE, INK, 2)
    with placed(painter, 0, 18):
        painter.fillPath(path_of(SEA), water)
        stroke(painter, SHORE, faded(_FOAM, 0.6), 3)
    painter.fillPath(path_of(RIVER), water)
    chance = Random(2)
    ripples = list(
        along("M1276 320 C1280 360 1256 400 1252 446 1240 540 1080 560 1054 640 1030 710 1046 790 1050 850", 17)
    )
    ripples += [(chance.uniform(1520, WIDTH), chance.uniform(800, 850)) for _ in range(20)]
    ripples += [(chance.uniform(0, 130), chance.uniform(750, 850)) for _ in range(10)]
    for x, y in ripples:
        ripple = QRectF(x + chance.uniform(-22, 4), y, chance.uniform(10, 26), 2.4)
        painter.fillRect(ripple, faded(chance.choice((_FOAM, _FOAM, lit(SUN))), chance.uniform(0.3, 0.7)))
    glow(painter, 1274, 310, 70, lit(SUN), 0.5)
