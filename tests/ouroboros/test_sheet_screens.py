"""The party strip, the making of a character, a test and the sheet, at the real window."""

import pytest

from osrad_desktop.engine.ouroboros import sheet
from osrad_desktop.engine.ouroboros.character import Item, Stat, Ware
from tests.lettering import layout_faults

LONG = "Bartholomew Wolfeschlegelsteinhausen III"


def faults(you):
    with pytest.MonkeyPatch.context() as patch:
        return layout_faults(you.window, patch)


def roll(you, *faces):
    you.dice.next = list(faces)
    return you.press("Space")


def rolled_up(you, *names):
    """Each has 7 in every stat, and shillings."""
    you.window.navigation.open_game("ouroboros")
    for name in names:
        you.dice.next = [3, 4, 3, 4, 3, 4, 3]
        if you.breathe().state.party:
            you.click("New character")
        you.type(name).click("Roll me one")
    return you


def test_a_low_roll_is_shared_out_and_each_step_of_the_show_fits(you):
    rolled_up(you).breathe().click("Face 4").type(LONG)
    for keys, faces in ((["Return"], []), (["Space"], [1, 2, 3, 3, 2, 2]), (["Space"], []), (["2", "1", "1"], [])):
        assert faults(you) == []
        you.dice.next = faces
        you.press(*keys)
    assert faults(you) == []
    (one,) = roll(you, 6).state.party
    assert (one.name, one.stats, one.advantages[0].name, one.wealth.word) == (LONG, (7, 7, 6), "Hiding", "pounds")


def test_six_fit_with_no_typing_and_a_stat_is_one_press_from_its_test(you):
    rolled_up(you, LONG, *[""] * 5)
    assert len({one.name for one in you.state.party}) == 6 and not you.sees("New character")
    for number in range(9):
        you.screen.send(sheet.Teach(0, f"{number} {LONG[2:]}", Stat.LK))
    you.click(f"Test {LONG}’s LK").click("Raise Level")
    assert you.sees("Roll 5 or under (LK 7, less 2 for its level): 41.7% to succeed")
    assert you.press("M").click("Use 2 ").sees("66% to succeed")
    assert faults(you) == []
    assert faults(roll(you, 9, 2)) == []
    assert you.click("The 9").state.passed is False


def test_the_sheet_opens_during_a_test_and_an_advantage_outlasts_a_restart(you):
    rolled_up(you, "Maud").screen.send(sheet.Acquire(0, Item("Plate", Ware.HEAVY), found=True))
    assert you.click("Test Maud’s ST").sees("34% to succeed")
    assert you.click("Maud’s sheet").click("Take off").press("Escape").sees("58.3% to succeed")
    roll(you.press("1"), 4, 4).restart().click("Test Maud’s ST")
    assert you.sees("82.6% to succeed")
    assert any(f"using {you.state.party[0].advantages[1].name}:" in line.text for line in you.screen.lines)


def test_things_are_bought_given_dropped_looted_and_used_up(you):
    rolled_up(you, "Maud", LONG).click("Maud’s sheet").press("P").click("An empty slot").click("Buy Rope")
    assert you.why_not("Buy Heavy armour") == "That costs pounds, and Maud’s wealth is shillings."
    roll(you.press("N").type_line(LONG).click("Buy Shield"), 9)
    assert you.sees("Pack · 3 of 8 · pennies")
    you.press("P", "3").click("Give it to Bartholomew").press("1", "D")
    for leaf in "PSLAC":
        assert faults(you.press(leaf)) == []
    you.press("Escape", "Ctrl+2", "L").click("Take Rope").press("P", "1", "U")
    assert [[item.name for item in one.items] for one in you.restart().state.party] == [[LONG], ["Rope"]]
