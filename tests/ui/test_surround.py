"""The top bar, the crew strip, and what the crew may do beside the question."""

import pytest

from osrad_desktop.engine.osrad.arrival import ChooseSpot
from osrad_desktop.engine.osrad.attempt import Called
from osrad_desktop.engine.osrad.call import call_odds
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.engine.osrad.sk8 import Ending, Sk8Ended
from osrad_desktop.engine.osrad.skater import Skater
from osrad_desktop.engine.osrad.state import Consequence, Plan
from osrad_desktop.play.osrad.flavour import CONSEQUENCES
from osrad_desktop.ui.app.log import Log
from osrad_desktop.ui.osrad.turn.last_word import LastWord
from tests.lettering import layout_faults
from tests.story import (
    at_spot,
    challenged,
    clip,
    dwarf,
    elf,
    goblin,
    human,
    in_sk8,
    on_deck,
    on_the_street,
    orc,
    pair,
)

FULL = tuple(clip(score=score) for score in (9, 8, 9, 10, 8))


def four():
    return [goblin(), dwarf(), elf(), orc()]


def eight_seats():
    game = on_the_street(crew=four())
    return game.with_state(skaters=(*game.state.skaters, *(Skater(human(name), 3, away=True) for name in "ABCD")))


def line_of_two(crew=None):
    return on_the_street(crew=crew).with_spot(fame=5).lands("kickflip").link("smith", 1).nail()


def street_sk8(crew=None):
    return line_of_two(crew).roll_away().claim().answer(PickLegend(1))


def test_each_friend_gives_hype_once_by_pointer_or_key(you):
    you.sit_down_to(on_the_street(crew=four()).call("smith"))
    assert not you.sees("Hype from Snik")
    assert "+1 TECH" in you.find("Hype from Brunna").accessibleDescription()
    assert you.click("Hype from Brunna").sees("Brunna gives Snik Hype")
    assert you.press("2", "4").saved.trying.tech == 4
    assert [skater.hype_given for skater in you.saved.skaters] == [False, True, False, True]
    assert not you.press("Space").sees("Hype from")


def test_there_is_no_hype_by_the_book(you):
    assert not you.sit_down_to(at_spot(crew=pair()).call("smith")).sees("Hype from")


@pytest.mark.parametrize("take", [lambda you: you.press("W"), lambda you: you.click("Second Wind")])
def test_a_second_wind_is_on_the_skaters_card(you, take):
    take(you.sit_down_to(on_the_street().bails(ones=1)))
    assert (you.saved.skaters[0].gnar, you.saved.second_wind) == (3, False)


def test_a_second_wind_is_offered_for_a_link(you):
    you.sit_down_to(on_the_street().call("kickflip").with_skater(gnar=0).nail())
    assert you.sees("you cannot link")
    assert isinstance(you.press("Space").state.prompt, Linking)


def test_a_plan_is_shown_until_the_round_ends_and_can_be_called_off(you):
    you.sit_down_to(on_the_street(crew=pair()).passes()).click("Move on")
    assert you.sees("When this round ends, the crew will move on.")
    assert you.restart().sees("After this round: move on")
    assert you.click("Stay").state.plan is None
    assert you.click("Menu").click("Call it a day").state.plan is Plan.CALL_IT_A_DAY
    assert you.press("P").sees("Night falls on day 1")


def test_leaving_at_once_asks_first(you):
    you.sit_down_to(at_spot().passes()).press("M", "Space", "Z", "Space")
    assert not you.screen.table.log
    assert isinstance(you.press("M", "Y").state.prompt, ChooseSpot)


def test_the_menu_has_undo_the_log_and_the_table(you):
    you.sit_down_to(at_spot(crew=pair())).press("P").click("Menu").click("Undo")
    assert (you.state.prompt, you.window.overlay) == (Calling(0), None)
    assert isinstance(you.click("Menu").click("Log").window.overlay, Log)
    assert isinstance(you.press("Escape").click("Menu").click("Table").window.overlay, LastWord)


def test_undo_says_why_it_is_closed(you):
    assert you.sit_down_to(at_spot().call("smith")).press("Space", "Ctrl+Z").sees("undo stops at a roll")


def test_stats_clips_and_what_is_in_force_are_a_key_away(you):
    game = at_spot(crew=pair()).with_skater(1, clips=(clip("smith"),)).with_state(waiting=(Consequence.TAGGED,))
    assert you.sit_down_to(game).press("U").sees("FLIP 2, GRIND 3, TECH 3")
    assert you.press("2").sees("Smith")
    assert you.press("3").sees(CONSEQUENCES[Consequence.TAGGED])


def test_conceding_during_a_legends_entrance_concedes(you):
    you.sit_down_to(challenged()).press("1")
    assert you.sees("The Watch Captain steps up")
    log = you.press("Q", "Y").screen.table.log
    assert [event.ending for event in log if isinstance(event, Sk8Ended)] == [Ending.CONCEDED]
    assert not any(isinstance(event, Called) for event in log)
    assert you.sees(f"{you.state.name_of(0)} concedes the game")


def test_matching_shows_both_sides_odds_the_shared_letters_and_a_hammer(you):
    game = street_sk8([human(), dwarf()]).legend_calls(2).nail().with_letters(1, 2, 2)
    yours, theirs = (call_odds(game.state, who, game.prompt.call).land for who in (0, game.state.game.legend))
    assert yours != theirs
    assert you.sit_down_to(game).sees(f"You land it {yours:.0%} of the time, and the Legend {theirs:.0%}.")
    assert you.sees("The crew: 2 letters")
    assert you.sees("The Watch Captain: 1 letter")
    assert not you.sees("Hammer")
    assert you.sit_down_to(game.nail().claim().call("laserflip to smith")).sees("Hammer")


def test_a_line_is_one_clip_and_a_lost_one_is_told(you):
    you.sit_down_to(line_of_two(pair())).click("Roll away")
    assert you.sees("rolls away from a line of 2")
    assert you.sees("Clip it: Kickflip, Smith, for 15")
    you.sit_down_to(line_of_two(pair()).link("kickflip to smith", 2).roll(*[3] * 6)).press("B")
    assert you.sees("The line is lost, and 15 points with it.")


def test_the_cameo_slot_is_for_good_and_waits_for_a_good_trick(you):
    game = at_spot().with_state(cameo=True).with_skater(clips=FULL).lands()
    assert you.sit_down_to(game).sees("The Cameo slot is for good")
    assert len(you.press("Space").state.skaters[0].clips) == 5
    assert len(you.sit_down_to(game).press("C", "Space").state.skaters[0].clips) == 6


def test_a_lantern_buys_one_more_turn(you):
    you.sit_down_to(on_the_street(crew=pair()).with_skater(1, lantern=True).call_it_a_day())
    assert you.click("Light it").state.prompt == Calling(1)


SCENES = {
    "a line's Kudos": lambda: line_of_two(four()).with_skater(clips=FULL, gnar=1).link("kickflip to smith", 2).nail(),
    "a trick's Kudos": lambda: at_spot().with_state(cameo=True).with_skater(clips=FULL).lands("kickflip to smith"),
    "eight seats": lambda: eight_seats().lands("ollie"),
    "Hype, on real dice": lambda: eight_seats().with_skater(real_dice=True).call("smith"),
    "a Slam": lambda: on_the_street(crew=four()).bails("smith", ones=1),
    "shared letters": lambda: street_sk8(four()).legend_calls(2).nail(),
    "letters each": lambda: in_sk8(crew=four()).legend_calls(2).nail(),
    "the Legends": lambda: challenged(crew=four()),
    "the deck": on_deck,
    "a last turn": lambda: on_the_street().with_skater(lantern=True).call_it_a_day(),
    "the dock": lambda: in_sk8().with_skater(clips=FULL).concede().roll(6),
}


@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cut_covered_or_small(you, monkeypatch, scene):
    you.sit_down_to(SCENES[scene]()).window.tv = True
    assert layout_faults(you.window, monkeypatch) == []
