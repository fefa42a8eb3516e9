"""The table's dialog: wrapping up, house rules that are fixed, and more seats than places."""

import pytest

from osrad_desktop.engine.osrad.seats import Join, SitOut
from tests.lettering import layout_faults
from tests.story import at_spot, clip, human, in_sk8, on_the_street


def crew(size):
    return [human(f"Wilhelmina Thistlewood of Glimmerhold {seat:02}") for seat in range(size)]


def test_wrap_it_up_asks_first_and_then_rolls_the_credits(you):
    game = on_the_street().with_skater(clips=(clip(score=99),))
    you.sit_down_to(game).press("H", "3", "W")
    assert you.sees("Wrap it up?")
    assert you.press("Escape").saved == game.state
    saved = you.press("H", "3", "W", "Y").saved
    assert (saved.wrapped_up, saved.corrected, saved.skaters[0].total) == (True, True, 99)
    assert you.play_until(lambda state: state.prompt is None).saved.medal is None


def test_a_weekend_is_not_wrapped_up_in_mid_attempt(you):
    you.sit_down_to(on_the_street().call("kickflip")).press("H", "3")
    assert "between turns" in you.why_not("Wrap it up")


def test_what_street_rules_fix_is_closed_and_says_why(you):
    house = you.sit_down_to(on_the_street()).press("H", "2").state.house
    for rule in ("Freestyle", "Earn it", "Quick S.K.8."):
        assert "Street rules" in you.why_not(rule)
        assert you.click(rule).saved.house == house
    assert you.click("Take-backs").saved.house != house


def test_quick_sk8_says_so_when_it_is_changed_during_a_game(you):
    assert not you.sit_down_to(at_spot()).press("H", "2").click("Quick S.K.8.").sees("goes on as it began")
    you.press("Escape").sit_down_to(in_sk8().legend_calls(2).nail()).press("H", "2")
    assert you.click("Quick S.K.8.").sees("This game of S.K.8. goes on as it began.")
    assert not you.click("Quick S.K.8.").sees("goes on as it began")


def test_one_who_sits_out_frees_a_place(you):
    first = you.sit_down_to(on_the_street(crew=crew(4))).press("H").state.name_of(0)
    assert "sit out first" in you.why_not("Someone joins")
    you.click(f"{first}: Sit out").click("Someone joins").press("1")
    assert (you.saved.active, you.sees("Name in seat 5")) == ([1, 2, 3, 4], True)
    assert "sit out first" in you.click("Previous").why_not(f"{first}: Come back")


@pytest.mark.parametrize("size", ["Desk size", "TV size"])
def test_eight_seats_fit_on_two_pages_and_there_is_no_ninth(you, monkeypatch, size):
    you.window.prefer("size", size)
    game = on_the_street(crew=crew(4))
    for seat, profile in enumerate(crew(8)[4:]):
        game.answer(SitOut(seat)).answer(Join(profile))
    you.sit_down_to(game).press("H")
    assert "holds 8 skaters" in you.why_not("Someone joins")
    for page in "123":
        assert layout_faults(you.press(page, "Right").window, monkeypatch) == []
    assert you.click(f"Set {game.state.name_of(7)}'s GNAR to 1").saved.skaters[7].gnar == 1
