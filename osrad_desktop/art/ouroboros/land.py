"""Ruins under the day's weather. The land is drawn 300 high, and as wide as it needs to be."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.draw import rounded
from osrad_desktop.art.ink import dot, glow, oval, placed, shape, slab, stroke, through
from osrad_desktop.art.theme import BONE, INK, SUN, faded, mix
from osrad_desktop.engine.ouroboros.state import Weather

GROUND = 262
FAIR = Weather(4, 5, 2)
_SKIES = (
    ("#1d2a5c", "#9fd4f0"),
    ("#26276b", "#6fb3e0"),
    ("#33246b", "#b08ae0"),
    ("#3d2470", "#f0629a"),
    ("#5a2266", "#ff8a63"),
    ("#7a2148", "#ffb443"),
)
_PINE = "M-4 0 -4 -22 -32 -20 -14 -50 -24 -50 0 -100 24 -50 14 -50 32 -20 4 -22 4 0 Z"
_RUINS = (
    "M-26 0 -22 -120 -30 -120 -30 -142 -18 -142 -18 -132 -6 -132 -6 -142 6 -142 10 -118 22 -104 26 0 Z",
    "M-64 0 -64 -84 -20 -104 30 -100 40 -84 64 -76 64 0 38 0 38 -44 C38 -92 -38 -92 -38 -44 L-38 0 Z",
    "M-44 0 -42 -86 -50 -94 -18 -94 -26 -86 -24 0 Z M8 0 10 -50 26 -62 28 0 Z",
    _PINE,
    "M-20 0 -18 -96 -26 -96 0 -156 26 -96 18 -96 20 -44 58 -44 62 0 Z",
)
_TREES = (
    _PINE,
    "M-9 0 -5 -48 C-56 -40 -54 -84 -32 -88 -32 -126 26 -128 30 -92 58 -84 50 -40 5 -48 L10 0 Z",
)
# The ranks of ruins or trees, back to front: how dark, how big, and how far apart.
_OPEN = ((0.12, 0.75, 130), (0.55, 1.05, 250))
_WOODED = ((0.05, 0.9, 34), (0.3, 1.3, 70), (0.6, 1.9, 190))


@contextmanager
def framed(painter: QPainter, rect: QRectF) -> Iterator[float]:
    """Gives the width of the land."""
    with rounded(painter, rect):
        painter.translate(rect.topLeft())
        painter.scale(scale := rect.height() / 300, scale)
        yield rect.width() / scale


def paint_land(painter: QPainter, width: float, weather: Weather, place: str, *, wooded: bool = False) -> None:
    chance = Random(crc32(place.encode()))
    gloom = max(0, weather.wet - 2) * 0.13
    top, low = (mix(QColor(colour), QColor("#3c4160"), gloom) for colour in _SKIES[weather.heat - 1])
    sky = QLinearGradient(0, 0, 0, 240)
    sky.setColorAt(0, top)
    sky.setColorAt(1, low)
    painter.fillRect(QRectF(0, 0, width, 300), sky)
    if weather.wet < 5:
        glow(painter, width * 0.84, 120, 170, SUN, 0.08 * weather.heat)
        dot(painter, width * 0.84, 120, 24 + 7 * weather.heat, mix(BONE, SUN, weather.heat / 9))
    for _ in range(int((weather.wet - 1) * width / 420)):
        with placed(painter, chance.uniform(0, width), chance.uniform(16, 100), chance.uniform(0.7, 1.4)):
            shape(painter, "M-80 12 Q-76 -12 -44 -8 -30 -38 6 -22 40 -34 50 -6 82 -8 84 12 Z", mix(top, low, 0.5), 0)
    chance.seed(crc32(place.encode()))
    peaks = [(x, chance.uniform(130, 200)) for x in range(-60, int(width) + 120, 95)]
    shape(painter, through([(-60, 300), *peaks, (width + 120, 300)]), mix(top, low, 0.42), 0)
    for depth, size, gap in _WOODED if wooded else _OPEN:
        for x in range(30, int(width) + 60, gap):
            with placed(painter, x + chance.uniform(-40, 40), GROUND, size * chance.uniform(0.8, 1.15)):
                shape(painter, chance.choice(_TREES if wooded else _RUINS), mix(top, INK, depth), 0)
    earth = mix(top, BONE, 0.6) if weather.heat == 1 else mix(top, INK, 0.75)
    slab(painter, 0, GROUND - 4, width, 44, earth, 0)
    for _ in range(int(width / 50)):
        oval(painter, chance.uniform(0, width), chance.uniform(268, 296), chance.uniform(8, 26), 3, faded(low, 0.22), 0)
    _air(painter, width, weather, chance)


def _air(painter: QPainter, width: float, weather: Weather, chance: Random) -> None:
    wind = 6 - weather.calm
    for _ in range(int(max(0, wind - 1) * width / 480)):
        with placed(painter, chance.uniform(0, width), chance.uniform(40, 220)):
            stroke(painter, "M-80 0 Q-30 8 20 0 C56 -6 46 -34 28 -20 M-50 14 10 14", faded(BONE, 0.4), 2.5)
    for _ in range(int(max(0, weather.wet - 3) * width / 18)):
        with placed(painter, chance.uniform(0, width), chance.uniform(0, 290), turn=-8 * wind):
            if weather.heat <= 2:
                dot(painter, 0, 0, chance.uniform(1.5, 3.5), faded(BONE, 0.85))
            else:
                stroke(painter, "M0 0 0 20", faded(BONE, 0.4), 1.6)
