"""Street rules: the rest. Each test is named for its numbered rule."""

from dataclasses import replace

import pytest

from osrad_desktop.engine.osrad.arrival import RollVibe
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.hype import GiveHype
from osrad_desktop.engine.osrad.last_word import SetHouseRules
from osrad_desktop.engine.osrad.line import RolledAway
from osrad_desktop.engine.osrad.rounds import NightFell, OfferLastTurn
from osrad_desktop.engine.osrad.seats import SitOut
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import Illegal
from tests.story import HUGE, PLAIN, elf, human, new_game, on_deck, on_the_street, orc, pair


@pytest.mark.parametrize(("skaters", "rounds"), [(1, 6), (2, 4), (3, 3), (4, 3)])
def test_1_a_day_is_shorter_for_a_bigger_crew(skaters, rounds):
    game = on_the_street(crew=[human(f"Skater {seat}") for seat in range(skaters)])
    assert not game.passes(skaters * rounds - 1).told(NightFell)
    assert (len(game.passes().told(NightFell)), game.state.daylight) == (1, 6 - rounds)


def test_2_earn_it_is_on_and_a_plain_ollie_cannot_be_linked_from():
    game = on_the_street().lands("ollie")
    assert [landing.score for landing in game.last(RolledAway).line] == [1]
    with pytest.raises(Illegal, match="always on"):
        game.ready().answer(SetHouseRules(replace(game.state.house, earn_it=False)))


def test_3_one_spot_is_built_before_day_1_and_the_next_when_it_is_needed():
    game = new_game(rules=RuleSet.STREET).build(PLAIN)
    assert (game.state.day, type(game.prompt)) == (1, RollVibe)
    assert game.arrive().with_spot(kickout=5).bails().asks(RollSpot)


def test_4_hype_gives_a_friend_1_tech_for_one_attempt_once_a_day():
    game = on_the_street(crew=pair()).call("kickflip").answer(GiveHype(1))
    assert game.attempt.tech == 4
    assert game.nail().link("tre flip", 1).attempt.tech == 3
    with pytest.raises(Illegal, match="already given"):
        game.answer(GiveHype(1))
    game.miss().passes().call_it_a_day().go_to(1).arrive()
    assert game.call("kickflip").answer(GiveHype(1)).attempt.tech == 4


def test_4_hype_is_for_a_friend_and_comes_before_the_throw():
    game = on_the_street(crew=pair()).call("kickflip")
    with pytest.raises(Illegal, match="for a friend"):
        game.answer(GiveHype(0))
    with pytest.raises(Illegal, match="before the throw"):
        game.roll(3, 3, 3).answer(GiveHype(1))


def test_4_hype_is_added_before_tech_is_held_at_0():
    game = on_the_street(HUGE, crew=[orc(flip=3, grind=3, tech=1), elf(), human()]).call("kickflip")
    assert [game.answer(GiveHype(seat)).attempt.tech for seat in (1, 2)] == [0, 1]


def test_5_a_lantern_is_not_lit_on_arriving_but_buys_one_more_turn_at_nightfall():
    game = on_deck(crew=pair(), rules=RuleSet.STREET).with_skater(1, lantern=True).go_to(0).arrive()
    assert game.passes(8).prompt == OfferLastTurn(1)
    assert game.yes().prompt == Calling(1)
    game.lands().roll_away().claim(clip=True)
    assert (game.state.day, len(game.state.skaters[1].clips), game.state.skaters[1].lantern) == (2, 1, False)


def test_5_not_if_the_spot_is_closed_and_then_it_is_kept():
    game = on_the_street().with_skater(lantern=True).with_state(daylight=5).with_spot(kickout=5).bails()
    assert (game.state.day, game.skater.lantern) == (2, True)


def test_5_a_lantern_may_be_kept_for_another_night_and_lights_one_whole_line():
    game = on_the_street().with_skater(lantern=True).call_it_a_day().no().go_to(0).roll(3).call_it_a_day().yes()
    game.lands().link("tre flip", 1).nail().roll_away().claim(clip=True)
    assert (game.state.day, game.skater.total) == (3, 15)


def test_5_a_skater_with_no_gnar_has_no_last_turn():
    game = on_the_street(crew=pair()).with_skater(1, lantern=True, gnar=0).call_it_a_day()
    assert (game.state.day, game.state.skaters[1].lantern) == (2, True)


def test_1_the_morning_counts_only_those_who_are_skating():
    game = on_the_street(crew=[*pair(), elf()]).answer(SitOut(2))
    assert (game.state.daylight, game.call_it_a_day().state.daylight) == (3, 2)
