from random import Random

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from osrad_desktop.art import controls
from osrad_desktop.ui.kit.pieces import Button, Picture
from osrad_desktop.ui.kit.screen import Screen


class Card(Screen):
    def __init__(self, ui):
        self.ui, self.pressable = ui, True

    def compose(self):
        if self.pressable:
            self.ui.button((0, 0, 300, 80), "Card", lambda: None, controls.plain_button)
        else:
            self.ui.picture((0, 0, 300, 80), controls.plain_button, controls.Look("Card"), says="Card")


def test_a_button_and_a_picture_that_look_alike_can_take_each_others_place(you):
    you.window.go(card := Card(you.window))
    for card.pressable, kind in ((False, Picture), (True, Button)):
        you.window.refresh()
        assert [type(one) for one in you.breathe().widgets() if one.accessibleName() == "Card"] == [kind]


class Pile(Screen):
    def __init__(self, ui):
        self.ui, self.order = ui, ()

    def compose(self):
        for name in self.order:
            self.ui.label((ord(name), 0, 300, 80), name)


def test_pieces_lie_in_the_order_that_they_were_last_composed_in(you):
    you.window.go(pile := Pile(you.window))
    whim = Random(1)
    for _ in range(60):
        pile.order = whim.sample("abcdef", whim.randint(1, 6))
        you.window.refresh()
        lying = [one.accessibleName() for one in you.window.children() if isinstance(one, Picture) and one.isVisible()]
        assert lying == pile.order


class Hinted(Screen):
    def __init__(self, ui, hint):
        self.ui, self.hint = ui, hint

    def compose(self):
        self.ui.button((len(self.hint), 300, 300, 80), "Card", lambda: None, controls.plain_button, hint=self.hint)


def test_what_comes_up_under_a_resting_pointer_gives_no_hint_until_it_is_pointed_at(you):
    you.window.go(Hinted(you.window, "The first"))
    there = you.breathe().find("Card").geometry().center()
    QCursor.setPos(you.window.mapToGlobal(there))
    assert you.point_at(there).sees("The first")
    you.window.go(Hinted(you.window, "The second"))
    assert you.breathe().find("Card").underMouse()
    assert not you.sees("The second")
    assert you.point_at(QPoint(5, 5)).point_at(there).sees("The second")
