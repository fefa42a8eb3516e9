"""The guide's notes: when each comes up, and what it leaves in view."""

import pytest
from PySide6.QtWidgets import QWidget

from osrad_desktop.engine.osrad.attempt import ThrowPool
from osrad_desktop.play.osrad.first_turn import Lesson
from tests.lettering import layout_faults
from tests.story import MIXED, at_spot, on_the_street, pair


@pytest.fixture
def you(arrive):
    return arrive(newcomer=True)


def lesson(you):
    names = (widget.accessibleName() for widget in you.widgets())
    notes = (name.removeprefix("Guide: ") for name in names if name.startswith("Guide: "))
    return next((note.partition(". ")[0] for note in notes), None)


def read_up_to(you, wanted):
    while lesson(you) != wanted:
        you.click("Got it")
    return you


def street():
    return on_the_street(MIXED, crew=pair())


SCENES = {
    Lesson.SPOT: street,
    Lesson.CARD: street,
    Lesson.FEATURE: street,
    Lesson.CLOCKS: lambda: street().bails(),
    Lesson.THROW: lambda: street().call("heelflip"),
    Lesson.HYPE: lambda: street().call("heelflip"),
    Lesson.BOARD: lambda: at_spot().call("heelflip").roll(6, 5, 4),
    Lesson.REROLLS: lambda: street().call("heelflip").roll(2, 2, 3),
    Lesson.BAIL: lambda: street().call("heelflip").roll(2, 1, 3),
    Lesson.TWEAK: lambda: street().call("heelflip").roll(6, 5, 4),
    Lesson.STOMP: lambda: at_spot().call("heelflip").roll(6, 5, 4),
    Lesson.LINK: lambda: street().lands(),
    Lesson.CLIP: lambda: street().lands().roll_away(),
    Lesson.KUDOS: lambda: street().lands().roll_away(),
}


@pytest.mark.parametrize("wanted", Lesson)
def test_each_note_comes_up_fits_and_covers_nothing_but_the_spots_name(you, monkeypatch, wanted):
    you.window.prefer("size", "TV size")
    read_up_to(you.sit_down_to(SCENES[wanted]()), wanted)
    faults = layout_faults(you.window, monkeypatch)
    assert [fault for fault in faults if not fault.startswith(("covered: Spot 1,", "covered: Day 1 "))] == []
    note = you.find("Guide: ", QWidget).geometry()
    assert not any(die.isVisible() and die.geometry().intersects(note) for die in you.window.hand.handles)


def test_a_note_makes_way_for_the_coach(you, monkeypatch):
    you.sit_down_to(street().lands()).press("C")
    assert (lesson(you), you.sees("Coach: ")) == (Lesson.LINK, True)
    assert layout_faults(you.window, monkeypatch) == []


def test_playing_on_passes_only_the_note_that_was_showing(you):
    assert lesson(you.sit_down_to(street())) == Lesson.SPOT
    assert isinstance(you.press("Space").state.prompt, ThrowPool)
    assert lesson(you.restart().sit_down_to(street())) == Lesson.CARD


def test_rerolls_links_and_tweaks_are_taught_though_the_first_turn_had_none(you):
    you.sit_down_to(at_spot()).type_in("Type any trick", "kickflip").press("Return").dice.next = [2, 4, 4]
    assert you.play_until(lambda state: state.skaters[0].clips)
    for later in (Lesson.REROLLS, Lesson.LINK, Lesson.TWEAK):
        assert lesson(you.sit_down_to(SCENES[later]())) == later


def test_by_the_book_there_is_no_word_of_hype_or_tweaks(you):
    assert not lesson(you.sit_down_to(at_spot(crew=pair()).call("heelflip")).click("Got it"))
    assert lesson(you.sit_down_to(at_spot().call("heelflip").roll(6, 5, 4))) == Lesson.BOARD


def test_with_no_4_the_guide_does_not_say_that_every_face_is_there(you):
    assert lesson(you.sit_down_to(at_spot().call("heelflip").roll(6, 5, 5))) == Lesson.BOARD
    assert you.sees("You have the dice to land it.")


def test_the_guide_is_skipped_for_good_until_it_is_asked_for(you):
    assert not lesson(you.sit_down_to(street()).press("X"))
    assert not lesson(you.restart().sit_down_to(street().lands()))
    assert lesson(you.press("Escape", "S").click("Guide me").press("Escape")) == Lesson.LINK


def test_a_bot_is_not_guided(arrive):
    you, seen = arrive(newcomer=True, animated=True), []
    you.window.refreshed.connect(lambda: seen.append(lesson(you)))
    you.sit_down_to(at_spot(crew=pair(), bots=(0,)).ready())
    assert seen
    assert not any(seen)
    assert lesson(you.sit_down_to(at_spot().ready())) == Lesson.SPOT
