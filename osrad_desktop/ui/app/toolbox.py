"""What is a step away from Home."""

from collections.abc import Sequence
from functools import partial

from osrad_desktop.art.home_cards import paint_tool
from osrad_desktop.art.theme import VIOLET
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, grid
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen


class Toolbox(Screen):
    """Each tool's hint is its caption."""

    def __init__(self, ui: Shell, tools: Sequence[Command]) -> None:
        self.ui = ui
        self._tools = tools

    def compose(self) -> None:
        parts = Parts(self.ui)
        cards = grid((self._card(parts, tool) for tool in self._tools), 4, 2).tall(400)
        dialog(parts, "Tools", cards, self.ui.shut, width=1760, close_keys=("X",))

    def _card(self, parts: Parts, tool: Command) -> Block:
        return parts.card(tool._replace(action=partial(self._use, tool), hint=""), paint_tool, VIOLET, tool.hint)

    def _use(self, tool: Command) -> None:
        self.ui.shut()
        tool.action()
