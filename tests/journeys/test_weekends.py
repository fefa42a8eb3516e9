"""Whole weekends, through pointer and key events."""

import pytest

from osrad_desktop.engine.osrad.attempt import ThrowPool, WorkPool
from osrad_desktop.engine.osrad.line import LineLost, Linking, RolledAway
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.sk8 import Sk8Ended
from osrad_desktop.store.savefile import read_shelf


def restart_in_the_middle_of_an_attempt(you):
    you.play_until(lambda state: isinstance(state.prompt, WorkPool) and state.trying.spent == 1)
    you.press("A")
    state, dice = you.state, [(you.die(die), lying.rest) for die, lying in enumerate(you.mat.dice)]
    you.restart()
    assert you.state == state
    assert [(you.die(die), lying.rest) for die, lying in enumerate(you.mat.dice)] == dice


def finish(you):
    you.play_until(lambda state: state.prompt is None)
    assert you.state.day == 3
    assert any(isinstance(event, Sk8Ended) for event in you.screen.table.log)
    assert you.sees(f"Last Part: {you.state.name_of(last_part(you.state)[0])}")
    assert all(skater.clips for skater in you.state.skaters)
    assert you.saved == you.state
    assert [game.finished for game in read_shelf(you.path).games] == [True]


def restart_in_mid_line(you):
    """Once at the choice, and again with the link's dice on the table."""
    you.play_until(lambda state: isinstance(state.prompt, Linking))
    state = you.state
    assert you.restart().state == state
    assert you.sees(f"{state.line_points} in the line.")
    thrown = you.click("Link it").play_until(lambda now: not isinstance(now.prompt, ThrowPool)).state
    assert you.restart().state == thrown
    assert you.state.line[: len(state.line)] == state.line


def test_a_solo_street_weekend_from_quick_start(arrive):
    you = arrive(seed=3).click("Quick start")
    assert you.state.street
    restart_in_mid_line(you)
    restart_in_the_middle_of_an_attempt(you)
    finish(you)
    assert any(isinstance(event, RolledAway) and len(event.line) > 1 for event in you.screen.table.log)


def test_a_street_weekend_for_four_with_a_crew_of_their_own(arrive):
    you = arrive(seed=1).click("New weekend").press("A", "A", "A").click("Street rules")
    you.type_in("The crew's name", "Zoë <b>滑板</b>").click("Start the weekend")
    assert (you.state.crew_name, len(you.state.skaters), you.state.spots) == ("Zoë <b>滑板</b>", 4, ())
    assert you.state.street
    restart_in_mid_line(you)
    finish(you)
    assert any(isinstance(event, LineLost) for event in you.screen.table.log)


def test_a_weekend_for_two_by_the_book(arrive):
    you = arrive(seed=1).click("New weekend").press("A").click("By the book").click("Start the weekend")
    assert not you.state.street
    restart_in_the_middle_of_an_attempt(you)
    you.play_until(lambda state: isinstance(state.prompt, WorkPool) and state.trying.call.line)
    in_a_line = you.state
    assert you.restart().state == in_a_line
    finish(you)


@pytest.mark.parametrize("seed", [4, 5])
def test_a_day_with_bots_for_crewmates(arrive, seed):
    you = arrive(seed=seed).click("New weekend").click("A bot").press("A", "A").click("A bot").press("Space")
    you.play_until(lambda state: state.day == 2)
    assert [skater.bot for skater in you.state.skaters] == [True, False, True]
    assert you.state.skaters[0].clips or you.state.skaters[2].clips
