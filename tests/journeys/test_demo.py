"""The real command, in a process of its own."""

import json
import subprocess
import sys


def osrad(*arguments):
    command = [sys.executable, "-m", "osrad_desktop", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, check=False)


def test_the_demo_plays_to_the_credits_and_saves_only_when_given_a_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert osrad("demo", "--players", 1, "--fast", "--exit").returncode == 0
    assert list(tmp_path.iterdir()) == []
    done = osrad("demo", "--players", 2, "--seed", 7, "--fast", "--exit", "--file", tmp_path / "demo.sqlite")
    assert done.returncode == 0
    assert "Traceback" not in done.stderr
    games = json.loads(osrad("list", "--json", "--file", tmp_path / "demo.sqlite").stdout)
    assert [game["finished"] for game in games] == [True]


def test_the_window_refuses_a_file_that_is_not_ours_and_leaves_it_alone(tmp_path):
    (diary := tmp_path / "diary.txt").write_text("Dear diary")
    done = osrad("--file", diary)
    assert (done.returncode, diary.read_text()) == (2, "Dear diary")
    assert "not an OSRad save file" in done.stderr
