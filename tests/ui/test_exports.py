"""Exports from the window."""

import multiprocessing

import pytest
from PySide6.QtGui import QGuiApplication, QImage

from osrad_desktop.art.theme import BONE
from osrad_desktop.export.game_file import game_json
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.ui.app.file_switch import switch_file
from tests.story import at_spot, clip


@pytest.fixture
def out(you, tmp_path):
    """A folder to export to, with the exports on the screen."""
    you.sit_down_to(at_spot().with_skater(clips=(clip(), clip("smith"))).call("smith").roll(2, 3, 6, 6))
    you.window.navigation.export("osrad", 1)
    (folder := tmp_path / "out").mkdir()
    return folder


def wait_for(you, qtbot, words):
    qtbot.waitUntil(lambda: you.sees(words), timeout=60_000)


def test_the_poster_is_saved_only_over_a_file_that_may_go_and_is_copied(you, out, qtbot):
    (poster := out / "wall.png").write_text("mine")
    assert you.click("Save as PNG").choose_file(out / "wall") == "One More Try.png"
    assert (you.click("Keep it").window.export_job, poster.read_text()) == (None, "mine")
    you.click("Save as PNG").choose_file(poster)
    wait_for(you.click("Replace"), qtbot, "Saved wall.png")
    you.click("Copy it")
    qtbot.waitUntil(lambda: you.sees("Copied"))
    assert QGuiApplication.clipboard().image().size() == QImage(str(poster)).size() != QImage().size()
    QGuiApplication.clipboard().clear()
    you.click("Copied").press("Escape")
    # Leaving at once still copies it, down to the border that is painted last.
    assert QGuiApplication.clipboard().image().pixelColor(2, 1200) == BONE
    QGuiApplication.clipboard().clear()


def test_the_thumbnail_is_saved(you, out, qtbot):
    you.click("Upright").click("Wren").click("Clip 2").click("Save as JPG").choose_file(out / "cover")
    wait_for(you, qtbot, "Saved cover.jpg")
    assert QImage(str(out / "cover.jpg")).size().toTuple() == (1280, 720)


def test_a_game_is_exported_and_imported_in_the_middle_of_an_attempt(you, out, qtbot):
    before = you.state
    you.click("Save as JSON").choose_file(out / "game.json")
    wait_for(you, qtbot, "Saved game.json")
    you.window.navigation.home()
    you.click("Past weekends").click("Import").choose_file(out / "game.json")
    assert you.sees("Already here as game 1, so nothing was added")
    switch_file(you.window, out / "other.sqlite")
    you.breathe().click("Past weekends").click("Import").choose_file(out / "game.json")
    assert you.press("1").state == before


def test_play_goes_on_during_a_film_and_cancelling_leaves_nothing(you, out, qtbot):
    you.click("1080p").click("Save the film").choose_file(out / "video.mp4")
    assert "One export at a time" in you.why_not("Save as MD")
    qtbot.waitUntil(lambda: you.window.export_job.done > 0, timeout=60_000)
    assert you.press("Escape").drag(0, you.slot(0)).saved.trying.slots[0] == 0
    assert not you.window.close()
    you.click("Keep going").click("Cancel")
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=20_000)
    assert list(out.iterdir()) == []


def test_an_export_that_fails_says_why(you, out, qtbot):
    you.click("Save as MD").choose_file(out / "story.md")
    out.rmdir()
    wait_for(you, qtbot, "story.md cannot be written")


def test_blank_printables_need_no_game(you, tmp_path, qtbot):
    you.click("Printables").click("Letter").click("Save as PDF").choose_file(tmp_path / "sheets.pdf")
    wait_for(you, qtbot, "Saved sheets.pdf")
    assert b"612.0" in (tmp_path / "sheets.pdf").read_bytes()


def test_an_import_that_could_not_be_saved_is_made_by_trying_again(you, out):
    (out / "game.json").write_bytes(game_json(you.window.store.whole(OSRAD, 1)))
    before = you.state
    (folder := out / "saves").mkdir()
    switch_file(you.window, folder / "other.sqlite")
    you.window.store.add(OSRAD, at_spot().with_state(crew_name="Others").state)
    you.breathe().click("Past weekends").click("Import")
    away = folder.rename(out / "away")
    you.choose_file(out / "game.json")
    assert you.sees("That could not be saved")
    away.rename(folder)
    assert you.click("Try again").press("1").state == before
