"""What a weekend of a season is: its host, its twist and its goals, and how one try at it stands."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.goal import Goal, Progress
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.record import Record

WEEKENDS = 8
GOALS = 3


class Twist(StrEnum):
    ACTIVE_GUARDS = "Active Guards"
    BRUISED_EGO = "Bruised ego"
    HYPED = "Hyped"
    NO_TRESPASSING = "No Trespassing"
    SECRET_LINE = "Secret line"
    THEIR_DISTRICT = "Their district"
    WORD_GOT_AROUND = "Word got around"
    CAMEO = "Cameo"


class Star(StrEnum):
    SK8 = "Beat the host at S.K.8."
    LAST_PART = "Take Last Part"
    FIRST_GOAL = "First goal"
    SECOND_GOAL = "Second goal"
    THIRD_GOAL = "Third goal"


GOAL_STARS = (Star.FIRST_GOAL, Star.SECOND_GOAL, Star.THIRD_GOAL)


@dataclass(frozen=True)
class Fixture(Record):
    """One of the season's weekends. `number` runs from 1."""

    number: int
    host: Legend
    twist: Twist
    goals: tuple[Goal, ...]


@dataclass(frozen=True)
class Outing(Record):
    """One try at a fixture, as its weekend holds it. `season` and `id` are the same in every file."""

    season: str
    id: str
    fixture: Fixture
    host_clips: tuple[Clip, ...] = ()
    host_met: bool = False
    host_beaten: bool = False
    # For each goal.
    progress: tuple[Progress, ...] = (Progress(),) * GOALS
    # The place on the map that the weekend's first spot is, if it was not built afresh.
    started_at: str = ""
    # The dice of the turns that the host has still to take.
    host_dice: tuple[int, ...] = ()
    # The spot that the skater is at or has last left, and those whose fame has brought the host.
    spot: int = 0
    legendary: tuple[int, ...] = ()

    @property
    def host_total(self) -> int:
        return sum(clip.points for clip in self.host_clips)
