"""The overlay on which a streamer sets the stream up."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop import games
from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, text
from osrad_desktop.art.stream_plan import paint_plan
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PINK, Face
from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, Rect, column, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.stream.choices import KEYS, SIZES, Background, Choices, StreamLayout
from osrad_desktop.ui.stream.plans import plan_of, whole_of
from osrad_desktop.ui.stream.studio import studio_of

_KEYED = "In OBS, add a Color Key filter of this colour. A Chroma Key needs its Similarity turned down to 150."
_BACKGROUND_NOTES = {
    Background.SCENE: "The city fills the picture. In OBS, add a Window Capture of “OSRad Stream”.",
    Background.TRANSPARENT: "For captures that keep transparency. If OBS shows black, choose Green.",
} | dict.fromkeys(KEYS, _KEYED)
_REPLAY_NOTE = "Big tricks and Slams, in slow motion. F9 replays any last attempt."
_FILES = "Skater, call, result, scores, clocks and spot, for OBS's text sources"


def _paint_layout(painter: QPainter, rect: QRectF, look: controls.Look, choices: Choices) -> None:
    controls.card(painter, rect, look, PINK, INK)
    key = QColor(KEYS[choices.background]) if choices.background in KEYS else None
    cards = {name: QRectF(*card) for name, card in plan_of(choices.layout, choices.upright).cards.items()}
    whole = QRectF(*whole_of(choices.upright))
    scene = choices.background is Background.SCENE
    paint_plan(painter, rect.adjusted(12, 12, -12, -50), whole, cards, key, scene, games.front().paint_night)
    text(painter, rect.adjusted(8, rect.height() - 50, -8, -8), look.label, 20, BONE, Face.HEADING, CENTRE)


class StreamSetup(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.studio = studio_of(ui)
        self.problem = ""

    @property
    def typed(self) -> Draft:
        folder = self.studio.files.folder
        return self.ui.draft(
            "stream folder", str(folder.path) if folder else self.ui.settings.values.get("stream_folder", "")
        )

    def compose(self) -> None:
        parts = Parts(self.ui)
        now = self.studio.choices
        layouts = (
            parts.card(self._choice("layout", one), _paint_layout, now._replace(layout=one), chosen=one is now.layout)
            for one in StreamLayout
        )
        size = self._tabs(parts, "Size", "size", now.size, "{} by {} real pixels.".format(*SIZES[now.size]))
        background = self._tabs(parts, "Background", "background", now.background, _BACKGROUND_NOTES[now.background])
        replay = self._tabs(parts, "Replay", "replay", now.replay)
        about_replay = column(space(), parts.line(_REPLAY_NOTE, parts.sizes.note, DIM).tall(parts.sizes.button))
        problem = self.problem or self.studio.files.trouble
        files = column(
            parts.heading("Text files"),
            row(parts.typing(self._put_folder), parts.tool(Command("Use folder", self._use)).wide(248)),
            parts.text(problem or self._about_files(), parts.sizes.note, DANGER if problem else DIM).tall(
                4 * parts.sizes.note
            ),
            gap=8,
        )
        body = column(
            column(parts.heading("Layout"), row(*layouts, gap=12).tall(206), gap=8),
            row(size.wide(560), background, gap=60),
            row(replay.wide(560), about_replay, gap=60),
            files,
        )
        dialog(parts, "Stream", body, self.ui.shut, self._switch(parts), width=1600)

    def _switch(self, parts: Parts) -> Block:
        on = bool(self.studio.window)
        return row(
            parts.tab(Command("On", partial(self.studio.switch, True)), on).wide(154),
            parts.tab(Command("Off", partial(self.studio.switch, False)), not on).wide(154),
            parts.line("A second window for OBS, with no menus, hints or odds.", 23, DIM),
            gap=12,
        ).wide(1050)

    def _choice(self, name: str, value: StrEnum) -> Command:
        return Command(value, partial(self.studio.choose, name, value))

    def _tabs(self, parts: Parts, heading: str, name: str, now: StrEnum, note: str = "") -> Block:
        tabs = (parts.tab(self._choice(name, one), one is now) for one in type(now))
        about = parts.note(note).tall(2.6 * parts.sizes.note) if note else None
        return column(parts.heading(heading), row(*tabs, gap=12), about, gap=8)

    def _put_folder(self, rect: Rect) -> None:
        self.ui.draft_field(
            rect, "A folder, such as ~/osrad-stream", self.typed, 1000, self._use, (Face.TEXT, 24, BONE)
        )

    def _about_files(self) -> str:
        if folder := self.studio.files.folder:
            return f"{_FILES}, are being written in {folder.path}"
        if kept := self.ui.settings.values.get("stream_folder"):
            return f"{_FILES}, will be written in {kept} while the stream is on."
        return f"{_FILES}. With no folder, none are written."

    def _use(self) -> None:
        self.problem = ""
        try:
            self.studio.choose_folder(self.typed.text.strip())
            self.typed.clear()
        except Refusal as refusal:
            self.problem = str(refusal)
        self.ui.refresh()
