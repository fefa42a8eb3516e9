"""The menu, and the question before something that cannot be taken back."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, TOP_CENTRE
from osrad_desktop.art.theme import BONE, DIM, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen


class Menu(Screen):
    def __init__(self, ui: Shell, export: Callable[[], object], captions: Callable[[], object] | None = None) -> None:
        self.ui = ui
        self._doors: list[tuple[str, Callable[[], object], str]] = [
            ("Settings", ui.navigation.settings, "S"),
            ("Stream", ui.navigation.stream_setup, "O"),
            ("Export", export, "E"),
            ("Keys", ui.navigation.key_sheet, "F1"),
            ("Home", ui.navigation.home, "H"),
            ("Quit", ui.close, "Q"),
        ]
        if captions:
            self._doors.insert(0, ("Captions", captions, "C"))

    def compose(self) -> None:
        ui = self.ui
        height = 280 + 80 * len(self._doors)
        top = 570 - height / 2
        ui.picture((660, top, 600, height), controls.panel)
        ui.label((700, top + 26, 520, 70), "Taking five", 44, BONE, Face.HEADING, CENTRE)
        ui.label((700, top + 96, 520, 40), "Everything is saved, always.", 22, DIM, Face.TEXT, CENTRE)
        ui.button((720, top + 166, 480, 82), "Back to it", ui.shut, controls.main_button, key="Space")
        for row, (label, door, key) in enumerate(self._doors):
            ui.button((720, top + 260 + 80 * row, 480, 64), label, door, key=key)


class Confirm(Screen):
    def __init__(
        self, ui: Shell, question: str, words: str, yes: str, action: Callable[[], object], no: str = "Keep going"
    ) -> None:
        self.ui = ui
        self.question = question
        self.words = words
        self.yes = yes
        self.action = action
        self.no = no
        self._back = partial(ui.open, ui.overlay)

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
