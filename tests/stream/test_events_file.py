import json

import pytest

from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.season.goals import GoalMet
from osrad_desktop.play.alerts import Alert, Sighting
from osrad_desktop.play.osrad.alerts import alert_of
from osrad_desktop.ui.osrad.turn.screen import PlayScreen
from osrad_desktop.ui.stream import event_file, folder
from osrad_desktop.ui.stream.event_file import EventFile
from osrad_desktop.ui.stream.studio import studio_of
from tests.seasons import begun, fresh_season
from tests.story import at_spot, in_sk8, on_the_street


@pytest.fixture(autouse=True)
def no_waits(monkeypatch):
    monkeypatch.setattr(folder, "SPACING", 0)


def written(you, obs):
    studio_of(you.window).files.folder.finish()
    file = obs / "events.jsonl"
    return [json.loads(line) for line in file.read_bytes().splitlines()] if file.exists() else []


def kinds(you, obs):
    return [event["event"] for event in written(you, obs)]


def with_files(you, obs):
    studio_of(you.window).start(False, folder.Folder(obs))
    return you


def line(place):
    return Sighting("osrad", "one", lambda: Alert("call", "Zoë\u2028calls", {}, place)).line(0)


def test_a_landing_is_told_when_it_is_shown_and_not_when_it_is_saved(arrive, tmp_path):
    you = with_files(arrive(animated=True), obs := tmp_path / "obs")
    you.sit_down_to(at_spot().call("smith")).dice.next = [2, 5, 4, 6]
    you.press("Space").window.projector.skip()
    you.press("A").window.projector.skip()
    you.press("Space").window.projector.pause(True)
    assert "Landed" in [type(event).__name__ for event in you.screen.table.log]
    assert kinds(you, obs) == []
    you.window.projector.skip()
    landing = written(you, obs)[0]
    assert (landing["event"], landing["skater"], landing["trick"]) == ("landing", "Wren", "Smith")
    assert landing["text"].startswith("Wren lands Smith")


def test_a_call_is_told_once_through_undo_redo_and_a_restart(you, tmp_path):
    with_files(you, obs := tmp_path / "obs").sit_down_to(at_spot().ready()).press("Space")
    assert kinds(you, obs) == ["call"]
    you.screen.presenter.undo()
    you.screen.presenter.redo()
    with_files(you.restart(), obs).screen.presenter.undo()
    you.breathe().press("Space")
    assert (kinds(you, obs), bool(you.state.attempt)) == (["call"], True)
    # The same call in another weekend is another call.
    you.sit_down_to(at_spot().ready()).press("Space")
    assert kinds(you, obs) == ["call", "call"]


@pytest.mark.parametrize(
    ("story", "wanted"),
    [
        (lambda: at_spot().bails(), {"call", "bail"}),
        (lambda: at_spot().bails(ones=2), {"slam"}),
        (lambda: in_sk8().win(), {"sk8", "letter", "sk8_won"}),
        (lambda: in_sk8().concede(), {"sk8_lost"}),
        (lambda: on_the_street().lands().link("smith", on=1).nail().roll_away().claim(clip=True), {"line", "clip"}),
        (lambda: on_the_street().lands().link("smith", on=1).miss(), {"line_lost"}),
    ],
)
def test_each_kind_has_its_name_and_a_sentence(story, wanted):
    told = story()
    alerts = [alert for event in told.events if (alert := alert_of(event, told.state, told.events))]
    assert wanted <= {alert.kind for alert in alerts if alert.text}


def test_a_goal_is_told_in_its_own_words(you, tmp_path):
    table = begun(you.window.store, fresh_season())
    goal = table.state.outing.fixture.goals[0]
    screen = PlayScreen(with_files(you, obs := tmp_path / "obs").window, table)
    screen.begin()
    list(screen.perform(Beat(GoalMet(0, goal), table.state)))
    assert [(one["goal"], one["text"]) for one in written(you, obs)] == [(goal.value, f"Goal met: {goal}.")]


@pytest.mark.parametrize("theirs", ["mine\n", '{"id": 1, "event": "follow"}\n'])
def test_a_users_own_file_is_left_alone_and_the_text_files_go_on(you, tmp_path, qtbot, theirs):
    (obs := tmp_path / "obs").mkdir()
    (obs / "events.jsonl").write_text(theirs)
    with_files(you, obs).sit_down_to(at_spot().ready()).press("Space")
    qtbot.waitUntil(lambda: "did not write" in you.window.notice)
    assert ((obs / "events.jsonl").read_text(), (obs / "skater.txt").read_text()) == (theirs, "Wren")


def test_the_file_is_bounded_and_remembers_across_its_move(tmp_path, monkeypatch):
    monkeypatch.setattr(event_file, "LARGEST", 1000)
    for place in range(30):
        events = EventFile(tmp_path)
        events.add(line(max(0, place - 1)))
        events.add(line(place))
        events.write()
    earlier, latest = ((tmp_path / name).read_bytes() for name in ("events.old.jsonl", "events.jsonl"))
    assert max(len(earlier), len(latest)) <= 1000
    kept = (earlier + latest).splitlines()
    assert kept == [line(place) for place in range(30 - len(kept), 30)]


def test_a_full_file_does_not_take_the_place_of_a_users(tmp_path, monkeypatch):
    monkeypatch.setattr(event_file, "LARGEST", 150)
    (theirs := tmp_path / "events.old.jsonl").write_text("mine")
    events = EventFile(tmp_path)
    for place in range(2):
        events.add(line(place))
        events.write()
    assert (theirs.read_text(), events.in_the_way) == ("mine", theirs)


def test_half_a_line_does_not_spoil_the_next(tmp_path):
    (file := tmp_path / "events.jsonl").write_bytes(line(0) + b"\n" + line(1)[:20])
    events = EventFile(tmp_path)
    events.add(line(2))
    events.write()
    assert file.read_bytes().splitlines()[-1] == line(2)
