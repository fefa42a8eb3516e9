"""The call and the link."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton

from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import PickLegend
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.line import Linking
from tests.lettering import layout_faults
from tests.story import DOUBLE_TECHNICAL, GNARLY, HUGE, MIXED, at_spot, clip, dwarf, goblin, human, on_the_street

HALF_PIPE = "Shipyard Half Pipe"


def in_a_line(**scene):
    """A clean Kickflip, worth 6, on the first of four features in a row."""
    return on_the_street(MIXED, **scene).lands()


def setting(**scene):
    """The Legend has missed the first set of a game under Street rules."""
    game = on_the_street(**scene).with_spot(fame=5).lands().link("smith", on=1).nail().roll_away().claim()
    return game.answer(PickLegend(1)).legend_calls(2).miss()


def freestyle():
    game = at_spot()
    return game.with_state(house=replace(game.state.house, freestyle=True))


def with_a_full_part(game, weakest):
    return game.with_skater(clips=(*[clip(score=30)] * 4, clip(score=weakest)))


def cards(you):
    choice = you.screen.stage.choice
    return [you.find(f"{choice.call_of(trick).name}:") for trick in choice.tricks]


def test_a_typed_trick_is_called_on_the_chosen_feature_with_its_note(you):
    you.sit_down_to(at_spot(MIXED).ready()).click(GNARLY).type_in("Say how", "eyes shut")
    you.type_in("Type any trick", "Fakie heel to 5-0").press("Return")
    call = you.state.trying.call
    assert (call.trick.name, call.feature, call.note) == ("fakie Heelflip to 5-0", 2, "eyes shut")
    assert you.state.skaters[0].gnar == 2


def test_a_call_too_long_for_the_pool_says_so(you):
    you.sit_down_to(at_spot().ready()).type_in("Type any trick", "switch gazelle").press("Return")
    assert you.why_not("Send it") == "Switch Gazelle Flip takes 5 dice, and the pool is only 3."
    assert isinstance(you.state.prompt, Calling)


def test_a_combo_is_put_together_in_the_book(you):
    you.sit_down_to(at_spot().ready()).press("T").click("Smith").click("Kickflip").click("switch")
    assert you.press("X", "Space", "Space").state.trying.call.trick.name == "switch Kickflip to Smith"


def test_surprise_me_rolls_the_call(you):
    you.sit_down_to(at_spot().ready())
    you.dice.next = [2, 20]
    assert you.press("S", "Space").state.trying.call.trick.name == "Darkslide"


@pytest.mark.parametrize("scene", [at_spot, on_the_street])
def test_a_card_is_sent_as_it_was_shown(you, scene):
    shown = cards(you.sit_down_to(scene(crew=[dwarf()])))
    names = [card.accessibleName() for card in shown]
    assert len(names) == 3
    assert all("to your part" in name and "% to land" in name and not name.startswith("Ollie:") for name in names)
    attempt = you.press("3", "Space").state.trying
    assert names[2].startswith(f"{attempt.call.name}: {' '.join(map(str, attempt.sequence))},")


@pytest.mark.parametrize(
    ("scene", "weakest", "note"),
    [
        (on_the_street, 3, "Adds 1 to your part"),
        (on_the_street, 12, "Start a line to beat your 12"),
        (at_spot, 5, "Adds 2 if it is clean"),
        (at_spot, 12, "Does not beat your 12"),
    ],
)
def test_with_a_full_part_a_card_says_what_would_beat_the_weakest_clip(you, scene, weakest, note):
    you.sit_down_to(with_a_full_part(scene(), weakest)).type_in("Type any trick", "smith")
    assert f"4 points, {note}," in cards(you)[0].accessibleName()
    assert you.sees(f"Your part is full: the clip to beat is {weakest}.")


def test_a_link_names_the_clip_to_beat_only_with_a_full_part(you):
    assert not you.sit_down_to(in_a_line()).sees("clip to beat")
    assert you.sit_down_to(with_a_full_part(in_a_line(), 5)).sees("The clip to beat is 5.")


@pytest.mark.parametrize(("typed", "left"), [("l l l", ""), ("smith", "smith")])
def test_escape_drops_typed_words_only_if_they_name_no_trick(you, typed, left):
    you.sit_down_to(on_the_street()).type_in("Type any trick", typed).press("Escape")
    assert you.reads("Type any trick") == left
    assert you.why_not("Send it") is None


def test_the_picked_trick_survives_a_change_of_feature_and_of_approach(you):
    choice = you.sit_down_to(at_spot(MIXED)).press("2").screen.stage.choice
    trick = choice.call.trick
    visited = {you.press("Right") and choice.call for _ in range(4)}
    assert {(call.trick, call.feature) for call in visited} == {(trick, feature) for feature in range(4)}
    assert you.press("F", "F", "Space").state.trying.call.name == f"fakie {trick.name}"


def test_a_long_area_is_one_button_across_all_its_dice(you):
    you.sit_down_to(at_spot(HUGE))
    wide, stack, _ = (
        one.geometry() for one in you.widgets(QAbstractButton) if DOUBLE_TECHNICAL in one.accessibleName()
    )
    assert wide.width() == pytest.approx(3 * stack.width(), abs=3)
    assert you.click_at(wide.topRight() * 0.5 + wide.center() * 0.5).press("Space").state.trying.call.feature == 0


def test_the_sums_behind_a_card_are_a_hover_or_a_key_away(you):
    card = cards(you.sit_down_to(on_the_street(MIXED)))[0]
    assert not you.sees("Points: ")
    assert you.press("I").sees("Points: ")
    assert not you.press("I").sees("Points: ")
    you.point_at(card.geometry().center())
    assert all(words in you.window.hints.bubble.accessibleName() for words in ("Points: ", "% clean", "Slam"))


def test_by_the_book_a_line_that_costs_nothing_is_always_taken(you):
    assert you.sit_down_to(at_spot().lands().ready()).press("Space").state.trying.call.line


@pytest.mark.parametrize(("keys", "line", "rerolls"), [((), False, 2), (("L",), True, 1), (("L", "L"), False, 2)])
def test_by_the_book_a_line_that_costs_a_reroll_is_asked_for(you, keys, line, rerolls):
    game = at_spot().call("kickflip").roll(3, 3, 3).reroll(0, to=(3,)).reroll(0, 1, to=(2, 4)).land().ready()
    attempt = you.sit_down_to(game).press(*keys, "Space").state.trying
    assert (attempt.call.line, attempt.rerolls) == (line, rerolls)


def test_in_freestyle_a_card_calls_only_a_kind(you):
    call = you.sit_down_to(freestyle()).click("any combo").press("Space").state.trying.call
    assert call.freestyle
    assert call.trick.combo


@pytest.mark.parametrize("keys", [(), ("2",), ("Right", "3"), ("T", "Escape")])
def test_space_keeps_a_line_whatever_has_been_picked(you, keys):
    you.sit_down_to(in_a_line()).press(*keys, "Space")
    assert isinstance(you.state.prompt, Celebrate)
    assert you.state.line_points == 6


def test_a_link_goes_only_to_a_new_feature_that_touches(you):
    you.sit_down_to(in_a_line())
    assert you.why_not("Tavern Awning Drop") == "That feature is already in this line."
    assert you.why_not(GNARLY) == "A link goes on to a feature that touches the last one."
    assert you.why_not(HALF_PIPE) is None
    call = you.click(GNARLY).press("Left").click("Link it").state.trying.call
    assert (call.feature, call.line) == (1, True)


def test_a_link_that_is_too_short_is_refused_and_the_line_can_still_be_kept(you):
    you.sit_down_to(in_a_line()).type_in("Type any trick", "heelflip").press("Return")
    assert you.why_not("Link it") == "A link must be longer than the last trick: 3 dice or more."
    assert isinstance(you.state.prompt, Linking)
    assert isinstance(you.click("Roll away").state.prompt, Celebrate)


def test_saying_how_a_link_looks_does_not_send_it(you):
    you.sit_down_to(in_a_line()).press("D").type_line("no hands")
    assert isinstance(you.state.prompt, Linking)
    assert you.press("L").state.trying.call.note == "no hands"


def test_the_coach_prices_the_picked_link_only_when_asked(you):
    you.sit_down_to(in_a_line(crew=[goblin()]))
    assert not you.sees("Coach: ")
    bet = you.press("3", "C").screen.stage.choice.bet
    average = bet.odds.land * (6 + bet.points) + bet.odds.clean * 3
    assert you.sees(f"risks 6 for {6 + bet.points}, and lands {bet.odds.land:.0%} of the time: {average:.1f} on")
    advised = you.screen.stage.choice.advised.call
    assert advised != bet.call
    assert you.press("A", "L").state.trying.call == advised


def test_the_coach_shows_no_link_when_it_would_roll_away(you):
    you.sit_down_to(on_the_street(HUGE).lands("heel to overcrook", on=DOUBLE_TECHNICAL)).press("C")
    assert you.sees("Coach: Roll away.")
    assert not you.sees("Show me")


def test_a_set_shows_both_sides_odds_and_marks_a_hammer(you):
    you.sit_down_to(setting()).type_in("Type any trick", "heel to overcrook")
    assert "a hammer" in cards(you)[0].accessibleName()
    assert "% for the Legend" in cards(you)[0].accessibleName()
    assert "a hammer" not in cards(you.type_in("Type any trick", "smith"))[0].accessibleName()


def test_giving_up_a_set_that_costs_a_letter_asks_first(you):
    before = you.sit_down_to(setting()).state
    assert you.press("P", "Escape").state == before
    assert you.press("P", "Y").state.game != before.game


SCENES = {
    "seven in a row": lambda crew: at_spot("1 2 3 6 5 4 2", crew=crew).lands().ready(),
    "a call": lambda crew: on_the_street(HUGE, crew=crew),
    "a link": lambda crew: in_a_line(crew=crew),
    "a call with a full part": lambda crew: with_a_full_part(on_the_street(HUGE, crew=crew), 28),
    "a link with a full part": lambda crew: with_a_full_part(in_a_line(crew=crew), 28),
    "a set": lambda crew: setting(crew=crew),
    "freestyle": lambda _: freestyle(),
}


@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cut_or_covered(you, monkeypatch, scene):
    you.sit_down_to(SCENES[scene]([human("Wilhelmina Marchbanks of Mallow Wharf IV", flip=3, grind=3, tech=2)]))
    for keys in (("3", "I"), ("F",), ("T",)):
        assert layout_faults(you.press(*keys).window, monkeypatch) == []
