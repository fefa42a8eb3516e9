"""The sky at each hour of Daylight. It is drawn with x from the middle of the street and y up from the ground."""

from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.ink import dot, glow, placed, shape, sparkle, stroke
from osrad_desktop.art.theme import BONE, faded, mix


class Hour(NamedTuple):
    """`across` and `up` place the sun or moon, as shares of the view. `lamps` is the share of windows that are lit."""

    zenith: QColor
    middle: QColor
    horizon: QColor
    walls: QColor
    orb: QColor
    across: float
    up: float
    lamps: float
    stars: int = 0
    moon: bool = False


def _hour(colours: str, across: float, up: float, lamps: float, stars: int = 0, *, moon: bool = False) -> Hour:
    zenith, middle, horizon, walls, orb = map(QColor, colours.split())
    return Hour(zenith, middle, horizon, walls, orb, across, up, lamps, stars, moon)


HOURS = (
    _hour("#352f70 #b0608f #ffb088 #372a5a #ffdf9e", 0.30, 0.56, 0.12),
    _hour("#2c4f86 #c07f9c #ffd08a #27234f #ffe9a0", 0.40, 0.70, 0.04),
    _hour("#17606f #36a79b #f7e08e #1f3d55 #fff0a8", 0.54, 0.80, 0),
    _hour("#63357a #e8795c #ffd05e #4a2650 #fff0b0", 0.68, 0.68, 0.1),
    _hour("#3a2a6c #cf4f8a #ff9a70 #3a2256 #ffe7a3", 0.80, 0.53, 0.45),
    _hour("#1a1746 #5b3180 #ea5f7c #241a45 #ffa878", 0.88, 0.44, 0.65, 45),
    _hour("#0d0d26 #272a68 #5d55ac #16152f #f6efdf", 0.76, 0.7, 0.45, 90, moon=True),
)
CLOUDS = (
    "M-70 0 Q-68 9 -50 9 -44 22 -24 18 -12 34 10 26 22 25 26 16 44 20 50 8 74 9 78 0 Z",
    "M-100 0 Q-94 6 -62 6 -52 17 -30 13 -14 23 6 13 26 16 36 7 96 7 104 0 Z",
    "M-60 0 Q-56 8 -36 7 -28 18 -8 14 6 17 14 7 52 8 58 0 Z M-10 -9 Q-8 -4 4 -4 L84 -4 Q94 -4 96 -9 Z",
)
DRAGON = (
    "M-34 2 Q-20 -8 -6 -3 6 -6 13 2 L22 3 26 1 25 5 18 8 14 11 14 7 Q9 3 5 3 L9 15 0 27 Q-2 20 -10 21 -9 15 -17 14"
    " -9 9 -7 2 -20 -4 -34 2 Z"
)


def hour_of(daylight: int) -> Hour:
    return HOURS[max(0, min(daylight, len(HOURS) - 1))]


def paint_sky(painter: QPainter, view: QRectF, hour: Hour, seed: int) -> None:
    wash = QLinearGradient(0, view.height(), 0, 0)
    for at, colour in ((0, hour.zenith), (0.38, hour.middle), (0.68, hour.horizon)):
        wash.setColorAt(at, colour)
    painter.fillRect(view, wash)
    _stars(painter, view, hour, Random(seed))
    chance = Random(seed)
    _clouds(painter, view, hour, chance)
    _orb(painter, view.left() + hour.across * view.width(), hour.up * view.height(), hour)
    _fliers(painter, view, hour, chance)


def _stars(painter: QPainter, view: QRectF, hour: Hour, chance: Random) -> None:
    for number in range(round(hour.stars * min(1, view.width() * view.height() / 400_000))):
        x = chance.uniform(view.left(), view.right())
        up = chance.uniform(0.42, 1)
        if number % 11:
            dot(painter, x, up * view.height(), chance.uniform(0.5, 1.2), faded(BONE, up * 0.85))
        else:
            sparkle(painter, x, up * view.height(), chance.uniform(3, 5.5), faded(BONE, up))


def _orb(painter: QPainter, x: float, y: float, hour: Hour) -> None:
    radius = 28 if hour.moon else 72 - 56 * hour.up
    for ring, opacity in ((1.9, 0.07), (1.4, 0.12)):
        dot(painter, x, y, radius * ring, faded(hour.orb, opacity))
    glow(painter, x, y, radius * 3, hour.orb, 0.3)
    dot(painter, x, y, radius, hour.orb)
    if hour.moon:
        for across, up, size in ((-9, 8, 6), (10, -5, 7.5), (-7, -14, 4), (8, 15, 3)):
            dot(painter, x + across, y + up, size, mix(hour.orb, hour.horizon, 0.2))


def _clouds(painter: QPainter, view: QRectF, hour: Hour, chance: Random) -> None:
    count = max(3, round(view.width() * view.height() / 55_000))
    for number in range(count):
        x = view.left() + (number + chance.random()) * view.width() / count
        up = chance.uniform(0.52, 0.88)
        with placed(painter, x, up * view.height(), chance.uniform(0.65, 1.15), mirrored=chance.random() < 0.5):
            shape(painter, chance.choice(CLOUDS), faded(mix(hour.horizon, hour.middle, up - 0.4), 0.9 - 0.6 * up), 0)


def _fliers(painter: QPainter, view: QRectF, hour: Hour, chance: Random) -> None:
    colour = mix(hour.walls, hour.middle, 0.2)
    x, y = chance.uniform(0, 0.4) * view.width(), chance.uniform(0.72, 0.82) * view.height()
    if chance.random() < 0.4:
        with placed(painter, x, y):
            shape(painter, DRAGON, colour, 0)
    elif not hour.moon:
        for across, up in ((0, 0), (19, 9), (33, -4), (52, 13)):
            with placed(painter, x + across, y + up, chance.uniform(0.7, 1.1)):
                stroke(painter, "M-7 1 Q-3 5 0 0 3 5 7 1", colour, 1.5)
