import pytest
from PySide6.QtCore import QTimer

from osrad_desktop.art.osrad.tricks.run import RunEnding
from osrad_desktop.engine.osrad.features import FEATURES
from osrad_desktop.ui.osrad.records.lab import TrickLab
from tests.ui.test_layout_records import faults
from tests.ui.test_records import ready


def practising(you):
    you.window.go(TrickLab(you.window))
    return you.breathe().press("P")


def filmed(you):
    """Hurries through the dice, and returns the run that fills the window."""
    projector = you.window.projector
    while not you.screen.shot:
        projector._run_out()
    run = you.screen.shot.directed.run
    you.breathe().press("X")
    assert not you.screen.shot
    return run


def test_a_combo_is_picked_and_thrown_by_pointer(arrive):
    you = practising(arrive(animated=True))
    you.click("Pick a feature").click("Shipyard Half Pipe")
    you.click("Pick a trick").click("Kickflip").click("50-50").click("switch").click("That one")
    assert you.sees("Switch Kickflip to 50-50 on the Shipyard Half Pipe")
    you.dice.next = [1, 2, 6, 4, 5]
    run = filmed(you.click("Throw"))
    assert (run.legs[0].trick.name, run.legs[0].feature.name) == ("switch Kickflip to 50-50", "Shipyard Half Pipe")
    assert run.ending is RunEnding.LANDED
    assert you.sees("Clean. That is 1 of 1.")
    you.dice.next = [1, 2] + [3] * 9
    run = filmed(you.click("Throw"))
    assert (run.ending, run.missing) == (RunEnding.SLAM, 2)
    assert you.sees("Slam. That is 1 of 2.")
    assert not any(timer.isActive() for timer in you.window.projector.findChildren(QTimer))


def test_keys_watch_a_trick_go_wrong_at_each_die_in_turn(arrive):
    you = practising(arrive(animated=True)).press("S", "G")
    runs = [filmed(you.press(key)) for key in "331"]
    assert [(run.ending, run.missing) for run in runs] == [("slam", 0), ("slam", 1), ("landed", None)]
    assert (runs[0].who.steez, runs[0].who.stance) == ("Scrappy", "Goofy")


def test_keys_reach_every_feature(you):
    practising(you)
    assert {you.press("PageDown").screen.practice.feature for _ in FEATURES} == set(FEATURES)


def test_the_labs_dials_and_calls_carry_over(qtbot, you):
    practising(you).click("Pick a trick").click("Gazelle Flip").click("That one")
    assert "takes 4 dice, and the pool is only 3" in you.why_not("Throw")
    ready(qtbot, you.press("Escape")).click("FLIP 3")
    assert ready(qtbot, you).press("P", "Space").sees("of 1.")
    listed = next(one for one in you.press("Escape").widgets() if "% land, " in one.accessibleName()).accessibleName()
    assert you.click(listed).sees(f"{listed.partition(':')[0]} down the Ten Stair Set")


@pytest.mark.parametrize("size", ["Desk size", "TV size"])
def test_the_longest_call_and_every_feature_fit(you, monkeypatch, size):
    you.window.prefer("size", size)
    practising(you).press("T").click("Big Spin Flip").click("Barley Grind").click("switch").press("Space", "F")
    assert faults(you, monkeypatch) == []
    assert faults(you.click("Temple Stair Flat Stair Double"), monkeypatch) == []
