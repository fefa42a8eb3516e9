"""The twenty flips, each as one motion."""

from enum import Enum, auto
from math import copysign
from typing import NamedTuple

from osrad_desktop.art.osrad.tricks.footing import facing, nose_of
from osrad_desktop.art.osrad.tricks.postures import SPRING, pass_through
from osrad_desktop.art.osrad.tricks.reel import DECK_HEIGHT
from osrad_desktop.art.osrad.tricks.steez import way_of
from osrad_desktop.art.osrad.tricks.take import Effect, Take
from osrad_desktop.engine.osrad.book import Part

# A kickflip lifts the toe edge first. A frontside turn takes the nose behind the rider.
KICK = 1
HEEL = -1
FRONT = 1
BACK = -1
_POP = 36


class _Also(Enum):
    RISES_STEEPLY = auto()
    EITHER_WAY = auto()
    WRAPS = auto()
    STOPS_AND_RETURNS = auto()


class _Flip(NamedTuple):
    """The board `rolls` whole turns and `spins` degrees, and the body `turns` degrees."""

    rolls: float = 0
    spins: float = 0
    turns: float = 0
    also: _Also | None = None


_FLIPS = {
    "Ollie": _Flip(),
    "Kickflip": _Flip(rolls=1 * KICK),
    "Heelflip": _Flip(rolls=1 * HEEL),
    "Shuvit": _Flip(spins=180 * BACK),
    "Tre Flip": _Flip(rolls=1 * KICK, spins=360 * BACK),
    "Laserflip": _Flip(rolls=1 * HEEL, spins=360 * FRONT),
    "Hardflip": _Flip(rolls=1 * KICK, spins=180 * FRONT, also=_Also.RISES_STEEPLY),
    "Big Spin": _Flip(spins=360 * BACK, turns=180 * BACK),
    "fs/bs Flip": _Flip(rolls=1 * KICK, spins=180 * BACK, turns=180 * BACK, also=_Also.EITHER_WAY),
    "Double Flip": _Flip(rolls=2 * KICK),
    "Double Heel": _Flip(rolls=2 * HEEL),
    "360 Shuvit": _Flip(spins=360 * BACK),
    "Inward Heel": _Flip(rolls=1 * HEEL, spins=180 * BACK),
    "Varial Flip": _Flip(rolls=1 * KICK, spins=180 * BACK),
    "Varial Heel": _Flip(rolls=1 * HEEL, spins=180 * FRONT),
    "540 Shuvit": _Flip(spins=540 * BACK),
    "Big Spin Flip": _Flip(rolls=1 * KICK, spins=360 * BACK, turns=180 * BACK),
    "Impossible": _Flip(also=_Also.WRAPS),
    "Gazelle Flip": _Flip(rolls=1 * KICK, spins=540 * BACK, turns=360 * BACK),
    "Hospital Flip": _Flip(rolls=0.5 * KICK, spins=180 * BACK, also=_Also.STOPS_AND_RETURNS),
}


def air_seconds(part: Part) -> float:
    """The least time from the pop to the catch, for the eye to follow the board."""
    trick = _FLIPS[part.name]
    busiest = max(abs(trick.rolls) * 360, abs(trick.spins))
    extra = 0.22 if trick.also in (_Also.WRAPS, _Also.STOPS_AND_RETURNS) else 0
    return 0.4 + busiest / 2000 + abs(trick.turns) / 3600 + extra


def flip(take: Take, part: Part, start: float, end: float) -> None:
    """Keys all that board and body do from the pop, at `start`, to the catch, at `end`. An Ollie is any plain jump.

    The caller keys the path, `slope` and `bank`, the `footing` before it, the pop's sound and the landing.
    It ends tucked, level and with the feet on the bolts. `yaw` and `turn` may have gained half turns, and keep them.
    """
    trick = _FLIPS[part.name]
    air = _Air(take, start, end)
    air.pop(level_by=0.75 if trick == _Flip() else 0.42)
    if trick.also is _Also.WRAPS:
        air.wrap()
    elif trick.also is _Also.STOPS_AND_RETURNS:
        air.stop_and_return(trick)
    elif trick != _Flip():
        air.rotate(trick)
    if trick.also is _Also.RISES_STEEPLY:
        air.rise_steeply()


class _Air:
    """One jump, and which way round the rider and the board are as it starts."""

    def __init__(self, take: Take, start: float, end: float) -> None:
        self._take = take
        self._reel = take.reel
        self._way = way_of(take.who)
        self._start = start
        self._end = end
        self._before = before = take.reel.at(start)
        self._nose = nose_of(before)
        # A board that an earlier trick left end for end rolls and wraps the other way about its own axes.
        self._ends = facing(before.yaw)
        self._kick = facing(before.turn) * self._ends
        self._front = facing(before.turn) * self._nose

    def _at(self, share: float) -> float:
        """A time in the part of the jump for which the board is turning."""
        first, last = self._way.timing
        return self._start + (self._end - self._start) * (first + (last - first) * share)

    def _feet(self, front: tuple[float, float] = (0, 0), back: tuple[float, float] = (0, 0)) -> dict[str, float]:
        """Each is how far the foot goes towards the nose, and how far up."""
        lead, rear = (front, back)[:: self._nose]
        reaches = {"lead_reach": lead[0] * self._nose, "rear_reach": rear[0] * self._nose}
        return {"lead_lift": lead[1], "rear_lift": rear[1], **reaches}

    def pop(self, level_by: float) -> None:
        reel = self._reel
        start = self._start
        span = self._end - start
        # Out of a grind, the end that is already down does the popping.
        tip = self._before.tip
        pitch = copysign(max(0, _POP - abs(tip)), tip or self._nose)
        reel.ease(start, start + min(0.08, span * 0.16), pitch=pitch)
        reel.key(start + span * level_by, pitch=0)
        reel.ease(start - 0.02, start + span * 0.12, crouch=SPRING["crouch"])
        pass_through(reel, self._way.air, self._way.beat, start, start + span * 0.35, self._end)

    def _leave(self, clearance: float, feet: dict[str, float]) -> None:
        reel = self._reel
        reel.ease(self._at(-0.08), self._at(0.24), hover=clearance, **feet)
        reel.key(self._at(0.55), **{name: value * 0.8 for name, value in feet.items()})
        reel.key(self._at(0.72), hover=clearance)
        reel.key(self._at(0.92), **self._feet())
        reel.key(self._at(1), hover=0)

    def _flick(self, trick: _Flip) -> dict[str, float]:
        """A toe flicks out and down, a heel out and up, and the back foot scoops a spin."""
        size = self._way.flick
        front = (0.15, 0.15) if not trick.rolls else (0.6, 0.05) if trick.rolls * KICK > 0 else (0.5, 0.5)
        back = (-min(0.5, abs(trick.spins) / 700), 0.15)
        return self._feet((front[0] * size, front[1]), (back[0] * size, back[1]))

    def rotate(self, trick: _Flip) -> None:
        before = self._before
        front = self._front * (-1 if trick.also is _Also.EITHER_WAY and self._way.frontside else 1)
        self._leave(self._way.clearance, self._flick(trick))
        self._reel.ease(
            self._at(0),
            self._at(1),
            roll=before.roll + 360 * trick.rolls * self._kick,
            yaw=before.yaw + trick.spins * front,
            turn=before.turn + trick.turns * front,
        )
        self._take.cue(Effect.SWISH if trick.spins else Effect.CURL, self._at(0), self._at(1) - self._at(0))

    def rise_steeply(self) -> None:
        reel = self._reel
        wrap = self._before.wrap
        reel.ease(self._at(0), self._at(0.42), wrap=wrap + 68 * self._nose * self._ends)
        reel.key(self._at(1), wrap=wrap)
        self._leave(self._way.clearance - 10, self._feet((0.55, 0.2), (-0.45, 0.15)))
        self._stand_on_end()

    def _stand_on_end(self) -> None:
        """An upright board goes higher, to keep its lower end off whatever is being jumped."""
        self._reel.ease(self._at(0), self._at(0.3), deck=DECK_HEIGHT + 18)
        self._reel.ease(self._at(0.68), self._at(1), deck=DECK_HEIGHT)

    def wrap(self) -> None:
        """The middle of the board comes back to the back foot, and goes round it while the front foot keeps clear."""
        reel = self._reel
        self._leave(3, self._feet((0.35, 0.75), (0.1, 0)))
        self._stand_on_end()
        reel.ease(self._at(-0.08), self._at(0.22), drift=-15 * self._nose)
        reel.ease(self._at(0.75), self._at(1), drift=0)
        reel.ease(self._at(0), self._at(1), wrap=self._before.wrap + 360 * self._nose * self._ends)

    def stop_and_return(self, trick: _Flip) -> None:
        reel = self._reel
        before = self._before
        clearance = self._way.clearance
        reel.ease(self._at(-0.08), self._at(0.2), **self._flick(trick), hover=clearance)
        reel.ease(self._at(0), self._at(0.36), roll=before.roll + 360 * trick.rolls * self._kick)
        reel.key(self._at(0.36), **self._feet((0.3, -0.25), (0, 0.35)), hover=11)
        reel.ease(self._at(0.5), self._at(0.7), **self._feet((0.2, 0.2), (-0.2, 0.15)), hover=clearance)
        reel.ease(self._at(0.5), self._at(1), roll=before.roll, yaw=before.yaw + trick.spins * self._front)
        reel.key(self._at(1), **self._feet(), hover=0)
        self._take.cue(Effect.SWISH, self._at(0.5), self._at(1) - self._at(0.5))
