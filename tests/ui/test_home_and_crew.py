from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QAbstractButton, QTextEdit

from osrad_desktop.engine.osrad.skater import Species, Stance, Steez, Style, why_not_stats
from osrad_desktop.store.savefile import read_shelf
from tests.story import at_spot, human


def test_no_clicking_makes_an_illegal_spread_of_stats(you):
    you.click("New weekend")
    whim, seen = Random(1), set()
    for _ in range(120):
        names = [button.accessibleName() for button in you.widgets(QAbstractButton)]
        name = whim.choice([name for name in names if name[:4] in ("FLIP", "GRIN", "TECH") or name in list(Species)])
        closed = you.why_not(name)
        skater = you.click(name).screen.skater
        assert why_not_stats(skater) is None
        assert closed or name == skater.species or skater.stat(name[:-2].lower()) == int(name[-1])
        seen.add((skater.flip, skater.grind, skater.tech))
    assert len(seen) > 8


def test_each_part_of_a_skater_is_rolled_on_a_d6(you):
    you.click("New weekend")
    you.dice.next = [2, 4, 6, 5]
    skater = you.click("Roll species").click("Roll stance").click("Roll style").click("Roll steez").screen.skater
    assert (skater.species, skater.stance) == (Species.DWARF, Stance.REGULAR)
    assert (skater.style, skater.steez) == (Style.LEATHERS, Steez.FLOATY)


def test_a_crew_with_two_of_one_name_is_told_so_and_loses_nothing(you):
    you.click("New weekend").type_in("The skater's name", "Pip").click("+ Add").type_in("The skater's name", "pip ")
    assert you.click("Start the weekend").sees("Two skaters are called pip.")
    assert len(you.screen.skaters) == 2


def test_past_weekends_are_listed_resumed_deleted_and_brought_back(you):
    for number in range(9):
        game = at_spot()
        you.sit_down_to(game.with_state(crew_name=f"Crew {number}"))
    you.press("Escape").click("Home").click("Past weekends").click("Older")
    assert you.click("Delete").sees("Deleted “Crew 0")
    assert read_shelf(you.path).total == 8
    assert you.click("Undo delete").click("Crew 0").state.crew_name == "Crew 0"


def test_the_rulebook_is_searched(you):
    you.click("Rules").type_in("Search the rules", "RECONSTRUCTION")
    assert "reconstruction" in you.widgets(QTextEdit)[0].toPlainText()
    assert you.type_in("Search the rules", "zeppelin").sees("No rule mentions “zeppelin”")


def test_names_stay_text_in_the_log(you):
    you.sit_down_to(at_spot(crew=[replace(human(), name="<b>x</b> **y**")]).ready()).press("P", "G")
    assert "<b>x</b> **y** passes." in you.widgets(QTextEdit)[0].toPlainText()


def test_tab_reaches_buttons_and_enter_presses_them(you):
    you.press("Tab")
    while you.window.focusWidget().accessibleName() != "New weekend":
        you.press("Tab")
    assert you.press("Return").sees("The crew")
