import os
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.store.ages import DAY, HOUR
from osrad_desktop.store.backup_thread import EVERY
from osrad_desktop.store.backups import BUDGET, Backup, backups_of, worth_keeping
from osrad_desktop.store.savefile import backup_folder, read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.navigation import read_front
from tests.store.files import backed_up, dump, scribble, sql, whole_games
from tests.store.mishaps import up_to_date

WRECKS = {
    "emptied": lambda path: os.truncate(path, 0),
    "cut in its header": lambda path: os.truncate(path, 40),
    "cut at a page": lambda path: os.truncate(path, 8 * 4096),
    "cut in its last page": lambda path: os.truncate(path, path.stat().st_size - 9),
    "overwritten": lambda path: path.write_bytes(bytes(9000)),
    "scribbled on": lambda path: scribble(path, "game"),
}


@pytest.fixture
def path(tmp_path):
    return up_to_date(tmp_path / "osrad.sqlite")


def age(path, seconds):
    for backup in reversed(backups_of(path)):
        backup.path.rename(backup.path.with_stem(time.strftime("%Y-%m-%dT%H%M%SZ", time.gmtime(backup.made - seconds))))


def save_as_a_window_would(path):
    with closing(Store(path, alarm=print)) as store:
        store.keep_setting("volume", str(store.connection.mark.saves))
        store.connection.backup_thread.finish(patience=60)


@pytest.mark.parametrize("size", [10**6, 400 * 10**6, 3 * BUDGET])
def test_two_years_of_evenings_leave_a_few_backups_of_many_ages(size):
    kept = []
    for now in (day * DAY + tick * EVERY for day in range(0, 700, 2) for tick in range(12)):
        kept = worth_keeping([Backup(now, size, Path(str(now))), *kept], now)
        assert kept[0].made == now
        assert len(kept) <= 8
        assert len(kept) <= 2 or len(kept) * size <= BUDGET
    ages = [now - backup.made for backup in kept]
    assert len(ages) >= 2
    if size < BUDGET / 8:
        for least, most in pairwise((0, HOUR, DAY, 30 * DAY, 365 * DAY)):
            assert any(least <= age < most for age in ages)


def test_a_backup_is_made_when_the_last_has_grown_old_and_strangers_are_left_alone(path):
    save_as_a_window_would(path)
    (first,) = backups_of(path)
    assert dump(first.path) == dump(path)
    (stranger := backup_folder(path) / "mine.sqlite").touch()
    age(path, 60)
    save_as_a_window_would(path)
    assert len(backups_of(path)) == 1
    for _ in range(6):
        age(path, EVERY + 5)
        save_as_a_window_would(path)
    assert 4 <= len(backups_of(path)) <= 5
    assert stranger.exists()


def test_a_backup_made_while_play_goes_on_is_of_one_moment(path):
    sql(path, "CREATE TABLE ballast AS SELECT zeroblob(30000000)")
    with closing(Store(path, alarm=print)) as store:
        table = bot_weekend(4, store, Random(1))
        while not backups_of(path) and table.state.prompt:
            play_step(table)
        store.connection.backup_thread.finish(patience=60)
    with closing(Store(backups_of(path)[0].path)) as store:
        _, game, steps, *_ = store.whole(table.rules, table.game.id)
    replayed = bot_weekend(4, None, Random(1))
    for _ in steps:
        play_step(replayed)
    assert (game.state, game.steps) == (replayed.state, len(steps))


def test_damage_is_never_backed_up_and_is_reported_at_home(path, arrive):
    age(backed_up(path), 400 * DAY)
    good = set(backup_folder(path).iterdir())
    scribble(path, "digest")
    you = arrive()
    you.window.prefer("volume", "10")
    you.window.store.connection.backup_thread.finish(patience=60)
    assert set(backup_folder(path).iterdir()) == good
    you.click("Past weekends").click("Home")
    assert you.sees("no new backups are being made")
    assert you.click("Not now").click("Continue").state.title == "Steel on the Crypt Stairs"


@pytest.mark.parametrize("wreck", WRECKS.values(), ids=WRECKS)
def test_a_wrecked_file_is_explained_and_kept_and_its_backup_restored(path, arrive, capsys, wreck):
    games, you = whole_games(backed_up(path)), arrive()
    wreck(path)
    wrecked = path.read_bytes()
    for command in (["list"], ["export", "1", str(path.with_name("out.json"))]):
        assert main([*command, "--file", str(path)]) == 2
        complaint = capsys.readouterr().err
        assert "is damaged" in complaint
        assert str(backup_folder(path)) in complaint
    assert you.click("Past weekends").sees("The save file is damaged")
    assert you.click("Use the backup").sees("4 saved")
    assert whole_games(path) == games
    assert [kept.read_bytes() for kept in path.parent.glob("osrad-damaged-*")] == [wrecked]


def test_a_damaged_backup_gives_way_to_an_older_one(path, arrive):
    age(backed_up(path), DAY)
    scribble(backups_of(backed_up(path))[0].path, "step")
    you = arrive()
    os.truncate(path, 0)
    assert you.click("Past weekends").click("Use the backup").sees("That backup is damaged too")
    assert you.click("Use the backup").sees("4 saved")


def test_starting_afresh_keeps_the_damaged_file_with_its_backups(path, arrive):
    backed_up(path)
    you = arrive()
    os.truncate(path, 5000)
    you.click("Past weekends").click("Start a new file").click("Quick start")
    (kept,) = path.parent.glob("osrad-damaged-*.sqlite")
    assert (kept.stat().st_size, read_shelf(backups_of(kept)[0].path).total, read_front(path).total) == (5000, 4, 1)


@pytest.mark.parametrize("wreck", ["emptied", "overwritten"])
def test_the_game_being_played_outlives_its_file(path, arrive, wreck):
    backed_up(path)
    you = arrive().click("Quick start").press("Space")
    state, log = you.state, you.screen.table.log
    you.window.store.connection.backup_thread.finish(patience=60)
    WRECKS[wreck](path)
    you.window.prefer("volume", "10")
    you.breathe().click("Use the backup").click("Continue")
    assert (you.state, you.screen.table.log, read_front(path).total) == (state, log, 5)
