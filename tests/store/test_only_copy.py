"""The file is removed, replaced or left for another, and nothing is lost."""

import json
import shutil
import sys
from contextlib import closing

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.store import moves
from osrad_desktop.store.ages import DAY
from osrad_desktop.store.backups import backups_of
from osrad_desktop.store.errors import Missing
from osrad_desktop.store.savefile import backup_folder, default_path, read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.file_choice import LaterFile
from osrad_desktop.ui.app.file_lock import FileLock
from tests.person import Person
from tests.store.files import dump, whole_games
from tests.store.mishaps import copy_by_rename, copy_in_place, up_to_date
from tests.store.test_backups import age
from tests.store.test_unsaved import full_disk, sit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders, and deletes open files")
ONLY_COPY = "has the only copy"


@pytest.fixture
def you(qtbot, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    person = Person(up_to_date(default_path()))
    yield person
    person.quit()


def steps(path):
    return {game.id: game.steps for game in read_shelf(path).games}


def undo_in(you, *numbers):
    for number in numbers:
        sit(you, number)
        you.press("Ctrl+Z")
    you.window.store.connection.backup_thread.finish(patience=60)
    return steps(you.path)


def evenings(path, count):
    for evening in range(count):
        with closing(Store(path, alarm=print)) as store:
            store.keep_setting("evening", f"{evening} of {count}")
            store.connection.back_up_last(60)
        age(path, DAY / 8)


def test_quitting_backs_up_all_that_was_played_and_only_if_something_was(you):
    undo_in(you, 2)
    undo_in(you, 3)
    you.quit()
    backups = backups_of(you.path)
    assert dump(backups[0].path) == dump(you.path)
    you.launch()
    you.window.file.close()
    sit(you, 2)
    you.window.file.close()
    assert backups_of(you.path) == backups


@pytest.mark.parametrize("way", ["Use the backup", "Start a new file"])
def test_a_removed_file_is_not_quietly_made_anew(you, capsys, way):
    played = undo_in(you, 2)
    you.window.navigation.home()
    you.window.file.close()
    you.path.unlink()
    assert main(["list"]) == 2
    assert str(backup_folder(you.path)) in capsys.readouterr().err
    assert you.click("Quick start").sees("The save file is not there")
    assert not you.path.exists()
    you.click(way)
    if way == "Use the backup":
        assert steps(you.path) == played
    else:
        # One from the undo, and one from closing, which left that weekend's digest.
        _, kept = sorted(you.path.parent.glob("osrad-missing-*.backups/*"))
        assert (steps(kept), steps(you.path)) == (played, {})


@pytest.mark.parametrize("newcomer", ["a stranger", "an older copy"])
def test_one_files_backups_are_never_thinned_by_anothers(tmp_path, newcomer):
    path, other = up_to_date(tmp_path / "saves"), up_to_date(tmp_path / "other")
    evenings(path, 1)
    if newcomer == "an older copy":
        shutil.copy(path, other)
    evenings(path, 4)
    before = [backup.path.read_bytes() for backup in backups_of(path)]
    shutil.copy(other, path)
    evenings(path, 14)
    after = [backup.path.read_bytes() for backup in backups_of(path)]
    assert after[-len(before) :] == before
    assert 3 <= len(after) - len(before) <= 6


def test_with_its_folder_deleted_the_window_does_not_close_until_the_games_are_safe(you):
    played = undo_in(you, 2)
    shutil.rmtree(you.path.parent)
    assert you.press("Ctrl+Y").sees(ONLY_COPY)
    assert not you.sees("as it was last saved")
    assert you.click("Leave the game").sees(ONLY_COPY)
    assert you.sees("4 saved")
    for _ in range(2):
        assert you.click("Quit").sees("Quit anyway")
        assert not you.window.close()
        you.breathe().press("Escape")
    you.click("Quit").click("Put it back")
    assert not you.window.isVisible()
    assert steps(you.path) == played


def test_the_only_copy_can_be_given_up(you):
    undo_in(you, 2)
    shutil.rmtree(you.path.parent)
    you.window.close()
    you.breathe().click("Quit anyway")
    assert (you.window.isVisible(), you.path.parent.exists()) == (False, False)


def test_a_deleted_file_is_put_back_from_the_window_and_not_from_its_backup(you):
    undo_in(you, 2)
    played = undo_in(you, 3)
    you.path.unlink()
    you.window.navigation.home()
    you.breathe().click("Put it back")
    assert steps(you.path) == played


@pytest.mark.parametrize("copy", [copy_in_place, copy_by_rename])
@pytest.mark.parametrize("way", ["Put mine back", "Take the other", "Use another file"])
@pytest.mark.parametrize("met", ["in play", "at Home"])
def test_an_older_file_copied_over_the_open_one_loses_neither(you, tmp_path, copy, way, met):
    older_steps = undo_in(you, 4)
    older = shutil.copy(you.path, tmp_path / "older")
    played = undo_in(you, 2, 3)
    games = whole_games(you.path)
    copy(older, you.path)
    if met == "in play":
        you.press("Ctrl+Y")
    else:
        you.window.navigation.home()
    assert you.breathe().sees("Another file has been copied over")
    assert you.path.read_bytes() == older.read_bytes()
    you.click(way)
    if way == "Use another file":
        you.choose_file(aside := tmp_path / "mine.sqlite")
    else:
        (aside,) = you.path.parent.glob("osrad-replaced-*.sqlite")
    mine, theirs = (you.path, aside) if way == "Put mine back" else (aside, you.path)
    if met == "in play" and way != "Take the other":
        assert steps(mine)[3] == played[3] + 1
        you.press("Ctrl+Z")
    assert (whole_games(mine), steps(theirs)) == (games, older_steps)
    assert you.window.close()


def test_the_same_file_put_back_by_a_program_that_syncs_is_played_on(you, tmp_path):
    played = undo_in(you, 3)
    copy_by_rename(shutil.copy(you.path, tmp_path / "same"), you.path)
    you.press("Ctrl+Y")
    assert (you.window.rescue, steps(you.path)[3]) == (None, played[3] + 1)


def test_a_move_is_followed_by_the_window_and_the_command_line(you, tmp_path, capsys):
    stale = undo_in(you, 3)
    with full_disk(you.path):
        you.press("Ctrl+Y")
    you.click("Use another file").choose_file(new := tmp_path / "new.sqlite")
    assert default_path() == new
    assert main(["list", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[2]["steps"] == stale[3] + 1
    assert moves.later_file(you.path) == new
    you.window.navigation.settings()
    you.breathe().click("Save file").click("The usual file")
    assert (you.window.file.path, default_path(), moves.later_file(you.path)) == (you.path, you.path, None)


def test_a_file_that_was_moved_to_and_is_unplugged_is_not_made_anew(you, tmp_path):
    moves.remember_move(you.path, tmp_path / "stick" / "osrad.sqlite")
    with pytest.raises(Missing):
        Store(default_path())
    assert not (tmp_path / "stick").exists()


@pytest.mark.parametrize("way", ["Open that file", "Stay in this one"])
def test_a_stale_file_offers_the_later_one(you, tmp_path, way):
    moves.remember_move(you.path, later := up_to_date(tmp_path / "later.sqlite"))
    you.window.rescue = LaterFile(you.window, moves.later_file(you.path))
    you.window.refresh()
    you.breathe().click(way)
    assert you.window.file.path == default_path() == (later if way == "Open that file" else you.path)


def test_any_save_file_opens_with_its_own_settings_and_anything_else_is_refused(you, tmp_path):
    (diary := tmp_path / "diary.sqlite").write_text("Dear diary")
    with closing(Store(other := tmp_path / "other.sqlite")) as store:
        store.keep_setting("volume", "10")
    you.window.file.lock = FileLock().take
    (theirs := FileLock()).take(other)
    you.click("Settings").click("Save file")
    for path, complaint in ((diary, "not an OSRad save file"), (other, "already open in another window")):
        you.click("Open a save file").choose_file(path)
        assert you.sees(complaint)
        assert you.window.file.path == default_path() == you.path
    theirs.release()
    you.click("Open a save file").choose_file(other)
    you.click("Quick start")
    assert (you.window.preferences.volume, default_path()) == ("10", other)
    assert (read_shelf(other).total, read_shelf(you.path).total) == (1, 4)


def test_a_backup_is_opened_as_a_copy(you):
    played = undo_in(you, 3)
    (backup,) = backups_of(you.path)
    you.window.navigation.settings()
    you.breathe().click("Save file").click("Open a backup").choose_file(backup.path)
    assert (you.window.file.path.parent, steps(you.window.file.path)) == (you.path.parent, played)
    assert you.window.file.path != you.path


@pytest.mark.parametrize("crash_screen", ["folder deleted", "copied over", "emptied"])
def test_a_window_that_is_shut_down_saves_the_only_copy_where_the_next_launch_finds_it(you, tmp_path, crash_screen):
    older = shutil.copy(you.path, tmp_path / "older")
    undo_in(you, 2)
    played = undo_in(you, 3)
    if crash_screen == "folder deleted":
        shutil.rmtree(you.path.parent)
    elif crash_screen == "copied over":
        copy_in_place(older, you.path)
    else:
        you.path.write_bytes(b"")
    you.window.quitting.end()
    assert steps(moves.later_file(you.path) or you.path) == played


def test_a_log_out_that_is_called_off_leaves_the_games_saved_and_in_play(you):
    played = undo_in(you, 3)
    shutil.rmtree(you.path.parent)
    you.window.quitting.save_unasked()
    assert steps(you.path) == played
    you.breathe().press("Ctrl+Y")
    assert steps(you.path)[3] == played[3] + 1


def test_quitting_asks_if_what_was_typed_cannot_be_saved(you):
    undo_in(you, 3)
    you.window.draft("caption").set("all day in a lane")
    with full_disk(you.path):
        assert not you.window.close()
    you.breathe().click("Try again")
    assert not you.window.isVisible()
    assert "all day in a lane" in str(read_shelf(you.path).settings)
