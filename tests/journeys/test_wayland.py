"""A real Wayland compositor. It runs inside Xvfb, so that xdotool can be its mouse and its keyboard."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.xserver import x_server

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("weston", "Xvfb", "xdotool"))), reason="needs weston, Xvfb and xdotool"
)

DRAG = """
import json, subprocess, sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tests.person import Person
from tests.story import at_spot

app = QApplication([])
you = Person(Path(sys.argv[1]), animated=True).sit_down_to(at_spot().call("smith").roll(2, 3, 6, 6))
QTest.qWait(500)
you.wait_until_still()
scale = you.window.devicePixelRatioF()

def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)
    QTest.qWait(250)

def move(point):
    xdotool("mousemove", *(point * scale).toTuple())

move(you.die(0))
xdotool("mousedown", 1)
move(far := you.die(0) + type(you.die(0))(430, -170))
off_by = (you.die(0) - far).manhattanLength()
move(you.slot(0))
xdotool("mouseup", 1)
dropped = you.saved.trying.slots
xdotool("key", "ctrl+z")
print(json.dumps([app.platformName(), scale, off_by, dropped, you.saved.trying.slots]))
"""

FIRST_LAUNCH = """
import json, sys
from pathlib import Path
from random import Random
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from osrad_desktop.ui.app.navigation import read_front
from osrad_desktop.ui.app.window import Window

app, path = QApplication([]), Path(sys.argv[1])
window = Window(path, read_front(path), Random())
window.show()
QTest.qWaitForWindowExposed(window)
QTest.qWait(1000)
print(json.dumps(window.frameGeometry().size().toTuple()))
"""


@contextmanager
def compositor(scale, shell="kiosk"):
    """Yields its clients' environment. As a kiosk it gives a window the whole screen, so their points are the same."""
    with x_server(1280 * scale, 720 * scale) as display, TemporaryDirectory() as sockets:
        env = os.environ | {"DISPLAY": display, "XDG_RUNTIME_DIR": sockets}
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", f"--shell={shell}-shell.so", "--no-config"]
        command += ["--socket=test", "--width=1280", "--height=720", f"--scale={scale}"]
        with subprocess.Popen(command, env=env) as weston:
            try:
                while not Path(sockets, "test").exists():
                    assert weston.poll() is None
                    time.sleep(0.05)
                yield env | {"WAYLAND_DISPLAY": "test", "QT_QPA_PLATFORM": "wayland"}
            finally:
                weston.terminate()


def run(script, folder, env):
    command = [sys.executable, "-c", script, folder / "osrad.sqlite"]
    return json.loads(subprocess.check_output(command, env=env, cwd=Path(__file__).parents[2], timeout=60))


@pytest.mark.parametrize("scale", [1, 2])
def test_a_die_is_dragged_to_its_slot_and_a_key_undoes_it(tmp_path, scale):
    with compositor(scale) as env:
        assert run(DRAG, tmp_path, env) == ["wayland", scale, pytest.approx(0, abs=2), [0, None, None], [None] * 3]


def test_a_first_window_fits_the_screen_with_its_title_bar(tmp_path):
    with compositor(1, "desktop") as env:
        width, height = run(FIRST_LAUNCH, tmp_path, env)
    assert 1200 < width <= 1280 and 600 < height <= 720
