"""All that the director is told about a trick or a line."""

from typing import NamedTuple

from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.tricks.run import Run, RunEnding
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Reason

# A chance to land that is below this makes a long shot.
LONG_SHOT = 0.4


class Friend(NamedTuple):
    who: Profile | Legend
    colour: str


class TrickScene(NamedTuple):
    """`street` has a feature for each leg of the run, and `points` a sum for each, or nothing if it is not scored.

    `said` is the player's own words for each leg. With none, the narrator's are `told` after the last impact, when the
    `verdict` is stamped. `slate` says where and when. `chance` is the one that the last leg had, before its throw.
    """

    run: Run
    street: Street
    points: tuple[tuple[Reason, ...], ...] = ()
    said: tuple[str, ...] = ()
    told: str = ""
    verdict: str = ""
    slate: str = ""
    chance: float = 1
    crew: tuple[Friend, ...] = ()

    @property
    def landed(self) -> bool:
        return self.run.ending is RunEnding.LANDED

    @property
    def long_shot(self) -> bool:
        return self.chance < LONG_SHOT

    @property
    def spoken(self) -> str:
        """For a screen reader, which is told the result when it comes."""
        return f"{self.run.who.name}: {self.run.legs[-1].trick.name}. {self.words_for(len(self.run.legs) - 1)}".strip()

    def words_for(self, leg: int) -> str:
        return self.said[leg] if leg < len(self.said) else ""
