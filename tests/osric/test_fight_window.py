import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from osrad_desktop.engine.osric.bonus import NextRound
from osrad_desktop.engine.osric.grants import Grant
from osrad_desktop.engine.osric.muster import Muster, NameSide
from osrad_desktop.engine.osric.stat_block import StatBlock, Weapon
from osrad_desktop.engine.osric.state import Area, Holder
from osrad_desktop.engine.record import replace
from osrad_desktop.play.osric.game import OSRIC
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osric.felt import AREAS
from osrad_desktop.ui.osric.screen import OsricScreen
from tests.lettering import layout_faults
from tests.person import LEFT, NO_KEY

SAVES = (14, 15, 12, 13, 16)
FIGHTER = StatBlock("Shay", "3", 20, 3, 16, (Weapon("Sword", 0, "1d8+1"),), SAVES)
OGRE = StatBlock("Ogre", "4+1", 26, 4, 15, (Weapon("Club", 0, "1d10"), Weapon("Fist", 1, "1d4")), SAVES)
GOBLIN = StatBlock("Goblin", "1-1", 5, 6, 20, (Weapon("Spear", 0, "1d6"),), SAVES)


def area(you, which):
    return you.pixel(you.window.area(AREAS[which]).center())


def who(you, name):
    return next(one for one in you.state.combatants if one.name == name)


def sit_down(you, *answers):
    table = Table.start(OSRIC.rules, OSRIC.new(you.dice), you.window.store, you.dice)
    for answer in answers:
        table.answer(answer)
    OsricScreen(you.window, OSRIC, table).begin()
    return you.breathe()


@pytest.fixture
def referee(you):
    party = (Muster(replace(FIGHTER, name=name), 0) for name in ("Wiggles", "Shay", "Ray"))
    return sit_down(you, *party, Muster(OGRE, 1), Muster(GOBLIN, 1, 2), Muster(StatBlock("Wolf", "2"), 1))


def pull_the_tapestry(you, kind="+ Asset"):
    assert you.press("B").click(kind).sees("45% to make a d4")
    you.dice.next = [14]
    return you.type_line("Pulls the tapestry down").press("Space")


def test_an_attack_takes_three_presses_and_needs_what_the_defender_s_armour_says(referee):
    you = referee
    assert you.click("Ray:").sees("Sword: needs 12, 45%")
    assert you.click("Goblin 2:").sees("Sword: needs 10, 55%")
    you.dice.next = [10, 4]
    assert you.click("Sword").sees("Goblin 2: hit points 0/5, armour class 6, fallen")
    assert you.sees("Ray: hit points 20/20, armour class 3, has acted") and you.sees("takes 5 damage")
    assert you.screen.battlefield.blows[who(you, "Goblin 2").id].words == "−5"
    assert you.press("Space").sees("Sword: needs") and not you.screen.battlefield.blows


@pytest.mark.parametrize("kind", ["+ Asset", "− Complication"])
def test_the_tapestry(referee, kind):
    you = pull_the_tapestry(referee, kind)
    assert you.sees("= 13, needs 11") and you.sees(": Pulls the tapestry down")
    you.dice.next = [10, 3, 5, 15, 4, 3]
    you.click("Shay:").drag(0, area(you, Area.ATTACK)).press("Space")
    assert you.sees("10 (d20) + 2 (d4: 3, halved) = 12, needs 12. Hit.")
    assert you.click("Shay:").drag(0, area(you, Area.DAMAGE)).sees("Shay has already used that die")
    you.press("W").drag(0, area(you, Area.DAMAGE)).click("Strike")
    assert you.sees("Ogre takes 8 damage: 4 (1d8) + 1 (modifier) + 3 (d4: 3).")
    assert you.press("N").sees("expired")
    assert you.window.store.load(OSRIC.rules, you.screen.table.game.id).state == you.state


def test_a_die_s_area_by_key_and_by_click_and_the_referee_s_changes(referee):
    you = pull_the_tapestry(referee)
    shay = who(you, "Shay").id
    assert you.press("1").state.dice[0].area_of(shay) is Area.ATTACK
    assert you.click_at(you.die(0)).click("Put it on Damage").state.dice[0].area_of(shay) is Area.DAMAGE
    assert you.press("Right", "Up", "Right", "Right", "Return").state.dice[0].area_of(shay) is Area.SAVE
    you.click_at(you.die(0)).press("E").click("Previous area")
    assert you.state.dice[0].area_of(shay) is Area.DEFENSE
    you.type_in("Its story", "A bench").click("Next target").click("One more round").click("Next holder")
    die = you.state.dice[0]
    assert (die.story, die.wide, die.rounds, die.holder) == ("A bench", True, 2, Holder(True, 1))
    assert you.click("End it").state.dice[0].expired


def test_a_granted_complication_is_asked_about_before_its_holder_rolls(referee):
    you = referee.press("B").type("Soup").click("− Complication").click("Next size").click("Grant it")
    assert you.state.dice[0].sides == 6 and not you.state.actor.acted
    assert you.press("X", "Space").sees("Does “Soup” hinder Ogre?")
    you.dice.next = [2]
    assert you.press("N").sees("= 2, needs 12")
    you.dice.next = [12, 5]
    assert you.press("Space", "Space").click("On Attack").sees("− 3 (d6: 5, halved) = 10")


def test_unknown_numbers_are_asked_for_and_a_number_can_be_overridden(referee):
    you = referee
    assert you.click("Wolf:").click("Ray:").sees("Attack: needs ?")
    assert you.press("Space").sees("What does Wolf need to hit armour class 0?")
    you.dice.next = [13, 2]
    assert you.type_line("16").type_line("101d6").sees("the limit is 100")
    you.type_in("Damage dice", "d4").press("Return")
    assert who(you, "Ray").hit_points == 18
    assert you.click("Shay:").press("O").type_line("7").press("Equal").sees("Sword: needs 7, 75%")
    assert you.type_in("Override", "").press("Return").sees("Sword: needs 12")


def test_initiative_and_a_round_by_keyboard(referee):
    you = referee
    you.dice.next = [2, 5]
    assert you.press("Space").sees("The foes. 4 of 4 up, their go, initiative 5")
    you.dice.next = [1]
    assert you.press("T", "A", "Space").sees("Ogre attacks Shay") and who(you, "Ogre").swung == (1,)
    assert you.press(*"PPPP").sees("The party. 3 of 3 up, their go")
    assert you.press(*"PPP", "Space").state.round == 2
    you.find("Shay:").setFocus()
    assert you.press("Right", "Return").state.actor.name == "Ray"


def test_initiative_has_one_button_and_keeps_its_key(referee):
    you = referee

    def buttons():
        return [one for one in you.widgets(QAbstractButton) if one.accessibleName() == "Initiative"]

    assert len(buttons()) == 1
    you.dice.next = [2, 5]
    assert you.press("I").sees("their go, initiative 5")
    assert len(buttons()) == 1


def test_a_figure_is_dragged_on_to_its_target(referee):
    you = referee
    start = you.find("Goblin 1:").geometry().center()
    you.at = you.find("Ray:").geometry().center()
    QTest.mousePress(you.window.windowHandle(), LEFT, NO_KEY, start)
    you.point_at(start - QPoint(30, 0)).point_at(you.at).let_go()
    assert (you.state.actor.name, you.state.target.name) == ("Goblin 1", "Ray")
    assert you.find("Goblin 1:").geometry().center() == start


def test_a_group_s_saves_damage_and_healing(referee):
    you = referee.press("S").click("Goblin 1:").click("Goblin 2:").click("Breath").click("Half")
    you.dice.next = [15, 14, 6]
    you.type_in("Damage, if any", "1d8").click("2 saves").press("Space")
    assert [who(you, name).hit_points for name in ("Goblin 1", "Goblin 2")] == [2, -1]
    assert you.click("Goblin 2:").type("4").click("Heal").sees("Goblin 2: hit points 3/5")
    assert you.press("H").click("Ray:").click("A trap").type_line("7").sees("Ray: hit points 13/20")
    assert not who(you, "Shay").acted
    you.press("H").click("Banner: The foes").press("Ctrl+F")
    assert you.sees("The party. Victorious")


def test_real_dice_and_dice_with_no_solid(referee):
    you = referee.press("H").type_line("d3+d100")
    you.dice.next = [2, 7]
    assert you.press("Space").sees("1d3: 2,  1d100: 7") and you.sees("takes 9 damage")
    you.press("F2", "Space", "Space").type_line("12").type_line("3")
    assert [tally.total for tally in you.state.tallies] == [12, 4]


def test_a_roll_is_called_off_or_thrown_by_the_arrows(referee):
    you = referee.press("B").type_line("Trips it").click("Call it off")
    assert you.state.idle and you.reads("What does Wiggles try?") == "Trips it"
    you.dice.next = [1]
    assert you.click("Allow it").press("Right", "Up", "Return").sees("= 0, needs 11")


def test_the_size_table_is_marked_and_editable(referee):
    assert referee.press("D").click("Levels 0–3: d4").sees("A reconstruction, edited")
    assert referee.state.size_for(3) == 6


@pytest.mark.parametrize("sides", [(4, 7), (5, 5, 5, 1)])
def test_long_names_fit(you, monkeypatch, sides):
    name = "Grumbleguts the Ogre, Eater of Chandlers"
    named = [NameSide(side, f"{side} {name[:38]}") for side in range(len(sides))]
    cast = [Muster(replace(OGRE, name=f"{side}{name[1:]}"), side, many) for side, many in enumerate(sides)]
    sit_down(you, *named, *cast, Grant("A long story. " * 12, 6, False, Holder(True, 0), 2), NextRound())
    you.dice.next = [20, 6, 3]
    for keys in (["A"], ["B"], ["Escape", "H"], ["Escape", "S"], ["A", "Space"], ["Space"]):
        assert layout_faults(you.press(*keys).window, monkeypatch) == []
    assert layout_faults(you.click_at(you.die(0)).window, monkeypatch) == []
    assert layout_faults(you.press("E").window, monkeypatch) == []


def test_what_has_the_main_button_has_no_other_and_keeps_its_key(you):
    def buttons(start):
        shown = (button for button in you.window.findChildren(QAbstractButton) if button.isVisible())
        return sum(button.accessibleName().startswith(start) for button in shown)

    for mustered in ((), (Muster(FIGHTER, 0),)):
        sit_down(you, *mustered)
        assert buttons("Muster") == 1
        assert you.press("M").sees("The muster")
    sit_down(you, Muster(FIGHTER, 0), Muster(OGRE, 1))
    assert buttons("Initiative") == 1
    you.dice.next = [6, 1]
    you.press("I", "P", "P")
    assert buttons("Next round") == 1
    assert you.press("N").state.round == 2


def test_a_die_that_leaves_the_table_leaves_the_hand_too(referee):
    you = referee.press("B").type_line("Trips it")
    you.hold(0, QPoint(400, 60))
    assert you.window.hand.held == 0
    you.press("C")
    assert (you.mat.dice, you.window.hand.held) == ([], None)
    before = you.state
    assert you.point_at(QPoint(420, 80)).let_go().state is before
