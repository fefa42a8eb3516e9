"""A real X server with other countries' keyboards. Keys are pressed by their codes, as a keyboard presses them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.xserver import x_server

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="needs Xvfb, xdotool and setxkbmap"
)

TYPE = """
import json, subprocess, sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit
from tests.person import Person
from tests.story import at_spot

CTRL, ALT_GR, ONE, TWO, ZERO, R, V, X = 37, 108, 10, 11, 19, 27, 55, 53
A, Z = (24, 25) if sys.argv[2] == "fr" else (38, 52)
app = QApplication([])
you = Person(Path(sys.argv[1]), size=(960, 540)).sit_down_to(at_spot().call("smith").roll(2, 5, 6, 6))

def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)
    QTest.qWait(200)

def press(*codes):
    downs = [word for code in codes for word in ("keydown", f"{code:03}")]
    xdotool(*downs, *[word for code in reversed(codes) for word in ("keyup", f"{code:03}")])

def search():
    return you.reads("Search the rules")

xdotool("windowfocus", "--sync", you.window.winId())
seen = {}
press(TWO)
seen["digit"] = you.saved.trying.slots
press(CTRL, Z)
seen["undone"] = you.saved.trying.slots
press(R)
you.click("Search the rules", QLineEdit)
press(R)
seen["typed"] = search()
press(CTRL, A)
press(CTRL, X)
seen["cut"] = search()
press(CTRL, V)
press(CTRL, V)
seen["pasted"] = search()
press(CTRL, Z)
seen["unpasted"] = search()
if sys.argv[2] == "fr":
    press(ALT_GR, ZERO)
    assert search() == "r@"
you.window.navigation.open_game("ouroboros")
you.breathe().type_line("Maud")
you.dice.next = [1, 2, 3, 3, 2, 2]
you.press("Space", "Space", "1", "1", "1", "Space")
press(CTRL, ONE)
seen["sheet"] = you.sees("Buy Rope")
print(json.dumps(seen))
"""


@pytest.mark.parametrize(("layout", "letter"), [("ru", "к"), ("gr", "ρ"), ("fr", "r")])
def test_letters_digits_and_a_fields_shortcuts_work(tmp_path, layout, letter):
    with x_server(1000, 600) as display:
        env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        subprocess.run(["setxkbmap", layout], env=env, check=True)
        done = subprocess.run(
            [sys.executable, "-c", TYPE, tmp_path / "osrad.sqlite", layout],
            env=env,
            cwd=Path(__file__).parents[2],
            stdout=subprocess.PIPE,
            timeout=60,
            check=True,
        )
    assert json.loads(done.stdout) == {
        "digit": [None, 1, None],
        "undone": [None, None, None],
        "typed": letter,
        "cut": "",
        "pasted": letter * 2,
        "unpasted": letter,
        "sheet": True,
    }
