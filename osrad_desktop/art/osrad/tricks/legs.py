"""What a run is made of: who rides, the tricks of their line, and how the last of them ends."""

from enum import StrEnum
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Move, Trick
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile


class RunEnding(StrEnum):
    LANDED = "landed"
    BAIL = "bail"
    SLAM = "slam"


class Leg(NamedTuple):
    """One trick of a line. Its name says how it looks, and its `moves` are the dice that light while it happens."""

    trick: Trick
    moves: tuple[Move, ...]
    feature: Feature


class Run(NamedTuple):
    """`colour` is "#rrggbb". Every leg but the last is landed.

    `missing` is the index, in the last leg's moves, of the die that was lacking. `variant` picks among the Slams.
    """

    who: Profile | Legend
    colour: str
    legs: tuple[Leg, ...]
    ending: RunEnding
    missing: int | None = None
    variant: int = 0


class LegTimes(NamedTuple):
    """In the run's seconds. A leg starts where the one before it ends."""

    start: float
    pop: float
    impact: float
    end: float
