"""Each launch is a process of its own, which goes on to start Qt if it is not refused."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from tests.xserver import x_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display or Qt's libraries")

LAUNCH = """
from osrad_desktop.cli.display import require_display
from osrad_desktop.engine.record import Refusal
try:
    require_display()
except Refusal as refusal:
    print(refusal)
else:
    from PySide6.QtWidgets import QApplication
    print("Opened on", QApplication().platformName())
"""
DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")


def launch(**variables):
    env = {name: value for name, value in os.environ.items() if name not in DESKTOP} | variables
    done = subprocess.run([sys.executable, "-c", LAUNCH], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    (line,) = done.stdout.splitlines()
    return line


@pytest.fixture(scope="module")
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    with x_server(640, 480) as display:
        yield display


def test_with_no_display_it_says_what_works_without_one():
    line = launch()
    assert line.startswith("There is no display")
    assert "works with no display" in line


def test_a_display_that_answers_is_used(display):
    assert launch(DISPLAY=display) == "Opened on xcb"


def test_a_display_that_does_not_answer_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        display = f"127.0.0.1:{deaf.getsockname()[1] - 6000}"
        assert launch(DISPLAY=display).startswith(f"No display answers at DISPLAY={display}.")


def test_a_wayland_display_that_does_not_answer_is_named(tmp_path):
    assert launch(WAYLAND_DISPLAY=str(tmp_path / "gone")).startswith("No display answers at WAYLAND_DISPLAY=")


def test_x_stands_in_for_a_wayland_display_that_does_not_answer(display, tmp_path):
    assert launch(WAYLAND_DISPLAY=str(tmp_path / "gone"), DISPLAY=display) == "Opened on xcb"


@pytest.mark.parametrize("asked", ["offscreen", "Offscreen", "xcb;offscreen"])
def test_the_offscreen_platform_needs_no_display(asked):
    assert launch(QT_QPA_PLATFORM=asked) == "Opened on offscreen"


def test_asking_for_x_with_no_display_is_refused():
    assert "DISPLAY is not set" in launch(QT_QPA_PLATFORM="xcb")


def test_an_unknown_platform_is_named():
    assert launch(QT_QPA_PLATFORM="amiga").startswith("Qt has no platform called amiga.")


@pytest.mark.parametrize(
    ("platform", "library"),
    [("offscreen", "libEGL.so.1"), ("xcb", "libxcb-cursor.so.0"), ("wayland", "libwayland-cursor.so.0")],
)
def test_a_system_library_that_will_not_load_is_named(platform, library, tmp_path):
    (tmp_path / library).touch()
    line = launch(QT_QPA_PLATFORM=platform, LD_LIBRARY_PATH=str(tmp_path))
    assert line.startswith(f"The window needs the system library {library}. Install it")
