"""Where everything in Glimmerhold lies, on a 1920x1080 picture."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from osrad_desktop.art.ink import Point, oval, path_of, shape, stroke

WIDTH = 1920
HEIGHT = 1080
# The middle of each district's square, in the order of the weekends. A district is known here by its place in this.
SQUARES: tuple[Point, ...] = (
    (170, 470), (390, 700), (600, 452), (800, 700), (1290, 690), (1730, 610), (1500, 412), (1000, 410),
)  # fmt: skip
SUMMIT = len(SQUARES) - 1
# From each square to the next.
ROADS = (
    "M170 470 C370 470 380 570 270 602 170 634 200 700 390 700",
    "M390 700 C560 700 580 630 490 580 400 530 410 452 600 452",
    "M600 452 C790 452 790 520 700 570 600 630 630 700 800 700",
    "M800 700 C920 700 940 660 1000 660 L1100 660 C1160 660 1180 690 1290 690",
    "M1290 690 C1480 690 1480 610 1730 610",
    "M1730 610 C1900 610 1900 500 1790 460 1700 425 1640 412 1500 412",
    "M1500 412 C1400 412 1380 432 1310 432 L1200 432 C1140 432 1120 410 1000 410",
)
BRIDGES: tuple[Point, ...] = ((1052, 660), (1252, 432))
BELFRIES: tuple[Point, ...] = ((330, 372), (452, 350), (748, 366), (930, 600), (1150, 770), (1700, 372), (1830, 400))
WATER_GATE = (1275, 300)
WALL = "M-20 372 Q300 296 700 300 L1240 296 Q1640 290 1940 366"
SHORE = (
    "M-20 690 Q110 684 160 740 210 816 420 816 760 808 960 822 L1130 820 Q1400 826 1500 786 1600 746 1720 752"
    " 1840 756 1940 726"
)
SEA = f"{SHORE} L1940 1100 -20 1100 Z"
RIVER = (
    "M1252 300 C1262 350 1226 390 1218 440 1208 520 1040 540 1012 630 990 700 1010 770 960 850 L1140 850"
    " C1080 780 1070 710 1096 650 1126 580 1270 560 1286 450 1294 390 1312 350 1298 300 Z"
)
TAG_HEIGHT = 92
_MASK_STEP = 4


def tag_rect(district: int) -> QRectF:
    """Where the host's portrait, the district's name and its stars hang."""
    x, y = SQUARES[district]
    return QRectF(x - 156, y + 22, 312, TAG_HEIGHT)


def skater_rect(district: int) -> QRectF:
    x, y = SQUARES[district]
    return QRectF(x - 10, y - 146, 150, 166)


def monument_rect(district: int) -> QRectF:
    x, y = SQUARES[district]
    half = 170 if district == SUMMIT else 88
    return QRectF(x - half, y - 176, 2 * half, 176)


def district_at(x: float, y: float) -> int:
    distances = [hypot(x - across, 1.25 * (y - down + 10)) for across, down in SQUARES]
    return distances.index(min(distances))


def along(outline: str, spacing: float) -> Iterator[Point]:
    path = path_of(outline)
    steps = max(1, round(path.length() / spacing))
    for step in range(steps + 1):
        point = path.pointAtPercent(step / steps)
        yield point.x(), point.y()


class Mask:
    """Dry land inside the walls, off the road and the squares.

    The road's `verge` reaches further on the near side, where a thing would hide what lies behind it.
    """

    def __init__(self, kept_clear: Sequence[QRectF], verge: float) -> None:
        self._image = QImage(WIDTH // _MASK_STEP, HEIGHT // _MASK_STEP, QImage.Format.Format_RGB32)
        self._image.fill(Qt.GlobalColor.black)
        self._taken = black = self._image.pixelColor(0, 0)
        with QPainter(self._image) as painter:
            painter.scale(1 / _MASK_STEP, 1 / _MASK_STEP)
            painter.translate(0, 16)
            painter.fillPath(path_of(f"{WALL} L1940 1100 -20 1100 Z"), Qt.GlobalColor.white)
            painter.translate(0, -16)
            for rect in kept_clear:
                painter.fillRect(rect, black)
            for water in (SEA, RIVER):
                shape(painter, water, black, 0)
                stroke(painter, water, black, 34)
            painter.translate(0, verge / 5)
            for road in ROADS:
                stroke(painter, road, black, verge)
            for x, y in SQUARES:
                oval(painter, x, y - 14, 128, 52, black, 0)

    def is_free(self, x: float, y: float) -> bool:
        point = QPointF(x / _MASK_STEP, y / _MASK_STEP).toPoint()
        return self._image.valid(point) and self._image.pixelColor(point) != self._taken


@cache
def building_land() -> Mask:
    return Mask([monument_rect(district).adjusted(0, 106, 0, 0) for district in range(len(SQUARES))], verge=66)


@cache
def spot_land() -> Mask:
    districts = range(len(SQUARES))
    tags = [tag_rect(district).adjusted(-12, -10, 12, 8) for district in districts]
    skaters = [skater_rect(district).adjusted(0, 10, -10, 0) for district in districts]
    edges = [QRectF(0, 0, 20, HEIGHT), QRectF(WIDTH - 20, 0, 20, HEIGHT)]
    return Mask([*tags, *skaters, *edges, *map(monument_rect, districts)], verge=34)
