"""The bundle, started from a desktop, where nobody reads stderr."""

import gc
import os
import sys
from contextlib import ExitStack

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox

from osrad_desktop.cli.main import main
from osrad_desktop.ui.app.file_lock import FileLock


@pytest.fixture
def launch(qapp, qtbot, monkeypatch):
    """Gives the words of each dialog that appeared, having pressed its button."""

    def run(*words, stderr=None, frozen=True):
        shown = []

        def dismiss():
            if isinstance(dialog := qapp.activeModalWidget(), QMessageBox):
                shown.append((dialog.text(), dialog.textFormat()))
                qtbot.keyClick(dialog, Qt.Key.Key_Return)

        timer = QTimer(interval=0, timeout=dismiss)
        timer.start()
        with monkeypatch.context() as patch, ExitStack() as after:
            after.callback(gc.enable)
            after.callback(timer.stop)
            patch.setattr(sys, "frozen", frozen, raising=False)
            patch.setattr(sys, "stderr", stderr)
            assert main([str(word) for word in words]) == 2
        assert all(text_format == Qt.TextFormat.PlainText for _, text_format in shown)
        return [text for text, _ in shown]

    return run


@pytest.fixture
def foreign(tmp_path):
    path = tmp_path / "notes.sqlite"
    path.write_text("Not a save file")
    return path


def test_a_refused_file_is_explained_where_there_is_no_stderr_as_on_windows(launch, foreign):
    (words,) = launch("--file", foreign)
    assert f"{foreign} is not an OSRad save file." in words


@pytest.mark.skipif(sys.platform == "win32", reason="NUL passes for a terminal")
def test_a_refused_file_is_explained_where_stderr_is_thrown_away_as_on_macos(launch, foreign):
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        assert len(launch("--file", foreign, stderr=nowhere)) == 1


def test_a_file_dropped_on_the_program_is_not_refused_in_silence(launch, foreign):
    (words,) = launch(foreign)
    assert foreign.name in words


def test_a_script_that_reads_stderr_gets_the_line_and_no_dialog(launch, foreign):
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as pipe:
        assert not launch("--file", foreign, stderr=pipe)
    with os.fdopen(reading) as pipe:
        assert "is not an OSRad save file" in pipe.read()


def test_no_command_waits_on_a_dialog(launch, foreign):
    assert not launch("list", "--file", foreign)
    assert not launch("remote", "bet", "sideways")


def test_only_the_bundle_shows_one(launch, foreign):
    assert not launch("--file", foreign, frozen=False)


def test_a_window_that_is_already_open_is_answer_enough(launch, tmp_path):
    lock = FileLock()
    assert lock.take(tmp_path / "saves.sqlite")
    assert not launch("--file", tmp_path / "saves.sqlite")
    lock.release()
