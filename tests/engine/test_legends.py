"""Section 8: Local Legends."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.legend_call import CallRerolled
from osrad_desktop.engine.osrad.sk8 import SetGivenUp
from osrad_desktop.engine.record import Illegal
from tests.story import HUGE, PLAIN, at_spot, challenged, elf, human, in_sk8

LEGENDS = [
    (1, "Watch Captain", 2, 3, 2),
    (2, "City Planner", 3, 2, 2),
    (3, "Stonemason", 1, 3, 2),
    (4, "Old Orc", 3, 3, 1),
    (5, "Apprentice", 2, 2, 4),
    (6, "Sewer Worker", 2, 3, 3),
    (7, "Shipwright", 4, 1, 2),
    (8, "Tony Goblioni", 3, 3, 4),
]


@pytest.mark.parametrize(("d8", "who", "flip", "grind", "tech"), LEGENDS)
def test_each_legend_is_rolled_or_picked_and_has_their_stats(d8, who, flip, grind, tech):
    rolled = challenged().with_state(day=3).answer(PickLegend()).roll(d8).state.game.legend
    assert rolled == challenged().with_state(day=3).answer(PickLegend(d8)).state.game.legend
    assert who in rolled.name
    assert (rolled.flip, rolled.grind, rolled.tech, rolled.hostile) == (flip, grind, tech, False)


@pytest.mark.parametrize("number", [0, 8, 9])
def test_tony_cannot_be_picked_before_day_three_nor_a_stranger_ever(number):
    with pytest.raises(Illegal):
        challenged().with_state(day=2).answer(PickLegend(number))


def test_an_early_eight_marks_tony_as_day_threes_first_challenger():
    game = challenged().answer(PickLegend()).roll(8).roll(2)
    assert game.state.game.legend == Legend(2)
    assert game.concede().roll(2).next_morning().summon().asks(Challenger)
    game.answer(PickLegend(1)).concede().roll(2).next_morning().summon()
    assert game.state.game.legend == Legend(8)
    assert game.concede().roll(2).summon().asks(Challenger)


def test_a_follower_comes_before_a_marked_tony():
    game = at_spot().with_state(day=3, tony_marked=True, follower=Legend(2, grudge=1)).summon()
    assert game.state.game.legend.number == 2
    assert game.concede().roll(2).summon().state.game.legend == Legend(8)


@pytest.mark.parametrize(
    ("legend", "kinds"),
    [
        (1, ["grind"] * 4 + ["flip", "flip grind"]),
        (2, ["flip"] * 4 + ["grind", "flip grind"]),
        (4, ["flip"] * 2 + ["grind"] * 2 + ["flip grind"] * 2),
    ],
)
def test_the_d6_gives_the_kind_of_call(legend, kinds):
    for d6, kind in enumerate(kinds, 1):
        trick = in_sk8(legend=legend).legend_calls(*[2] * len(kind.split()), d6=d6).attempt.call.trick
        assert [part.kind for part in trick.parts] == kind.split()


@pytest.mark.parametrize(("legend", "dice"), [(3, (4, 20)), (5, (8, 8)), (7, (20, 4))])
def test_the_trick_die_grows_with_the_stat(legend, dice):
    game = in_sk8(legend=legend)
    assert game.dice == (6, 4)
    assert game.roll(6, 1).dice == dice


def test_an_ollie_in_a_combo_is_rolled_again_and_the_grind_is_kept():
    game = in_sk8().legend_calls(1, 6, d6=6)
    assert game.dice == (8,)
    assert game.roll(1).roll(2).attempt.call.trick.name == "Kickflip to Smith"


@pytest.mark.parametrize(("d6", "d4", "name"), [(3, 4, "switch Smith"), (2, 4, "fakie Smith"), (3, 3, "Smith")])
def test_a_four_on_the_d4_adds_switch_for_an_odd_d6_and_fakie_for_an_even(d6, d4, name):
    assert in_sk8(legend=3).legend_calls(6, d6=d6, d4=d4).attempt.call.trick.name == name


def test_switch_is_dropped_when_the_legends_pool_is_too_small():
    assert in_sk8().legend_calls(20, d4=4).attempt.call.trick.name == "Darkslide"


def test_a_call_that_nobody_in_the_crew_could_answer_is_rolled_again():
    game = in_sk8(crew=[elf(flip=4, grind=1)]).legend_calls(6)
    assert (game.last(CallRerolled).trick.name, game.dice) == ("Smith", (6, 4))


def test_a_call_too_long_for_the_legend_is_rolled_again():
    book = replace(Book(), flips=((2, 2, 2), *Book().flips[1:]))
    game = in_sk8(crew=[human(flip=3, tech=2)]).with_state(book=book).legend_calls(1, d6=5)
    assert (game.last(CallRerolled).trick.name, game.dice) == ("Ollie", (6, 4))


def test_a_legend_with_no_call_left_gives_up_the_set():
    too_long = ((2, 2, 2, 2),) * 20
    game = challenged().with_state(book=Book(too_long, too_long)).answer(PickLegend(1))
    assert (game.told(SetGivenUp), game.prompt) == ([SetGivenUp(Legend(1))], Calling(0))


@pytest.mark.parametrize(
    ("layout", "feature"),
    [
        pytest.param(PLAIN, 0, id="the first of equals"),
        pytest.param("3 3 2 2", 1, id="plain before Technical"),
        pytest.param("6 6 6 3 1", 2, id="plain before Gnarly"),
        pytest.param("2 6 6 4 2", 1, id="Gnarly before Technical"),
    ],
)
def test_a_legend_takes_the_easiest_feature(layout, feature):
    assert in_sk8(layout).legend_calls(2).attempt.call.feature == feature


def test_feature_penalties_apply_to_a_legend_even_an_elven_one():
    assert in_sk8(HUGE, legend=2).legend_calls(2).attempt.tech == 0


def test_a_legend_keeps_what_the_trick_needs_rerolls_the_rest_and_takes_the_free_four():
    game = in_sk8(legend=6).legend_calls(6).roll(2, 4, 6, 6)
    assert game.prompt.dice == (1, 2, 3)
    assert game.roll(3, 5, 3).last(Landed).rider == Legend(6)


def test_a_legend_has_two_rerolls_and_a_slam_costs_nobody_anything():
    game = in_sk8().legend_calls(6).roll(1, 1, 1, 1).roll(1, 1).roll(1, 1)
    assert (game.last(Bailed).ones, game.skater.gnar, game.prompt) == (4, 3, Calling(0))


def test_a_skater_throws_their_own_pool_but_nobody_throws_a_legends():
    games = at_spot().call("kickflip"), in_sk8().legend_calls(2)
    assert [game.prompt.roll(game.state).by_hand for game in games] == [True, False]
