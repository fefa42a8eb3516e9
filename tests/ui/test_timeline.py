"""Any weekend's attempts, watched again."""

from random import Random

import pytest

from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.review import moments
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.osrad.words import spaced
from osrad_desktop.ui.app.export_dialog import Exports
from tests.story import at_spot


def played(seed, saves=None, until=lambda state: not state.prompt):
    table = bot_weekend(1, saves, Random(seed))
    while not until(table.state):
        play_step(table)
    return table


@pytest.mark.parametrize("seed", range(4))
def test_every_attempt_has_a_moment_at_the_time_of_day_that_its_clip_remembers(seed):
    log = played(seed).log
    every = moments(log)
    assert [one.ending for one in every] == [event for event in log if isinstance(event, Landed | Bailed)]
    clipped = [(one, event.clip) for one in every for event in one.after if isinstance(event, Clipped)]
    assert clipped
    assert all((one.day, one.daylight) == (clip.day, clip.daylight) for one, clip in clipped)


def test_a_past_weekend_is_stepped_through_and_watched_and_the_file_does_not_change(you, qtbot):
    table = played(7, you.window.store, lambda state: state.day == 3)
    every, before = moments(table.log), you.path.read_bytes()
    you.window.navigation.saved_games()
    timeline = you.breathe().click("Timeline").window.overlay
    assert you.why_not("Day 3")
    assert any(isinstance(one.ending.rider, Legend) for one in every)
    for moment in every:
        assert you.sees(f"Opening roll: {spaced(moment.throws[0].faces)}")
        assert you.sees(f"{table.state.name_of(moment.ending.rider)}, ")
        you.press("Right")
    you.click("Day 2")
    assert [one.day for one in every[timeline.at - 1 : timeline.at + 1]] == [1, 2]
    still = timeline.shot.seconds
    you.press("Space")
    qtbot.waitUntil(lambda: 0 < timeline.shot.seconds < still)
    assert you.press("Escape").sees("Past weekends")
    assert you.path.read_bytes() == before


def test_the_log_opens_it_at_the_latest_attempt_and_the_game_is_as_it_was(you):
    you.sit_down_to(at_spot().ready())
    assert you.press("G", "T").sees("The tape is blank")
    you.press("Escape").type_in("Type", "smith").press("Return")
    you.dice.next = [1, 1, 3, 3]
    state = you.press("Space", "B").state
    assert you.press("G", "T").sees("Slam: 2 dice showing 1")
    assert you.press("Space", "Ctrl+Z", "Escape").saved == state


def test_export_is_in_the_menu_and_beside_each_past_weekend(you):
    assert isinstance(you.sit_down_to(at_spot().ready()).press("Escape", "E").window.overlay, Exports)
    you.press("Escape", "Escape", "H").click("Past weekends")
    assert isinstance(you.click("Export: Moat Rats").window.overlay, Exports)
