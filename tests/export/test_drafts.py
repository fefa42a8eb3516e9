"""Exports that are stopped or killed, in real processes."""

import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.export.drafts import sweep_drafts
from osrad_desktop.export.files import whole
from tests.story import at_spot, clip

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sends signals, and moves the XDG folders")

WINDOW = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from osrad_desktop.cli.main import main
from osrad_desktop.export.osrad.writers import ExportOptions
from osrad_desktop.export.request import ExportRequest
from osrad_desktop.ui.app.export_job import ExportJob
from osrad_desktop.ui.app.window import Window

def export(app, run=QApplication.exec):
    (window,) = [widget for widget in app.topLevelWidgets() if isinstance(widget, Window)]
    request = ExportRequest(Path(sys.argv[2]), window.file.path, 1, options=ExportOptions(height=1080))
    window.export_job = ExportJob(window, request)
    return run()

QApplication.exec = export
main(["--file", sys.argv[1]])
"""


@pytest.fixture
def out(you, tmp_path, monkeypatch):
    """An empty folder, and a weekend whose film takes a while."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    you.sit_down_to(at_spot().with_skater(clips=(clip(), clip("smith")) * 3))
    (folder := tmp_path / "out").mkdir()
    return folder


@pytest.fixture
def film(you, out, qtbot):
    """Starts a film in a process group of its own, and waits for its draft."""
    started = []

    def start(where="command", **options):
        video = out / "video.mp4"
        command = ["-m", "osrad_desktop", "export", "1", video, "--size", "1080", "--file", you.path]
        arguments = ["-c", WINDOW, you.path, video] if where == "window" else command
        started.append(subprocess.Popen([sys.executable, *arguments], start_new_session=True, **options))
        qtbot.waitUntil(lambda: bool(drafts(out)), timeout=60_000)
        return started[-1]

    yield start
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def drafts(folder):
    return list(folder.glob(".*.mp4"))


def names(folder):
    return sorted(file.name for file in folder.iterdir())


@pytest.mark.parametrize("stops", [["SIGHUP"], ["SIGTERM", "SIGHUP"]], ids="+".join)
@pytest.mark.parametrize("where", ["command", "window"])
def test_logging_out_leaves_nothing(film, out, qtbot, tmp_path, where, stops):
    process = film(where)
    for stop in stops:
        os.killpg(process.pid, getattr(signal, stop))
    process.wait(30)
    qtbot.waitUntil(lambda: names(out) == [], timeout=30_000)
    assert names(tmp_path / "state/OSRad/drafts") == []


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_a_film_whose_window_has_died_clears_up(film, out, qtbot, stop):
    film("window").send_signal(getattr(signal, stop))
    qtbot.waitUntil(lambda: names(out) == [], timeout=30_000)


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_a_window_whose_film_has_died_clears_up(you, out, qtbot, stop):
    you.window.navigation.export("osrad", 1)
    you.click("1080p").click("Save the film").choose_file(out / "video.mp4")
    qtbot.waitUntil(lambda: bool(drafts(out)), timeout=60_000)
    (child,) = multiprocessing.active_children()
    os.kill(child.pid, getattr(signal, stop))
    qtbot.waitUntil(lambda: you.sees("stopped unexpectedly"), timeout=30_000)
    cause = "status 130" if stop == "SIGTERM" else "signal 9"
    assert you.sees(cause)
    assert cause in you.path.with_name("osrad.sqlite.log").read_text()
    assert names(out) == []


@pytest.mark.parametrize("then", ["launch", "export elsewhere", "export there with the note lost"])
def test_a_killed_films_draft_stays_only_while_it_runs_and_until_the_next(film, you, out, tmp_path, monkeypatch, then):
    process = film()
    process.send_signal(signal.SIGSTOP)
    running = names(out)
    sweep_drafts(out)
    assert names(out) == running
    process.kill()
    process.wait()
    if then == "launch":
        monkeypatch.setattr("osrad_desktop.cli.window.run", lambda options: 0)
        assert main([]) == 0
    elif then == "export elsewhere":
        assert main(["export", "1", str(tmp_path / "story.md"), "--file", str(you.path)]) == 0
    else:
        monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another"))
        assert main(["export", "1", str(out / "story.md"), "--file", str(you.path)]) == 0
        (out / "story.md").unlink()
    assert names(out) == []


def test_under_nohup_a_film_outlives_its_terminal(film, out, qtbot):
    process = film(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    process.send_signal(signal.SIGHUP)
    (draft,) = drafts(out)
    size = draft.stat().st_size
    qtbot.waitUntil(lambda: draft.stat().st_size > size + 1000, timeout=120_000)


def test_the_users_files_and_another_export_of_this_process_are_never_swept(out):
    (out / ".osrad-settings").mkdir()
    for name in (".osrad-settings/draft.mp4", ".osrad-notes.txt", ".osrad-1234abcd.lock", f".osrad-{'0' * 32}.md.bak"):
        (out / name).write_text("mine")
    mine = set(out.rglob("*"))
    with whole(out / "first.md") as first:
        first.write_text("first")
        with whole(out / "second.md") as second:
            second.write_text("second")
    assert set(out.rglob("*")) == {*mine, out / "first.md", out / "second.md"}
    assert (out / "first.md").read_text() == "first"


def test_an_export_needs_no_state_folder(out, tmp_path):
    (tmp_path / "state").write_text("not a folder")
    with whole(out / "story.md") as draft:
        draft.write_text("told")
    assert names(out) == ["story.md"]
