"""A run as it is being worked out: its keyframes, its cues, and the paths that they are keyed along."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import accumulate, pairwise
from math import ceil, dist
from typing import NamedTuple

from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.tricks.legs import LegTimes
from osrad_desktop.art.osrad.tricks.reel import Reel, RidePose
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

Path = Callable[[float], Point]
_KEYS_A_SECOND = 40


class Effect(Enum):
    SPEED = auto()
    DUST = auto()
    SPARKS = auto()
    CURL = auto()
    SWISH = auto()
    BANG = auto()
    GLORY = auto()
    SWEAT = auto()
    STARS = auto()


class EffectCue(NamedTuple):
    """`offsets` are the places along the board that sparks come from."""

    effect: Effect
    start: float
    end: float
    offsets: tuple[float, ...] = ()


class Take:
    """`now` is how far the run has been worked out, and `moments` is (start, end, the index of a die).

    `rolls` is (start, end) for each time that the wheels are on the ground, if all is landed.
    `ground` is the height of whatever is solid at a world x: the street, a terrace, a bank, steps or a ledge.
    A fall starts with the whole trick keyed as if it were landed, and keys over it from `goes_wrong`, the moment of the
    missing die's part of the trick.
    """

    def __init__(self, first: RidePose, who: Profile | Legend) -> None:
        self.who = who
        self.reel = Reel(first)
        self.now = 0.0
        self.ground: Callable[[float], float] = lambda _: 0.0
        self.goes_wrong = 0.0
        self.legs: list[LegTimes] = []
        self.rolls: list[tuple[float, float]] = []
        self.moments: list[tuple[float, float, int]] = []
        self.sounds: list[tuple[float, str]] = []
        self.cues: list[EffectCue] = []
        self.moods: list[tuple[float, Mood]] = []
        self.owing: list[Callable[[], None]] = []

    def finished_pose(self, time: float) -> RidePose:
        """Whatever keys are `owing` are set first."""
        while self.owing:
            self.owing.pop()()
        return self.reel.at(time)

    @property
    def pose(self) -> RidePose:
        return self.reel.at(self.now)

    @property
    def here(self) -> Point:
        return self.pose[:2]

    def cue(self, effect: Effect, start: float, seconds: float, offsets: tuple[float, ...] = ()) -> None:
        self.cues.append(EffectCue(effect, start, start + seconds, offsets))

    def travel(self, path: Path, seconds: float) -> None:
        """The body alone."""
        for time, share in steps(self.now, seconds):
            x, y = path(share)
            self.reel.key(time, x=x, y=y)
        self.now += seconds

    def send_board(self, path: Path, start: float, seconds: float) -> None:
        pose = self.reel.at(start)
        self.reel.key(start, board_x=pose.board_x, board_y=pose.board_y)
        for time, share in steps(start, seconds):
            x, y = path(share)
            self.reel.key(time, board_x=x, board_y=y)


def steps(start: float, seconds: float) -> list[tuple[float, float]]:
    """The time of each key of a move, and the share of the move that is then done."""
    count = ceil(seconds * _KEYS_A_SECOND)
    return [(start + seconds * step / count, step / count) for step in range(1, count + 1)]


def along(line: Sequence[Point]) -> Path:
    marks = list(accumulate((dist(a, b) for a, b in pairwise(line)), initial=0.0))

    def point(share: float) -> Point:
        reach = max(0.0, share) * marks[-1]
        for (a, b), (start, end) in zip(pairwise(line), pairwise(marks), strict=True):
            if reach < end:
                part = (reach - start) / (end - start)
                return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part
        return line[-1]

    return point


def slowing(start: Point, end: Point, braking: float = 1) -> Path:
    """A straight line. With `braking` at 1 it ends at a standstill."""
    line = along((start, end))
    return lambda share: line(share + braking * share * (1 - share))
