"""Section 9: a game of S.K.8."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.call import call_odds
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.consequences import RollConsequence
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, Stake
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.legend_call import CallRerolled, RollLegendKind
from osrad_desktop.engine.osrad.sk8 import Ending, LetterTaken, Match, Miss, Sk8Ended, WentOut
from osrad_desktop.engine.osrad.state import Vibe
from osrad_desktop.engine.record import Illegal
from tests.story import GNARLY, MIXED, at_spot, challenged, clip, dwarf, elf, human, in_sk8, letters, pair

CAPTAIN = Legend(1)
ALL_GNARLY = "6 6 6 3"


def crews_set(*layouts, crew=None):
    """The Legend has missed the first set."""
    return in_sk8(*layouts, crew=crew).legend_calls(2).miss()


def test_the_legend_sets_first_and_skaters_with_gnar_follow_by_seat():
    game = challenged(crew=[*pair(), dwarf()]).with_skater(1, gnar=0).answer(PickLegend(1))
    assert [one.rider for one in game.state.game.order] == [CAPTAIN, 0, 2]
    assert game.asks(RollLegendKind)


def test_everyone_answers_the_same_trick_on_the_same_feature_going_round_from_the_setter():
    game = crews_set(crew=pair()).bails().lands("fakie smith", on=2)
    call = game.attempt.call
    assert (game.claim().attempt.rider, game.attempt.call) == (CAPTAIN, call)
    assert (game.miss().yes().attempt.rider, game.attempt.call) == (0, call)
    assert letters(game.nail().claim()) == [1, 0, 0]


def test_a_setter_keeps_the_set_until_they_miss_and_takes_no_letter_for_it():
    game = crews_set(crew=pair()).lands().claim().nail().claim().nail()
    assert game.prompt == Calling(0)
    assert game.bails("heelflip").prompt == Calling(1)
    assert game.bails("heelflip").asks(RollLegendKind)
    assert letters(game) == [0, 0, 0]


def test_three_letters_is_out_and_the_rest_play_on_without_them():
    game = in_sk8(crew=pair())
    for number in (1, 2, 3):
        game.legend_calls(number).nail().miss().nail().claim()
    assert game.told(WentOut) == [WentOut(0, no_gnar=False)]
    assert game.legend_calls(4).nail().prompt.rider == 1
    assert game.nail().claim().legend_calls(5).miss().prompt == Calling(1)


def test_a_trick_that_was_set_cannot_be_set_again():
    game = crews_set().lands("kickflip to smith").claim().nail()
    with pytest.raises(Illegal, match="already been set"):
        game.call("kickflip to smith", on=1)
    for other in ("smith to kickflip", "fakie kickflip to smith", "kickflip", "5-0"):
        assert game.lands(other).claim().nail().state.game.sets[-1].name.lower() == other


def test_the_legend_cannot_repeat_a_set_either():
    assert in_sk8().legend_calls(6).nail().miss().legend_calls(6).last(CallRerolled).trick.name == "Smith"


def test_a_skater_cannot_set_what_the_legend_lacks_the_dice_for_even_if_a_friend_has_them():
    with pytest.raises(Illegal, match="Nobody on the other side"):
        crews_set(crew=[elf(flip=4, grind=1), human(flip=3, tech=2)]).call("hospital flip")


def test_only_skaters_still_in_count_as_the_other_side():
    game = in_sk8(crew=[human(), elf(flip=4, grind=1)]).with_letters(0, 2, 0).legend_calls(1).nail().miss().nail()
    assert game.claim().legend_calls(6).told(CallRerolled)


def test_a_setter_may_give_up_the_set():
    assert crews_set(crew=pair()).passes(2).asks(RollLegendKind)


def test_if_everyone_gives_up_in_turn_the_crew_loses():
    too_long = ((2, 2, 2, 2),) * 20
    game = challenged(crew=pair()).with_state(book=Book(too_long, too_long)).answer(PickLegend(1)).passes()
    assert not game.told(Sk8Ended)
    assert (game.passes().last(Sk8Ended).ending, game.state.game.won) == (Ending.STALLED, False)


def test_an_attempt_in_between_starts_the_count_of_given_up_sets_again():
    assert crews_set().passes().legend_calls(2).miss().passes().asks(RollLegendKind)


def test_a_pool_too_small_for_the_set_takes_the_letter_without_rolling():
    game = in_sk8(crew=[elf(flip=4, grind=1), human()]).legend_calls(6).nail()
    assert (game.told(LetterTaken), game.prompt.rider) == ([LetterTaken(0, 1, Miss.POOL)], 1)
    assert call_odds(game.state, 0, game.prompt.call) == (0, 0, 0)


def test_a_fee_that_cannot_be_paid_takes_the_letter_without_rolling():
    game = in_sk8(ALL_GNARLY, crew=pair()).with_visit(bruised=True).with_skater(gnar=1).legend_calls(2).nail()
    assert (game.told(LetterTaken), game.skater.gnar) == ([LetterTaken(0, 1, Miss.FEE)], 1)


def test_a_second_wind_is_offered_when_it_would_pay_the_fee_of_a_set():
    game = in_sk8(ALL_GNARLY).with_visit(bruised=True).with_skater(gnar=1).legend_calls(2).nail()
    assert game.prompt.stake is Stake.FEE
    assert game.yes().yes().skater.gnar == 0


def test_a_slam_to_zero_puts_a_skater_out():
    game = in_sk8(crew=pair()).legend_calls(2).nail().miss(ones=3)
    assert (game.told(WentOut), game.prompt.rider) == ([WentOut(0, no_gnar=True)], 1)


def test_a_setter_who_slams_to_zero_is_out_and_the_set_moves_on():
    game = crews_set(crew=pair()).bails(ones=3)
    assert (game.told(WentOut), game.prompt) == ([WentOut(0, no_gnar=True)], Calling(1))


def test_landing_an_answer_with_the_last_gnar_is_out_all_the_same():
    game = in_sk8(ALL_GNARLY, crew=pair()).with_skater(gnar=1).legend_calls(2).nail().nail().claim(clip=True)
    assert (game.told(WentOut), len(game.skater.clips)) == ([WentOut(0, no_gnar=True)], 1)


def test_a_set_landed_with_the_last_gnar_is_answered_before_the_setter_goes_out():
    def last_gasp():
        game = crews_set(MIXED).with_state(wind_used=True).with_skater(gnar=1).with_letters(2, 0)
        return game.lands(on=GNARLY).claim()

    assert last_gasp().miss().last(Sk8Ended).won
    assert last_gasp().nail().last(Sk8Ended).ending is Ending.CREW_OUT


def test_a_second_wind_is_offered_before_going_out():
    assert crews_set().bails(ones=3).prompt == OfferSecondWind(Stake.SK8)
    assert crews_set().bails(ones=3).yes().asks(RollLegendKind)
    assert crews_set().bails(ones=3).no().asks(RollConsequence)


def test_a_second_wind_is_not_offered_to_a_skater_who_is_out_on_letters():
    assert in_sk8().with_letters(0, 2).legend_calls(2).nail().miss(ones=3).asks(RollConsequence)


def test_the_game_ends_the_moment_the_legend_is_out():
    game = crews_set(crew=pair()).passes().with_letters(2, 0, 0).lands().claim().miss()
    assert game.last(Sk8Ended).won
    assert game.asks(RollConsequence)


def test_the_crew_may_concede_between_attempts_and_loses():
    game = in_sk8().legend_calls(2).nail()
    assert game.asks(Match)
    assert (game.concede().state.game.won, game.asks(RollConsequence)) == (False, True)


@pytest.mark.parametrize("story", [at_spot, lambda: crews_set().call("smith"), lambda: in_sk8().win()])
def test_there_is_no_conceding_outside_a_game_during_an_attempt_or_after_the_end(story):
    with pytest.raises(Illegal, match="concede"):
        story().concede()


def test_no_clock_moves_during_the_game():
    game = crews_set().with_spot(vibe=Vibe.ACTIVE_GUARDS, fame=4).lands().claim().miss().bails("smith")
    assert (game.spot.kickout, game.spot.fame, game.state.daylight) == (0, 4, 0)


def test_landings_score_and_may_be_clipped_but_earn_no_kudos():
    game = crews_set().lands()
    with pytest.raises(Illegal, match="no Kudos"):
        game.claim(lock_in=True)
    assert game.claim(clip=True).skater.total == 6


def test_with_no_free_slot_there_is_nothing_to_ask_after_a_landing():
    assert crews_set().with_skater(clips=(clip(),) * 5).lands().attempt.rider == CAPTAIN


def test_there_are_no_lines_in_the_game_or_out_of_it():
    game = crews_set().lands().claim().nail()
    with pytest.raises(Illegal, match="no lines"):
        game.call("smith", line=True)
    with pytest.raises(Illegal, match="A line follows"):
        game.concede().roll(2).call("smith", line=True)


def test_lock_in_is_used_by_an_attempt_in_sk8():
    assert crews_set().with_skater(lock_in=True).call("smith").attempt.lock_in


def test_a_setters_description_is_not_put_in_the_mouths_of_those_who_answer():
    game = crews_set().lands(note="eyes shut")
    call = game.attempt.call
    assert game.claim().attempt.call == replace(call, note="")


def test_afterwards_both_clocks_tick_twice_and_the_round_goes_on():
    game = in_sk8(crew=pair()).concede().roll(2)
    assert (game.spot.kickout, game.state.daylight, game.state.sk8, game.prompt) == (2, 2, None, Calling(1))


def test_those_ticks_can_close_the_spot():
    assert in_sk8(crew=pair()).with_spot(kickout=4).concede().roll(4).go_to(1).arrive().prompt == Calling(1)


def test_a_setter_who_goes_out_after_landing_hands_on_the_set():
    game = crews_set(MIXED, crew=pair()).with_skater(gnar=1).lands(on=GNARLY).claim().nail().claim().nail()
    assert (game.told(WentOut), game.prompt) == ([WentOut(0, no_gnar=True)], Calling(1))


def test_a_skater_who_slams_into_a_third_letter_goes_out_only_once():
    game = in_sk8(crew=pair()).with_letters(0, 2, 0).legend_calls(2).nail().miss(ones=3)
    assert game.told(WentOut) == [WentOut(0, no_gnar=False)]
