"""A skateboard as a small solid, seen from a little above. Its own axes run along it, up from it and across it."""

from collections.abc import Iterable
from math import cos, radians, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from osrad_desktop.art.draw import pen
from osrad_desktop.art.ink import Point, lit, shaded
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.theme import BONE, INK

Vertex = tuple[float, float, float]
TRUCK = 21
_LOOK_DOWN = radians(24)
_GRIP = QColor("#413b5a")
_MAPLE = QColor("#f0c88c")
_ALLOY = QColor("#cfd0e2")
_HALF = ((25, 0, 11), (31, 2, 10.4), (36, 4.6, 7.4), (38.5, 6, 2.8))
_NOSE = (*_HALF, *((along, up, -across) for along, up, across in reversed(_HALF)))
_OUTLINE = (*_NOSE, *((-along, up, -across) for along, up, across in _NOSE))
_UNDERSIDE = tuple((along, up - 2.2, across) for along, up, across in _OUTLINE)
_LIGHTNING = tuple((along, -2.2, across) for along, across in ((-17, 4), (-1, -7), (0, -2), (17, -4), (1, 7), (0, 2)))
_STRIPE = ((3, 0, 10.5), (8, 0, 10.5), (2, 0, -10.5), (-3, 0, -10.5))
_BOLTS = tuple((end * TRUCK + along, 0, across) for end in (-1, 1) for along in (-2.4, 2.4) for across in (-3, 3))
_AXLE = -8


def middle_of(pose: RidePose) -> Point:
    """The middle of the deck. A pitched board stands on its lower truck."""
    height = pose.deck + TRUCK * abs(sin(radians(pose.pitch)))
    slope = radians(pose.slope)
    return pose.board_x - height * sin(slope), pose.board_y + height * cos(slope)


class Skateboard:
    """The board of a pose, projected into the ride frame."""

    def __init__(self, pose: RidePose) -> None:
        self._middle = middle_of(pose)
        roll = radians(pose.roll)
        yaw = radians(pose.yaw)
        tilt = radians(pose.slope + pose.pitch + pose.tumble)

        def seen(along: float, up: float, across: float) -> Vertex:
            up, across = up * cos(roll) - across * sin(roll), up * sin(roll) + across * cos(roll)
            x = along * cos(yaw) - across * sin(yaw)
            away = along * sin(yaw) + across * cos(yaw)
            y = up * cos(_LOOK_DOWN) + away * sin(_LOOK_DOWN)
            near = up * sin(_LOOK_DOWN) - away * cos(_LOOK_DOWN)
            return x * cos(tilt) - y * sin(tilt), x * sin(tilt) + y * cos(tilt), near

        self._along = seen(1, 0, 0)
        self._up = seen(0, 1, 0)
        self._across = seen(0, 0, 1)

    @property
    def grip_showing(self) -> bool:
        return self._up[2] > 0

    def bounds(self) -> QRectF:
        wheels = [(end * TRUCK, _AXLE, side * 11) for end in (-1, 1) for side in (-1, 1)]
        return QPolygonF(self._points((*_OUTLINE, *wheels))).boundingRect().adjusted(-7, -7, 7, 7)

    def paint(self, painter: QPainter, colour: QColor) -> None:
        top, bottom = self._points(_OUTLINE), self._points(_UNDERSIDE)
        if self.grip_showing:
            self._paint_trucks(painter)
            _face(painter, bottom, colour, INK, 4.4)
            _face(painter, top, INK, INK, 3.6)
            _face(painter, bottom, colour, colour, 1.2)
            _face(painter, top, _GRIP, _MAPLE, 1.1)
            _face(painter, self._points(_STRIPE), colour)
            painter.setPen(pen(_ALLOY, 1.3))
            painter.drawPoints(QPolygonF(self._points(_BOLTS)))
        else:
            _face(painter, top, _GRIP, INK, 3.6)
            _face(painter, bottom, INK, INK, 4.4)
            _face(painter, top, _MAPLE, shaded(_MAPLE), 0.8)
            _face(painter, bottom, colour, lit(colour, 0.5), 1.1)
            _face(painter, self._points(_LIGHTNING), BONE, INK, 1)
            self._paint_trucks(painter)

    def _paint_trucks(self, painter: QPainter) -> None:
        near = 1 if self._across[2] > 0 else -1
        self._paint_wheels(painter, -near)
        hangers = self._lines(
            vertex
            for end in (-TRUCK, TRUCK)
            for vertex in ((end, -3, 0), (end, _AXLE, 0), (end, _AXLE, -7), (end, _AXLE, 7))
        )
        _rods(painter, hangers, _ALLOY, 2.6)
        self._paint_wheels(painter, near)
        painter.setPen(pen(shaded(BONE, 0.6), 2.6))
        painter.drawPoints(QPolygonF(self._points((end, _AXLE, near * 11) for end in (-TRUCK, TRUCK))))

    def _paint_wheels(self, painter: QPainter, side: int) -> None:
        treads = self._lines((end, _AXLE, side * across) for end in (-TRUCK, TRUCK) for across in (8.5, 10))
        _rods(painter, treads, BONE, 6.6)

    def _points(self, vertices: Iterable[Vertex]) -> list[QPointF]:
        (x, y) = self._middle
        (ax, ay, _) = self._along
        (ux, uy, _) = self._up
        (cx, cy, _) = self._across
        return [QPointF(x + a * ax + u * ux + c * cx, y + a * ay + u * uy + c * cy) for a, u, c in vertices]

    def _lines(self, ends: Iterable[Vertex]) -> list[QLineF]:
        points = self._points(ends)
        return [QLineF(start, end) for start, end in zip(points[::2], points[1::2], strict=True)]


def _face(painter: QPainter, corners: list[QPointF], fill: QColor, rim: QColor = INK, width: float = 0) -> None:
    painter.setPen(pen(rim, width) if width else Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawPolygon(QPolygonF(corners), Qt.FillRule.WindingFill)


def _rods(painter: QPainter, lines: list[QLineF], colour: QColor, width: float) -> None:
    for ink, thickness in ((INK, width + 2.8), (colour, width)):
        painter.setPen(pen(ink, thickness))
        painter.drawLines(lines)
