"""The season's hosts, from the easiest to beat at S.K.8. to the hardest."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.legend import NUMBERS, Legend
from osrad_desktop.engine.osrad.season.fixture import Twist


class Host(NamedTuple):
    """`key` is their `Local.key`. `turns` are all that they take in a weekend of 18 rounds."""

    key: str
    twist: Twist
    turns: int

    @property
    def legend(self) -> Legend:
        return Legend(NUMBERS[self.key])


HOSTS = (
    Host("old_orc", Twist.CAMEO, turns=8),
    Host("stonemason", Twist.BRUISED_EGO, turns=9),
    Host("captain", Twist.ACTIVE_GUARDS, turns=13),
    Host("planner", Twist.THEIR_DISTRICT, turns=13),
    Host("shipwright", Twist.NO_TRESPASSING, turns=16),
    Host("apprentice", Twist.HYPED, turns=18),
    Host("sewer_worker", Twist.SECRET_LINE, turns=18),
    Host("tony", Twist.WORD_GOT_AROUND, turns=18),
)


def turns_of(legend: Legend) -> int:
    return next(host.turns for host in HOSTS if host.key == legend.local.key)
