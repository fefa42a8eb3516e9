"""Section 6: arriving."""

import pytest

from osrad_desktop.engine.osrad.arrival import LanternRefused, OfferLantern
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.record import Illegal
from tests.story import at_spot, on_deck, pair


@pytest.mark.parametrize(
    ("d6", "vibe", "start", "landing", "bail"),
    [
        (1, "Active Guards", 0, 1, 1),
        (2, "No Trespassing", 0, 0, 2),
        (3, "Folks Are Watching", 1, 0, 1),
        *[(d6, "Quiet", 0, 0, 1) for d6 in (4, 5, 6)],
    ],
)
def test_the_vibe_says_what_ticks_kickout(d6, vibe, start, landing, bail):
    game = at_spot(vibe=d6)
    assert (game.spot.vibe, game.spot.kickout) == (vibe, start)
    assert game.lands().spot.kickout == start + landing
    assert game.bails().spot.kickout == start + landing + bail


@pytest.mark.parametrize("fame", [1, 2])
def test_a_legend_track_of_one_or_two_rolls_the_vibe_again_and_only_the_new_one_counts(fame):
    spot = on_deck().go_to(0).roll(3).roll(fame).roll(1).spot
    assert (spot.vibe, spot.kickout, spot.fame) == ("Active Guards", 0, fame)


@pytest.mark.parametrize("fame", [3, 4])
def test_a_legend_track_of_three_or_four_does_nothing(fame):
    game = on_deck().go_to(0).roll(6).roll(fame).call("kickflip")
    assert (game.attempt.tech, game.miss().spot.kickout, game.state.daylight) == (3, 1, 1)


def test_a_known_spot_gives_each_skaters_first_attempt_one_more_tech():
    game = at_spot(crew=pair(), fame=5)
    assert game.call("kickflip").attempt.tech == 4
    assert game.miss().passes().call("kickflip").attempt.tech == 3
    assert game.miss().call("kickflip").attempt.tech == 4


def test_the_known_spots_tech_counts_in_sk8_too():
    game = at_spot(crew=pair(), fame=5).summon().answer(PickLegend(1)).legend_calls(2).nail()
    assert game.yes().attempt.tech == 3
    assert game.miss().yes().attempt.tech == 4


def test_rising_to_five_gives_no_tech():
    assert at_spot(crew=pair(), fame=4).lands().call("kickflip").attempt.tech == 3


@pytest.mark.parametrize("vibe", [1, 2, 6])
def test_at_a_legendary_spot_first_attempts_and_the_first_round_are_free(vibe):
    game = at_spot(crew=pair(), vibe=vibe, fame=6).lands().bails()
    assert (game.spot.kickout, game.state.daylight) == (0, 0)
    assert game.bails().passes().state.daylight == 1
    assert game.spot.kickout == (2 if vibe == 2 else 1)


def test_starting_at_six_brings_no_legend_even_after_a_big_trick():
    game = at_spot(fame=6).lands().claim()
    assert game.asks(Calling)
    assert game.spot.fame == 6


@pytest.mark.parametrize(("kickout", "vibe"), [(0, "No Trespassing"), (4, "No Trespassing"), (5, "Active Guards")])
def test_on_a_later_day_kickout_restarts_the_vibe_sours_and_the_track_is_rolled_again(kickout, vibe):
    game = at_spot(fame=4).with_spot(kickout=kickout).with_state(daylight=5).bails().go_to(0).roll(3)
    assert (game.state.day, game.spot.kickout, game.spot.vibe, game.spot.fame) == (2, 0, vibe, 3)
    assert game.asks(Calling)


@pytest.mark.parametrize("fame", [1, 2])
def test_on_a_later_day_a_track_of_one_or_two_leaves_the_vibe_alone(fame):
    game = at_spot().next_morning(fame=fame)
    assert (game.spot.fame, game.spot.vibe, game.prompt) == (fame, "No Trespassing", Calling(0))


@pytest.mark.parametrize(("fame", "tech", "kickout", "daylight"), [(5, 4, 2, 1), (6, 3, 0, 0)])
def test_on_a_later_day_the_new_roll_has_its_starting_effects(fame, tech, kickout, daylight):
    game = at_spot().next_morning(fame=fame).call("kickflip")
    assert (game.attempt.tech, game.miss().spot.kickout, game.state.daylight) == (tech, kickout, daylight)


@pytest.mark.parametrize("fame", [5, 6])
def test_yesterdays_starting_effects_do_not_come_back_with_the_crew(fame):
    game = at_spot(fame=fame).next_morning().call("kickflip")
    assert (game.attempt.tech, game.miss().spot.kickout, game.state.daylight) == (3, 2, 1)


def test_on_the_same_day_a_spot_is_as_it_was_left():
    game = at_spot(vibe=3).bails()
    left = game.spot
    assert game.move_on(1).arrive().passes().move_on(0).spot == left


def test_a_spot_at_six_is_closed_until_tomorrow():
    with pytest.raises(Illegal, match="closed for the day"):
        at_spot().with_spot(kickout=5).bails().go_to(0)


def with_lanterns(*seats, crew=None, fame=3):
    game = on_deck(crew=crew)
    for seat in seats:
        game.with_skater(seat, lantern=True)
    return game.go_to(0).arrive(fame=fame)


def test_a_lantern_costs_two_kickout_and_ignores_two_ticks_of_daylight():
    game = with_lanterns(0).yes()
    assert (game.spot.kickout, game.skater.lantern) == (2, False)
    assert [game.passes().state.daylight for _ in range(3)] == [0, 0, 1]


def test_a_lantern_may_be_kept_for_any_later_arrival():
    game = with_lanterns(0).no().passes().move_on(1).arrive().no().passes().move_on(0)
    assert game.asks(OfferLantern)


def test_lanterns_add_up():
    game = with_lanterns(0, 1, crew=pair()).yes().yes()
    assert game.spot.kickout == 4
    assert [game.passes(2).state.daylight for _ in range(5)] == [0, 0, 0, 0, 1]


@pytest.mark.parametrize(("kickout", "offered"), [(3, True), (4, False)])
def test_a_lantern_that_would_close_the_spot_is_refused(kickout, offered):
    game = at_spot().with_spot(kickout=kickout).passes().move_on(1).arrive().passes()
    game.with_skater(lantern=True).move_on(0)
    assert (game.asks(OfferLantern), not game.told(LanternRefused), game.skater.lantern) == (offered, offered, True)


def test_lanterns_go_out_when_the_visit_ends():
    assert with_lanterns(0).yes().passes().move_on(1).arrive().passes().state.daylight == 1


def test_a_legendary_spots_free_round_is_used_before_a_lantern():
    game = with_lanterns(0, fame=6).yes()
    assert [game.passes().state.daylight for _ in range(4)] == [0, 0, 0, 1]


def test_a_lantern_ignores_the_ticks_after_sk8():
    game = with_lanterns(0, crew=pair()).yes().summon().answer(PickLegend(1)).concede().roll(1)
    assert (game.state.daylight, game.state.here.lamplight) == (0, 0)
