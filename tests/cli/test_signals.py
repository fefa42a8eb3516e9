"""The real window, told to end."""

import shutil
import signal
import subprocess
import sys

import pytest

from osrad_desktop.store.backups import backups_of
from osrad_desktop.store.savefile import read_shelf
from tests.store.files import dump

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")

# `osrad`, which starts a weekend, types something that is not yet used, and then idles.
PLAYER = """
import sys
from PySide6.QtCore import QTimer
from osrad_desktop.cli.main import main
from osrad_desktop.ui.app.window import Window

def play(window):
    window.hurry()
    window.navigation.quick_start(1)
    window.draft("caption").set("all day in a lane")
    print(flush=True)

Window.showEvent = lambda window, event: QTimer.singleShot(0, lambda: play(window))
sys.exit(main(sys.argv[1:]))
"""


def as_in_a_terminal():
    for ending in (signal.SIGINT, signal.SIGHUP):
        signal.signal(ending, signal.SIG_DFL)


@pytest.mark.parametrize(
    ("name", "deleted"), [("SIGTERM", False), ("SIGINT", False), ("SIGHUP", False), ("SIGTERM", True)]
)
def test_a_signal_ends_the_window_with_everything_saved(tmp_path, name, deleted):
    path = tmp_path / "saves" / "osrad.sqlite"
    command = [sys.executable, "-c", PLAYER, "--file", path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=as_in_a_terminal
    ) as window:
        try:
            window.stdout.readline()
            while deleted and path.parent.exists():
                # A backup may be on its way into it.
                shutil.rmtree(path.parent, ignore_errors=True)
            window.send_signal(signal.Signals[name])
            complaints = window.communicate(timeout=60)[1]
        finally:
            window.kill()
    assert (window.returncode, b"Traceback" in complaints) == (128 + signal.Signals[name], False)
    shelf = read_shelf(path)
    assert shelf.total == 1
    assert "all day in a lane" in str(shelf.settings)
    assert dump(backups_of(path)[0].path) == dump(path)
    assert {file.name for file in path.parent.iterdir()} == {"osrad.sqlite", "osrad.sqlite.backups"}
