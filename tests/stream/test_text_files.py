import json
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from itertools import pairwise

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.ui.stream.folder import Folder
from tests.story import at_spot, dwarf, elf, goblin, human


def test_a_file_is_replaced_whole_a_second_apart_and_only_when_it_changes(tmp_path):
    folder, call, spot = Folder(tmp_path), tmp_path / "call.txt", tmp_path / "spot.txt"
    still = {"spot.txt": "Eel Wharf", "state.json": '{"playing": false}'}
    folder.want({"call.txt": "Ollie", **still})
    folder.write()
    first, untouched = call.stat(), spot.stat()
    with call.open() as reader:
        for trick in ("Kickflip", "Smith"):
            folder.want({"call.txt": trick, **still})
            folder.write()
        # A new launch keeps to the pace of the one before.
        folder = Folder(tmp_path)
        folder.want({"call.txt": "Smith", **still})
        folder.finish()
        assert (reader.read(), call.read_text()) == ("Ollie", "Smith")
    assert call.stat().st_mtime - first.st_mtime >= 1
    assert (spot.stat().st_ino, spot.stat().st_mtime_ns) == (untouched.st_ino, untouched.st_mtime_ns)
    assert sorted(tmp_path.iterdir()) == [call, spot, tmp_path / "state.json"]


def test_names_are_written_as_typed_and_dice_only_once_they_have_settled(on_air, tmp_path):
    names, obs = ["Zoë 滑板", "<b>x</b>", "=1+1", "🛹"], tmp_path / "obs"
    you = on_air(animated=True, layout="Clocks")
    crew = [kind(name) for kind, name in zip((goblin, dwarf, elf, human), names, strict=True)]
    you.sit_down_to(at_spot(crew=crew).call("smith")).dice.next = [2, 5, 4, 6]
    you.press("Space").window.projector.pause(True)
    you.studio.choose_folder(str(obs))
    you.window.refresh()
    you.studio.files.folder.finish()
    assert (obs / "scores.txt").read_bytes().decode() == "\n".join(f"{name}: 0" for name in names)
    assert (obs / "skater.txt").read_bytes().decode() == names[0]
    assert (you.state.trying.faces, json.loads((obs / "state.json").read_bytes())["dice"]) == ((2, 5, 4, 6), [])
    you.window.projector.skip()
    you.studio.files.folder.finish()
    assert json.loads((obs / "state.json").read_bytes())["dice"] == [2, 5, 4, 6]
    you.window.close()
    assert {file.read_text() for file in obs.glob("*.txt")} == {""}
    assert json.loads((obs / "state.json").read_bytes()) == {"playing": False}


def test_the_weekend_is_not_called_finished_while_an_event_is_playing(on_air, tmp_path):
    you = on_air(animated=True, layout="Clocks")
    you.sit_down_to(at_spot().ready()).press("P").window.projector.pause(True)
    assert not you.screen.shown.agenda
    you.studio.choose_folder(str(tmp_path))
    you.window.refresh()
    you.studio.files.folder.finish()
    facts = json.loads((tmp_path / "state.json").read_bytes())
    assert (facts["finished"], facts["last_part"]) == (False, [])


def test_a_folder_that_stops_working_is_reported_and_play_goes_on(on_air, tmp_path, qtbot):
    you = on_air(layout="Clocks")
    (tmp_path / "obs/call.txt").mkdir(parents=True)
    you.studio.choose_folder(str(tmp_path / "obs"))
    you.sit_down_to(at_spot().call("smith"))
    qtbot.waitUntil(lambda: you.sees("cannot be written"), timeout=10_000)
    assert (tmp_path / "obs/skater.txt").read_text() == "Wren"
    assert you.press("Space").state.trying.faces
    (tmp_path / "obs/call.txt").rmdir()
    you.studio.files.folder.finish()
    assert (tmp_path / "obs/call.txt").read_text().startswith("Smith")


def test_the_overlay_refuses_a_bad_folder_and_keeps_a_good_one(you, tmp_path):
    (diary := tmp_path / "diary.txt").write_text("Dear diary")
    you.click("Stream").click("Extras").type_in("A folder", str(diary)).press("Return")
    assert you.sees("it is not a folder")
    assert "stream_folder" not in you.window.settings.values
    you.type_in("A folder", str(tmp_path / "obs")).click("Use folder").click("On").window.close()
    assert json.loads((tmp_path / "obs/state.json").read_text()) == {"playing": False}


@pytest.mark.parametrize(("command", "name"), [([], "diary.txt"), (["demo"], "diary.txt/obs")])
def test_a_bad_folder_is_one_line_and_status_2(tmp_path, command, name):
    (tmp_path / "diary.txt").write_text("Dear diary")
    arguments = [*command, "--file", tmp_path / "osrad.sqlite", "--stream-dir", tmp_path / name]
    done = subprocess.run(
        [sys.executable, "-m", "osrad_desktop", *arguments], capture_output=True, text=True, timeout=30
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert name in done.stderr


def test_a_command_with_no_window_refuses_a_stream(capsys):
    assert main(["--stream", "spot", "1 2 3 2"]) == 2
    assert "need a window" in capsys.readouterr().err


def test_a_fast_demo_never_writes_twice_in_a_second_and_ends_on_the_credits(tmp_path, capfd):
    obs, written = tmp_path / "made/for/obs", defaultdict(set)
    arguments = ["demo", "--players", "1", "--seed", "3", "--fast", "--exit", "--stream", "--stream-dir", obs]
    with subprocess.Popen([sys.executable, "-m", "osrad_desktop", *arguments]) as demo:
        while demo.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                demo.wait(0.02)
            for file in obs.glob("[!.]*"):
                written[file.name].add(file.stat().st_mtime)
    assert (demo.returncode, len(written.keys() - {"chapters.txt"})) == (0, 8)
    assert "Traceback" not in capfd.readouterr().err
    assert min(b - a for times in written.values() for a, b in pairwise(sorted(times))) >= 1
    state = json.loads((obs / "state.json").read_bytes())
    (skater,) = state["scores"]
    assert (state["finished"], state["last_part"]) == (True, [skater["name"]])
    assert (obs / "scores.txt").read_text() == f"{skater['name']}: {skater['total']}"
    assert (obs / "call.txt").read_text() == (obs / "result.txt").read_text() == ""
    events = [json.loads(line) for line in (obs / "events.jsonl").read_bytes().splitlines()]
    kinds = [event["event"] for event in events]
    assert kinds.count("call") == sum(map(kinds.count, ("landing", "bail", "slam"))) > 0
    assert (kinds[-1], events[-1]["winners"]) == ("last_part", [skater["name"]])


LAUNCH = """
import sys
from PySide6.QtWidgets import QApplication
from osrad_desktop.cli.main import main

def look(app):
    titles = [window.windowTitle() for window in app.topLevelWidgets() if window.isVisible()]
    print("OSRad Stream" in titles, any(".ui.stream" in name for name in sys.modules))

QApplication.exec = look
main(sys.argv[1:])
"""


def test_a_launch_loads_the_stream_only_if_it_is_asked_for_or_was_left_on(you):
    def launch(*arguments):
        command = [sys.executable, "-c", LAUNCH, "--file", you.path, *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout.split()

    assert (launch(), launch("--stream")) == (["False", "False"], ["True", "True"])
    you.window.settings.keep("stream", "On")
    assert launch() == ["True", "True"]
