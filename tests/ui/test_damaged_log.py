"""A weekend whose log cannot be read still plays on."""

import sqlite3
from contextlib import closing

from osrad_desktop.engine.osrad.attempt import WorkPool
from tests.story import at_spot, in_sk8, pair


def with_its_log_damaged(you):
    you.quit()
    with closing(sqlite3.connect(you.path)) as file, file:
        assert file.execute("UPDATE step SET events = '[' WHERE number = (SELECT min(number) FROM step)").rowcount
    you.launch()
    return you.click("Continue")


def test_friends_play_on_and_are_asked_to_tell_nothing(you):
    with_its_log_damaged(you.sit_down_to(at_spot(crew=pair())).press("P", "Space"))
    you.dice.next = [1] * 7
    assert isinstance(you.press("Space").state.prompt, WorkPool)
    assert not you.window.rescue and not you.screen.talk.asks


def test_a_game_of_sk8_is_played_to_its_end_by_a_silent_legend(you):
    with_its_log_damaged(you.sit_down_to(in_sk8().legend_calls(2).nail()).press("Space"))
    you.dice.next = [6] * 7
    you.press("Space", "B")
    assert you.state.game.order[1].letters == 1
    you.press("Q").click("Concede")
    assert you.sees("Beaten") and not you.window.rescue


def test_the_log_says_that_it_cannot_be_read(you):
    with_its_log_damaged(you.sit_down_to(at_spot()).press("Space")).press("G")
    assert "Game 1" in you.window.notice and not you.window.rescue
