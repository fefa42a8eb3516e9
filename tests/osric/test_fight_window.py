import pytest
from PySide6.QtWidgets import QLineEdit

from osrad_desktop.engine.osric.state import Area
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osric.bench import AREAS
from osrad_desktop.ui.osric.screen import OsricScreen


def area(you, which):
    return you.pixel(you.window.area(AREAS[which]).center())


@pytest.fixture
def referee(you):
    """Wiggles has just pulled the tapestry down."""
    OsricScreen(you.window, OSRIC, Table.start(OSRIC.rules, OSRIC.new(you.dice), you.window.store, you.dice)).begin()
    you.breathe().press("Space").type_in("Level", "3").click("Who joins", QLineEdit)
    you.type_line("Wiggles").type_line("Shay").type_line("Ray")
    you.type_in("Level", "4").click("Fights for The foes").type_line("Ogre").press("Escape", "B")
    assert you.sees("45% to make a d4")
    you.dice.next = [14]
    return you.type_line("Pulls the tapestry down").press("Space")


def test_the_tapestry(referee):
    you = referee
    assert you.sees("= 13, needs 11") and you.sees("d4 asset: Pulls the tapestry down")
    you.dice.next = [10, 3, 5, 15, 4, 3]
    you.click("Shay acts").drag(0, area(you, Area.ATTACK)).press("Space", "Space")
    assert you.sees("10 (d20) + 2 (d4: 3, halved) = 12, needs 12. Hit.")
    you.press("Space").drag(0, area(you, Area.DAMAGE))
    assert you.sees("Shay has already used that die")
    you.press("W").type_in("Damage dice", "D8 + 1").drag(0, area(you, Area.DAMAGE))
    you.click("Strike").press("Space", "Space")
    assert you.sees("Ogre takes 8 damage: 4 (1d8) + 1 (modifier) + 3 (d4: 3).")
    assert you.press("N").sees("The party · expired")
    assert you.window.store.load(OSRIC.rules, you.screen.table.game.id).state == you.state


def test_dice_by_key_and_by_click(referee):
    you = referee
    assert you.press("1").state.dice[0].area is Area.ATTACK
    assert you.click_at(you.die(0)).state.dice[0].area is Area.DAMAGE
    assert you.press("Right", "Right", "Up", "Right", "Right", "Return").state.dice[0].area is Area.SAVE
    assert you.click("Try the save").click("Call it off").state.idle
    assert you.click("Tag").click("One more round").state.dice[0].rounds == 2
    assert you.click("End it").state.dice[0].expired


def test_real_dice_and_dice_with_no_solid(referee):
    you = referee.type_in("Damage dice", "101d6").click("Strike")
    assert you.sees("the limit is 100") and you.state.idle
    you.dice.next = [20, 2, 77]
    you.type_in("Damage dice", "d3+d100").click("Strike").press("Space", "Space")
    assert you.sees("1d3: 2,  1d100: 77") and you.sees("takes 79 damage")
    you.press("1").click("Real dice").click("Strike").type_line("11 1").type_line("3 100")
    assert [tally.total for tally in you.state.tallies] == [12, 103]


def test_the_size_table_is_marked_and_editable(referee):
    assert referee.press("D").click("Levels 0–3: d4").sees("A reconstruction, edited")
    assert referee.state.size_for(3) == 6


def test_a_die_in_the_tray_is_thrown_by_the_arrows_too(referee):
    referee.dice.next = [1]
    assert referee.press("Space", "Right", "Up", "Return").sees("= 1, needs 12. Miss.")
