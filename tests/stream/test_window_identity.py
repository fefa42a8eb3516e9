import json
import os
import shutil
import subprocess
import sys
from collections import namedtuple

import pytest

from osrad_desktop.ui.app.x11_identity import band_of
from osrad_desktop.ui.stream.choices import TITLE, Piece
from tests.xserver import x_server

TITLES = {TITLE, *(piece.title for piece in Piece)}
Seen = namedtuple("Seen", "on_air title id kind")
# How many ids Xvfb gives each program.
IDS = 1 << 21


@pytest.mark.parametrize("ids", [1 << 18, IDS])
def test_each_title_has_a_band_of_its_own_in_the_upper_half(ids):
    bands = {band_of(title, ids) for title in TITLES}
    assert len(bands) == len(TITLES)
    assert ids // 2 <= min(bands) < max(bands) < ids


def launch(display, save, steps, *arguments):
    command = [sys.executable, "-m", "tests.obs.openings", steps, "--file", save, *arguments]
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    said = subprocess.check_output(command, env=environment, timeout=120)
    return [Seen(*window) for window in json.loads(said)]


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xprop")), reason="needs Xvfb and xprop")
def test_no_private_window_can_be_taken_for_the_streams_whatever_opens_first(tmp_path):
    with x_server(1280, 720) as display:
        seen = launch(display, tmp_path / "a.sqlite", "menu pieces dialog see-through off on menu", "--stream")
        seen += launch(display, tmp_path / "b.sqlite", "dialog menu on")
    on_air = [window for window in seen if window.on_air]
    private = [window for window in seen if not window.on_air]
    assert {window.title for window in on_air} == TITLES
    assert {window.title for window in private} == {"OSRad Desktop", "Open", ""}
    assert {window.kind for window in on_air} == {"osrad"}
    assert {window.kind for window in private} == {"osrad-desktop"}
    assert all(0 < window.id % IDS - band_of(window.title, IDS) < 1024 for window in on_air)
    assert all(IDS // 16 < window.id % IDS < IDS // 2 for window in private)
