"""Street rules or by the book: on New weekend, in Quick start and in a challenge's code."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.record import Malformed
from osrad_desktop.play.osrad.challenge_code import code_for, fated, read_code, roll_code
from osrad_desktop.play.osrad.medals import THRESHOLDS
from tests.story import new_game

RELEASED = "426-4JA"


def minutes(you):
    return [int(you.find(f"{rules}: about").accessibleName().split("about ")[1].split()[0]) for rules in RuleSet]


def test_a_new_weekend_and_quick_start_are_under_street_rules(you):
    assert you.click("New weekend").sees("Our own game")
    assert you.click("Start the weekend").saved.street
    assert you.press("Escape").click("Home").click("Quick start").saved.street


def test_by_the_book_is_kept_with_the_half_made_crew(you):
    you.click("New weekend").click("By the book").press("Escape").quit()
    you.launch()
    assert you.click("New weekend").click("Start the weekend").saved.rule_set is RuleSet.BOOK


def test_each_choice_says_how_long_it_takes_this_crew(you):
    alone = minutes(you.click("New weekend"))
    assert len(set(alone)) == 2
    four = minutes(you.press("A", "A", "A"))
    with_a_bot = minutes(you.click("A bot"))
    for one, some, all_four in zip(alone, with_a_bot, four, strict=True):
        assert one < some < all_four
    assert you.find("Street rules").accessibleName().startswith(f"Street rules: about {min(with_a_bot)} min")


def test_the_daily_challenge_is_under_street_rules_which_cannot_then_be_changed(you):
    you.click("Challenge").click("Take it on")
    assert you.why_not("By the book") == "A challenge's rules are chosen with its code."
    saved = you.press("D", "Space").saved
    assert (saved.street, saved.challenge) == (True, f"{code_for(date.today())}-ST")


@pytest.mark.parametrize("typed, rules", [("4264ja", RuleSet.BOOK), ("426 4ja st", RuleSet.STREET)])
def test_a_code_carries_its_rules_and_their_medals_and_keeps_its_rolls(you, typed, rules):
    you.click("Challenge").type_in("Type a friend's code", typed)
    assert all(you.sees(f"{medal}: {total} points") for medal, total in THRESHOLDS[rules].items())
    saved = you.press("Return", "Space", "Space").saved
    assert (saved.rule_set, saved.draft.faces) == (rules, (1, 4, 5, 6))


def test_changing_a_challenges_rules_changes_its_code(you):
    you.click("Challenge").type_in("Type a friend's code", RELEASED)
    assert you.click("Street rules").sees(f": {RELEASED}-ST")
    assert not you.click("By the book").sees("-ST")
    assert you.click("Take it on").click("Start").saved.rule_set is RuleSet.BOOK


def test_a_street_code_has_its_citys_rolls_and_a_slip_in_it_is_caught():
    city = roll_code(Random(5))
    states = (replace(new_game().state, challenge=code) for code in (city, read_code(f"{city}st")))
    assert len(set(map(fated, states))) == 1
    for slip in ("426-4JB-ST", "426-4JA-S", "426-4JA-5T", "426-4J-ST", "426-4JA-ST-ST"):
        with pytest.raises(Malformed):
            read_code(slip)
