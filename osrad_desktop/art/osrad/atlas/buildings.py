"""What the city is built of, seen from above and a little to the right. Each stands on (x, y), with y down."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art.ink import dot, lit, oval, placed, shaded, shape, slab, stroke, through, within
from osrad_desktop.art.pigments import LEAF, TIMBER
from osrad_desktop.art.theme import BONE, INK, PINK, SUN, mix

LINE = 1.5
LAMP = QColor("#ffe27a")
_WINDOW = "M-2.6 4 -2.6 -2 Q0 -7 2.6 -2 L2.6 4 Z"
# Each is as wide as its tower, from -1 to 1.
_CONE = "M-1.3 0 Q-.3 -1 0 -2.7 .3 -1 1.3 0 0 .6 -1.3 0 Z"
_HAT = "M-1.5 0 Q-.4 -.7 -.2 -2.3 .3 -3.4 1.1 -2.6 .4 -2.7 .45 -2 .6 -.7 1.5 0 0 .7 -1.5 0 Z"
_ONION = "M-1 0 C-1.8 -1.3 -.2 -1.5 0 -2.6 .2 -1.5 1.8 -1.3 1 0 Q0 .5 -1 0 Z"
_DOME = "M-1.08 0 C-1.08 -1.5 1.08 -1.5 1.08 0 Q0 .45 -1.08 0 Z"
_MERLONS = (
    "M-1.2 .1 -1.2 -.8 -.75 -.7 -.75 -.35 -.3 -.3 -.3 -.62 .3 -.62 .3 -.3 .75 -.35 .75 -.7 1.2 -.8 1.2 .1"
    " Q0 .65 -1.2 .1 Z"
)


class Cap(Enum):
    CONE = _CONE
    HAT = _HAT
    ONION = _ONION
    DOME = _DOME
    MERLONS = _MERLONS


class Coat(NamedTuple):
    """`lamps` is how many windows in four are lit."""

    walls: QColor
    roofs: QColor
    lamps: int


class Form(Enum):
    GABLED = auto()
    TALL = auto()
    LONG = auto()
    TIMBERED = auto()
    TURRET = auto()
    TREE = auto()
    PINE = auto()
    TENT = auto()
    STONES = auto()
    CHIMNEY = auto()


def polygon(painter: QPainter, fill: QColor, *points: tuple[float, float], edge: float = LINE) -> None:
    shape(painter, through(points) + "Z", fill, edge)


def windows(painter: QPainter, coat: Coat, width: float, height: float, lowest: float = 9) -> None:
    across = max(1, int(width // 12))
    for storey, up in enumerate(range(int(lowest), int(height) - 3, 15)):
        for bay in range(across):
            burning = (3 * bay + storey) % 4 < coat.lamps
            x = width * ((bay + 0.5) / across - 0.5) * 0.88
            painter.translate(x, -up)
            shape(painter, _WINDOW, LAMP if burning else shaded(coat.walls, 0.75), 0.9 if burning else 0)
            painter.translate(-x, up)


def gabled(painter: QPainter, coat: Coat, x: float, y: float, width: float, height: float, depth: float = 16) -> None:
    half = width / 2
    peak = height + width * 0.62
    back = depth * 0.6
    with placed(painter, x, y):
        side = (half, 0), (half + depth, -back), (half + depth, -height - back), (half, -height)
        polygon(painter, shaded(coat.walls, 0.48), *side)
        polygon(painter, coat.walls, (-half, 0), (half, 0), (half, -height), (0, -peak), (-half, -height))
        windows(painter, coat, width, height + 2)
        dot(painter, 0, -height - width * 0.2, 2.4, LAMP if coat.lamps else shaded(coat.walls, 0.75))
        eave = 3 - height
        left = (0, -peak - 3), (-half - 4, eave - 1), (-half, eave + 1), (0, 2 - peak)
        polygon(painter, lit(coat.roofs, 0.25), *left)
        slope = (0, -peak - 3), (depth, -peak - back - 3), (half + depth + 3, eave - back), (half + 3, eave)
        polygon(painter, coat.roofs, *slope, (0, 2 - peak))
        stroke(painter, through([(3, -peak - 1), (depth - 1, -peak - back + 1)]), lit(coat.roofs, 0.5), 2)


def hall(painter: QPainter, coat: Coat, x: float, y: float, width: float, height: float, roof: float = 20) -> None:
    """With its eaves to the street."""
    half = width / 2
    ridge = -height - roof
    with placed(painter, x, y):
        end = (half, 0), (half + 14, -8), (half + 14, -height - 8), (half + 7, ridge), (half, -height)
        polygon(painter, shaded(coat.walls, 0.48), *end)
        slab(painter, -half, -height, width, height, coat.walls, LINE)
        slab(painter, -half, -height, width, 5, shaded(coat.walls), 0)
        windows(painter, coat, width, height - 2)
        slab(painter, 10 - half, ridge - 7, 6, 10, shaded(coat.walls, 0.2), LINE)
        polygon(
            painter, coat.roofs, (-half - 3, 1 - height), (half + 1, 1 - height), (half + 8, ridge), (4 - half, ridge)
        )
        for share, tone in ((0.86, lit(coat.roofs)), (0.55, shaded(coat.roofs, 0.2)), (0.27, shaded(coat.roofs, 0.2))):
            up = -height - roof * share
            stroke(painter, through([(7 * share - half, up), (half + 7 * share - 2, up)]), tone, LINE)


def tower(painter: QPainter, coat: Coat, x: float, y: float, radius: float, height: float, cap: Cap) -> None:
    with placed(painter, x, y):
        shaft = f"M{-radius} {-height} {-radius} 0 Q0 {radius * 0.6} {radius} 0 L{radius} {-height} Z"
        shape(painter, shaft, coat.walls, 0)
        shadow = f"M{radius * 0.3} {-height} {radius * 0.3} {radius * 0.27} {radius} 0 {radius} {-height} Z"
        shape(painter, shadow, shaded(coat.walls, 0.42), 0)
        slab(painter, -radius, -height, 2 * radius, radius * 0.2 + 6, shaded(coat.walls, 0.42), 0)
        stroke(painter, shaft, INK, LINE)
        windows(painter, coat, radius * 1.5, height - 8, max(9, height - 46))
        with placed(painter, 0, -height, radius):
            colour = coat.walls if cap is Cap.MERLONS else coat.roofs
            if cap is Cap.MERLONS:
                oval(painter, 0, -0.62, 1.15, 0.4, shaded(colour, 0.55), LINE / radius)
            shape(painter, cap.value, colour, 0)
            with within(painter, cap.value):
                shape(painter, "M0 -4 Q.1 -1 .5 1 L2 1 2 -4 Z", shaded(colour, 0.32), 0)
                shape(painter, "M0 -2.7 Q-.5 -1 -.5 1 L-.85 1 Q-.85 -1 0 -2.7 Z", lit(colour, 0.3), 0)
            stroke(painter, cap.value, INK, LINE / radius)


def pennant(painter: QPainter, x: float, y: float, colour: QColor = PINK) -> None:
    with placed(painter, x, y):
        stroke(painter, "M0 2 0 -20", INK, 2)
        shape(painter, "M0 -20 Q8 -23 13 -18 17 -15 24 -17 17 -9 10 -11 5 -12 0 -9 Z", colour, LINE)


def tree(painter: QPainter, x: float, y: float, colour: QColor = LEAF, size: float = 1) -> None:
    crown = "M-10 -9 Q-21 -12 -15 -22 -16 -33 -5 -33 3 -42 10 -32 21 -30 16 -20 20 -9 8 -9 0 -5 -10 -9 Z"
    with placed(painter, x, y, size):
        slab(painter, -2.5, -10, 5, 10, TIMBER, LINE / size)
        shape(painter, crown, shaded(colour, 0.3), LINE / size)
        shape(painter, "M-14 -22 Q-15 -32 -5 -32 3 -40 9 -31 12 -21 2 -20 -6 -12 -14 -22 Z", colour, 0)
        oval(painter, -4, -28, 5, 3, lit(colour, 0.35), 0)


def pine(painter: QPainter, colour: QColor) -> None:
    shape(painter, "M0 -46 9 -30 5 -30 13 -15 8 -15 15 -1 -15 -1 -8 -15 -13 -15 -5 -30 -9 -30 Z", colour, LINE)
    shape(painter, "M0 -44 8 -31 4 -31 12 -16 7 -16 14 -2 3 -2 Z", shaded(colour, 0.35), 0)


def tent(painter: QPainter, coat: Coat, x: float, y: float, size: float = 1) -> None:
    canvas = "M-22 -13 Q-6 -22 0 -38 6 -22 22 -13 0 -4 -22 -13 Z"
    with placed(painter, x, y, size):
        shape(painter, "M-18 -13 -19 0 Q0 7 19 0 L18 -13 Z", shaded(coat.roofs, 0.35), LINE / size)
        shape(painter, "M-6 3 0 -11 6 3 Z", LAMP if coat.lamps else INK, LINE / size)
        shape(painter, canvas, coat.roofs, 0)
        shape(painter, "M0 -38 Q-5 -20 -15 -10.5 L-6 -9 Z M0 -38 Q5 -20 15 -10.5 L6 -9 Z", BONE, 0)
        stroke(painter, canvas, INK, LINE / size)


def block(painter: QPainter, colour: QColor, x: float, y: float, width: float, height: float) -> None:
    with placed(painter, x, y - height):
        half = width / 2
        polygon(painter, shaded(colour, 0.45), (half, 0), (half + 9, -6), (half + 9, height - 6), (half, height))
        polygon(painter, lit(colour, 0.45), (-half, 0), (9 - half, -6), (half + 9, -6), (half, 0))
        slab(painter, -half, 0, width, height, colour, LINE)


def paint_form(painter: QPainter, form: Form, coat: Coat, cap: Cap) -> None:
    match form:
        case Form.GABLED:
            gabled(painter, coat, -6, 0, 27, 19)
        case Form.TALL:
            gabled(painter, Coat(lit(coat.walls, 0.2), shaded(coat.roofs, 0.22), coat.lamps), -6, 0, 25, 33, 14)
        case Form.LONG:
            hall(painter, coat._replace(roofs=lit(coat.roofs, 0.1)), -6, 0, 38, 20, 17)
        case Form.TIMBERED:
            gabled(painter, Coat(mix(coat.walls, SUN, 0.2), mix(coat.roofs, PINK, 0.35), coat.lamps), -6, 0, 30, 28)
            stroke(painter, "M-20 -16 8 -16 M-20 -29 8 -29 M-6 -1 -6 -29", TIMBER, 1.6)
        case Form.TURRET:
            tower(painter, coat, 0, -2, 11, 36, cap)
        case Form.TREE:
            tree(painter, -8, -5, mix(LEAF, coat.roofs, 0.3), 0.85)
            tree(painter, 7, 2)
        case Form.PINE:
            pine(painter, mix(LEAF, QColor("#1f5a6a"), 0.65))
        case Form.TENT:
            tent(painter, coat._replace(roofs=mix(coat.roofs, SUN, 0.15)), 0, 0)
        case Form.STONES:
            for x, y in ((-12, -2), (8, 0), (-4, -13)):
                block(painter, lit(coat.walls), x, y, 17, 12)
        case Form.CHIMNEY:
            block(painter, mix(coat.walls, TIMBER, 0.6), 6, -8, 8, 46)
            hall(painter, coat, -8, 0, 30, 16, 12)
