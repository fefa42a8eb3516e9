"""Each way in loads only what it needs."""

import subprocess
import sys

import pytest

from osrad_desktop.cli.main import main

RUN = """
import sys
from osrad_desktop.cli.main import main
if len(sys.argv) == 3:
    from PySide6.QtWidgets import QApplication
    QApplication.exec = lambda app: 0
assert main(sys.argv[1:]) == 0
print(*sys.modules)
"""
RULES = {"osrad_desktop.play.osrad.rules", "osrad_desktop.play.osric.game", "osrad_desktop.play.ouroboros.game"}


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("", {"sqlmodel", *RULES}),
        ("list", {"sqlmodel", "PySide6", *RULES}),
        ("export 1 game.json", {"PySide6.QtGui", "osrad_desktop.play.osric.game"}),
        ("export 1 story.md", {"PySide6.QtGui"}),
        ("export 1 poster.png", {"PySide6.QtWidgets"}),
    ],
)
def test_a_command_loads_no_more_than_it_needs(tmp_path, command, unwanted):
    path = str(tmp_path / "osrad.sqlite")
    main(["simulate", "--players", "1", "--seed", "1", "--file", path])
    words = [str(tmp_path / word) if "." in word else word for word in command.split()]
    done = subprocess.run([sys.executable, "-c", RUN, *words, "--file", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert unwanted & set(done.stdout.split()) == set()


PLAY = """
import linecache, sys
from PySide6.QtWidgets import QApplication
from osrad_desktop.cli.main import main
QApplication.exec = lambda app: 0
assert main(sys.argv[1:]) == 0
from osrad_desktop.ui.osrad.turn.screen import __file__ as source
print("numpy" in sys.modules, source in linecache.cache)
"""


def test_the_screen_of_play_loads_without_numpy_and_without_its_source_being_read(tmp_path):
    command = [sys.executable, "-c", PLAY, "--file", str(tmp_path / "osrad.sqlite")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout.split() == ["False", "False"], done.stderr
