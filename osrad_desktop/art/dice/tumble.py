"""A throw, worked out before it is shown.

pymunk slides the dice about the tray as discs, and collides them. Each die is then rolled along its path backwards
from the face that it must end on, so a gesture shapes the throw and can never change its result.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QQuaternion

from osrad_desktop.art.dice.die import Pose
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.dice.spacing import FOOTPRINT, Point, clear_spot, parted

RATE = 120
SECONDS = 1.0
# The sound of each thing that a die can hit.
KNOCKS = {"die": "clack", "wall": "knock", "felt": "thud"}
_FLIGHT = 0.2
_SLOWEST = 9.0
_FASTEST = 34.0


class Toss(NamedTuple):
    """One die in the tray. With no `face` it is not thrown, but can still be knocked about."""

    start: Pose
    sides: int
    face: int | None
    turn: float = 0


class Impact(NamedTuple):
    """`force` runs from 0 to 1."""

    seconds: float
    force: float
    against: str


class Tumble(NamedTuple):
    """How each die moves at each 1/RATE of a second, and how many degrees it ends up turned by.

    The faces are put on only as it is shown, so it can be worked out before they are known.
    """

    tosses: tuple[Toss, ...]
    moves: tuple[tuple[Pose, ...], ...]
    turns: tuple[float, ...]
    impacts: tuple[Impact, ...]

    def at(self, progress: float) -> list[Pose]:
        step = round(progress * SECONDS * RATE)
        return [_faced(toss, poses[step], step) for toss, poses in zip(self.tosses, self.moves, strict=True)]


def _faced(toss: Toss, move: Pose, step: int) -> Pose:
    if toss.face is None:
        return move
    attitude = move.attitude * resting(toss.sides, toss.face)
    if (share := step / (_FLIGHT * RATE)) < 1:
        attitude = QQuaternion.slerp(toss.start.attitude, attitude, share)
    return move._replace(attitude=attitude)


class Slide(NamedTuple):
    """Where each die is at each step, and what it hits."""

    tracks: list[list[Point]]
    impacts: list[Impact]


def tumble(
    tray: QRectF,
    tosses: Sequence[Toss],
    size: float,
    flick: QPointF | None,
    chance: Random,
    blocks: Sequence[QRectF] = (),
) -> Tumble:
    """`flick` is the hand's speed as it let go, in units a second. The dice bounce off the `blocks`."""
    tracks, knocks = _slide(tray, tosses, size, flick, chance, blocks)
    impacts = list(knocks)
    paths = []
    turns = []
    for toss, track in zip(tosses, tracks, strict=True):
        if toss.face is None:
            paths.append(tuple(toss.start._replace(x=x, y=y) for x, y in track))
            turns.append(toss.turn)
            continue
        turns.append(chance.uniform(-24, 24))
        lifts, landings = _bounces(toss.start.lift, chance)
        impacts += landings
        paths.append(_roll(toss, track, lifts, size, QQuaternion.fromAxisAndAngle(0, 0, 1, turns[-1]), chance))
    return Tumble(tuple(tosses), tuple(paths), tuple(turns), tuple(sorted(impacts)))


def _slide(
    tray: QRectF, tosses: Sequence[Toss], size: float, flick: QPointF | None, chance: Random, blocks: Sequence[QRectF]
) -> Slide:
    import pymunk

    space = pymunk.Space()
    radius = size * FOOTPRINT
    steps = round(SECONDS * RATE)
    space.collision_bias = 0.7**RATE
    room = tray.adjusted(radius, radius, -radius, -radius)
    thick = 20 * size
    left = tray.left() - thick
    top = tray.top() - thick
    right = tray.right() + thick
    bottom = tray.bottom() + thick
    posts = [(left, top), (right, top), (right, bottom), (left, bottom)]
    for start, end in zip(posts, posts[1:] + posts[:1], strict=True):
        wall = pymunk.Segment(space.static_body, start, end, thick)
        wall.elasticity = 0.8
        space.add(wall)
    for block in blocks:
        corners = (block.topLeft(), block.topRight(), block.bottomRight(), block.bottomLeft())
        kerb = pymunk.Poly(space.static_body, [(corner.x(), corner.y()) for corner in corners])
        kerb.elasticity = 0.8
        space.add(kerb)
    thrown = [toss for toss in tosses if toss.face]
    heading, speed = _aim(tray, thrown, size, flick)
    # With room all round and no hand to aim them, the dice burst apart.
    bursts = (flick is None or flick.isNull()) and min(tray.width(), tray.height()) > 3 * size < tray.width() / 3
    paces = [0.3 + 1.0 * (rank + 0.5) / len(thrown) for rank in range(len(thrown))]
    chance.shuffle(paces)
    starts = [(toss.start.x, toss.start.y) for toss in tosses if not toss.face]
    discs = []
    for toss in tosses:
        body = pymunk.Body(1 if toss.face else 2.5, math.inf)
        start = toss.start.x, toss.start.y
        if toss.face:
            start = clear_spot(tray, start, starts, size, blocks)
            starts.append(start)
            if bursts and len(thrown) > 2:
                heading = math.atan2(start[1] - tray.center().y(), start[0] - tray.center().x())
            spread = 0.8 if bursts else 0.45
            body.velocity = pymunk.Vec2d(speed * paces.pop(), 0).rotated(heading + chance.uniform(-spread, spread))
        body.position = start
        disc = pymunk.Circle(body, radius)
        disc.elasticity = 0.7
        space.add(body, disc)
        discs.append((body, disc))

    tracks = [[(body.position.x, body.position.y)] for body, _ in discs]
    impacts = []
    least_x, least_y, most_x, most_y = room.left(), room.top(), room.right(), room.bottom()
    # Plain numbers, since pymunk's vectors and Qt's rectangles would double the wait for the first frame.
    velocities: list[Point] = [body.velocity for body, _ in discs]
    for step in range(1, steps + 1):
        drag = 0.992 if step < _FLIGHT * RATE else 0.975 - 0.16 * (step / steps) ** 4
        before = []
        for (body, _), toss, (across, down) in zip(discs, tosses, velocities, strict=True):
            kept = drag if toss.face else 0.9
            body.velocity = velocity = across * kept, down * kept
            before.append(velocity)
        space.step(1 / RATE)
        velocities = [body.velocity for body, _ in discs]
        knocks = []
        for (body, _), track, was, now in zip(discs, tracks, before, velocities, strict=True):
            x, y = body.position
            track.append((max(least_x, min(most_x, x)), max(least_y, min(most_y, y))))
            if (force := math.dist(was, now) / (size * _FASTEST)) > 0.03:
                knocks.append(min(1.0, force))
        if knocks:
            impacts.append(Impact(step / RATE, max(knocks), "die" if len(knocks) > 1 else "wall"))
    ends: list[Point] = []
    for track, toss in zip(tracks, tosses, strict=True):
        ends.append(clear_spot(tray, track[-1], ends, size, blocks))
        _ease_onto(track, (toss.start.x, toss.start.y), ends[-1])
    # The solver lets fast discs sink into each other for a step, and easing bends tracks across each other.
    frames = [parted(points, size) for points in zip(*tracks, strict=True)]
    return Slide([list(track) for track in zip(*frames, strict=True)], impacts)


def _aim(tray: QRectF, thrown: list[Toss], size: float, flick: QPointF | None) -> tuple[float, float]:
    if flick is not None and not flick.isNull():
        heading = math.atan2(flick.y(), flick.x())
        speed = math.hypot(flick.x(), flick.y())
    else:
        across = tray.center().x() - sum(toss.start.x for toss in thrown) / len(thrown)
        down = tray.center().y() - sum(toss.start.y for toss in thrown) / len(thrown)
        heading = math.atan2(0, across) if tray.width() > tray.height() else math.atan2(down or 1, 0)
        speed = 1.25 * max(tray.width(), tray.height())
    return heading, max(_SLOWEST * size, min(_FASTEST * size, speed))


def _ease_onto(track: list[Point], start: tuple[float, float], end: tuple[float, float]) -> None:
    """Bend a track so that it leaves from the hand, which may be outside the tray, and ends clear of other dice."""
    first = track[0]
    last = track[-1]
    span = round(_FLIGHT * RATE)
    for step in range(span):
        share = (1 - step / span) ** 2
        for at, wanted, was in ((step, start, first), (-1 - step, end, last)):
            track[at] = (track[at][0] + (wanted[0] - was[0]) * share, track[at][1] + (wanted[1] - was[1]) * share)


def _bounces(start: float, chance: Random) -> tuple[list[float], list[Impact]]:
    """A die's height at each step: one flight, and then lower and lower hops."""
    lifts = []
    landings = []
    height = chance.uniform(0.9, 1.3)
    seconds = _FLIGHT + chance.uniform(0.02, 0.1)
    for hop in range(4):
        span = round(seconds * RATE)
        fall = 0 if hop else start
        lifts += [4 * height * t * (1 - t) + fall * (1 - t) for t in (i / span for i in range(span))]
        landings.append(Impact(len(lifts) / RATE, min(1.0, height**0.5 * 0.8), "felt"))
        height = height * 0.36
        seconds = seconds * 0.62
    return lifts + [0.0] * (round(SECONDS * RATE) + 1 - len(lifts)), landings


def _roll(
    toss: Toss, track: list[Point], lifts: list[float], size: float, rest: QQuaternion, chance: Random
) -> tuple[Pose, ...]:
    steps = len(track) - 1
    flat_at = round(steps * chance.uniform(0.72, 0.86))
    spin = chance.choice((-1, 1)) * chance.uniform(2, 6)
    across = track[flat_at][0] - track[flat_at - 6][0] or 1.0
    down = track[flat_at][1] - track[flat_at - 6][1]
    attitudes = []
    for step in range(steps, flat_at - 1, -1):
        # Having dropped on to its face, it rocks once or twice.
        t = (step - flat_at) / (steps - flat_at)
        attitudes.append(tipped(rest, across, down, 13 * math.sin(t * 2 * math.pi) * (1 - t) ** 2) if t < 1 else rest)
    for step in range(flat_at, 0, -1):
        moved = track[step][0] - track[step - 1][0], track[step][1] - track[step - 1][1]
        if (distance := math.hypot(*moved)) > 0.2:
            across, down = moved
        degrees = max(4.0, min(13.0, math.degrees(distance / (0.62 * size))))
        turned = QQuaternion.fromAxisAndAngle(0, 0, 1, spin * (1 - step / flat_at)) * attitudes[-1]
        attitudes.append(tipped(turned, across, down, -degrees))
    attitudes.reverse()
    span = round(_FLIGHT * RATE)
    poses = []
    for step, ((x, y), attitude, lift) in enumerate(zip(track, attitudes, lifts, strict=True)):
        poses.append(Pose(x, y, size + (toss.start.size - size) * max(0, 1 - step / span), attitude, lift))
    return tuple(poses)
