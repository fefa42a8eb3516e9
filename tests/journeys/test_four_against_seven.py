"""An OSRIC fight from Home to its last blow. Everything is pressed or dragged, and only words and numbers are typed."""

from osrad_desktop.engine.osric import turns
from osrad_desktop.engine.osric.state import Area
from osrad_desktop.ui.osric.felt import AREAS

PARTY = (
    "Wiggles: level 3, hp 12, AC 7, THAC0 20, dmg 1d4",
    "Shay: level 4, hp 28, AC 3, THAC0 17, dmg 1d8+1",
    "Ray: level 4, hp 28, AC 2, THAC0 17, dmg 1d8+1",
    "Mira: level 5, hp 11, AC 9",
)
FOES = (
    "Goblin x6: HD 1-1, hp 4, AC 6, THAC0 20, dmg 1d6, saves 16/17/18/20/19",
    "Ogre: HD 4+1, hp 26, AC 4, THAC0 15, dmg 1d10",
)


def throw(you, button, *faces):
    """The press must use just these dice."""
    you.dice.next = list(faces)
    you.click(button)
    assert not you.dice.next
    return you


def aim(you, actor, target):
    assert you.state.actor.name == actor
    return you.click(f"{actor}:").click(f"{target}:")


def strike(you, actor, target, *faces):
    return throw(aim(you, actor, target), "Strike", *faces)


def put_die_on(you, area):
    return you.drag(0, you.pixel(you.window.area(AREAS[area]).center()))


def hit_points(you):
    return {one.name: one.hit_points for one in you.state.standing}


def muster(you):
    you.click("Other games").click("New game of OSRIC")
    you.click("Muster them")
    for side, lines in (("The party", PARTY), ("The foes", FOES)):
        you.click(f"Fights for {side}")
        for line in lines:
            you.type_in("Who joins", line).click("Add")
    you.click("To battle")
    assert [len(you.state.members(side)) for side in (0, 1)] == [4, 7]


def a_tapestry_and_a_fireball(you):
    throw(you, "Initiative", 5, 2)
    aim(you, "Wiggles", "Ogre").click("Make a die").type("Pulls the tapestry down").click("Allow it")
    assert throw(you, "Roll", 14).sees("d4 asset")
    throw(put_die_on(aim(you, "Shay", "Ogre"), Area.ATTACK), "Strike", 11, 3, 4)
    throw(put_die_on(aim(you, "Ray", "Ogre"), Area.DAMAGE), "Strike", 13, 4, 3)
    you.click("Carry on").click("Save").click("Goblin 1:").click("Goblin 2:").click("Goblin 3:")
    you.type_in("Damage, if any", "2d6").click("Half").click("3 saves")
    throw(you, "Roll", 5, 19, 18, 3, 3)
    for goblin in ("Goblin 2", "Goblin 4", "Goblin 5"):
        strike(you, goblin, "Ray", 17)
    strike(you, "Goblin 6", "Wiggles", 13, 4)
    strike(you, "Ogre", "Shay", 12, 9)
    assert hit_points(you) == {
        **{"Wiggles": 8, "Shay": 19, "Ray": 28, "Mira": 11},
        **{"Goblin 2": 1, "Goblin 4": 4, "Goblin 5": 4, "Goblin 6": 4, "Ogre": 13},
    }


def mira_falls_and_the_app_is_restarted(you):
    throw(you.click("Next round"), "Initiative", 1, 6)
    for goblin in ("Goblin 2", "Goblin 4", "Goblin 5"):
        strike(you, goblin, "Shay", 2)
    strike(you, "Goblin 6", "Mira", 11, 3)
    assert strike(you, "Ogre", "Mira", 6, 10).sees("Mira: hit points -2/11, armour class 9, fallen")
    aim(you, "Wiggles", "Ogre").click("Make a die").type("Flings hot soup").click("− Complication")
    before = you.click("Next duration").click("Allow it").state
    assert you.restart().state == before
    throw(you, "Roll", 20)
    strike(you, "Shay", "Goblin 4", 11, 3)
    strike(you, "Ray", "Goblin 5", 19, 8)
    assert turns.round_over(you.state)


def a_tie_and_the_last_blow(you):
    throw(you.click("Next round"), "Initiative", 3, 3)
    you.click("Mira:").type_in("How much?", "6").click("Heal")
    assert [one.name for one in turns.order(you.state)] == [
        *("Wiggles", "Goblin 2", "Shay", "Goblin 6", "Ray", "Ogre", "Mira")
    ]
    strike(you, "Wiggles", "Goblin 2", 14, 1)
    strike(you, "Goblin 6", "Shay", 1)
    strike(you, "Shay", "Goblin 6", 12, 5)
    assert aim(you, "Ogre", "Ray").click("Strike").sees("Does “Flings hot soup” hinder Ogre?")
    assert throw(you, "On Attack", 14, 4).sees("14 (d20) − 2 (d4: 4, halved) = 12, needs 13. Miss.")
    throw(put_die_on(aim(you, "Ray", "Ogre"), Area.DAMAGE), "Strike", 15, 6, 2)
    aim(you, "Mira", "Ogre").click("Hurt, heal").type_in("How much?", "1d4+1").click("Deal damage")
    throw(you, "Roll", 3)


def test_four_against_seven_over_three_rounds(you):
    muster(you)
    a_tapestry_and_a_fireball(you)
    mira_falls_and_the_app_is_restarted(you)
    a_tie_and_the_last_blow(you)
    assert (you.state.round, hit_points(you)) == (3, {"Wiggles": 8, "Shay": 19, "Ray": 28, "Mira": 4})
    assert you.sees("Side: The party. Victorious")
    told = [line.text for line in you.restart().screen.lines]
    assert (sum(text.endswith(" falls.") for text in told), told[-1]) == (8, "The field belongs to The party.")
