"""Challenges, tempers and medals, in the window."""

from dataclasses import replace
from datetime import date
from random import Random

from PySide6.QtGui import QGuiApplication

from osrad_desktop.engine.osrad.state import Medal, RuleSet
from osrad_desktop.play.osrad.challenge_code import code_for, fated, roll_code
from osrad_desktop.play.osrad.medals import THRESHOLDS
from tests.story import Story, at_spot, clip, new_game


def test_todays_code_is_offered_and_copied(you):
    you.click("Challenge").click("Copy")
    assert QGuiApplication.clipboard().text() == f"{code_for(date.today())}-ST"


def test_a_friends_code_sets_the_spot_even_across_a_restart_and_a_slip_is_refused(you):
    code = roll_code(Random(3))
    you.click("Challenge").type_in("Type a friend's code", code[:-1]).press("Return")
    assert you.sees("A code is 6 letters and digits, and that is 5")
    you.type_in("Type a friend's code", code.lower()).press("Return").click(f"Start {code}").restart().press("Space")
    assert you.saved.draft.faces == fated(replace(new_game().state, challenge=code))


def test_a_bots_temper_is_picked_with_the_crew_and_changed_at_the_table(you):
    you.click("New weekend").press("A").click("A bot")
    name = you.screen.skater.name
    assert you.click(f"{name}: Reckless").click("Start the weekend").saved.skaters[1].temper == "Reckless"
    assert you.press("H").click(f"{name}: Careful").saved.skaters[1].temper == "Careful"


def test_the_credits_award_the_medal_and_name_the_next(you):
    game = at_spot().with_skater(clips=(clip(score=THRESHOLDS[RuleSet.BOOK][Medal.GOLD] - 1),))
    you.sit_down_to(Story(replace(game.state, agenda=())))
    assert you.sees("Silver medal")
    assert you.sees(f"Gold takes {THRESHOLDS[RuleSet.BOOK][Medal.GOLD]}: 1 more.")
