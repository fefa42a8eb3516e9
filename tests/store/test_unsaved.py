"""A full disk, a read-only file and a folder that has gone, met at the window."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.games import rules_of
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.store import keepsakes
from osrad_desktop.store.errors import Unsaved
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from tests.person import Person
from tests.store.files import GAMES, dump, sql, thaw, whole_games
from tests.store.mishaps import up_to_date

resource = pytest.importorskip("resource", reason="Windows has no limit on file size, and cannot delete an open file")
TOLD = "That could not be saved"


@contextmanager
def full_disk(path):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, before[1]))
    try:
        yield "may be full"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def folder_moved(path):
    away = path.parent.rename(path.parent.with_name("away"))
    yield "has gone"
    away.rename(path.parent)


@pytest.fixture
def you(qtbot, tmp_path):
    person = Person(up_to_date(tmp_path / "saves" / "osrad.sqlite"))
    yield person
    person.quit()


def sit(you, number):
    you.window.navigation.open_game(GAMES[number], number)
    return you.breathe().screen.table


def on_disk(path, table):
    with closing(Store(path)) as store:
        whole = store.whole(rules_of(table.rules.name), table.game.id)
    return whole.game, whole.log


@pytest.mark.parametrize("crash_screen", [full_disk, folder_moved])
@pytest.mark.parametrize("number", [2, 3, 4])
def test_a_step_waits_until_it_can_be_saved(you, number, crash_screen):
    table = sit(you, number)
    start = table.state
    for key, steps in (("Ctrl+Z", -1), ("Ctrl+Y", 1)):
        game, rows = table.game, dump(you.path)
        with crash_screen(you.path) as why:
            assert you.press(key).sees(TOLD)
            assert you.sees(why)
            assert you.press("Space").sees("Still no luck")
        assert (table.game, dump(you.path)) == (game, rows)
        assert not you.click("Try again").sees(TOLD)
        assert table.game.steps == game.steps + steps
        assert on_disk(you.path, table) == (table.game, table.log)
    assert table.state == start


@pytest.mark.parametrize("readable", [True, False], ids=["deleted", "unplugged"])
@pytest.mark.parametrize("number", [2, 3, 4])
def test_when_the_folder_goes_play_goes_on_whole_in_another_file(you, tmp_path, number, readable):
    games, table, new = whole_games(you.path), sit(you, number), tmp_path / "new #1? 100% 滑板.sqlite"
    with you.path.open("rb+") as file:
        shutil.rmtree(you.path.parent)
        if not readable:
            file.truncate(0)
    you.press("Ctrl+Z").click("Use another file").choose_file(new)
    assert you.sees("Every game is" if readable else "The games you had open")
    assert read_shelf(new).total == (4 if readable else 1)
    assert table.game.steps == games[number - 1].game.steps - 1
    you.press("Ctrl+Y")
    assert on_disk(new, table) == (games[number - 1].game._replace(tray=table.game.tray), games[number - 1].log)
    assert not you.path.parent.exists()


def test_another_file_never_replaces_one(you, tmp_path):
    (taken := tmp_path / "taken.sqlite").write_text("Mine")
    sit(you, 2)
    with folder_moved(you.path):
        you.press("Ctrl+Z").click("Use another file").choose_file(taken)
    assert you.sees("already there")
    assert taken.read_text() == "Mine"


def test_a_stranger_in_the_files_place_is_not_taken_for_it(you):
    sit(you, 2)
    you.path.unlink()
    Store(you.path).close()
    assert you.press("Ctrl+Z").sees("has been replaced")
    assert read_shelf(you.path).total == 0


def test_quitting_with_the_only_copy_asks_first(you):
    sit(you, 2)
    you.window.settings.values["place"] = bytes(you.window.saveGeometry().toHex().data()).decode()
    shutil.rmtree(you.path.parent)
    assert not you.window.close()
    assert you.breathe().sees("has gone")


def test_a_roll_that_could_not_be_saved_is_the_same_roll(tmp_path):
    with closing(Store(path := tmp_path / "saves")) as store:
        table, untroubled = bot_weekend(2, store, Random(1)), bot_weekend(2, None, Random(1))
        for _ in range(40):
            if isinstance(table.state.prompt, Throw):
                with full_disk(path), pytest.raises(Unsaved):
                    table.roll()
            assert play_step(table) == play_step(untroubled)


def test_the_tray_and_settings_are_saved_on_a_retry(you):
    table, tray = sit(you, 2), ((0.1, 0.2, 3.0),)
    with full_disk(you.path):
        you.screen.presenter.keep_tray(tray)
        assert you.breathe().sees(TOLD)
    you.click("Try again")
    assert on_disk(you.path, table)[0].tray == tray
    with full_disk(you.path):
        assert you.press("Ctrl+M").sees(TOLD)
    you.click("Try again")
    assert ("sound", "MUTED") in read_shelf(you.path).settings


def test_a_new_game_and_a_deletion_are_made_on_a_retry(you):
    for door, button, total in (("Quick start", None, 5), ("Past weekends", "Delete", 4)):
        you.window.navigation.home()
        if button:
            you.click(door)
        with full_disk(you.path):
            assert you.click(button or door).sees(TOLD)
        you.click("Try again")
        assert read_shelf(you.path).total == total


def test_keepsakes_and_digests_that_cannot_be_saved_are_told_of(you, qtbot):
    sql(you.path, "DELETE FROM digest")
    rows = dump(you.path)
    with full_disk(you.path):
        with pytest.raises(Unsaved):
            keepsakes.forget(you.window.store.connection, *keepsakes.kept(you.window.store.connection, Profile))
        you.breathe().click("Not now").click("Records")
        qtbot.waitUntil(lambda: you.sees(TOLD), timeout=20_000)
    assert dump(you.path) == rows


def test_a_real_disk_that_fills_up(qtbot, tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if sys.platform != "linux" or subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk]).returncode:
        pytest.skip("mounting a small disk takes Linux and root")
    try:
        you = Person(thaw(disk / "osrad.sqlite"))
        table = sit(you, 3)
        (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free))
        assert you.press("Ctrl+Z").sees("the disk is full")
        you.click("Use another file").choose_file(tmp_path / "roomy.sqlite")
        assert on_disk(tmp_path / "roomy.sqlite", table) == (table.game, table.log)
        assert table.game.steps == 46
        you.quit()
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


def meet_a_read_only_file(folder):
    """In a process of its own. Root may write to anything, so it loads what it needs and then becomes nobody."""
    from PySide6.QtWidgets import QApplication

    from osrad_desktop.cli.main import main

    _ = QApplication([])
    for rehearsal in (True, False):
        if not rehearsal and not os.geteuid():
            os.chown(folder, 65534, 65534)
            os.setuid(65534)
        path = thaw(folder / f"{rehearsal}" / "osrad.sqlite")
        path.chmod(0o444)
        path.parent.chmod(0o555)
        assert main(["list", "--file", str(path)]) == 0
        assert main(["export", "2", str(folder / f"{rehearsal}.json"), "--file", str(path)]) == 0
        table = sit(you := Person(path), 2)
        you.press("Ctrl+Z")
        path.parent.chmod(0o755)
        if rehearsal:
            import osrad_desktop.ui.app.faults.damaged
            import osrad_desktop.ui.app.faults.not_saved  # noqa: F401
    assert you.sees("read-only")
    assert you.click("Try again").sees("Still no luck")
    assert table.game.steps == 12
    path.chmod(0o644)
    you.click("Try again")
    assert on_disk(path, table)[0].steps == 11


def test_a_read_only_file_can_be_read_and_is_played_on_once_it_is_writable():
    with tempfile.TemporaryDirectory() as folder:
        child = f"from tests.store.test_unsaved import *; meet_a_read_only_file(Path({folder!r})); os._exit(0)"
        subprocess.run([sys.executable, "-c", child], check=True, timeout=60, cwd=Path(__file__).parents[2])


def test_a_throw_at_the_window_shows_nothing_until_it_is_saved_and_is_not_rolled_again(you):
    table = you.click("Quick start").screen.table
    steps, dice = table.game.steps, table.state.prompt.roll(table.state).sides
    you.dice.next = [2] * len(dice) + [5] * len(dice)
    with full_disk(you.path):
        assert you.press("Space").sees(TOLD)
        assert you.screen.shown == table.state
    assert table.game.steps == steps
    assert you.click("Try again").saved.draft.faces == (2,) * len(dice)
