"""Copying words to paste elsewhere, and showing what was copied."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from osrad_desktop.art.draw import TOP_CENTRE
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import column, padded
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_LINES_SHOWN = 12
_TO_FRIENDS = "Paste it wherever your friends are."


def copy(ui: Shell, words: str, advice: str = _TO_FRIENDS, *, large: bool = False) -> None:
    """A few short lines can be shown `large`."""
    QGuiApplication.clipboard().setText(words)
    ui.open(Copied(ui, words, advice, large))


class Copied(Screen):
    def __init__(self, ui: Shell, words: str, advice: str, large: bool) -> None:
        self.ui = ui
        self._under = ui.overlay
        lines = words.splitlines()
        self._words = "\n".join(lines if len(lines) <= _LINES_SHOWN else (*lines[: _LINES_SHOWN - 1], "…"))
        self._advice = advice
        self._large = large

    def compose(self) -> None:
        parts = Parts(self.ui)
        if self._large:
            words = padded(parts.text(self._words, 40, SUN, Face.BOLD, TOP_CENTRE), 0, 24)
            body = column(words, parts.note(self._advice, TOP_CENTRE))
        else:
            body = column(parts.text(self._words, 32, BONE), parts.note(self._advice), gap=24)
        width = 1000 if self._large else 1400
        dialog(parts, "Copied", body, partial(self.ui.open, self._under), width=width, close_keys=("Space",))
