"""Giving the game another name."""

from collections.abc import Callable

from osrad_desktop.art.theme import SUN, Face
from osrad_desktop.engine.record import NAME_LIMIT
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Rect, column
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen


class Renaming(Screen):
    """`title` gives the draft that mends the name, which is saved however this is left."""

    def __init__(self, ui: Shell, title: Callable[[], Draft]) -> None:
        self.ui = ui
        self._title = title

    def compose(self) -> None:
        self.ui.tv = True
        parts = Parts(self.ui)
        done = parts.main(Command("That is its name", self.ui.shut, "Enter"))
        dialog(parts, "What is this game called?", column(parts.typing(self._field).tall(80), done), None, width=1100)

    def _field(self, rect: Rect) -> None:
        ui = self.ui
        style = Face.MARKER, 40, SUN
        ui.draft_field(rect, "The game's name", self._title(), NAME_LIMIT, ui.shut, style, grab=True, escaped=ui.shut)
