"""The field of a fight: trodden ground under a ruined keep, at sunset. The picture is 730 units high."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from osrad_desktop.art.ink import dot, glow, oval, path_of, placed, shape, slab, stroke, through
from osrad_desktop.art.theme import BONE, DANGER, INK, PINK, SUN, faded, mix

_HEIGHT = 730
_HORIZON = 296
_HAZE = QColor("#a8447f")
_STONE = QColor("#43255e")
_TURF = QColor("#3d3560")
_DIRT = QColor("#8a566c")
_KEEP = (
    "M-210 0 L-210 -52 -190 -52 -190 -66 -172 -66 -172 -52 -150 -52 -150 -120 -160 -128 -160 -150 -142 -150 -142 -138 "
    "-126 -138 -126 -150 -108 -150 -108 -138 -92 -138 -92 -150 -76 -150 -76 -128 -86 -120 -86 -70 -44 -70 -44 -128 "
    "-54 -128 0 -196 54 -128 44 -128 44 -70 70 -70 84 -44 100 -56 112 -34 128 -40 128 -112 146 -128 156 -104 172 -110 "
    "186 -76 186 -34 226 -20 240 0 Z"
)


def paint_battlefield(painter: QPainter, rect: QRectF) -> None:
    scatter = Random(7)
    scale = rect.height() / _HEIGHT
    half = rect.width() / scale / 2 + 2
    with placed(painter, rect.center().x(), rect.top(), scale):
        _sky(painter, half, scatter)
        _ridge(painter, half, scatter, 96, _HAZE)
        _ridge(painter, half, scatter, 48, mix(_HAZE, _STONE, 0.55))
        _keep(painter)
        _woods(painter, half, scatter)
        _ground(painter, half, scatter)


def _sky(painter: QPainter, half: float, scatter: Random) -> None:
    dusk = QLinearGradient(0, 0, 0, _HORIZON)
    dusk.setStops([(0, QColor("#2b1650")), (0.42, QColor("#a53a86")), (0.72, QColor("#f2707a")), (1, SUN)])
    painter.fillRect(QRectF(-half, 0, 2 * half, _HORIZON + 2), dusk)
    glow(painter, 150, 222, 380, SUN, 0.5)
    dot(painter, 150, 222, 84, mix(SUN, BONE, 0.5))
    for _ in range(12):
        x = scatter.uniform(-half, half)
        y = scatter.uniform(120, 230)
        for step in range(3):
            oval(painter, x + 46 * step, y - 9 * (step % 2), 78, 10, faded(mix(PINK, BONE, 0.45), 0.3), 0)
    for _ in range(7):
        with placed(painter, scatter.uniform(-260, 260), scatter.uniform(124, 190), scatter.uniform(0.6, 1)):
            stroke(painter, "M-14 -4 Q-6 -9 0 0 6 -9 14 -4", _STONE, 3)


def _ridge(painter: QPainter, half: float, scatter: Random, height: float, colour: QColor) -> None:
    peaks = [(x, _HORIZON - height * scatter.uniform(0.3, 1)) for x in range(-int(half), int(half) + 130, 130)]
    shape(painter, through([(-half, _HORIZON), *peaks, (half, _HORIZON)]) + " Z", colour, 0)


def _keep(painter: QPainter) -> None:
    with placed(painter, -60, _HORIZON + 2):
        shape(painter, _KEEP, _STONE, 0)
        shape(painter, "M-24 0 L-24 -30 Q0 -62 24 -30 L24 0 Z", mix(DANGER, SUN, 0.4), 0)
        for x, y in ((-123, -108), (-5, -112), (150, -78), (-123, -62)):
            slab(painter, x, y, 10, 19, SUN, 0)


def _woods(painter: QPainter, half: float, scatter: Random) -> None:
    pine = "M0 -100 L18 -62 9 -62 28 -30 16 -30 36 4 -36 4 -16 -30 -28 -30 -9 -62 -18 -62 Z"
    for _ in range(90):
        x = scatter.uniform(-half, half)
        if abs(x) > 330:
            with placed(painter, x, _HORIZON, scatter.uniform(0.5, 1.1) * abs(x) / 760):
                shape(painter, pine, mix(_STONE, INK, scatter.uniform(0, 0.35)), 0)


def _ground(painter: QPainter, half: float, scatter: Random) -> None:
    turf = QLinearGradient(0, _HORIZON, 0, _HEIGHT)
    turf.setStops([(0, mix(_TURF, _HAZE, 0.4)), (0.4, _TURF), (1, mix(_TURF, INK, 0.5))])
    painter.fillRect(QRectF(-half, _HORIZON, 2 * half, _HEIGHT - _HORIZON), turf)
    road = f"M-84 {_HORIZON} Q-20 380 -330 450 -760 560 -560 730 L620 730 Q760 540 300 440 40 390 -36 {_HORIZON} Z"
    painter.fillPath(path_of(road), faded(_DIRT, 0.4))
    litter = sorted((scatter.uniform(_HORIZON + 12, _HEIGHT), scatter.uniform(-half, half)) for _ in range(130))
    for index, (y, x) in enumerate(litter):
        with placed(painter, x, y, 0.45 + (y - _HORIZON) / 420, mirrored=bool(index % 2)):
            _litter(painter, index)
    edge = QLinearGradient(0, _HEIGHT - 50, 0, _HEIGHT)
    edge.setStops([(0, faded(INK, 0)), (1, INK)])
    painter.fillRect(QRectF(-half, _HEIGHT - 50, 2 * half, 51), edge)


def _litter(painter: QPainter, index: int) -> None:
    """Grass and stones, and here and there a spent arrow."""
    if index % 17 == 0:
        stroke(painter, "M0 0 L12 -34 M12 -34 L20 -38 M12 -34 L9 -43 M10 -28 L18 -32", mix(_DIRT, BONE, 0.25), 2.5)
    elif index % 5 == 0:
        shape(painter, "M-16 0 L-11 -11 3 -14 14 -6 17 0 Z", mix(_TURF, BONE, 0.14), 0)
    else:
        stroke(painter, "M-5 0 L-10 -11 M0 0 L0 -16 M5 0 L11 -10", mix(_TURF, QColor("#4f9a86"), 0.4), 2.5)
