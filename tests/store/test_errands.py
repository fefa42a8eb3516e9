"""The window goes on answering while a save file is restored, salvaged or copied."""

import gc
import os
from threading import Event, current_thread, main_thread

import pytest

from osrad_desktop.store import backups
from osrad_desktop.store.errors import Unsaved
from osrad_desktop.store.savefile import read_shelf
from tests.lettering import layout_faults
from tests.store.files import backed_up, whole_games
from tests.store.mishaps import ruin_page, up_to_date


@pytest.fixture
def path(tmp_path):
    return backed_up(up_to_date(tmp_path / "osrad.sqlite"))


@pytest.fixture
def disk(path, arrive, monkeypatch):
    """It holds up every copy until it is set."""
    answers = Event()
    flush = backups.flush

    def slowly(draft, **how):
        assert current_thread() is not main_thread()
        assert answers.wait(30)
        flush(draft, **how)

    monkeypatch.setattr(backups, "flush", slowly)
    yield answers
    answers.set()


@pytest.fixture
def you(path, arrive, disk):
    person = arrive()
    person.patient = False
    yield person
    person.patient = True


def restore(you):
    os.truncate(you.path, 0)
    return you.click("Past weekends").click("Use the backup")


def salvage(you):
    ruin_page(you.path, 1)
    return you.click("Past weekends").click("Save what is left")


def open_a_backup(you):
    you.click("Settings").click("Save file").click("Open a backup").choose_file(backups.backups_of(you.path)[0].path)


def use_another_file(you):
    you.window.store.held()
    you.window.file.failed(Unsaved("The disk is full."))
    you.breathe().click("Use another file").choose_file(you.path.with_name("roomy.sqlite"))


def wait_for_it(you, disk):
    disk.set()
    you.patient = True
    return you.breathe()


@pytest.mark.parametrize(
    ("begin", "heading", "name"),
    [
        (restore, "Restoring the backup", "osrad.sqlite"),
        (salvage, "Saving what is left", "osrad.sqlite"),
        (open_a_backup, "Copying the backup", "osrad-restored-"),
        (use_another_file, "Copying your games", "roomy.sqlite"),
    ],
)
def test_the_window_says_what_it_is_doing_and_starts_nothing_else(you, disk, monkeypatch, begin, heading, name):
    games = whole_games(you.path)
    collecting = gc.isenabled()
    begin(you)
    errand = you.window.rescue
    assert you.press("Escape", "B", "N", "Space").sees(heading)
    assert you.window.rescue is errand
    assert not layout_faults(you.window, monkeypatch)
    assert not wait_for_it(you, disk).window.rescue
    assert you.window.file.path.name.startswith(name)
    assert whole_games(you.window.file.path) == games
    assert gc.isenabled() == collecting


def test_closing_waits_for_a_restore(you, disk):
    restore(you).window.close()
    assert you.breathe().sees("The window closes when this is done")
    assert not wait_for_it(you, disk).window.isVisible()
    assert read_shelf(you.path).total == 4


def test_a_shutdown_finishes_a_restore(you, disk):
    restore(you)
    disk.set()
    you.window.quitting.end()
    assert (you.window.rescue, read_shelf(you.path).total) == (None, 4)
