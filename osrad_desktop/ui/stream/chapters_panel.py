"""The overlay that shows a stream's chapters, lines them up with the recording, and copies them."""

import time
from functools import partial

from PySide6.QtGui import QGuiApplication

from osrad_desktop.art.theme import BONE, DANGER, DIM
from osrad_desktop.play.chapters import FEWEST, SHORTEST
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import column, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.stream.studio import studio_of

_SHOWN = 9
_TOO_FEW = f"No chapters yet: YouTube wants {FEWEST}, each of {SHORTEST} seconds or more. They come as you play on air."
_NUDGES = {"1 min earlier": -60, "5 s earlier": -5, "5 s later": 5, "1 min later": 60}


def chapters_command(ui: Shell) -> Command:
    hint = "Timestamps of this stream's highlights, for YouTube."
    return Command("Chapters", lambda: ui.open(ChaptersPanel(ui, ui.overlay)), hint=hint)


class ChaptersPanel(Screen):
    def __init__(self, ui: Shell, under: Screen | None) -> None:
        self.ui = ui
        self.chapters = studio_of(ui).chapters
        self._under = under
        self._copied = ""

    def compose(self) -> None:
        parts = Parts(self.ui)
        chapters = self.chapters
        text = chapters.text
        lines = text.splitlines()
        if len(lines) > _SHOWN:
            lines[_SHOWN - 1 :] = [f"and {len(lines) - _SHOWN + 1} more"]
        listed = [parts.line(line, 28, BONE).tall(40) for line in lines] or [parts.text(_TOO_FEW, 28, DIM)]
        if chapters.start is None:
            since = "Times count from when the stream goes on air."
        else:
            since = f"Times count from {time.strftime('%H:%M:%S', time.localtime(chapters.start))}."
        why_not = "The stream has not been on air." if chapters.start is None else None
        nudges = (Command(label, partial(self._nudge, by), why_not=why_not) for label, by in _NUDGES.items())
        copy = Command(
            "Copied" if text and text == self._copied else "Copy them", self._copy, "C", None if text else _TOO_FEW
        )
        body = column(
            column(*listed, space(), gap=4).tall(44 * _SHOWN + 8),
            parts.heading("When the recording started"),
            parts.line(since, 28, BONE).tall(40),
            row(parts.button(Command("Just now", self._now, "N")), *map(parts.button, nudges), gap=12),
            parts.text(chapters.trouble, parts.sizes.note, DANGER) if chapters.trouble else None,
            gap=12,
        )
        dialog(parts, "Chapters", body, partial(self.ui.open, self._under), copy, width=1500)

    def _now(self) -> None:
        self.chapters.start_recording()
        self.ui.refresh()

    def _nudge(self, seconds: float) -> None:
        self.chapters.move_start(seconds)
        self.ui.refresh()

    def _copy(self) -> None:
        self._copied = self.chapters.text
        QGuiApplication.clipboard().setText(self._copied)
        self.chapters.write()
        self.ui.refresh()
