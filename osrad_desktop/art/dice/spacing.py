"""Keeping dice out of each other, and off whatever else is in the tray."""

import math
from collections.abc import Sequence
from itertools import combinations

from PySide6.QtCore import QRectF

Point = tuple[float, float]
# The radius of the disc that holds a die at rest, however it is turned, in die widths.
FOOTPRINT = 0.69
# The least distance between the middles of two dice, in die widths.
APART = 1.96 * FOOTPRINT


def within(room: QRectF, x: float, y: float) -> Point:
    return max(room.left(), min(room.right(), x)), max(room.top(), min(room.bottom(), y))


def clear_spot(tray: QRectF, near: Point, others: Sequence[Point], size: float, blocks: Sequence[QRectF] = ()) -> Point:
    """The place in the tray nearest to a point at which a die touches no block, and none of the others."""
    radius = size * FOOTPRINT
    room = tray.adjusted(radius, radius, -radius, -radius)
    near = within(room, *near)
    for reach in range(0, int(max(tray.width(), tray.height())), 12):
        for spoke in range(24 if reach else 1):
            angle = spoke * math.tau / 24
            spot = within(room, near[0] + reach * math.cos(angle), near[1] + reach * math.sin(angle))
            if all(math.dist(spot, other) >= APART * size for other in others) and all(
                math.dist(spot, within(block, *spot)) >= 0.98 * radius for block in blocks
            ):
                return spot
    return near


def parted(points: Sequence[Point], size: float, fixed: int | None = None) -> list[Point]:
    """The points, with any dice that overlap pushed apart. The `fixed` one stays where it is."""
    points = list(points)
    for _ in range(60):
        touching = False
        for first, second in combinations(range(len(points)), 2):
            distance = math.dist(points[first], points[second])
            if distance >= APART * size * 0.99:
                continue
            touching = True
            (ax, ay), (bx, by) = points[first], points[second]
            angle = math.atan2(by - ay, bx - ax) if distance else first + second
            overlap = APART * size - distance
            share = 0 if first == fixed else 1 if second == fixed else 0.5
            for index, push in ((first, -overlap * share), (second, overlap * (1 - share))):
                x, y = points[index]
                points[index] = x + push * math.cos(angle), y + push * math.sin(angle)
        if not touching:
            break
    return points
