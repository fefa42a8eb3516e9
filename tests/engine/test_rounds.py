"""Section 7: rounds, clocks and the end of the weekend."""

import pytest

from osrad_desktop.engine.osrad.arrival import ChooseSpot
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import Challenger, LegendStayedAway, PickLegend
from osrad_desktop.engine.osrad.clocks import Ticked
from osrad_desktop.engine.osrad.moving_on import CallItADay, MoveOn, PlanMade
from osrad_desktop.engine.osrad.rounds import Dusk, NightFell, TurnMissed
from osrad_desktop.engine.osrad.weekend import LastPart, PartShown, Talk
from osrad_desktop.engine.record import Illegal
from tests.story import GNARLY, MIXED, at_spot, clip, dwarf, in_sk8, pair


def test_each_skater_attempts_or_passes_in_seat_order_and_then_daylight_ticks():
    game = at_spot(crew=[*pair(), dwarf()]).ready()
    assert [game.prompt.seat, game.bails().prompt.seat, game.passes().prompt.seat] == [0, 1, 2]
    assert game.state.daylight == 0
    assert game.lands().claim().state.daylight == 1


def test_a_slam_ticks_kickout_once_and_a_pass_not_at_all():
    assert at_spot().bails(ones=2).passes().spot.kickout == 1


def test_when_a_spot_closes_the_round_goes_on_at_the_next():
    game = at_spot(crew=pair(), vibe=2).with_spot(kickout=5).bails()
    assert game.state.spots[0].kickout == 6
    assert game.go_to(1).arrive().prompt == Calling(1)
    assert game.passes().state.daylight == 1


def test_with_every_spot_closed_the_crew_builds_another():
    game = at_spot().with_spot(kickout=5).bails().go_to(1).arrive().with_spot(kickout=5).bails()
    assert game.arrive().with_spot(kickout=5).bails().asks(RollSpot)


def test_only_the_first_big_trick_of_a_round_raises_the_legend_track():
    game = at_spot(crew=pair()).lands().lands().claim()
    assert game.spot.fame == 4
    assert game.lands().claim().spot.fame == 5


def test_a_trick_of_three_points_leaves_the_legend_track_to_the_next_skater():
    game = at_spot(crew=pair()).call("kickflip").roll(2, 3, 3).land().claim()
    assert game.spot.fame == 3
    assert game.call("smith").roll(2, 5, 3, 3).land().claim().spot.fame == 4


def test_a_round_that_changes_spot_still_raises_only_one_legend_track():
    game = at_spot(crew=[*pair(), dwarf()]).with_spot(kickout=5).lands().bails().go_to(1).arrive().lands().claim()
    assert [spot.fame for spot in game.state.spots[:2]] == [4, 3]


def test_the_track_of_a_spot_that_has_just_closed_does_not_rise():
    game = at_spot(vibe=1, fame=5).with_spot(kickout=5).lands().claim()
    assert (game.state.spots[0].fame, type(game.prompt)) == (5, ChooseSpot)


def test_rising_to_six_brings_a_legend():
    assert at_spot(fame=5).lands().claim().asks(Challenger)


def test_no_legend_comes_to_a_crew_with_no_gnar_unless_kudos_bring_some_back():
    def spent():
        return at_spot(MIXED, crew=pair(), fame=5).with_skater(gnar=1).with_skater(1, gnar=0).lands(on=GNARLY)

    assert spent().claim().told(LegendStayedAway)
    assert spent().claim(hype=1).asks(Challenger)


def test_a_turn_runs_from_the_landing_through_the_legend_to_the_new_spot():
    game = at_spot(vibe=1, fame=5).with_spot(kickout=3)
    game.events.clear()
    game.lands().claim(clip=True, lock_in=True).answer(PickLegend(1)).concede().roll(2)
    story = [event.clock if isinstance(event, Ticked) else type(event).__name__ for event in game.events]
    assert " ".join(story) == (
        "Called Thrown Landed Kickout Clipped KudoTaken Legend "
        "Sk8Began Sk8Ended Rolled Befell Kickout KickedOut Daylight Daylight"
    )
    assert game.asks(ChooseSpot)


def test_night_falls_before_a_closed_spot_is_replaced():
    game = at_spot().with_spot(kickout=5).with_state(daylight=5).bails()
    assert (game.state.day, game.prompt.open_spots(game.state)) == (2, [0, 1, 2])


def test_the_crew_may_move_only_once_a_round_has_ended_in_this_visit():
    for game in (at_spot(), at_spot().passes().move_on(1).arrive().passes().move_on(0)):
        assert (game.answer(MoveOn()).prompt, game.state.here.spot) == (Calling(0), 0)
        assert game.passes().asks(ChooseSpot)


def test_nobody_is_asked_whether_to_skate_another_round():
    game = at_spot(crew=pair()).passes(2)
    assert (game.state.daylight, game.prompt) == (1, Calling(0))


def test_moving_on_means_going_somewhere_else():
    with pytest.raises(Illegal, match="just left"):
        at_spot().passes().move_on(0)


@pytest.mark.parametrize(("plan", "day"), [(MoveOn(), 1), (CallItADay(), 2)])
def test_a_plan_made_in_the_middle_of_a_round_waits_for_its_end(plan, day):
    game = at_spot(crew=pair()).passes(3).answer(plan)
    assert (game.state.day, game.prompt) == (1, Calling(1))
    assert (game.passes().state.day, type(game.prompt)) == (day, ChooseSpot)


@pytest.mark.parametrize("plan", [MoveOn(), CallItADay()])
def test_a_plan_that_is_given_again_is_called_off(plan):
    game = at_spot(crew=pair()).passes(3).answer(plan).answer(plan)
    assert (game.last(PlanMade).plan, game.passes().prompt, game.state.day) == (None, Calling(0), 1)


@pytest.mark.parametrize("plan", [MoveOn(), CallItADay()])
def test_no_plan_is_made_during_an_attempt_or_sk8(plan):
    for game in (at_spot().call("kickflip"), in_sk8().legend_calls(2).miss()):
        with pytest.raises(Illegal, match="between turns"):
            game.answer(plan)


def test_being_kicked_out_is_all_the_moving_on_that_was_planned():
    game = at_spot(crew=pair()).with_spot(kickout=5).answer(MoveOn()).bails().go_to(1).arrive().passes()
    assert (game.prompt, game.state.here.spot) == (Calling(0), 1)


def test_the_crew_may_call_it_a_day():
    assert at_spot().call_it_a_day().last(NightFell) == NightFell(1, Dusk.CALLED)


def test_the_day_ends_after_six_rounds():
    game = at_spot().passes(5)
    assert game.state.day == 1
    assert game.passes().last(NightFell) == NightFell(1, Dusk.DARK)


def test_the_day_ends_when_everyone_is_at_zero():
    assert at_spot(crew=pair()).bails(ones=3).bails(ones=3).last(NightFell) == NightFell(1, Dusk.WIPED_OUT)


def test_morning_loses_spare_ticks_restores_gnar_and_starts_from_the_first_seat():
    game = in_sk8(crew=pair()).with_state(daylight=5).with_skater(gnar=1).concede().roll(2)
    assert (game.state.day, game.state.daylight, game.skater.gnar) == (2, 0, 3)
    assert game.go_to(0).roll(3).prompt == Calling(0)
    assert game.lands().claim().spot.fame == 4


def test_nobody_loses_a_turn_that_night_has_already_taken():
    game = in_sk8(crew=pair()).with_state(daylight=5).with_skater(1, gnar=0).concede().roll(2)
    assert (game.state.day, game.told(TurnMissed)) == (2, [])


def credits_with(*scores):
    game = at_spot(crew=pair()).next_morning().next_morning()
    for seat, part in enumerate(scores):
        game.with_skater(seat, clips=tuple(clip(score=score) for score in part))
    return game.call_it_a_day().answer(Talk("It hurt.")).answer(Talk())


def test_after_day_three_each_part_is_shown_and_the_highest_total_has_last_part():
    game = credits_with((5, 4), (8,))
    assert game.told(PartShown) == [PartShown(1, 8, "It hurt."), PartShown(0, 9, "")]
    assert game.last(LastPart) == LastPart((0,), 9)
    with pytest.raises(Illegal, match="over"):
        game.yes()


def test_a_tie_shares_last_part():
    assert credits_with((4, 4), (8,)).last(LastPart) == LastPart((0, 1), 8)


def test_a_passed_turn_is_told_apart_from_a_lost_one():
    game = at_spot(crew=pair()).with_skater(1, gnar=0).passes()
    assert game.told(TurnMissed) == [TurnMissed(0, passed=True), TurnMissed(1, passed=False)]
