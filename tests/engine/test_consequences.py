"""Section 9: the twelve consequences."""

import pytest

from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend
from osrad_desktop.engine.osrad.consequences import Befell, PickClip
from osrad_desktop.engine.record import Illegal
from tests.story import GNARLY, HUGE, MIXED, PLAIN, TECHNICAL, TRICKY, clip, dwarf, elf, human, in_sk8, pair

WINS = ["Knows a guard", "Secret line", "Cameo", "Tagged", "Respect", "Hyped"]
LOSSES = ["Word got around", "The crowd remembers", "Bruised ego", "Their district", "Followed", "Somebody filmed it"]


def won(d6, crew=None):
    return in_sk8(crew=crew).win().roll(d6)


def lost(d6, next_spot=PLAIN, crew=None):
    return in_sk8(PLAIN, next_spot, crew=crew).concede().roll(d6)


def rematch(game):
    """Another game at the same spot, with the clocks wound back."""
    return game.with_state(daylight=0).with_spot(kickout=0).summon().answer(PickLegend(1))


@pytest.mark.parametrize("d6", range(1, 7))
def test_each_face_has_a_consequence_for_a_win_and_for_a_loss(d6):
    assert (won(d6).last(Befell).consequence, lost(d6).last(Befell).consequence) == (WINS[d6 - 1], LOSSES[d6 - 1])


def test_knows_a_guard_resets_the_next_clock_once_at_three():
    game = won(1).with_state(daylight=0).move_on(1).arrive()
    assert [game.bails().spot.kickout for _ in range(5)] == [1, 2, 0, 1, 2]


def test_knows_a_guard_catches_a_jump_past_three_overnight_and_only_once():
    game = won(1).next_morning()
    assert [game.bails().spot.kickout for _ in range(4)] == [2, 0, 2, 4]


def test_knows_a_guard_does_not_help_the_clock_that_is_running():
    assert won(1).bails().spot.kickout == 3


def test_secret_line_makes_the_next_first_visit_quiet_even_if_rolled_again():
    game = won(2).next_morning()
    assert game.spot.vibe == "No Trespassing"
    assert game.passes().move_on(1).roll(1).spot.vibe == "Quiet"
    assert game.passes().move_on(2).arrive(vibe=1).spot.vibe == "Active Guards"


def test_cameo_adds_a_sixth_slot_that_fills_last_and_cannot_be_swapped():
    game = won(3).with_skater(clips=(clip(),) * 5).lands().claim(clip=True).lands("smith")
    with pytest.raises(Illegal, match="never be swapped"):
        game.claim(b_roll=5)
    assert [one.trick.name for one in game.claim(b_roll=4).skater.clips[4:]] == ["Smith", "Kickflip"]


def test_a_second_cameo_adds_nothing():
    with pytest.raises(Illegal, match="full"):
        rematch(won(3)).win().roll(3).with_skater(clips=(clip(),) * 6).lands().claim(clip=True)


@pytest.mark.parametrize(("rolled", "fame"), [(2, 3), (4, 5), (6, 6)])
def test_tagged_ticks_the_next_legend_track_up_after_its_starting_effects(rolled, fame):
    game = won(4).move_on(1).arrive(fame=rolled)
    assert (game.spot.fame, game.state.here.opening_fame, game.call("kickflip").attempt.tech) == (fame, rolled, 3)
    assert game.miss().move_on(2).arrive(fame=3).spot.fame == 3


def test_tagged_brings_a_legend_at_once_if_it_ticks_the_track_to_six():
    game = won(4).with_state(daylight=0).move_on(1).arrive(fame=5)
    assert game.answer(PickLegend(1)).concede().roll(2).call("kickflip").attempt.tech == 4


def test_tagged_passes_over_a_same_day_return_and_ticks_a_later_days_roll():
    game = lost(2).with_state(daylight=0).move_on(1).roll(6, 6).roll(3)
    assert rematch(game).win().roll(4).move_on(0).state.waiting == ("Tagged",)
    assert game.next_morning(fame=3).spot.fame == 4


def test_respect_ticks_daylight_once_and_rolls_until_it_is_not_a_five():
    game = won(5, crew=pair()).roll(5).roll(3)
    assert [event.consequence for event in game.told(Befell)] == ["Respect", "Cameo"]
    assert (game.state.daylight, game.spot.kickout) == (1, 2)


def test_hyped_gives_one_more_tech_tomorrow_and_only_then():
    game = won(6)
    assert game.call("kickflip").attempt.tech == 3
    assert game.miss().next_morning().call("kickflip").attempt.tech == 4
    assert game.miss().call("kickflip").attempt.tech == 4
    assert game.miss().next_morning().call("kickflip").attempt.tech == 3


@pytest.mark.parametrize("vibe", [3, 6])
def test_word_got_around_starts_the_next_clock_at_three_whatever_the_vibe(vibe):
    game = lost(1).move_on(1).arrive(vibe=vibe)
    assert game.spot.kickout == 3
    assert game.passes().move_on(2).arrive().spot.kickout == 0


def test_word_got_around_passes_over_a_same_day_return_and_waits_overnight():
    game = lost(2).with_state(daylight=0).move_on(1).roll(6, 6).roll(3)
    assert rematch(game).concede().roll(1).move_on(0).spot.kickout == 2
    assert game.next_morning().spot.kickout == 3


def test_the_crowd_remembers_takes_the_lower_of_two_dice_for_each_vibe_roll():
    game = lost(2).move_on(1).roll(6, 2)
    assert game.spot.vibe == "No Trespassing"
    assert game.roll(1).roll(3, 5).spot.vibe == "Folks Are Watching"
    assert game.passes().move_on(2).dice == (6,)


def test_bruised_ego_doubles_fees_for_the_whole_of_the_next_visit_only():
    game = lost(3, MIXED, crew=[dwarf()]).with_state(daylight=0).move_on(1).arrive()
    assert game.bails().bails(on=GNARLY).skater.gnar == 2
    assert game.move_on(0).passes().move_on(1).call("kickflip", on=GNARLY).skater.gnar == 1


@pytest.mark.parametrize(
    ("skater", "layout", "on", "tech"),
    [(human(), TRICKY, TECHNICAL, 1), (elf(grind=2, tech=3), TRICKY, TECHNICAL, 2), (elf(grind=2, tech=3), HUGE, 0, 0)],
)
def test_bruised_ego_doubles_a_penalty_before_an_elf_takes_one_off(skater, layout, on, tech):
    assert lost(3, layout, crew=[skater]).move_on(1).arrive().call("kickflip", on=on).attempt.tech == tech


def test_bruised_ego_doubles_a_legends_penalty_too():
    game = lost(3, HUGE).move_on(1).arrive().summon().answer(PickLegend(5))
    assert game.legend_calls(2).attempt.tech == 0


def test_their_district_lowers_each_roll_for_a_legend_track_tomorrow():
    game = lost(4).move_on(1).arrive(fame=4)
    assert game.spot.fame == 4
    assert game.next_morning(fame=6).spot.fame == 5
    assert game.passes().move_on(1).roll(1).spot.fame == 1
    assert game.passes().move_on(2).arrive(fame=4).spot.fame == 3
    assert game.passes().move_on(0).spot.fame == 5
    assert game.next_morning(fame=6).spot.fame == 6


def test_a_track_that_their_district_lowered_can_bring_another_legend():
    assert lost(4).next_morning(fame=6).lands().claim().asks(Challenger)


def test_followed_brings_the_same_legend_back_hostile_and_better_each_time():
    game = lost(5).next_morning().summon()
    legend = game.state.game.legend
    assert (legend.number, legend.tech, legend.hostile) == (1, 3, True)
    assert game.concede().roll(5).next_morning().summon().state.game.legend.tech == 4
    assert game.concede().roll(2).summon().asks(Challenger)


def test_somebody_filmed_it_costs_each_skater_with_clips_three_points_from_one():
    game = in_sk8(crew=[*pair(), dwarf()]).with_skater(0, clips=(clip(score=9), clip(score=7)))
    game.with_skater(2, clips=(clip(score=2),)).concede().roll(6)
    with pytest.raises(Illegal, match="no such clip"):
        game.answer(PickClip(2))
    game.answer(PickClip(1))
    assert [[one.points for one in skater.clips] for skater in game.state.skaters] == [[9, 4], [], [0]]


def test_secret_line_beats_the_crowd_remembers_and_both_are_used_up():
    game = rematch(won(2)).concede().roll(2).move_on(1).roll(3)
    assert (game.spot.vibe, game.state.waiting) == ("Quiet", ())


def test_the_same_consequence_waiting_twice_counts_once():
    game = rematch(won(4)).win().roll(4).move_on(1).arrive(fame=3)
    assert (game.spot.fame, game.state.waiting) == (4, ())


def test_knows_a_guard_cancels_word_got_around_at_once():
    game = rematch(won(1)).concede().roll(1).with_state(daylight=0).move_on(1).arrive()
    assert game.spot.kickout == 0
    assert [game.bails().spot.kickout for _ in range(3)] == [1, 2, 3]


def test_their_district_can_take_a_track_down_to_one():
    assert lost(4).move_on(1).arrive().next_morning(1, fame=2).spot.fame == 1
