import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.obs_files import is_our_state, obs_files
from osrad_desktop.ui.stream.folder import Folder
from tests.story import at_spot

# As version 0.1.0 wrote them.
RELEASED = [
    '{\n  "playing": false\n}',
    '{"playing": true, "game": "osrad", "finished": false, "crew": "A", "video": "B", "day": 0, "spot": null,'
    ' "skater": null, "call": null, "dice": [], "result": null, "clocks": {}, "scores": [], "sk8": [],'
    ' "last_part": []}',
    '{"playing": true, "game": "osric", "title": "A", "moment": "", "who": "", "doing": "", "result": "",'
    ' "gauges": {}, "cards": []}',
]
OTHERS = ["", "[]", "{}", '{"playing": true}', '{"playing": 0}', '{"playing": false, "track": "Help"}']
OTHERS += ['{"playing": true, "game": "chess", "scores": [1, 0]}', "[" * 100_000]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def write(folder, word):
    folder.want(obs_files([word] * 6))
    folder.finish()


@pytest.mark.parametrize("name", obs_files())
def test_a_folder_with_any_of_our_names_in_it_is_refused(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(Refusal, match=f"would overwrite {name},"):
        Folder(tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize("state", OTHERS, ids=range(len(OTHERS)))
def test_another_programs_state_is_not_taken_for_ours(tmp_path, state):
    (tmp_path / "state.json").write_text(state)
    with pytest.raises(Refusal, match=r"state\.json"):
        Folder(tmp_path)


@settings(derandomize=True, deadline=None)
@given(st.binary() | st.dictionaries(st.text(), st.booleans(), min_size=2).map(lambda keys: json.dumps(keys).encode()))
def test_nonsense_is_not_our_state(content):
    assert not is_our_state(content)


def test_a_link_that_leads_nowhere_is_still_the_users(tmp_path):
    (tmp_path / "spot.txt").symlink_to("unplugged/spot.txt")
    with pytest.raises(Refusal, match=r"spot\.txt"):
        Folder(tmp_path)


@pytest.mark.parametrize("state", RELEASED, ids=["idle", "osrad", "osric"])
def test_a_folder_of_the_first_release_is_ours_but_for_other_names(tmp_path, state):
    for name, words in {"state.json": state, "scores.txt": "Snik: 18", "notes.txt": "mine"}.items():
        (tmp_path / name).write_text(words)
    write(Folder(tmp_path), "new")
    assert [(tmp_path / name).read_text() for name in ("scores.txt", "notes.txt")] == ["new", "mine"]


@pytest.mark.parametrize("game", ["osrad", "ouroboros", "osric"])
def test_what_each_game_writes_is_known_for_ours(on_air, tmp_path, game):
    you = on_air(layout="Clocks")
    if game == "osrad":
        you.sit_down_to(at_spot().call("smith"))
    else:
        you.window.navigation.open_game(game)
    you.studio.choose_folder(str(tmp_path / "obs"))
    you.window.refresh()
    you.studio.files.folder.finish()
    state = (tmp_path / "obs/state.json").read_bytes()
    assert json.loads(state)["game"] == game
    assert is_our_state(state)


def test_a_file_that_comes_after_the_folder_was_chosen_is_left_alone(tmp_path):
    folder = Folder(tmp_path)
    (tmp_path / "scores.txt").write_text("mine")
    with pytest.raises(Refusal, match=r"scores\.txt"):
        write(folder, "new")
    assert contents(tmp_path) == {"scores.txt": b"mine"}


def test_a_folder_stays_ours_if_its_state_is_deleted_but_not_if_it_is_replaced(tmp_path):
    folder = Folder(tmp_path)
    write(folder, "first")
    (tmp_path / "state.json").unlink()
    write(folder, "second")
    assert is_our_state((tmp_path / "state.json").read_bytes())
    (tmp_path / "state.json").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(Refusal, match=r"overwrite state\.json,"):
        write(folder, "third")
    assert contents(tmp_path) == before


def test_the_window_and_the_command_line_both_refuse(you, tmp_path):
    (obs := tmp_path / "obs").mkdir()
    (obs / "scores.txt").write_text("mine")
    assert (
        you.click("Stream")
        .click("Extras")
        .type_in("A folder", str(obs))
        .press("Return")
        .sees("would overwrite scores.txt")
    )
    you.window.settings.keep("stream_folder", str(obs))
    assert you.click("On").window.notice.endswith("Choose an empty folder.")
    you.window.close()
    command = [sys.executable, "-m", "osrad_desktop", "demo", "--fast", "--exit", "--stream-dir", obs]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "scores.txt" in done.stderr) == (2, True)
    assert contents(obs) == {"scores.txt": b"mine"}
