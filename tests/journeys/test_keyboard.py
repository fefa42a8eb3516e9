import re
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from osrad_desktop.engine.osrad.building import BuildSpot
from osrad_desktop.ui.app.key_sheet import KEYS
from osrad_desktop.ui.dice.arrows import chosen_die
from tests.hands import Typist
from tests.story import at_spot


@pytest.fixture
def you(qtbot, tmp_path, monkeypatch):
    for pointing in ("click_at", "point_at", "hold"):
        monkeypatch.setattr(Typist, pointing, None)
    typist = Typist(tmp_path / "osrad.sqlite", size=(960, 540))
    yield typist
    typist.quit()


def rolled(you, *faces):
    """A Smith is 2 5 4, from four dice."""
    return you.sit_down_to(at_spot().call("smith").roll(*faces))


def test_a_whole_weekend_from_home_with_every_spot_built_by_hand(you):
    you.press("N", "Space").play_until(lambda state: state.prompt is None)
    assert len(you.saved.spots) >= 3
    assert you.saved.skaters[0].total > 0
    assert you.press("Space").sees("Quick start")


def test_a_carried_die_shows_the_preview_and_esc_puts_it_back(you):
    you.press("Space").play_until(lambda state: isinstance(state.prompt, BuildSpot))
    you.carry_to_cell(0, (1, 1)).press("Return").carry_to_cell(1, (1, 2))
    QTest.qWait(120)
    assert you.sees("Here: ")
    assert you.sees("go on row 1, column 2")
    you.press("Escape")
    assert (you.state.draft.cells[:2], you.window.overlay) == (((1, 1), None), None)
    you.choose(0).press("Down")
    assert you.state.draft.cells[0] is None


def test_dice_are_placed_reordered_taken_off_and_marked(you):
    rolled(you, 5, 2, 4, 6).press("A").choose(0).press("Up", "Left", "Space")
    assert you.state.trying.slots == (0, 1, 2)
    you.press("Down")
    assert you.state.trying.slots == (None, 1, 2)
    you.choose(1).press("M")
    assert (you.state.trying.slots, you.state.trying.marked) == ((None, None, 2), (1,))


def test_focus_comes_back_after_a_throw_and_after_an_overlay(you):
    rolled(you, 5, 3, 3, 6).choose(2).press("M")
    you.window.projector.speed = 1
    you.window.projector.movement = True
    assert you.press("Space").window.projector.cue
    assert chosen_die(you.press("Space").window.hand) == 2
    assert chosen_die(you.press("F1", "Tab", "Escape").window.hand) == 2


@pytest.mark.parametrize("keys", [("F1",), ("Question",), ("Escape", "F1")])
def test_the_key_sheet_opens(you, keys):
    assert rolled(you, 5, 3, 3, 6).press(*keys).sees("Pick it up")


def test_the_manual_lists_the_keys_of_the_key_sheet():
    manual = (Path(__file__).parents[2] / "docs/playing.md").read_text().partition("## Keys")[2]
    rows = re.findall(r"^\| (.+?) \| (.+?) \| (.+?) \|$", manual.partition("\n## ")[0], re.MULTILINE)[1:]
    assert rows == [(where, key, does) for where, keys in KEYS.items() for key, does in keys]
