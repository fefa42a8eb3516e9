"""The three dimensions of a trick, and how they look from ahead of the skater and a little above.

A vertex is measured along the way of travel, up from the ride line, and away from us.
"""

from math import copysign, cos, radians, sin

from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.tricks.reel import RidePose

Vertex = tuple[float, float, float]
# How far across and up the picture a step away from us goes. Without the first, a slide would be seen end on.
_SHEAR = 0.5
RISE = 0.4


def rolled(vertex: Vertex, degrees: float) -> Vertex:
    """The near side goes up."""
    along, up, away = vertex
    up, away = turned(up, away, degrees)
    return along, up, away


def pitched(vertex: Vertex, degrees: float) -> Vertex:
    """The lead end goes up."""
    along, up, away = vertex
    return *turned(along, up, degrees), away


def yawed(vertex: Vertex, degrees: float) -> Vertex:
    """The lead end goes away."""
    along, up, away = vertex
    along, away = turned(along, away, degrees)
    return along, up, away


def turned(x: float, y: float, degrees: float) -> Point:
    angle = radians(degrees)
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def moved(vertex: Vertex, by: Vertex) -> Vertex:
    return vertex[0] + by[0], vertex[1] + by[1], vertex[2] + by[2]


def underfoot(vertex: Vertex, pose: RidePose) -> Vertex:
    """Turned as the board and the feet are turned together."""
    return yawed(pitched(vertex, pose.pitch + pose.tip), pose.swing)


def flattened(vertex: Vertex, pose: RidePose) -> Point:
    along, up, away = vertex
    across, rise = _step_away(pose)
    return along + away * across, up + away * rise


def nearness(vertex: Vertex, pose: RidePose) -> float:
    """Above zero for a direction that points at us."""
    along, up, away = vertex
    across, rise = _step_away(pose)
    return along * across + up * rise - away


def _step_away(pose: RidePose) -> Point:
    """The view tilts with a slope, to keep the wheels on it. A board across a handrail would then look level."""
    askew = min(1, 2.5 * abs(sin(radians(pose.swing))))
    return turned(_SHEAR * abs(pose.heading), RISE, -pose.slope * mirror_of(pose) * askew)


def mirror_of(pose: RidePose) -> float:
    return copysign(1, pose.heading)
