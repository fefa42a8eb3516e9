"""The three ways that a skater gets along a course: rolling, jumping and sliding. These key the path alone."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.city.track import Stand, Track
from osrad_desktop.art.osrad.tricks.skateboard import TRUCK
from osrad_desktop.art.osrad.tricks.take import Take, steps

# How much of a slope the body leans with.
_CLING = 0.85
_EDGE_CLING = 0.3
_TIP = 30
_CLEARANCE = 9
_GRAVITY = 1500


class Jump(NamedTuple):
    """A parabola that tops out `rise` above its higher end, or more to clear the `hurdles`.

    It takes longer than `seconds` if gravity needs it to. In mid-air the board is at the slope `level`.
    """

    seconds: float
    rise: float
    hurdles: Sequence[Point] = ()
    level: float = 0


class Rider:
    """`mark` is where the wheels last were on the `ground`, and `speed` is along it, whichever way."""

    def __init__(self, take: Take, ground: Track, speed: float) -> None:
        self.take = take
        self.ground = ground
        self.mark = 0.0
        self.speed = speed

    def start_at(self, mark: float) -> None:
        self.mark = mark
        self._key(0, self.stand(mark), _CLING)

    def stand(self, mark: float) -> Stand:
        return self.ground.stand(mark, TRUCK)

    def roll(self, mark: float, seconds: float, speed: float) -> None:
        """Along the ground, arriving at `speed`."""
        take = self.take
        way = mark - self.mark
        # Any faster at either end, and the skater would have to go backwards in between.
        first = min(2.5, self.speed * seconds / abs(way))
        last = min(2.5, speed * seconds / abs(way))
        for time, share in steps(take.now, seconds):
            covered = share**2 * (3 - 2 * share) + share * (1 - share) * (first * (1 - share) - last * share)
            self._key(time, self.stand(self.mark + way * covered), _CLING)
        since = take.rolls.pop()[0] if take.rolls and take.rolls[-1][1] == take.now else take.now
        take.rolls.append((since, take.now + seconds))
        take.now += seconds
        self.mark = mark
        self.speed = speed

    def jump_to(self, mark: float, jump: Jump) -> None:
        """On to the ground."""
        self._fly(self.stand(mark), jump, _CLING)
        self.mark = mark

    def jump_on(self, edge: Track, mark: float, jump: Jump) -> None:
        self._fly(_perch(edge, mark), jump, _EDGE_CLING)

    def slide(self, edge: Track, first: float, last: float, seconds: float, braking: float) -> None:
        """Between two marks of an edge. With `braking` at 1 it ends at a standstill."""
        take = self.take
        for time, share in steps(take.now, seconds):
            mark = first + (last - first) * (share + braking * share * (1 - share))
            self._key(time, _perch(edge, mark), _EDGE_CLING)
        take.now += seconds

    def _fly(self, to: Stand, jump: Jump, cling: float) -> None:
        take = self.take
        start = take.now
        pose = take.reel.last
        bulge = _bulge((pose.x, pose.y), to, jump)
        seconds = max(jump.seconds, sqrt(8 * bulge / _GRAVITY))
        for time, share in steps(start, seconds):
            x = pose.x + (to.x - pose.x) * share
            y = pose.y + (to.y - pose.y) * share + 4 * bulge * share * (1 - share)
            take.reel.key(time, x=x, y=y, board_x=x, board_y=y)
        take.now += seconds
        # The board levels out before the body does, or a pop off a wall would put the nose through the chest.
        take.reel.ease(start, start + seconds * (0.25 if pose.slope > 0 else 0.45), slope=jump.level)
        take.reel.ease(start, start + seconds * 0.45, bank=jump.level * _CLING)
        take.reel.ease(start + seconds * 0.6, take.now, slope=to.slope, bank=to.slope * cling)
        self.speed = abs(to.x - pose.x) / seconds

    def _key(self, time: float, stand: Stand, cling: float) -> None:
        x, y, slope = stand
        self.take.reel.key(time, x=x, y=y, board_x=x, board_y=y, slope=slope, bank=slope * cling)


def _perch(edge: Track, mark: float) -> Stand:
    """On the edge itself, at the slope between the trucks. An edge keeps its slope to its very ends."""
    within = min(max(mark, TRUCK), edge.length - TRUCK)
    return Stand(*edge.point(mark), edge.stand(within, TRUCK).slope)


def _bulge(start: Point, end: Stand, jump: Jump) -> float:
    """How far the middle of a jump is above the straight line between its ends."""
    x, y = start
    bulge = ((sqrt(jump.rise) + sqrt(jump.rise + abs(end.y - y))) / 2) ** 2
    for across, height in jump.hurdles:
        for tip in (-_TIP, 0, _TIP):
            share = (across + tip - x) / (end.x - x)
            # Near either end the board lies along what it leaves or lands on, and its tips need no room.
            if 0.12 < share < 0.8:
                over = height - (y + (end.y - y) * share)
                bulge = max(bulge, over / (4 * share * (1 - share)) + _CLEARANCE)
    return bulge
