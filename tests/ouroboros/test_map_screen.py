"""Exploring and drawing the map at the real window."""

from PySide6.QtTest import QTest

from osrad_desktop.engine.ouroboros.character import Ware
from osrad_desktop.engine.ouroboros.pack import Drop
from osrad_desktop.engine.ouroboros.settings import Setting
from osrad_desktop.engine.ouroboros.state import Find
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.ouroboros.room_words import prompt
from osrad_desktop.play.table import Table
from osrad_desktop.ui.ouroboros.screen import OuroborosScreen
from tests.lettering import layout_faults
from tests.ouroboros.test_rules import MAUD, maud
from tests.person import LEFT, NO_KEY


def sit(you, tale):
    table = Table.start(OUROBOROS.rules, tale.state, you.window.store, you.dice)
    you.window.go(OuroborosScreen(you.window, OUROBOROS, table))
    return you.breathe()


def drag(you, name, onto):
    window = you.window.windowHandle()
    to = you.find(onto).geometry().center()
    QTest.mousePress(window, LEFT, NO_KEY, you.find(name).geometry().center())
    QTest.mouseMove(window, to)
    QTest.mouseRelease(window, LEFT, NO_KEY, to)
    return you.breathe()


def test_the_party_moves_on_comes_back_and_picks_up_what_it_left(you):
    sit(you, maud(Ware.GEAR).then(Drop(MAUD, 0)))
    you.dice.next = [4, 5, 2, 1, 6, 1]
    said = prompt(you.press("Space").state)
    assert said and you.restart().sees(said) and not you.sees("Left here")
    you.dice.next = [6]
    assert you.click("Go to The threshold").sees("Left here: Kit")
    you.click("Pick up").click("Pick up Kit")
    assert len(you.state.party[0].items) == 1 and you.sees("Move on")


def test_a_map_is_drawn_by_pointer_and_by_keys_and_then_walked(you, monkeypatch):
    name = "The Long Crypt of the Ninety Grey Wardens"[:40]
    sit(you, maud()).click("Open the map").click("Draw a room at column 3, row 1").press("N", "Ctrl+A").type_line(name)
    assert (you.state.rooms[1].name, you.state.rooms[1].setting) == (name, Setting.CRYPT)
    drag(you, name, "Draw a room at column 2, row 2").press("A", "Ctrl+Right", "3")
    third = you.state.rooms[2]
    assert (you.state.rooms[1].cell, third.setting, third.links) == ((1, 1), Setting.CAVE, (1,))
    assert drag(you, third.name, "The threshold").state.rooms[0].links == (1, 2)
    assert you.click("The threshold").press("L", "Right", "L").state.rooms[0].links == (2,)
    assert layout_faults(you.window, monkeypatch) == []
    assert [room.id for room in you.press("Delete").state.rooms] == [0, 2]
    you.dice.next = [4, 5, 2, 6]
    assert you.press("X", "Space").state.at == 2


def test_the_referee_picks_from_the_tables(you):
    sit(you, maud()).press("T", "Space", "1", "2", "3").click("Pick 5: Environment")
    assert (you.state.weather.wet, you.state.found) == (3, Find.ENVIRONMENT)
    assert "The referee picks an encounter, with no roll." in [line.text for line in you.screen.lines]
