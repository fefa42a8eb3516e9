"""Drawing a season's goals, and a bot that chases them."""

from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.kudos import Claim
from osrad_desktop.engine.osrad.layout import read
from osrad_desktop.engine.osrad.legend import TONY, Legend
from osrad_desktop.engine.osrad.moving_on import MoveOn
from osrad_desktop.engine.osrad.season.fixture import GOALS, WEEKENDS, Fixture, Twist
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.goal_table import ASKS
from osrad_desktop.engine.osrad.season.goals import can_do
from osrad_desktop.engine.osrad.skater import Species, spreads
from osrad_desktop.play.osrad.bot import decide
from osrad_desktop.play.osrad.goal_draw import HARD
from tests.engine.test_season_goals import chasing, film
from tests.seasons import fresh_season
from tests.story import human

SKATERS = [skater for species in Species for skater in spreads(replace(human(), species=species))]


def test_every_skater_gets_different_goals_that_they_can_do_and_three_families_a_weekend():
    offered = set()
    for seed, skater in enumerate(SKATERS * 3):
        fixtures = fresh_season(skater, seed).fixtures
        goals = {goal for fixture in fixtures for goal in fixture.goals}
        assert len(goals) == WEEKENDS * GOALS
        for fixture in fixtures:
            assert len({ASKS[goal].family for goal in fixture.goals}) == GOALS
            assert all(can_do(goal, skater, fixture) for goal in fixture.goals)
        assert HARD.isdisjoint(fixtures[0].goals)
        assert not HARD.isdisjoint(fixtures[-1].goals)
        offered |= goals
    assert offered == set(Goal)


@pytest.mark.parametrize(
    ("goal", "stats", "host", "twist"),
    [
        (Goal.DOUBLE_FLIPS, (1, 3, 3), 1, Twist.HYPED),
        (Goal.FLIP_LINES, (1, 3, 3), 1, Twist.HYPED),
        (Goal.GRIND_LINES, (3, 1, 3), 1, Twist.HYPED),
        (Goal.DARKSLIDES, (3, 2, 3), 1, Twist.HYPED),
        (Goal.SIX_DICE, (2, 2, 3), 1, Twist.HYPED),
        (Goal.SIGNATURE, (2, 2, 3), TONY, Twist.HYPED),
        (Goal.EARLY_WIN, (3, 3, 2), TONY, Twist.HYPED),
        (Goal.UNDER_GUARD, (3, 3, 2), 1, Twist.SECRET_LINE),
        (Goal.UNDER_GUARD, (3, 3, 2), 1, Twist.NO_TRESPASSING),
    ],
)
def test_stats_the_host_or_the_twist_can_rule_a_goal_out(goal, stats, host, twist):
    assert not can_do(goal, human().with_stats(*stats), Fixture(1, Legend(host), twist, ()))
    assert can_do(goal, human(flip=3, grind=3, tech=2), Fixture(1, Legend(1), Twist.HYPED, ()))


def choices(game):
    """The bot's, with the goal and without it."""
    state = game.with_skater(bot=True).state
    return decide(state, Random(1)), decide(replace(state, outing=None), Random(1))


def test_a_bot_calls_the_trick_that_a_goal_names():
    chasing_it, usual = choices(chasing(Goal.DOUBLE_FLIPS))
    assert chasing_it.call.trick.name == "Double Flip" != usual.call.trick.name


def test_a_bot_moves_on_for_a_goal():
    chasing_it, usual = choices(chasing(Goal.TOUR).passes())
    assert chasing_it == MoveOn() != usual


def test_a_bot_takes_the_kudos_that_a_goal_needs():
    chasing_it, usual = choices(film(chasing(Goal.LOCKED_IN), "kickflip"))
    assert chasing_it == Claim(clip=True, lock_in=True) != usual


def test_a_bot_builds_for_a_goal():
    game = chasing(Goal.BIG_SUM)
    faces = 6, 6, 4, 4
    placed, _ = choices(game.with_state(agenda=(RollSpot(), *game.state.agenda)).roll(*faces))
    assert max(area.total for area in read(faces, placed.cells).areas) == 20
