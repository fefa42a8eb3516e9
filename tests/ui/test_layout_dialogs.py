"""The app's own dialogs and rescues, at their fullest, at desk size and TV size."""

from functools import partial
from pathlib import Path

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextEdit

from osrad_desktop.store import backups
from osrad_desktop.store.errors import Damaged, Missing, Replaced, Unsaved
from osrad_desktop.ui.app.faults.crash_screen import CrashScreen
from osrad_desktop.ui.app.faults.damaged import Broken
from osrad_desktop.ui.app.faults.not_saved import NotSaved
from osrad_desktop.ui.app.file_choice import FileChoice, LaterFile
from osrad_desktop.ui.app.menu import Confirm
from osrad_desktop.ui.app.preferences import ScreenSize
from osrad_desktop.ui.kit.pieces import zoom_of
from osrad_desktop.ui.stream.choices import Background
from osrad_desktop.ui.stream.setup import Page
from osrad_desktop.ui.stream.studio import studio_of
from tests.lettering import layout_faults
from tests.story import at_spot

NAME = "Wilhelmina Montgomery-Woolworth the Last"
PATH = Path("/home", NAME, "Documents", NAME, f"{NAME}.sqlite")
PROBLEM = f"{PATH} cannot be written: the disk has failed to answer, and may be full or unplugged."


def rescue(you, screen):
    screen.problem = PROBLEM
    you.window.rescue = screen
    you.window.refresh()


def broken(you, error):
    screen = Broken(you.window, error)
    screen.backups = [backups.Backup(made=1e9, size=1, path=PATH)]
    rescue(you, screen)


def replaced(you):
    screen = NotSaved(you.window, Unsaved(PROBLEM))
    screen._loss = Replaced(f"{PATH} has been replaced by another file.")
    screen.quit_anyway = you.window.close
    rescue(you, screen)


def stream(you, page):
    studio_of(you.window).choose("background", Background.GREEN)
    you.window.settings.values["stream_folder"] = str(PATH)
    you.window.navigation.stream_setup()
    you.click(page)


def crash(you):
    logged = f"The details are in {PATH}.log, which helps if you report it."
    you.window.go(CrashScreen(you.window, ValueError(f"{NAME} " * 9), logged))


def notice(you):
    you.window.go(None)
    you.window.tell(f"{PROBLEM} {PROBLEM}")


SCENES = {
    "menu": lambda you: you.press("Escape"),
    "settings": lambda you: you.press("Escape", "S"),
    "keys": lambda you: you.press("F1"),
    "log": lambda you: you.press("G"),
    "rules": lambda you: you.press("R"),
    "no rule": lambda you: you.press("R").type_in("Search the rules", NAME),
    "confirm": lambda you: you.window.open(
        Confirm(you.window, "Replace it?", f"{NAME} printables.pdf is already there.", "Bail anyway", print)
    ),
    **{f"stream: {page}": partial(stream, page=page) for page in Page},
    "save file": lambda you: you.window.open(FileChoice(you.window)),
    "later file": lambda you: rescue(you, LaterFile(you.window, PATH)),
    "not saved": lambda you: rescue(you, NotSaved(you.window, Unsaved(PROBLEM))),
    "replaced": replaced,
    "damaged": lambda you: broken(you, Damaged(f"{PATH} is damaged: it has been cut short or overwritten.")),
    "missing": lambda you: broken(you, Missing(f"{PATH} is not there: it has been moved, deleted or unplugged.")),
    "crash": crash,
    "notice": notice,
}


@pytest.mark.parametrize("size", ScreenSize)
@pytest.mark.parametrize("scene", SCENES)
def test_nothing_is_cut_covered_or_too_small(you, monkeypatch, scene, size):
    you.window.prefer("size", size)
    SCENES[scene](you.sit_down_to(at_spot().call("smith").roll(5, 3, 3, 6)))
    assert you.breathe().window.tv == (size is ScreenSize.TV)
    assert layout_faults(you.window, monkeypatch) == []


@pytest.mark.parametrize("key", ["G", "R"])
def test_the_log_and_the_rules_are_in_large_type_at_tv_size(you, key):
    you.window.prefer("size", ScreenSize.TV)
    you.sit_down_to(at_spot().call("smith")).press("Space", key)
    (reader,) = you.widgets(QTextEdit)
    cursor = QTextCursor(reader.document())
    sizes = set()
    while cursor.movePosition(QTextCursor.MoveOperation.NextWord):
        sizes.add(cursor.charFormat().font().resolve(reader.document().defaultFont()).pixelSize())
    assert min(sizes) >= round(you.window.sizes.smallest * zoom_of(you.window))
