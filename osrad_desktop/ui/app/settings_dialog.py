"""The settings screen."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import FINISHES, Material, Pose, paint_die, paint_shadow
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.draw import CENTRE, box, text
from osrad_desktop.art.theme import BONE, DIM, FELT, LINE, PINK, TEAL, Face
from osrad_desktop.ui.app.preferences import LESSONS_LEARNT, VOLUMES, Audio, Coaching, Pace, ScreenSize, Telling
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, column, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen

_PACE_NOTES = {
    Pace.NORMAL: "Any click or key skips an animation.",
    Pace.FAST: "Everything plays at about twice the speed.",
    Pace.REDUCED: "Nothing tumbles, slides or rides. Results appear in place.",
}
_COACH_NOTES = {
    Coaching.OFF: "No odds anywhere, as on paper. O changes this during play.",
    Coaching.ODDS: "Exact chances. Advice comes when you ask, or afterwards. O changes this during play.",
    Coaching.ADVICE: "Exact chances, and the best choice before you ask. O changes this during play.",
}
_TELLING_NOTE = "Often, sometimes or never. Nobody who plays alone is asked."
_GUIDE_NOTE = "See the guide's notes again, each when it next comes up."
_SIZE_NOTES = {
    ScreenSize.DESK: "Every detail is on the screen.",
    ScreenSize.TV: "A turn can be read from across a room. Small details fold away into hints.",
}


def _paint_finish(painter: QPainter, rect: QRectF, look: controls.Look, material: Material) -> None:
    controls.card(painter, rect, look, PINK, FELT)
    for across, sides, face, tip in ((-0.19, 6, 5, 30), (0.2, 20, 20, 0)):
        attitude = tipped(resting(sides, face, -14), 1, -0.7, tip)
        pose = Pose(rect.center().x() + across * rect.width(), rect.center().y() - 21, 64, attitude)
        paint_shadow(painter, pose)
        paint_die(painter, pose, sides, FINISHES[material])
    text(painter, rect.adjusted(8, rect.height() - 54, -8, -10), look.label, 22, BONE, Face.HEADING, CENTRE)


def _paint_level(painter: QPainter, rect: QRectF, look: controls.Look, share: float, colour: QColor | None) -> None:
    if not share:
        text(painter, rect, "×", 44, BONE if look.lit else DIM, Face.HEADING, CENTRE)
        return
    bar = rect.adjusted(0, rect.height() * 0.75 * (1 - share), 0, 0)
    box(painter, bar, BONE if look.lit else colour or LINE, radius=8)


def _level_name(name: str, level: int) -> str:
    return f"{name} {level}%" if level else f"{name} off"


class SettingsDialog(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui

    def compose(self) -> None:
        ui = self.ui
        parts = Parts(ui)
        now = ui.preferences
        dice = (
            parts.card(self._choice("finish", one), _paint_finish, one, chosen=one is now.finish) for one in Material
        )
        waiting = None if ui.settings.values.get(LESSONS_LEARNT) else "The guide will start on your next turn."
        guide = Command("Guide me", partial(ui.prefer, LESSONS_LEARNT, ""), why_not=waiting, hint=_GUIDE_NOTE)
        full = Command("Leave full screen" if ui.isFullScreen() else "Full screen", ui.toggle_full_screen, "F11")
        body = column(
            column(parts.heading("Dice"), row(*dice), gap=4),
            self._group(parts, "Coach", "coach", now.coach, _COACH_NOTES[now.coach], guide),
            row(
                self._group(parts, "Animation", "pace", now.pace, _PACE_NOTES[now.pace]),
                self._telling(parts).wide(270),
                gap=36,
            ),
            self._sound(parts),
            self._group(parts, "Screen", "size", now.size, _SIZE_NOTES[now.size], full),
            gap=parts.sizes.padding - 10,
        )
        phones = Command("Phones", ui.navigation.phones, "J")
        dialog(parts, "Settings", body, ui.shut, phones, Command("Save file", self._show_file, "F"))

    def _choice(self, name: str, value: StrEnum) -> Command:
        return Command(value, partial(self.ui.prefer, name, value))

    def _group(self, parts: Parts, heading: str, name: str, now: StrEnum, note: str, *more: Command) -> Block:
        tabs = (parts.tab(self._choice(name, one), one is now) for one in type(now))
        return column(parts.heading(heading), row(*tabs, *map(parts.button, more)), parts.line(note, 23, DIM), gap=4)

    def _telling(self, parts: Parts) -> Block:
        now = self.ui.preferences.telling
        levels = list(Telling)
        change = partial(self.ui.prefer, "telling", levels[levels.index(now) - 1])
        button = parts.button(Command(now, change, "T", hint=_TELLING_NOTE, says=f"Telling it: {now}"))
        return column(parts.heading("Telling it"), row(button), parts.line("Story prompts.", 23, DIM), gap=4)

    def _sound(self, parts: Parts) -> Block:
        now = self.ui.preferences
        tabs = (parts.tab(Command(one, partial(self._hear, "sound", one)), one is now.sound) for one in Audio)
        return row(
            column(parts.heading("Sound"), row(*tabs), gap=4).wide(340),
            self._levels(parts, "Volume", int(now.volume), VOLUMES[1:], partial(self._hear, "volume")),
            self._levels(parts, "Music", int(now.music), VOLUMES, self._hear_music),
            gap=36,
        )

    def _levels(self, parts: Parts, name: str, now: int, levels: Sequence[int], choose: Callable[[str], None]) -> Block:
        lit = DIM if self.ui.preferences.muted else TEAL
        bars = (
            parts.card(
                Command(_level_name(name, level), partial(choose, str(level))),
                _paint_level,
                level / 100,
                lit if level <= now else None,
            )
            for level in levels
        )
        return column(parts.heading(_level_name(name, now)), row(*bars, gap=6), gap=4)

    def _show_file(self) -> None:
        from osrad_desktop.ui.app.file_choice import FileChoice

        self.ui.open(FileChoice(self.ui))

    def _hear(self, name: str, value: str) -> None:
        self.ui.prefer(name, value)
        self.ui.sounds.play("clack")

    def _hear_music(self, level: str) -> None:
        self.has_music = True
        self.ui.prefer("music", level)
