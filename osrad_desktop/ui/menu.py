"""The menu, and the question before something that cannot be taken back."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, TOP_CENTRE
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.ui.shell import Shell


class Menu:
    fits_tv = True

    def __init__(self, ui: Shell, export: Callable[[], object]) -> None:
        self.ui, self._export = ui, export

    def compose(self) -> None:
        ui = self.ui
        ui.picture((660, 190, 600, 760), controls.panel)
        ui.label((700, 216, 520, 70), "Taking five", 44, BONE, Face.HEADING, CENTRE)
        ui.label((700, 286, 520, 40), "Everything is saved, always.", 22, DIM, Face.TEXT, CENTRE)
        ui.button((720, 356, 480, 82), "Back to it", ui.shut, controls.main_button, key="Space")
        ui.button((720, 450, 480, 64), "Settings", ui.settings, key="S")
        ui.button((720, 530, 480, 64), "Stream", ui.stream_setup, key="O")
        ui.button((720, 610, 480, 64), "Export", self._export, key="E")
        ui.button((720, 690, 480, 64), "Keys", ui.show_keys, key="F1")
        ui.button((720, 770, 480, 64), "Home", ui.go_home, key="H")
        ui.button((720, 850, 480, 64), "Quit", ui.close, key="Q")


class Confirm:
    fits_tv = True

    def __init__(
        self, ui: Shell, question: str, words: str, yes: str, action: Callable[[], object], no: str = "Keep going"
    ) -> None:
        self.ui, self.question, self.words, self.yes, self.action = ui, question, words, yes, action
        self.no, self._back = no, partial(ui.open, ui.overlay)

    def compose(self) -> None:
        ui = self.ui
        ui.picture((560, 370, 800, 320), controls.panel)
        ui.label((600, 396, 720, 70), self.question, 44, BONE, Face.HEADING, CENTRE)
        ui.paragraph((600, 476, 720, 80), self.words, 25, DIM, Face.TEXT, TOP_CENTRE)
        ui.button((600, 574, 400, 82), self.no, self._back, controls.main_button, key="Space")
        ui.button((1016, 574, 304, 82), self.yes, self._go_ahead, key="Y")

    def _go_ahead(self) -> None:
        self._back()
        self.action()
