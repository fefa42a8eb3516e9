from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from osrad_desktop.engine.flow import GameState, Roll, Throw
from osrad_desktop.play.saves import Rules
from osrad_desktop.play.table import Table

# Chi-square at the 1% level, for one fewer degrees of freedom than a die has sides.
CRITICAL = {4: 11.34, 6: 15.09, 8: 18.48, 10: 21.67, 12: 24.72, 20: 36.19}


@dataclass(frozen=True)
class Forever(Throw):
    sides: int

    def roll(self, state):
        return Roll("test", (self.sides,) * 6)

    def land(self, play, faces):
        play.then(self)


@pytest.mark.parametrize("sides", CRITICAL)
def test_the_apps_dice_are_fair(sides):
    rules = Rules("dice", GameState, lambda state: ("", ""), lambda state: False, lambda state, records: None)
    table = Table.start(rules, GameState(agenda=(Forever(sides),)), None, Random(2027))
    seen = Counter(face for _ in range(5000) for face in table.roll()[0].event.faces)
    expected = 30_000 / sides
    assert sorted(seen) == list(range(1, sides + 1))
    assert sum((times - expected) ** 2 / expected for times in seen.values()) < CRITICAL[sides]
