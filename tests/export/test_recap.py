from dataclasses import replace
from random import Random

import pytest
from PySide6.QtGui import QGuiApplication

from osrad_desktop.engine.osrad.attempt import Bailed
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.sk8 import Sk8Ended
from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.export.osrad.recap import recap
from osrad_desktop.export.osrad.story import story
from osrad_desktop.play.osrad.pickup import pickup_game
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import bot_weekend
from tests.lettering import layout_faults
from tests.seasons import begun, fresh_season, play_out
from tests.story import at_spot, clip, human, new_game, pair


def filmed(*clips, over=True):
    """Each is a seat, a trick and a score, and comes on a day of its own."""
    story = at_spot(crew=pair())
    state = replace(story.state, agenda=()) if over else story.state
    day = next(event for event in story.events if isinstance(event, DayBegan))
    log = []
    for number, (seat, trick, score) in enumerate(clips, 1):
        skater = state.skaters[seat]
        log += [replace(day, day=number), Clipped(seat, len(skater.clips), clip(trick, score))]
        state = state.with_skater(seat, replace(skater, clips=(*skater.clips, clip(trick, score))))
    return recap(state, log)


def test_the_turning_point_is_the_last_change_of_lead():
    words = filmed((0, "heelflip", 5), (1, "kickflip", 6), (1, "smith", 9))
    assert "day 2, when Cass went ahead for good with Kickflip" in words
    assert "15 points, 10 clear of Wren" in words


def test_a_tie_is_shared_and_an_unfinished_weekend_has_no_winner():
    tied = filmed((0, "heelflip", 5), (1, "kickflip", 5))
    assert "Wren and Cass" in tied and "Last Part on 5 points each" in tied and "Cass drew level" in tied
    so_far = filmed((0, "heelflip", 5), (1, "kickflip", 6), over=False)
    assert "Cass leads on 6 points, 1 ahead of Wren" in so_far
    assert "Last Part" not in so_far and "for good" not in so_far
    assert "Nothing is on film yet" in recap(new_game().state, [])


@pytest.mark.parametrize("players", [1, 3])
def test_it_is_short_and_true_to_the_log(players):
    table = play_out(bot_weekend(players, None, Random(2), RuleSet.STREET))
    words = recap(table.state, table.log)
    falls = [event for event in table.log if isinstance(event, Bailed) and isinstance(event.rider, int)]
    assert 70 < len(words.split()) < 135
    assert f"on {max(skater.total for skater in table.state.skaters)} points" in words
    assert f"with {max(fall.ones for fall in falls)} di" in words
    assert all(event.legend.name in words for event in table.log if isinstance(event, Sk8Ended))


def test_a_season_has_its_host_and_a_pickup_game_its_winner():
    table = play_out(begun(None, fresh_season()))
    totals = sorted((table.state.skaters[0].total, table.state.outing.host_total), reverse=True)
    assert "{} to {}".format(*totals) in recap(table.state, table.log)
    table = play_out(pickup_game(human(), Legend(4), None, Random(1)))
    winner = "Wren" if table.state.game.won else Legend(4).name
    words = recap(table.state, table.log)
    assert (f"{winner} won it" in words or f"{winner} took it" in words) and "Last Part" not in words


def test_it_is_copied_as_typed_and_opens_the_story_as_text(you, monkeypatch):
    you.sit_down_to(at_spot(crew=[human("*<b>x</b>*")]).with_skater(clips=(clip(),)))
    game = you.screen.table.game.id
    you.window.navigation.export("osrad", game)
    you.click("Copy the recap")
    assert "*<b>x</b>*" not in (told := story(you.window.store.whole(OSRAD, game)))
    assert told.split("\n\n")[1].replace("\\", "") == QGuiApplication.clipboard().text()
    assert "*<b>x</b>* has 5 points" in QGuiApplication.clipboard().text()
    assert not layout_faults(you.window, monkeypatch)
    assert you.press("Escape").sees("Save the film")
