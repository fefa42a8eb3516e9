"""The goals' names, as they are saved."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.record import Record


class Goal(StrEnum):
    LINE_OF_THREE = "Film a line of three"
    FAKIE_ON_GNARLY = "Land a fakie trick on a Gnarly feature"
    DAY_WITHOUT_A_SLAM = "Skate a day with no Slam"


@dataclass(frozen=True)
class Progress(Record):
    """How far a goal has come. One that is `met` stays so."""

    count: int = 0
    met: bool = False
