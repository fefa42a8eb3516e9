"""Cutting a part before the film."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from osrad_desktop.engine.osrad.weekend import Caption, MoveClip, ReorderPart, Talk, WriteCaption, WriteCredit
from osrad_desktop.engine.record import Illegal, Malformed
from tests.lettering import record_lettering
from tests.person import LEFT, NO_KEY
from tests.story import at_spot, clip, pair


def cutting():
    """Wren's part is up, and Cass has the better one."""
    game = at_spot(crew=pair()).call_it_a_day().go_to(1).arrive().call_it_a_day().go_to(2).arrive()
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
    assert order(you.restart().click("Menu").click("Undo").saved) == ["Kickflip", "Heelflip", "Smith"]


def test_escape_puts_a_carried_clip_back(you):
    carry(you.sit_down_to(cutting()), "Clip 3", "Clip 1").press("Escape").let_go()
    assert (you.screen.table.game.steps, you.window.overlay) == (0, None)


def test_the_keyboard_reorders_and_captions(you):
    you.sit_down_to(cutting()).press("Left", "Ctrl+E", "Ctrl+E", "Ctrl+E").type_line("first   <b>try</b> ").press(
        "Ctrl+L"
    )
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
    you.sit_down_to(cutting()).type_line("First try").press("Space", "Space", "F1")
    assert {"First try", "Earlier", "Watch the film", "Timeline", "Full screen"} <= {one.words for one in painted}
    assert not {one for one in painted if one.size < 28 or one.spills or "…" in one.words}


def test_typing_at_a_part_captions_the_picked_clip_and_skips_nothing(you):
    you.sit_down_to(cutting()).press("Right").type_line("all day in a lane")
    assert captions(you.saved) == ["", "all day in a lane", ""]
    assert you.saved.prompt.seat == 0


def test_an_earlier_part_is_mended_and_later_captions_stay(you):
    you.sit_down_to(cutting()).type_line("Frist").press("Space").type_line("Bolts")
    you.click("Edit Wren's part").type_in("Caption clip 1", "First").click("Move later").click("Back to Cass")
    assert captions(you.saved) == ["", "First", ""]
    assert (you.reads("Caption clip 1"), you.saved.prompt.seat) == ("Bolts", 1)


def test_a_finished_weekend_is_mended_with_no_take_back_and_no_correction(you):
    you.sit_down_to(cutting()).press("Space", "Space").quit()
    you.launch()
    you.click("Past weekends").press("1", "C").type_line("At last").press("Down", "Slash").type("For Mum")
    saved = you.click("Done").saved
    assert (captions(saved), saved.skaters[1].commentary) == (["At last", "", ""], "For Mum")
    assert (saved.prompt, saved.corrected, you.screen.table.game.take_backs) == (None, False, 0)
    assert you.press("G").window.overlay.lines[-2].text.endswith("“For Mum”")


def test_a_clip_is_captioned_in_mid_weekend_and_keeps_its_place(you):
    game = at_spot().with_skater(0, clips=(clip("kickflip", 3), clip("smith", 5))).ready()
    you.sit_down_to(game).press("Escape", "C").type_line("So early")
    assert (captions(you.saved), you.saved.prompt) == (["So early", ""], game.state.prompt)
    assert "after the last night" in you.why_not("Move later")
    with pytest.raises(Illegal, match="after the last night"):
        game.answer(ReorderPart(0, 0, 1))


def test_a_line_written_for_a_skater_beforehand_stands_when_they_say_nothing():
    game = cutting().answer(WriteCredit(1, "Beep")).answer(Talk()).answer(Talk())
    assert game.state.skaters[1].commentary == "Beep"


def test_a_finished_weekend_takes_nothing_but_edits_of_parts_that_are_there():
    game = cutting().answer(Talk()).answer(Talk())
    for answer, reason in (
        (Talk(), "is over"),
        (WriteCredit(-1, ""), "that seat"),
        (WriteCaption(1, 1, ""), "such clip"),
    ):
        with pytest.raises(Illegal, match=reason):
            game.answer(answer)
