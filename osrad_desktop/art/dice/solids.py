"""The shapes of the dice. x runs right, y down and z up off the table; a d6 is one unit wide."""

import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from PySide6.QtGui import QQuaternion, QVector3D

Vector = tuple[float, float, float]
KINDS = (4, 6, 8, 10, 12, 20)
_PHI = (1 + 5**0.5) / 2
# How far each solid's corners reach, chosen so that they look like one set.
_REACH = {4: 0.8, 6: 0.75**0.5, 8: 0.72, 10: 0.7, 12: 0.66, 20: 0.68}


class Facet(NamedTuple):
    """One flat side. `outline` is in its own plane, whose axes are `across` and `down`, about its `centre`."""

    normal: Vector
    centre: Vector
    across: Vector
    down: Vector
    corners: tuple[int, ...]
    outline: tuple[tuple[float, float], ...]


class Solid(NamedTuple):
    """`facets[n - 1]` bears the number n. A d4 is read at its top corner, so there `corners[n - 1]` bears it."""

    corners: tuple[Vector, ...]
    facets: tuple[Facet, ...]


def _corners(sides: int) -> list[Vector]:
    signs = (1.0, -1.0)
    cube = [(x, y, z) for x, y, z in product(signs, repeat=3)]

    def cycled(a: float, b: float) -> list[Vector]:
        return [v for s, t in product(signs, signs) for v in ((0, s * a, t * b), (s * a, t * b, 0), (t * b, 0, s * a))]

    # At this height for the zigzag round its middle, each kite of a d10 is flat.
    zigzag = (1 - math.cos(math.pi / 5)) / (1 + math.cos(math.pi / 5))
    ring = [(math.cos(i * math.pi / 5), math.sin(i * math.pi / 5), zigzag * (-1) ** i) for i in range(10)]
    return {
        4: [corner for corner in cube if math.prod(corner) > 0],
        6: cube,
        8: list(dict.fromkeys(cycled(1, 0))),
        10: [*ring, (0, 0, 1), (0, 0, -1)],
        12: cube + cycled(1 / _PHI, _PHI),
        20: cycled(1, _PHI),
    }[sides]


def _plain(vector: QVector3D) -> Vector:
    return vector.x(), vector.y(), vector.z()


def _facet(points: list[QVector3D], on_it: tuple[int, ...], normal: QVector3D) -> Facet:
    dot = QVector3D.dotProduct
    centre = sum((points[index] for index in on_it), QVector3D()) * (1 / len(on_it))
    top = max(on_it, key=lambda index: round((points[index] - centre).length(), 3))
    square = len(points) == 8
    down = (centre - ((points[on_it[0]] + points[on_it[1]]) * 0.5 if square else points[top])).normalized()
    across = QVector3D.crossProduct(down, normal)
    flat = {index: (dot(points[index] - centre, across), dot(points[index] - centre, down)) for index in on_it}
    order = tuple(sorted(flat, key=lambda index: math.atan2(flat[index][1], flat[index][0])))
    return Facet(_plain(normal), _plain(centre), _plain(across), _plain(down), order, tuple(flat[i] for i in order))


@cache
def solid(sides: int) -> Solid:
    dot = QVector3D.dotProduct
    points = [QVector3D(*corner) for corner in _corners(sides)]
    scale = _REACH[sides] / max(point.length() for point in points)
    points = [point * scale for point in points]
    found: dict[tuple[int, ...], Facet] = {}
    for trio in combinations(range(len(points)), 3):
        a, b, c = (points[index] for index in trio)
        if len(found) == sides or max((a - b).length(), (a - c).length()) > (1.3 if sides < 12 else 0.8) + (sides == 4):
            continue
        normal = QVector3D.normal(a, b, c)
        normal *= math.copysign(1, dot(normal, a))
        heights = [dot(point - a, normal) for point in points]
        if max(heights) < 1e-4:
            on_it = tuple(index for index, height in enumerate(heights) if height > -1e-4)
            found[on_it] = _facet(points, on_it, normal)
    # Opposite normals sort to opposite ends, so opposite faces add up to one more than the sides, as on real dice.
    facets = sorted(found.values(), key=lambda facet: tuple(round(part, 3) for part in facet.normal))
    return Solid(tuple(map(_plain, points)), tuple(facets))


@cache
def _upright(sides: int, face: int) -> QQuaternion:
    shape = solid(sides)
    if sides == 4:
        up = QVector3D(*shape.corners[face - 1]).normalized()
        foot = QVector3D(*shape.corners[face % 4])
        down = (up * QVector3D.dotProduct(foot, up) - foot).normalized()
    else:
        up = QVector3D(*shape.facets[face - 1].normal)
        down = QVector3D(*shape.facets[face - 1].down)
    return QQuaternion.fromAxes(QVector3D.crossProduct(down, up), down, up).conjugated()


def resting(sides: int, face: int, turn: float = 0) -> QQuaternion:
    """How a die lies when it is flat on the table showing a face, turned clockwise by some degrees."""
    return QQuaternion.fromAxisAndAngle(0, 0, 1, turn) * _upright(sides, face)


def tipped(attitude: QQuaternion, across: float, down: float, degrees: float) -> QQuaternion:
    """A die rolled some way in the direction (across, down)."""
    return QQuaternion.fromAxisAndAngle(-down, across, 0, degrees) * attitude if across or down else attitude
