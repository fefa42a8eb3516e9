"""Street rules: S.K.8., and what brings a Legend. Each test is named for its numbered rule."""

import pytest

from osrad_desktop.engine.osrad.calling import Calling, Pass
from osrad_desktop.engine.osrad.challenge import Challenger, PickLegend
from osrad_desktop.engine.osrad.consequences import Befell, RollConsequence
from osrad_desktop.engine.osrad.legend_call import CallRerolled, RollLegendKind
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.engine.osrad.sk8 import Ending, Sk8Ended
from osrad_desktop.engine.osrad.state import Consequence, RuleSet
from osrad_desktop.engine.osrad.tweaks import tweaks
from osrad_desktop.engine.record import Illegal
from tests.story import dwarf, human, letters, on_deck, on_the_street, pair


def big_line(game):
    """15 points."""
    return game.lands("kickflip").link("tre flip", 1).nail().roll_away().claim()


def in_sk8(crew=None):
    """Against the Watch Captain, who has FLIP 2 and GRIND 3. A d6 of 1 calls a grind, and a 6 a combo."""
    return big_line(on_the_street(crew=crew).with_spot(fame=5)).answer(PickLegend(1))


def test_1_the_sides_set_by_turns_and_the_skaters_take_it_in_turns_to_attempt():
    game = in_sk8([human(), human("Cass"), human("Jory")]).legend_calls(2).nail()
    assert game.prompt.rider == 0
    game.nail().ready()
    assert game.prompt == Calling(1)
    game.lands("heelflip").ready().nail().legend_calls(3).nail()
    assert game.prompt.rider == 2


def test_1_the_crew_shares_three_letters():
    assert letters(in_sk8(pair()).legend_calls(2).nail().miss()) == [0, 1, 1]


def test_1_one_at_0_gnar_is_passed_over_and_if_all_are_the_crew_loses():
    game = in_sk8(pair()).with_skater(0, gnar=1).with_skater(1, gnar=1).legend_calls(2).nail().miss(ones=1)
    game.lands("heelflip").ready().nail().legend_calls(3).nail()
    assert game.prompt.rider == 1
    assert game.miss(ones=1).last(Sk8Ended).ending is Ending.CREW_OUT


def test_2_a_missed_set_is_a_letter_and_so_is_one_given_up():
    game = in_sk8().legend_calls(2).miss()
    assert letters(game) == [1, 0]
    assert letters(game.answer(Pass())) == [1, 1]
    assert letters(game.legend_calls(2).miss().bails()) == [2, 2]
    assert game.legend_calls(2).miss().last(Sk8Ended).won


def test_2_missing_the_answer_to_a_hammer_costs_two_letters_and_missing_the_set_one():
    assert letters(in_sk8().legend_calls(2, 6, d6=6).nail().miss()) == [0, 2]
    assert letters(in_sk8().legend_calls(2, 1, d6=6).nail().miss()) == [0, 1]
    assert letters(in_sk8().legend_calls(5, 6, d6=6).miss()) == [1, 0]
    assert in_sk8().legend_calls(2).miss().lands("tre flip to smith").ready().miss().last(Sk8Ended).won


@pytest.mark.parametrize(
    ("trick", "why"), [("ollie", "never a plain Ollie"), ("5-0", "already been set"), ("gazelle flip", "too few dice")]
)
def test_3_a_set_is_no_plain_ollie_no_repeat_and_fits_the_other_pool(trick, why):
    game = in_sk8([human(flip=3, grind=2)]).legend_calls(2).nail().nail()
    with pytest.raises(Illegal, match=why):
        game.call(trick)


def test_3_a_legends_set_must_fit_whoever_is_next_and_not_just_anyone():
    game = in_sk8([human(flip=3, grind=2), dwarf()]).legend_calls(20)
    assert (game.last(CallRerolled).trick.name, type(game.prompt)) == ("Darkslide", RollLegendKind)


def test_there_are_no_tweaks_and_no_links():
    game = in_sk8().legend_calls(2).miss().call("kickflip").roll(2, 4, 5)
    assert tweaks(game.state) == []
    assert not game.land().asks(Linking)


def test_4_kickout_ticks_twice_daylight_not_at_all_and_respect_is_rolled_again():
    game = in_sk8(pair()).with_letters(2, 0, 0).legend_calls(2).miss().roll(5)
    assert game.asks(RollConsequence)
    game.roll(6)
    assert [event.consequence for event in game.told(Befell)] == [Consequence.HYPED]
    assert (game.spot.kickout, game.state.daylight, game.prompt) == (2, 2, Calling(1))


def test_5_the_track_rises_for_each_line_of_10_and_for_nothing_else():
    game = on_the_street(crew=pair()).lands("kickflip to smith").roll_away().claim()
    assert game.spot.fame == 3
    assert big_line(big_line(big_line(game.with_spot(fame=1)))).spot.fame == 4


def test_5_a_big_line_that_finds_the_track_at_6_brings_a_legend_but_only_one_a_day():
    game = big_line(on_the_street(fame=6))
    assert game.asks(Challenger)
    assert big_line(game.answer(PickLegend(1)).concede().roll(3)).asks(Calling)


def test_5_not_if_the_spot_has_just_closed():
    game = big_line(on_the_street(vibe=1).with_spot(fame=5, kickout=5))
    assert (game.state.spots[0].fame, game.asks(Challenger)) == (5, False)


def test_5_tagged_brings_one_if_it_ticks_the_track_to_6():
    game = on_deck(rules=RuleSet.STREET).with_state(waiting=(Consequence.TAGGED,)).go_to(0).arrive(fame=5)
    assert game.asks(Challenger)


def test_5_nine_points_are_too_few_and_ten_are_enough_even_from_one_trick():
    nine = on_the_street().lands("tre flip to smith").roll_away().claim(clip=True)
    ten = on_the_street().lands("tre flip to darkslide").claim(clip=True)
    assert [(game.skater.total, game.spot.fame) for game in (nine, ten)] == [(9, 3), (10, 4)]


def test_5_a_big_line_that_is_lost_brings_nobody():
    game = on_the_street().with_spot(fame=5).lands().link("tre flip", 1).nail().link("heelflip to smith", 2).miss()
    assert (game.spot.fame, type(game.prompt)) == (5, Calling)


def test_5_tagged_brings_no_second_legend_in_a_day_but_the_next_day_has_its_own():
    game = in_sk8().with_letters(2, 0).legend_calls(2).miss().roll(4).move_on(1).arrive(fame=5)
    assert (game.spot.fame, type(game.prompt)) == (6, Calling)
    assert big_line(game.next_morning(fame=5)).asks(Challenger)
