from osrad_desktop.art import controls
from osrad_desktop.ui.kit.pieces import Button, Picture


class Card:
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
