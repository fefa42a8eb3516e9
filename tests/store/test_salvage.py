"""One bad page, and no backup."""

import os
import shutil
from contextlib import closing
from random import Random

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.games import rules_of
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.store import keepsakes
from osrad_desktop.store.salvage import salvage
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from tests.store.files import GAMES, scribble, sql, thaw, whole_games
from tests.store.mishaps import ruin_page, up_to_date

KEPT = ("game", "position", "step", "undo", "keepsake", "binned_keepsake", "setting")


def rows(path, tables=KEPT):
    return {table: set(sql(path, f"SELECT * FROM {table}")) for table in tables}


def salvaged(path, name="new"):
    (folder := path.with_name(name)).mkdir()
    return salvage(path, folder / "sound"), folder / "sound"


def test_every_row_of_every_table_is_found_and_none_that_was_deleted(tmp_path):
    path = up_to_date(tmp_path / "saves")
    with closing(Store(path)) as store:
        table = bot_weekend(1, store, Random(1))
        for _ in range(30):
            play_step(table)
    sql(path, "INSERT INTO binned_keepsake SELECT rowid, *, 5.0 FROM keepsake")
    before = rows(path)
    assert all(before.values())
    assert {name for (name,) in sql(path, "SELECT tbl_name FROM sqlite_master")} == {
        *KEPT,
        "digest",
        "season",
        "sqlite_sequence",
    }
    count, sound = salvaged(path)
    assert (count, rows(sound)) == ((5, 0, 0), before)


@pytest.mark.parametrize("make", [thaw, up_to_date])
@pytest.mark.parametrize("table", ["game", "step", "undo", "sqlite_master"])
def test_a_bad_page_that_only_leads_to_others_loses_no_play(tmp_path, make, table):
    games = whole_games(make(tmp_path / "twin"))
    path = make(tmp_path / "saves")
    if table == "sqlite_master":
        ruin_page(path, 1)
    else:
        scribble(path, table)
    damaged = path.read_bytes()
    count, sound = salvaged(path)
    assert (count, path.read_bytes()) == ((4, 0, 0), damaged)
    assert whole_games(sound) == games
    assert {game.title for game in read_shelf(sound).games} == {
        one.title for one in read_shelf(path.with_name("twin")).games
    }
    assert rows(sound, ["keepsake", "setting"]) == rows(tmp_path / "twin", ["keepsake", "setting"])


def test_whichever_page_is_bad_the_games_that_were_not_on_it_are_whole(tmp_path):
    original = up_to_date(tmp_path / "original")
    games = whole_games(original)
    pages = range(1, original.stat().st_size // 4096 + 1)
    for page in Random(1).sample(pages, min(len(pages), int(os.environ.get("OSRAD_PAGES", "20")))):
        ruin_page(path := shutil.copy(original, tmp_path / f"{page}.sqlite"), page)
        count, sound = salvaged(path, f"{page}")
        assert sql(sound, "PRAGMA integrity_check") == [("ok",)]
        assert count.games == read_shelf(sound).total >= 2
        with closing(Store(sound)) as store:
            keepsakes.kept(store.connection, Book)
            keepsakes.kept(store.connection, Profile)
            for listing in read_shelf(sound).games:
                _, game, steps, *_ = store.whole(rules_of(GAMES[listing.id]), listing.id)
                _, was, its_steps, *_ = games[listing.id - 1]
                assert (game.state, game.steps) == (was.state, was.steps)
                assert game.undoable == was.undoable[len(was.undoable) - len(game.undoable) :]
                assert steps == its_steps or (count.with_gaps and all(step in its_steps for step in steps))


def test_a_lost_state_is_worked_out_from_undo(tmp_path):
    games = whole_games(path := up_to_date(tmp_path / "saves"))
    sql(path, "DELETE FROM position WHERE game_id = 3")
    assert whole_games(salvaged(path)[1])[2] == games[2]


def test_the_main_button_brings_the_games(tmp_path, arrive):
    games = whole_games(path := up_to_date(tmp_path / "osrad.sqlite"))
    you = arrive()
    scribble(path, "game")
    assert you.click("Past weekends").sees("There is no backup")
    assert you.press("S").sees("4 games brought.")
    assert you.sees("4 saved")
    assert whole_games(path) == games
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("number", GAMES)
def test_a_game_with_a_gap_in_its_log_opens_and_is_counted(tmp_path, arrive, qtbot, number):
    path = up_to_date(tmp_path / "osrad.sqlite")
    state = whole_games(path)[number - 1].game.state
    sql(path, f"DELETE FROM step WHERE game_id = {number} AND number BETWEEN 3 AND 9")
    you = arrive()
    scribble(path, "game")
    assert you.click("Past weekends").click("Save what is left").sees("1 with a gap in the log")
    you.window.navigation.open_game(GAMES[number], number)
    assert you.breathe().state == state


def test_a_file_with_nothing_left_says_so_and_stays(tmp_path, arrive):
    path = up_to_date(tmp_path / "osrad.sqlite")
    you = arrive()
    os.truncate(path, 3000)
    assert you.click("Past weekends").click("Save what is left").sees("Nothing in it can be read")
    assert not you.sees("Save what is left")
    assert list(tmp_path.iterdir()) == [path]
