"""A game is its own folder and one line."""

import os
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from osrad_desktop import games
from osrad_desktop.art.theme import TEAL
from osrad_desktop.ui.app.file_switch import switch_file
from osrad_desktop.ui.stream.folder import Folder
from osrad_desktop.ui.stream.studio import studio_of

LINE = {"toy": games.Listed("tests.toy.game", "Twenty-one")}


@pytest.fixture
def you(arrive, monkeypatch, tmp_path):
    """At a new game of the toy. Exports are made by another process, which needs the line as well."""
    monkeypatch.setattr(games, "GAMES", games.GAMES | LINE)
    (tmp_path / "sitecustomize.py").write_text(f"from osrad_desktop.games import *\nGAMES.update({LINE})")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (tmp_path, Path(__file__).parents[2]))))
    person = arrive()
    assert any("and Twenty-one." in tool.hint for tool in person.screen.tools())
    return person.click("Other games").click("New game of Twenty-one")


def throw(you, face):
    you.dice.next = [face]
    return you.click("Throw the die")


def test_it_is_saved_resumed_and_undone(you):
    assert throw(you, 5).press("1", "1").sees("Total: 7")
    assert you.restart().sees("Total: 7")
    assert you.click("Undo").sees("Total: 6")
    assert you.restart().click("Undo").sees("Total: 5")
    assert "undo stops at a roll" in you.why_not("Undo")


def test_it_is_streamed(you, tmp_path, qtbot):
    studio = studio_of(you.window)
    studio.start(True, Folder(tmp_path / "obs"))
    throw(you, 4)
    scores = tmp_path / "obs" / "scores.txt"
    qtbot.waitUntil(lambda: scores.exists() and scores.read_text().strip() == "You: 4 of 21")
    picture = studio.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    cover = [x for x in range(0, picture.width(), 8) for y in range(0, 720, 8) if picture.pixelColor(x, y) == TEAL]
    assert len(cover) > 500


def test_it_is_exported_imported_deleted_and_restored(you, tmp_path, qtbot):
    before = throw(you, 3).press("1").state
    you.press("Escape", "E")
    for button, name in (("Save as MD", "climb.md"), ("Save as JSON", "climb.json")):
        you.click(button).choose_file(tmp_path / name)
        qtbot.waitUntil(lambda name=name: you.sees(f"Saved {name}"), timeout=60_000)
        you.click("OK")
    assert (tmp_path / "climb.md").read_text() == "# The climb\n\n- Up 3\n- Up 1\n"
    switch_file(you.window, tmp_path / "other.sqlite")
    you.breathe().click("Past weekends").click("Import").choose_file(tmp_path / "climb.json")
    you.click("Delete: The climb").click("Recently deleted").click("Restore The climb").click("Done")
    assert you.click("The climb. 4 of 21").state == before
    assert you.click("Undo").sees("Total: 3")
