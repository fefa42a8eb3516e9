"""A fault in the app is logged and owned up to, and play goes on from the last saved step."""

import json
import pkgutil
import subprocess
import sys
from importlib import import_module
from inspect import isfunction
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

import osrad_desktop.ui
from osrad_desktop.ui.app.faults.fault_log import SIZE_LIMIT, log_fault

ROOT = Path(__file__).parents[2]
DEMO = """
from osrad_desktop.cli.main import main
from osrad_desktop.ui.kit.pieces import Print
Print.draw = lambda *_: [][1]
raise SystemExit(main(["demo", "--fast", "--exit"]))
"""


def python(*words):
    return subprocess.run([sys.executable, *words], cwd=ROOT, capture_output=True, text=True, timeout=60)


def seen_after(fault, keys, folder, game="osrad"):
    """What is on the screen after the fault, and after each key."""
    done = python("-m", "tests.faulty", folder / "osrad.sqlite", game, fault, keys)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("fault", "game"),
    [("key", "osrad"), ("paint", "ouroboros"), ("timer", "osric"), ("signal", "osrad"), ("frame", "osric")],
)
def test_it_is_logged_and_shown_and_the_game_carries_on(tmp_path, fault, game):
    shown, after = seen_after(fault, " ", tmp_path, game)
    assert {"The app has bailed", "IndexError: list index out of range", "Carry on"} <= set(shown["words"])
    assert f"The details are in {tmp_path / 'osrad.sqlite.log'}" in shown["words"]
    assert "return [][1]" in (tmp_path / "osrad.sqlite.log").read_text()
    assert after["resumed"]


@pytest.mark.parametrize("fault", ["always", "everywhere"])
def test_a_screen_that_always_fails_is_tried_only_when_asked_and_home_is_in_reach(tmp_path, fault):
    seen = seen_after(fault, " h", tmp_path)
    assert [one["screen"] for one in seen] == ["CrashScreen", "CrashScreen", "Home"]
    assert not any("Litter" in one["words"] for one in seen)
    assert 2 <= (tmp_path / "osrad.sqlite.log").read_text().count("Traceback") <= 6


def test_a_stream_that_always_fails_can_be_turned_off(tmp_path):
    *failing, after = seen_after("stream", "ho ", tmp_path)
    assert [one["screen"] for one in failing] == ["CrashScreen"] * 3
    assert after["screen"] in ("Home", "PlayScreen")


def test_a_demo_that_nobody_is_watching_ends_with_a_failure():
    done = python("-c", DEMO)
    assert (done.returncode, "IndexError" in done.stderr) == (1, True)


def test_the_log_keeps_to_its_size_and_says_when_it_cannot_be_written(tmp_path):
    for number in range(200):
        log_fault(tmp_path / "saves", ValueError(f"{'x' * 5000} \udc80 fault {number}"))
    assert {file.name: file.stat().st_size <= SIZE_LIMIT for file in tmp_path.iterdir()} == {
        "saves.log": True,
        "saves.log.1": True,
    }
    assert "fault 199" in (tmp_path / "saves.log").read_text()
    assert "could not be written" in log_fault(tmp_path / "gone/saves", ValueError())


def test_every_override_of_a_method_of_qt_is_guarded():
    modules = [import_module(one.name) for one in pkgutil.walk_packages(osrad_desktop.ui.__path__, "osrad_desktop.ui.")]
    ours = {kind for module in modules for kind in vars(module).values() if isinstance(kind, type)}
    overrides = [
        method
        for kind in ours
        if issubclass(kind, QObject) and kind.__module__.startswith("osrad_desktop")
        for name, method in vars(kind).items()
        if isfunction(method) and not name.startswith("_")
        if any(name in vars(base) for base in kind.__mro__ if base.__module__.startswith("PySide6"))
    ]
    assert len(overrides) > 40
    assert [method.__qualname__ for method in overrides if not hasattr(method, "__wrapped__")] == []
