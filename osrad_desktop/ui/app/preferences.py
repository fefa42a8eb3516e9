"""The player's settings, as they are kept in the save file."""

from collections.abc import Iterable
from typing import NamedTuple

from osrad_desktop.art.dice.die import FINISHES

PACES = {"Normal": 1.0, "Fast": 2.2, "Reduced motion": 1.0}
SIZES = ("Desk size", "TV size")
COACHING = ("Off", "Odds only", "Odds and advice")
# The setting that lists the steps of the guided first turn that are behind the player.
LESSONS_LEARNT = "lessons"
VOLUMES = tuple(range(0, 101, 10))
_CHOICES = {
    "finish": tuple(FINISHES),
    "pace": tuple(PACES),
    "volume": tuple(map(str, VOLUMES)),
    "sound": ("On", "Muted"),
    "size": SIZES,
    "coach": COACHING,
}


class Preferences(NamedTuple):
    finish: str = "Bone"
    pace: str = "Normal"
    volume: str = "70"
    sound: str = "On"
    size: str = SIZES[0]
    coach: str = COACHING[-1]

    @property
    def odds(self) -> bool:
        return self.coach != COACHING[0]

    @property
    def advice(self) -> bool:
        return self.coach == COACHING[-1]

    @classmethod
    def read(cls, settings: Iterable[tuple[str, str]]) -> "Preferences":
        """A setting that this release does not know keeps its default."""
        return cls(**{name: value for name, value in settings if value in _CHOICES.get(name, ())})
