"""Cutting a part before the film."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from osrad_desktop.engine.osrad.weekend import Caption, MoveClip
from osrad_desktop.engine.record import Illegal, Malformed
from tests.lettering import record_lettering
from tests.person import LEFT, NO_KEY
from tests.story import at_spot, clip, pair


def cutting():
    """Wren's part is up, and Cass has the better one."""
    game = at_spot(crew=pair()).call_it_a_day().go_to(0).call_it_a_day().go_to(0)
    game.with_skater(0, clips=(clip("kickflip", 3), clip("heelflip", 4), clip("smith", 5)))
    return game.with_skater(1, clips=(clip(score=20),)).call_it_a_day()


def order(state):
    return [one.trick.name for one in state.skaters[0].clips]


def captions(state):
    return [one.note for one in state.skaters[0].clips]


def carry(you, name, onto):
    start, you.at = (you.find(one).geometry().center() for one in (name, onto))
    QTest.mousePress(you.window.windowHandle(), LEFT, NO_KEY, start)
    return you.point_at(start + QPoint(15, 0)).point_at(you.at)


def test_a_clip_that_is_not_there_and_a_caption_that_is_too_long_are_refused():
    for answer in (MoveClip(0, 3), MoveClip(-1, 0), Caption(3, "Hm")):
        with pytest.raises(Illegal, match="no such clip"):
            cutting().answer(answer)
    with pytest.raises(Malformed, match="limit is 280"):
        cutting().answer(Caption(0, "x" * 281))


def test_a_dragged_clip_takes_its_new_place_in_one_undoable_step(you):
    carry(you.sit_down_to(cutting()), "Clip 1", "Clip 3").let_go()
    assert order(you.saved) == ["Heelflip", "Smith", "Kickflip"]
    assert you.find("Clip 3: Kickflip").look.chosen
    assert order(you.restart().click("Undo").saved) == ["Kickflip", "Heelflip", "Smith"]


def test_escape_puts_a_carried_clip_back(you):
    carry(you.sit_down_to(cutting()), "Clip 3", "Clip 1").press("Escape").let_go()
    assert (you.screen.table.game.steps, you.window.overlay) == (0, None)


def test_the_keyboard_reorders_and_captions(you):
    you.sit_down_to(cutting()).press("Left", "Ctrl+E", "Ctrl+E", "Ctrl+E").type_line("first   <b>try</b> ").press("Ctrl+L")
    assert (order(you.saved), captions(you.saved)) == (["Kickflip", "Smith", "Heelflip"], ["", "first <b>try</b>", ""])


@pytest.mark.parametrize("pressed", ["Next part", "Clip 2", "Move later", "Menu"])
def test_a_typed_caption_is_saved_by_whatever_is_pressed_next(you, pressed):
    you.sit_down_to(cutting()).type_in("Caption clip 1", "Took all day").click(pressed)
    assert {one.trick.name: one.note for one in you.saved.skaters[0].clips if one.note} == {"Kickflip": "Took all day"}


def test_a_caption_that_is_still_being_typed_is_saved_when_the_window_closes(you):
    you.sit_down_to(cutting()).type_in("Caption clip 1", "Took all d")
    assert captions(you.restart().saved) == ["Took all d", "", ""]


def test_the_line_for_the_credits_outlasts_the_cutting_and_stays_with_its_skater(you):
    you.sit_down_to(cutting()).type_in("Write a line", "For Mum").click("Move later").click("Next part")
    assert you.saved.skaters[0].commentary == "For Mum"
    assert [field.text() for field in you.widgets(QLineEdit)] == ["", ""]


def test_the_edit_and_last_part_can_be_read_from_across_the_room(you, monkeypatch):
    painted = record_lettering(monkeypatch, you.press("S").click("TV size").press("Escape").window)
    you.sit_down_to(cutting()).type_line("First try").press("Space", "Space", "F1", "2")
    assert {"First try", "Move earlier", "Watch the film", "Timeline", "Go to a day"} <= {one.words for one in painted}
    assert not {one for one in painted if one.size < 28 or one.spills or "…" in one.words}
