"""Drawing a season's goals."""

from collections.abc import Sequence
from random import Random

from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.season.fixture import GOALS, Fixture, Twist
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.goal_table import ASKS
from osrad_desktop.engine.osrad.season.goals import can_do
from osrad_desktop.engine.osrad.skater import Profile


def draw_goals(
    profile: Profile, hosts_and_twists: Sequence[tuple[Legend, Twist]], dice: Random
) -> tuple[tuple[Goal, ...], ...]:
    """Three for each weekend, of three families. None comes twice in a season."""
    left = list(Goal)
    dice.shuffle(left)
    drawn = []
    for number, (host, twist) in enumerate(hosts_and_twists, 1):
        fixture = Fixture(number, host, twist, ())
        goals: list[Goal] = []
        for _ in range(GOALS):
            families = {ASKS[goal].family for goal in goals}
            goal = next(one for one in left if ASKS[one].family not in families and can_do(one, profile, fixture))
            left.remove(goal)
            goals.append(goal)
        drawn.append(tuple(goals))
    return tuple(drawn)
