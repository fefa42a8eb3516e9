"""Flat shapes with ink outlines, from which the illustrations are drawn."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from osrad_desktop.art.draw import pen, saved
from osrad_desktop.art.theme import BONE, INK, faded, mix

Point = tuple[float, float]
EDGE = 2.4
GLINT = "M0 1 Q.14 .14 1 0 .14 -.14 0 -1 -.14 -.14 -1 0 -.14 .14 0 1 Z"
_SHADOW = QColor("#2a1445")


@lru_cache(maxsize=4096)
def path_of(outline: str) -> QPainterPath:
    """Reads the absolute M, L, Q, C and Z commands of an SVG path. The result is shared: do not change it."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", outline):
        numbers = [float(number) for number in arguments.split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            path.moveTo(points.pop(0))
        if command in "ML":
            for point in points:
                path.lineTo(point)
        elif command == "Q":
            for at in range(0, len(points), 2):
                path.quadTo(points[at], points[at + 1])
        elif command == "C":
            for at in range(0, len(points), 3):
                path.cubicTo(points[at], points[at + 1], points[at + 2])
        else:
            path.closeSubpath()
    return path


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def shaded(colour: QColor, amount: float = 0.3) -> QColor:
    return mix(colour, _SHADOW, amount)


def lit(colour: QColor, amount: float = 0.35) -> QColor:
    return mix(colour, BONE, amount)


def _load(painter: QPainter, fill: QColor, edge: float) -> None:
    painter.setPen(pen(INK, edge) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(fill)


def shape(painter: QPainter, outline: str, fill: QColor, edge: float = EDGE) -> None:
    _load(painter, fill, edge)
    painter.drawPath(path_of(outline))


def oval(painter: QPainter, x: float, y: float, across: float, down: float, fill: QColor, edge: float = EDGE) -> None:
    _load(painter, fill, edge)
    painter.drawEllipse(QPointF(x, y), across, down)


def dot(painter: QPainter, x: float, y: float, radius: float, fill: QColor, edge: float = 0) -> None:
    oval(painter, x, y, radius, radius, fill, edge)


def slab(painter: QPainter, x: float, y: float, width: float, height: float, fill: QColor, edge: float = EDGE) -> None:
    _load(painter, fill, edge)
    painter.drawRect(QRectF(x, y, width, height))


def stroke(painter: QPainter, outline: str, colour: QColor = INK, width: float = EDGE) -> None:
    painter.strokePath(path_of(outline), pen(colour, width))


def dashes(painter: QPainter, outline: str, colour: QColor, width: float = EDGE) -> None:
    painter.strokePath(path_of(outline), pen(colour, width, dashed=True))


def tube(painter: QPainter, outline: str, colour: QColor, width: float, edge: float = 2) -> None:
    """A stroke with ink on both sides of it."""
    stroke(painter, outline, INK, width + 2 * edge)
    stroke(painter, outline, colour, width)


def wash(painter: QPainter, area: QRectF, top: QColor, bottom: QColor) -> None:
    """From one colour at the area's least y to the other at its greatest."""
    gradient = QLinearGradient(area.topLeft(), area.bottomLeft())
    gradient.setStops([(0, top), (1, bottom)])
    painter.fillRect(area, gradient)


def glow(painter: QPainter, x: float, y: float, radius: float, colour: QColor, opacity: float) -> None:
    halo = QRadialGradient(x, y, radius)
    for at, strength in ((0, 1), (0.45, 0.35), (1, 0)):
        halo.setColorAt(at, faded(colour, opacity * strength))
    painter.fillRect(QRectF(x - radius, y - radius, 2 * radius, 2 * radius), halo)


def sparkle(painter: QPainter, x: float, y: float, radius: float, colour: QColor = BONE) -> None:
    with placed(painter, x, y, radius):
        shape(painter, GLINT, colour, 0)


@contextmanager
def placed(
    painter: QPainter, x: float, y: float, scale: float = 1, turn: float = 0, *, mirrored: bool = False
) -> Iterator[None]:
    with saved(painter):
        painter.translate(x, y)
        painter.rotate(turn)
        painter.scale(-scale if mirrored else scale, scale)
        yield


@contextmanager
def within(painter: QPainter, outline: str) -> Iterator[None]:
    with saved(painter):
        painter.setClipPath(path_of(outline), Qt.ClipOperation.IntersectClip)
        yield
