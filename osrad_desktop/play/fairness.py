"""Whether the faces that a d6 has shown are those of a fair die, by Pearson's chi-square test."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

# The test needs five of each face to be expected.
ENOUGH = 30
# With fewer rolls than this, a face that comes up one time in five would often pass.
PLENTY = 3000
UNUSUAL = 0.01
SUSPECT = 0.0001


class Fairness(NamedTuple):
    """`chance` is how often a fair die is at least this uneven. `swing` is two standard deviations of one count."""

    rolls: int
    chi_square: float
    chance: float
    swing: float

    @property
    def verdict(self) -> tuple[str, str]:
        """A few words, and their reason."""
        if self.rolls < ENOUGH:
            return "Too soon to say", f"The test needs at least {ENOUGH} rolls, and has {self.rolls}."
        if self.chance < SUSPECT:
            return "Not fair", f"A fair die is this uneven less than once in {1 / SUSPECT:,.0f} times."
        if self.chance < UNUSUAL:
            odds = f"A fair die is this uneven about once in {1 / self.chance:,.0f} times."
            return "Unusual", f"{odds} That can be chance: keep rolling, and look again."
        odds = f"A fair die is at least this uneven {min(99, round(self.chance * 100))} times in 100."
        if self.rolls < PLENTY:
            return "Fair so far", f"{odds} With only {self.rolls:,} rolls, a slight lean could still be hiding."
        return "Looks fair", odds


def fairness(counts: Sequence[int]) -> Fairness:
    """`counts` are of the faces from 1 to 6."""
    rolls = sum(counts)
    x = sum((count - rolls / 6) ** 2 / (rolls / 6) for count in counts) if rolls else 0.0
    # The tail of the chi-square distribution with five degrees of freedom.
    chance = erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)
    return Fairness(rolls, x, chance, 2 * sqrt(rolls * 5 / 36))
