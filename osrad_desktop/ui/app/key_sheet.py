"""The key sheet, made from the commands of the screen that it is opened over."""

from osrad_desktop.art.theme import SUN, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.frames import Pager, dialog
from osrad_desktop.ui.kit.layout import Block, column, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_DOWN = 16
# Qt itself moves the focus, so no command declares these.
_FOCUS_KEYS = {"Go to the next button or die": ["Tab"], "Press the one that is chosen": ["Enter"]}


class KeySheet(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.pager = Pager(ui.refresh)
        # A screen offers few of its commands until its animation is over.
        if (cue := ui.projector.cue) and not cue.holds and not cue.firm:
            ui.projector.skip()

    def compose(self) -> None:
        parts = Parts(self.ui)
        keys = self.ui.screen_commands.key_list() | _FOCUS_KEYS
        lines = [_line(parts, *entry) for entry in self.pager.shown(list(keys.items()), 2 * _DOWN)]
        half = -(-len(lines) // 2)
        halves = (column(*some, gap=6) for some in (lines[:half], lines[half:]))
        turning = self.pager.buttons(parts)
        body = column(row(*halves, gap=40), turning and row(space(), turning))
        dialog(parts, "Keys, on this screen", body, self.ui.shut, width=1680, close_keys=("F1", "?", "Space"))


def _line(parts: Parts, does: str, keys: list[str]) -> Block:
    return row(parts.line(", ".join(keys), 28, SUN, Face.BOLD).wide(280), parts.line(does, 28))
