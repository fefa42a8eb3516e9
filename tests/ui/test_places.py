"""On an X server, whose screen is big enough for the window."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.xserver import x_server

pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")

OPEN_MOVE_CLOSE = """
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
print(json.dumps(window.geometry().getRect()))
window.setGeometry(2100, 150, 1000, 600)
QTest.qWait(100)
window.close()
"""


def opens_at(path, screen):
    with x_server(*screen) as display:
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        command = [sys.executable, "-c", OPEN_MOVE_CLOSE, path]
        return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def test_the_window_reopens_where_it_was_or_on_a_screen_that_is_still_there(tmp_path):
    saves = tmp_path / "osrad.sqlite"
    opens_at(saves, (3200, 1080))
    assert opens_at(saves, (3200, 1080)) == [2100, 150, 1000, 600]
    x, y, width, height = opens_at(saves, (1280, 720))
    assert 0 <= x <= x + width <= 1280 and 0 <= y <= y + height <= 720


FIRST_FRAME = """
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
QTest.qWaitForWindowActive(window)
QTest.qWait(500)
print(json.dumps([window.frameGeometry().getRect(), window.height()]))
"""


@pytest.mark.skipif(not shutil.which("openbox"), reason="needs a window manager")
@pytest.mark.parametrize("screen", [(1280, 720), (1920, 1080)])
def test_the_first_window_fits_the_screen_with_its_title_bar(tmp_path, screen):
    with x_server(*screen) as display:
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        with subprocess.Popen(["openbox", "--startup", "echo"], env=environment, stdout=subprocess.PIPE) as desktop:
            try:
                desktop.stdout.readline()
                command = [sys.executable, "-c", FIRST_FRAME, tmp_path / "osrad.sqlite"]
                frame, height = json.loads(subprocess.check_output(command, env=environment, timeout=60))
            finally:
                desktop.terminate()
    assert frame == [0, 0, *screen]
    assert height < screen[1]
