"""Fights at the real window."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from osrad_desktop.engine.ouroboros import creation, fight
from osrad_desktop.engine.ouroboros.character import Health, Ware
from osrad_desktop.engine.ouroboros.enlisting import AddAlly, Opponent
from osrad_desktop.engine.ouroboros.ledger import WriteEntry
from osrad_desktop.engine.ouroboros.melee import adjacent
from osrad_desktop.engine.ouroboros.state import Fortune, Side
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.table import Table
from osrad_desktop.store.keepsakes import kept
from osrad_desktop.ui.ouroboros.formation import form_up
from osrad_desktop.ui.referee.places import ACTION
from tests.lettering import layout_faults
from tests.ouroboros.test_rules import MAUD, maud


def sit(you, tale):
    table = Table.start(OUROBOROS.rules, tale.state, you.window.store, you.dice)
    you.window.navigation.open_game("ouroboros", table.game.id)
    return you.breathe()


def middle(you, name):
    return you.find(f"Token of {name}:").geometry().center()


def drag(you, name, to):
    window, start = you.window.windowHandle(), middle(you, name)
    end = middle(you, to) if isinstance(to, str) else to
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(window, point)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
    return you.breathe()


def roll(you, face):
    you.dice.next = [face]
    return you.press("Space")


def crowd(name="Goblin"):
    tale = maud()
    for hero in ("Osk", "Tamsin", "Brother Aldous", "Wren", "Pim"):
        tale.then(creation.Recruit(hero), (5,) * 6, (3,))
    allies = (AddAlly(ally) for ally in ("Hob", "Hound", "Guard", "Hireling"))
    return tale.then(fight.Muster(), *allies, *[fight.AddFoe(name, 12, (Ware.HEAVY, Ware.SHIELD))] * 8)


def test_tokens_are_dragged_to_move_attack_retreat_and_pursue(you):
    sit(you, maud().then(fight.Muster())).press("N").type_line("Wolf").click("That is all")
    assert adjacent(drag(you, "Wolf", "Maud").state, MAUD)
    assert not adjacent(drag(you, "Wolf", QPoint(1100, 200)).state, MAUD)
    you.click("Begin")
    assert drag(you, "Maud", "Wolf").sees("Maud cannot act now.")
    assert drag(you, "Wolf", "Maud").sees("has acted, next to Maud") and you.sees("58.3% to hit")
    roll(drag(you, "Maud", "Wolf"), 7)
    assert drag(you, "Wolf", QPoint(1250, 380)).restart().sees("Wolf: level 1, Fled, HURT")
    assert you.click("Pursue").press("H", "Space").state.prompt.trial.stake == "to hit"
    assert roll(you, 1).sees("The field is yours")
    assert you.press("Space").state.fight is None


def test_a_ledgers_ally_a_spell_and_the_spoils_by_keyboard(you):
    foe = fight.AddFoe("Bandit", 1, (Ware.METAL,))
    sit(you, maud().then(WriteEntry(Fortune.ALLY, "Hob", 9), fight.Muster(), foe)).press("O", "O", "1", "Space")
    assert [(ally.name, ally.skill) for ally in you.state.allies] == [("Hob", 9)]
    roll(you.press("1", "Space", "F", "H", "Space"), 10)
    assert you.state.foes[0].health is Health.HURT
    roll(you.press("Down", "A"), 9).press("1")
    assert [item.ware for item in you.state.party[0].items] == [Ware.METAL]


def test_an_opponent_is_edited_kept_forgotten_and_restored(you):
    sit(you, maud().then(fight.Muster(), fight.AddFoe("Grub", look="goblin"))).press("I", "Right")
    you.click("Raise Level").click("Shield").press("K")
    look = you.state.foes[0].look
    assert look != "goblin"
    assert kept(you.window.store.connection, Opponent) == [Opponent("Grub", 2, (Ware.SHIELD,), True, look)]
    sit(you, maud().then(fight.Muster())).click("Forget Grub")
    assert not you.sees("Add Grub")
    you.press("D").click("Restore Grub").click("Done").click("Add Grub")
    assert [(foe.level, foe.blocks, foe.look) for foe in you.state.foes] == [(2, 1, look)]


@pytest.mark.parametrize("keys", [(), ("Space",), ("O",), ("I",), ("Space", "F")])
def test_a_full_field_is_legible(you, monkeypatch, keys):
    sit(you, crowd("Keeper of the Ninth Gate of Old Ashmouth").then(fight.PairOff())).press(*keys)
    assert layout_faults(you.window, monkeypatch) == []


def test_however_they_stand_no_token_covers_another_or_leaves_the_room():
    state, dice = crowd().then(fight.Engage(Side.PARTY)).state, Random(1)
    for _ in range(60):
        spots = {one.id: dice.randrange(-2, dice.randint(1, 8)) for one in state.fighters}
        melees = tuple(tuple(who for who in spots if spots[who] == spot) for spot in range(8))
        away = tuple(who for who in spots if spots[who] == -1)
        stood = replace(state, fight=replace(state.fight, melees=melees, away=away))
        places = [QRectF(*rect).adjusted(1, 1, -1, -1) for rect in form_up(stood).places.values()]
        assert len(places) == len(state.fighters) and all(map(QRectF(*ACTION).contains, places))
        assert not any(one.intersects(other) for one, other in combinations(places, 2))
