"""A real X server and a real pointer, at each scale that a screen may have."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.xserver import x_server

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")

DRAG = """
import json, subprocess, sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tests.person import Person
from tests.story import at_spot

app = QApplication([])
you = Person(Path(sys.argv[1]), size=(960, 540), animated=True).sit_down_to(at_spot().call("smith").roll(2, 3, 6, 6))
scale = you.window.devicePixelRatioF()

def pointer(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)
    QTest.qWait(150)

def move(point):
    at = you.window.mapToGlobal(point) * scale
    pointer("mousemove", at.x(), at.y())

move(you.die(0))
pointer("mousedown", 1)
move(far := you.die(0) + type(you.die(0))(430, -170))
off_by = (you.die(0) - far).manhattanLength()
move(you.slot(0))
pointer("mouseup", 1)
print(json.dumps([scale, off_by, you.saved.trying.slots]))
"""


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_a_held_die_stays_under_the_pointer_and_drops_in_its_slot(tmp_path, scale):
    with x_server(2000, 1200) as display:
        done = subprocess.run(
            [sys.executable, "-c", DRAG, tmp_path / "osrad.sqlite"],
            env=os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": str(scale)},
            cwd=Path(__file__).parents[2],
            stdout=subprocess.PIPE,
            timeout=60,
            check=True,
        )
    assert json.loads(done.stdout) == [scale, pytest.approx(0, abs=2), [0, None, None]]
