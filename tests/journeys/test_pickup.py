"""S.K.8. on its own."""

from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.legend import LOCALS, Legend
from osrad_desktop.export.osrad.story import story
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.medals import medal_of
from osrad_desktop.play.osrad.pickup import pickup_game
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.ui.app.saved_games import SavedGames
from osrad_desktop.ui.osrad.records.library import Library
from tests.lettering import layout_faults
from tests.seasons import play_out
from tests.story import at_spot, human


def played(legend, store=None, seed=1):
    table = pickup_game(human(), Legend(legend), store, Random(seed))
    play_out(table)
    return table


def at_the_roster(you):
    you.click("S.K.8.")
    while not you.screen.work.done:
        you.breathe()
    return you.breathe()


@pytest.mark.parametrize("legend", range(1, len(LOCALS) + 1))
def test_it_ends_with_the_game_and_leaves_no_clip_medal_or_consequence(legend):
    table = played(legend, seed=legend)
    state = table.state
    assert state.game.legend == Legend(legend)
    assert state.game.won is not None
    assert not state.skaters[0].clips
    assert not state.waiting
    assert not medal_of(state)
    OSRAD.check(state, (state, *table.log))


def test_a_lone_winner_is_named():
    table = next(table for seed in range(40) if (table := played(1, seed=seed)).state.game.won)
    told = [line.text for line in words.lines(table.log, table.state)]
    assert f"{table.state.name_of(0)} wins the game of S.K.8." in told


def test_only_a_legend_who_has_been_met_can_be_called_out(you):
    assert at_the_roster(you).sees("You have met no Legend yet")
    assert you.why_not("The Old Orc") == "You have not met this Legend yet."


def test_whoever_skated_last_is_offered_as_they_were_then(you):
    for name in ("Wren", "Robin"):
        you.sit_down_to(at_spot(crew=[replace(human(name), id="one skater")])).press("Space")
        you.play_until(lambda state: state.trying.landed is not None if state.attempt else True)
        you.window.navigation.home()
    assert at_the_roster(you.breathe()).sees("Robin")


def test_a_game_from_home_with_a_restart_and_a_rematch(you, monkeypatch):
    store = you.window.store
    first = played(4, store)
    assert "A game of S.K.8" in story(store.whole(OSRAD, first.game.id)).replace("\\", "")
    assert not layout_faults(at_the_roster(you).window, monkeypatch)
    assert you.why_not("The Stonemason")
    assert not layout_faults(you.click("The Old Orc").window, monkeypatch)
    monkeypatch.undo()
    you.click("Square up")
    you.play_until(lambda state: state.attempt).restart()
    you.play_until(lambda state: not state.prompt)
    assert not layout_faults(you.window, monkeypatch)
    won = first.state.game.won + you.state.game.won
    library = Library()
    list(library.read(you.window.store))
    book = library.book
    assert (book.met[4], book.beaten[4], book.weekends, book.entries) == (2, won, 0, [])
    skater = you.state.skaters[0].profile
    you.click("Rematch")
    assert you.state.pickup == Legend(4)
    assert you.state.skaters[0].profile == skater
    assert you.state.sk8 is None


def test_it_has_a_timeline_and_a_story_and_says_why_it_has_no_more(you, monkeypatch, tmp_path, capsys):
    game = played(4, you.window.store).game.id
    you.window.go(SavedGames(you.window))
    assert "no parts to plot" in you.breathe().click("Plots").window.notice
    you.window.tell("")
    assert you.click("Timeline").sees("Watch it")
    assert not you.sees("Day 1")
    assert you.press("Escape").click("Export").sees("no film or poster")
    assert you.sees("Save as MD")
    assert not you.sees("Save the film")
    assert not layout_faults(you.window, monkeypatch)
    for out in (tmp_path / "x.png", tmp_path / "x.mp4"):
        assert main(["export", str(game), str(out), "--file", str(you.path)])
        assert "no film or poster" in capsys.readouterr().err
        assert not out.exists()
