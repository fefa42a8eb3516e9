import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from osrad_desktop.engine.osric.stat_block import SaveKind, StatBlock, Weapon
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.table import Table
from osrad_desktop.store.keepsakes import kept
from osrad_desktop.ui.osric.muster import EXAMPLE
from osrad_desktop.ui.osric.screen import OsricScreen
from tests.lettering import layout_faults
from tests.person import LEFT, NO_KEY


def to_the_muster(you):
    """In an empty game, the main button leads there."""
    OsricScreen(you.window, OSRIC, Table.start(OSRIC.rules, OSRIC.new(you.dice), you.window.store, you.dice)).begin()
    return you.breathe().press("Space")


def names(you, side):
    return [one.name for one in you.state.members(side)]


def shelf(you):
    return {block.name: block for block in kept(you.window.store.connection, StatBlock)}


def carry(you, name, onto):
    start = you.find(name).geometry().center()
    you.at = you.find(onto).geometry().center() + QPoint(0, 120)
    QTest.mousePress(you.window.windowHandle(), LEFT, NO_KEY, start)
    return you.point_at(start + QPoint(0, -30)).point_at(you.at).let_go()


@pytest.fixture
def referee(you):
    return to_the_muster(you).type_line("Shay: level 4, hp 20").press("Return").type_line(EXAMPLE)


def test_a_block_is_typed_once_and_serves_another_game(referee):
    you = referee
    assert not you.press("Return").window.overlay
    you.quit()
    you.launch()
    to_the_muster(you).click("Add Shay").click("Fights for The foes").type_line("2 goblins").type_in(
        "Who joins", "Goblin ×2"
    )
    assert you.sees("Goblin 3 to 4: HD 1-1, hp 4, AC 6")
    assert names(you.press("Return"), 1) == ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"]
    assert you.state.members(0)[0].hit_points == 20


def test_a_whole_troop_is_one_undo(referee):
    assert names(referee.press("Ctrl+Z"), 1) == []
    assert names(referee.press("Ctrl+S", "Ctrl+Z").type_line("Orc").press("Ctrl+1").type_line("Ray"), 1) == ["Orc"]
    assert names(referee, 0) == ["Shay", "Ray"]


def test_an_ambiguous_line_stays_to_be_mended(referee):
    you = referee.type("Orc: AC 6/4")
    assert you.sees("Armour class could be 6 or 4")
    assert you.press("Return").reads("Who joins") == "Orc: AC 6/4"
    assert "Orc" not in shelf(you)


def test_a_card_is_written_and_its_hit_points_rolled(referee):
    you = referee.click("Write a card").type("Ogre").type_in("Hit Dice", "4+1").type_in("Armour class", "five")
    assert you.press("Return").sees("Armour class must be a whole number")
    you.type_in("Armour class", "5").type_in("Name of attack 1", "Club").type_in("Damage of attack 1", "1-10")
    you.type_in("Save: Spells", "16").click("Next look").click("Keep and add")
    ogre = shelf(you)["Ogre"]
    assert (ogre.attacks, ogre.save(SaveKind.SPELLS), ogre.thac0) == ((Weapon("Club", 0, "1d10"),), 16, None)
    assert ogre.look not in ("", "ogre")
    you.dice.next = [1, 2, 3, 8]
    assert "hp 15" in you.click("Roll hit points").find("Change Ogre").accessibleDescription()
    assert shelf(you)["Ogre"].hit_points is None


def test_real_hit_dice_are_typed_at_the_table(you):
    to_the_muster(you).type_line("Ogre: HD 2+1").press("Escape", "F2", "M").click("Change Ogre")
    assert not you.click("Roll hit points").window.overlay
    assert you.type_line("3 8").state.combatants[0].hit_points == 12


def test_figures_are_moved_changed_and_removed(referee):
    you = carry(referee, "Change Goblin 2", "Fights for The party")
    assert names(you, 0) == ["Shay", "Goblin 2"]
    you.find("Change Goblin 2").setFocus()
    assert names(you.press("Right"), 0) == ["Shay"]
    assert names(carry(you, "Add Goblin", "Fights for The party"), 0) == ["Shay", "Goblin 7"]
    you.click("Change Goblin 1").type_in("Name", "Chief").type_in("Hit points", "9").press("Return")
    assert you.state.members(1)[0].hit_points == 9
    assert "Chief" not in names(you.click("Change Chief").click("Remove"), 1)
    you.click("New fight").press("Space")
    assert (names(you, 0), names(you, 1)) == (["Shay", "Goblin 7"], [])


def test_a_deleted_or_changed_block_can_be_restored(referee):
    you = referee.click("Edit the kept Shay").type_in("Name", "goblin").press("Return")
    assert you.sees("A block called goblin is already kept")
    you.click("Cancel").click("Edit the kept Goblin").type_in("THAC0", "19").press("Return")
    assert shelf(you)["Goblin"].thac0 == 19
    assert "Goblin" not in shelf(you.click("Edit the kept Goblin").click("Delete"))
    you.click("Recently deleted").click("Restore Goblin").click("Done")
    assert you.sees("Add Goblin") and shelf(you)["Goblin"].thac0 == 20


def test_everything_fits(referee, monkeypatch):
    you = referee.type_line("Bartholomew the Unready, Warden of Tolls: HD 10+3, AC -2")
    assert not layout_faults(you.click("Change Bartholomew").window, monkeypatch)
    faults = layout_faults(you.press("Escape").window, monkeypatch)
    assert [fault for fault in faults if not fault.startswith("cut: Barthol")] == []


def test_the_size_table_is_marked_and_editable(referee, monkeypatch):
    you = referee.press("Escape", "D").click("Levels 0–3: d4").click("Next start of band 2")
    assert you.sees("A reconstruction, edited") and you.state.size_for(4) == 6 == you.state.size_for(0)
    assert not layout_faults(you.window, monkeypatch)
    assert you.press("R").state.size_for(0) == 4
