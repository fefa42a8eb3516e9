"""Drawing a season's goals."""

from collections.abc import Sequence
from random import Random

from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.fixture import GOALS, Fixture, Twist
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.goal_table import ASKS
from osrad_desktop.engine.osrad.season.goals import can_do
from osrad_desktop.engine.osrad.skater import Profile

# Those that a bold bot meets about half the time, or less.
HARD = frozenset(
    (
        *(Goal.LINKS, Goal.BIG_LINE, Goal.DOUBLE_FLIPS, Goal.STREAK),
        *(Goal.NO_FILLER, Goal.BIG_PART, Goal.VARIETY, Goal.NO_COMBOS),
        *(Goal.BIG_SUM, Goal.KICKED_OUT, Goal.FAMOUS, Goal.LOCAL, Goal.BIG_DAY),
        *(Goal.LOCKED_IN, Goal.B_ROLL, Goal.GET_HYPE, Goal.LANTERN),
        *(Goal.HAMMERS, Goal.ROUT, Goal.EARLY_WIN, Goal.SK8_CLIPS),
    )
)
# They need a certain kind of spot, which a newcomer does not yet know how to get.
_NOT_AT_FIRST = frozenset((Goal.GAPS, Goal.UNDER_GUARD))
_EASY_WHEN_HYPED = frozenset((Goal.LINKS, Goal.VARIETY, Goal.LOCAL, Goal.BIG_PART, Goal.BIG_DAY, Goal.NO_COMBOS))
# How many of each weekend's three are hard. Tony is hard enough without them.
_HARD_ONES = (0, 1, 1, 1, 2, 3, 3, 1)


def draw_goals(
    profile: Profile, hosts_and_twists: Sequence[tuple[Legend, Twist]], dice: Random
) -> tuple[tuple[Goal, ...], ...]:
    """Three for each weekend, of three families, the easier first. None comes twice in a season."""
    left = list(Goal)
    dice.shuffle(left)
    drawn = []
    for number, (host, twist) in enumerate(hosts_and_twists, 1):
        fixture = Fixture(number, host, twist, ())
        hard_here = HARD - _EASY_WHEN_HYPED if twist is Twist.HYPED else HARD
        hard_here |= _NOT_AT_FIRST if number == 1 else frozenset()
        goals: list[Goal] = []
        for place in range(GOALS):
            hard = GOALS - place <= _HARD_ONES[number - 1]
            families = {ASKS[goal].family for goal in goals}
            fit = [one for one in left if ASKS[one].family not in families and can_do(one, profile, fixture)]
            goal = next((one for one in fit if (one in hard_here) == hard), fit[0])
            left.remove(goal)
            goals.append(goal)
        drawn.append(tuple(goals))
    return tuple(drawn)
