"""What the two smaller games share with OSRad: Home, the save file, the demo, exports and the stream."""

import json
import subprocess
import sys

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.ui.stream.studio import studio_of
from tests.refereed import demo_screen, refereed

pytestmark = pytest.mark.parametrize("name", ["ouroboros", "osric"])


def test_it_is_started_from_home_and_carried_on_after_a_restart(you, name):
    title = refereed(name).title
    before = (
        you.click("Other games")
        .click(f"New game of {title}")
        .click("Rename")
        .type_in("The game's name", "Tuesday")
        .press("Return")
        .state
    )
    assert (before.title, you.restart().state) == ("Tuesday", before)
    you.window.navigation.home()
    assert you.click("Other games").click(f"Continue {title}").state == before
    you.window.navigation.home()
    assert you.click("Past weekends").press("1").state == before


def test_its_demo_plays_a_scene_that_is_streamed_exported_and_imported(tmp_path, capsys, name):
    here, there = (["--file", str(tmp_path / file)] for file in ("here.sqlite", "there.sqlite"))
    demo = ["demo", "--game", name, "--fast", "--exit", "--stream", "--stream-dir", tmp_path / "obs", *here]
    subprocess.run([sys.executable, "-m", "osrad_desktop", *demo], check=True, timeout=60)
    assert json.loads((tmp_path / "obs/state.json").read_bytes())["game"] == name
    events = [json.loads(line) for line in (tmp_path / "obs/events.jsonl").read_bytes().splitlines()]
    assert {(name, "rolled"), (name, "joined"), (name, "tried")} <= {(one["game"], one["event"]) for one in events}
    assert main(["list", "--json", *here]) == 0
    (listed,) = json.loads(capsys.readouterr().out)
    assert listed["game"] == name
    assert listed["steps"] >= 12
    game, ours, theirs = (str(tmp_path / file) for file in ("game.json", "ours.md", "theirs.md"))
    for words in (["export", "1", game, *here], ["import", game, *there], ["export", "1", ours, *here]):
        assert main(words) == 0
    assert main(["export", "1", theirs, *there]) == 0
    story = (tmp_path / "ours.md").read_text()
    assert story == (tmp_path / "theirs.md").read_text()
    assert (tmp_path / "obs/result.txt").read_text() in story.replace("\\", "")
    assert main(["export", "1", str(tmp_path / "film.mp4"), *here]) == 2


def test_the_stream_follows_it_and_then_goes_back_to_its_title(you, qtbot, name):
    studio = studio_of(you.window)
    studio.start(True)
    title, over = studio.window.grab().toImage(), []
    demo_screen(you.window, name).demonstrate(lambda: over.append(True))
    opening = studio.window.grab().toImage()
    qtbot.waitUntil(lambda: bool(over), timeout=30_000)
    assert title != opening != studio.window.grab().toImage()
    you.window.navigation.home()
    assert studio.window.grab().toImage() == title


def test_the_key_sheet_has_its_keys_and_not_osrads(you, name):
    you.window.navigation.open_game(name)
    assert you.press("F1").sees({"ouroboros": "Another face", "osric": "Die sizes"}[name])
    assert not you.sees("Pick a card")
