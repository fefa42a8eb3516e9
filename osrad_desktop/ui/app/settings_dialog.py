"""The settings screen."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.dice.die import FINISHES, Pose, paint_die, paint_shadow
from osrad_desktop.art.dice.solids import resting, tipped
from osrad_desktop.art.draw import CENTRE, box, text
from osrad_desktop.art.theme import BONE, DIM, FELT, INK, LINE, PINK, TEAL, Face
from osrad_desktop.ui.app.preferences import COACHING, LESSONS_LEARNT, VOLUMES, Pace, ScreenSize
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns

_PACE_NOTES = {
    "Normal": "Any click or key skips an animation.",
    "Fast": "Everything plays at about twice the speed.",
    "Reduced motion": "Nothing tumbles, slides or rides. Results appear in place.",
}
_COACH_NOTES = {
    "Off": "No odds anywhere, as on paper. O changes this during play.",
    "Odds only": "Exact chances to land, to land clean and to Slam. O changes this during play.",
    "Odds and advice": "Exact chances, and the best choice with its reason. O changes this during play.",
}
_GUIDE_NOTE = "Go through the guided first turn again."
_SIZE_NOTES = {
    "Desk size": "Every detail is on the screen.",
    "TV size": "A turn can be read from across a room. Small details fold away into hints.",
}


def _paint_finish(painter: QPainter, rect: QRectF, look: controls.Look) -> None:
    controls.card(painter, rect, look, PINK, FELT)
    for across, sides, face, tip in ((-0.19, 6, 5, 30), (0.2, 20, 20, 0)):
        attitude = tipped(resting(sides, face, -14), 1, -0.7, tip)
        pose = Pose(rect.center().x() + across * rect.width(), rect.y() + 66, 64, attitude)
        paint_shadow(painter, pose)
        paint_die(painter, pose, sides, FINISHES[look.label])
    text(painter, rect.adjusted(8, rect.height() - 54, -8, -10), look.label, 22, BONE, Face.HEADING, CENTRE)


def _paint_level(painter: QPainter, rect: QRectF, look: controls.Look, share: float, colour: QColor | None) -> None:
    bar = rect.adjusted(0, rect.height() * 0.75 * (1 - share), 0, 0)
    box(painter, bar, BONE if look.lit else colour or LINE, radius=8)


class SettingsDialog(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui

    def compose(self) -> None:
        ui = self.ui
        now = self.ui.preferences
        ui.picture((300, 36, 1320, 1008), controls.panel)
        ui.label((336, 56, 700, 70), "Settings", 44, BONE, Face.HEADING)
        ui.button((1100, 60, 264, 60), "Save file", self._show_file, key="F")
        ui.button((1380, 60, 204, 60), "Close", ui.shut, key="Esc")
        for y, heading in ((126, "Dice"), (352, "Coach"), (522, "Animation"), (692, "Sound"), (836, "Screen")):
            ui.label((336, y, 600, 44), heading, 26, DIM, Face.HEADING)
        for name, rect in zip(FINISHES, columns((340, 170, 1244, 174), len(FINISHES)), strict=True):
            ui.button(rect, name, partial(ui.prefer, "finish", name), _paint_finish, chosen=name == now.finish)
        *levels, guide = columns((340, 396, 1244, 64), len(COACHING) + 1)
        for level, rect in zip(COACHING, levels, strict=True):
            ui.button(rect, level, partial(ui.prefer, "coach", level), controls.tab, INK, chosen=level == now.coach)
        waiting = None if ui.settings.values.get(LESSONS_LEARNT) else "The guide will start on your next turn."
        ui.button(guide, "Guide me", partial(ui.prefer, LESSONS_LEARNT, ""), why_not=waiting, hint=_GUIDE_NOTE)
        ui.label((338, 466, 1244, 40), _COACH_NOTES[now.coach], 23, DIM)
        for pace, rect in zip(Pace, columns((340, 566, 1244, 64), len(Pace)), strict=True):
            ui.button(rect, pace, partial(ui.prefer, "pace", pace), controls.tab, INK, chosen=pace == now.pace)
        ui.label((338, 636, 1244, 40), _PACE_NOTES[now.pace], 23, DIM)
        for sound, rect in zip(("On", "Muted"), columns((340, 752, 404, 64), 2), strict=True):
            ui.button(rect, sound, partial(self._hear, "sound", sound), controls.tab, INK, chosen=sound == now.sound)
        for volume, rect in zip(VOLUMES[1:], columns((790, 716, 640, 100), len(VOLUMES) - 1, 8), strict=True):
            colour = (TEAL if now.sound == "On" else DIM) if volume <= int(now.volume) else None
            turn = partial(self._hear, "volume", str(volume))
            ui.button(rect, f"Volume {volume}%", turn, _paint_level, volume / 100, colour)
        ui.label((1444, 752, 140, 64), f"{now.volume}%", 36, BONE, Face.HEADING, CENTRE)
        *sizes, full = columns((340, 880, 1244, 64), 3)
        for size, rect in zip(ScreenSize, sizes, strict=True):
            ui.button(rect, size, partial(ui.prefer, "size", size), controls.tab, INK, chosen=size == now.size)
        ui.button(full, "Leave full screen" if ui.isFullScreen() else "Full screen", ui.toggle_full_screen, key="F11")
        ui.paragraph((342, 956, 1240, 76), _SIZE_NOTES[now.size], 23, DIM)

    def _show_file(self) -> None:
        from osrad_desktop.ui.app.file_choice import FileChoice

        self.ui.open(FileChoice(self.ui))

    def _hear(self, name: str, value: str) -> None:
        self.ui.prefer(name, value)
        self.ui.sounds.play("clack")
