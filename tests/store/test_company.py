"""One file, with a second launch, the command line and a damaged game for company."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store.backups import backups_of
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.file_lock import FileLock
from osrad_desktop.ui.osrad.records.library import Library
from tests.store.files import backed_up, sql, thaw

COMMAND = (sys.executable, "-m", "osrad_desktop")
ODD = "my saves #1 100%20 滑板 Ёж [a]" + "?mode=ro" * (sys.platform != "win32")


@pytest.mark.qt_log_ignore("does not support raise", extend=True)
def test_a_second_launch_brings_the_first_window_forward_and_says_so(you, qtbot, tmp_path):
    path, claim = tmp_path / ODD / ODD, FileLock()
    assert claim.take(path)
    claim.come_forward_when_asked(you.window)
    for _ in range(2):
        you.window.showMinimized()
        second = subprocess.run([*COMMAND, "--file", path], capture_output=True, timeout=60)
        assert (second.returncode, b"already open in another window" in second.stderr) == (2, True)
        qtbot.waitUntil(lambda: not you.window.isMinimized())
    claim.release()
    assert not list(path.parent.iterdir())


def test_a_lock_that_no_process_holds_keeps_nobody_out(tmp_path):
    (tmp_path / "saves.lock").write_text(f"{os.getpid()}\npython\nanother-computer\n")
    claim = FileLock()
    assert claim.take(tmp_path / "saves")
    assert not FileLock().take(tmp_path / "saves")
    claim.release()


def test_the_command_line_reads_while_the_window_plays(tmp_path, capsys):
    path, seen = thaw(tmp_path / ODD / ODD), set()
    demo = ["demo", "--fast", "--exit", "--game", "ouroboros", "--seed", "1"]
    with subprocess.Popen([*COMMAND, *demo, "--file", path]) as window:
        try:
            deadline = time.monotonic() + 60
            while window.poll() is None and time.monotonic() < deadline:
                assert main(["list", "--json", "--file", str(path)]) == 0
                for game in json.loads(capsys.readouterr().out)[4:]:
                    seen.add(game["steps"])
                    assert main(["export", "5", str(tmp_path / "game.json"), "--force", "--file", str(path)]) == 0
            assert window.wait(1) == 0
        finally:
            window.kill()
    assert len(seen) > 2
    assert read_shelf(path).games[0].steps >= max(seen)
    assert {file.name for file in path.parent.iterdir()} == {ODD, f"{ODD}.backups"}
    assert read_shelf(backups_of(path)[0].path).total == 5


LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from osrad_desktop.cli.main import main
from osrad_desktop.ui.app.window import Window

def look(window):
    print(*(widget.accessibleName() for widget in window.findChildren(QWidget) if widget.isVisible()))
    window.close()

Window.showEvent = lambda window, event: QTimer.singleShot(50, lambda: look(window))
sys.exit(main(sys.argv[1:]))
"""


def test_launching_on_a_damaged_file_offers_its_backup_and_quitting_changes_nothing(tmp_path):
    path = backed_up(thaw(tmp_path / "saves"))
    os.truncate(path, 0)
    shown = subprocess.check_output([sys.executable, "-X", "utf8", "-c", LAUNCH, "--file", path], timeout=60)
    assert b"it is empty" in shown
    assert b"Use the backup" in shown
    assert path.read_bytes() == b""


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE position SET state = CAST(x'ff00fe' AS TEXT) WHERE game_id = 2",
        "DELETE FROM position WHERE game_id = 2",
        "UPDATE game SET title = CAST(x'ff' AS TEXT), progress = x'00', steps = 'x', played = 'y' WHERE id = 2",
        "UPDATE game SET game = 'chess', played = 1e300 WHERE id = 2",
    ],
)
def test_one_unreadable_game_does_not_hide_the_others(tmp_path, arrive, capsys, damage):
    path = thaw(tmp_path / "osrad.sqlite")
    sql(path, damage)
    sql(path, "DELETE FROM digest")
    assert main(["list", "--json", "--file", str(path)]) == 0
    assert [game["id"] for game in json.loads(capsys.readouterr().out)] == [1, 2, 3, 4]
    you = arrive()
    assert you.sees("4 saved")
    you.click("Past weekends").press(str([game.id for game in read_shelf(path).games].index(2) + 1))
    assert you.sees("is damaged") or you.sees("knows no game")
    assert you.click("The Moulting King").state.title == "The Moulting King"
    with closing(Store(path)) as store:
        list(Library().read(store))
        assert next(game.digest for game in store.filed(OSRAD) if game.id == 1)
