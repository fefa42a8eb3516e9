"""The overlay on which a streamer sets the stream up."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, text
from osrad_desktop.art.stream_plan import paint_plan
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PINK, Face
from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.stream.choices import KEYS, LAYOUTS, REPLAYS, SIZES, Background, Choices
from osrad_desktop.ui.stream.plans import plan_of, whole_of
from osrad_desktop.ui.stream.studio import studio_of

_KEYED = "In OBS, add a Color Key filter of this colour. A Chroma Key needs its Similarity turned down to 150."
_BACKGROUND_NOTES = {
    "Scene": "The city fills the picture. In OBS, add a Window Capture of “OSRad Stream”.",
    "Transparent": "For captures that keep transparency. If OBS shows black, choose Green.",
} | dict.fromkeys(KEYS, _KEYED)
_FILES = "Skater, call, result, scores, clocks and spot, for OBS's text sources"


def _paint_layout(painter: QPainter, rect: QRectF, look: controls.Look, upright: bool, background: str) -> None:
    controls.card(painter, rect, look, PINK, INK)
    key = QColor(KEYS[background]) if background in KEYS else None
    cards = {name: QRectF(*card) for name, card in plan_of(look.label, upright)._asdict().items() if card}
    paint_plan(painter, rect.adjusted(12, 12, -12, -50), QRectF(*whole_of(upright)), cards, key, background == "Scene")
    text(painter, rect.adjusted(8, rect.height() - 50, -8, -8), look.label, 20, BONE, Face.HEADING, CENTRE)


class StreamSetup(Screen):
    fits_tv = False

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
        ui = self.ui
        studio = self.studio
        now = self.studio.choices
        ui.picture((160, 70, 1600, 940), controls.panel)
        ui.label((196, 94, 300, 70), "Stream", 44, BONE, Face.HEADING)
        for on, rect in zip((True, False), columns((460, 98, 320, 60), 2, 12), strict=True):
            label = "On" if on else "Off"
            chosen = on == bool(studio.window)
            ui.button(rect, label, partial(studio.switch, on), controls.tab, INK, chosen=chosen)
        ui.label((800, 98, 700, 60), "A second window for OBS, with no menus, hints or odds.", 23, DIM)
        ui.button((1520, 98, 204, 60), "Close", ui.shut, key="Esc")
        self._heading(196, 184, "Layout")
        for layout, rect in zip(LAYOUTS, columns((200, 232, 1524, 206), len(LAYOUTS), 12), strict=True):
            pick = partial(studio.choose, "layout", layout)
            ui.button(rect, layout, pick, _paint_layout, now.upright, now.background, chosen=layout == now.layout)
        self._tabs((200, 506, 560, 64), "size", SIZES, now)
        ui.label((198, 576, 560, 40), "{} by {} real pixels.".format(*SIZES[now.size]), 22, DIM)
        self._tabs((820, 506, 904, 64), "background", Background, now)
        ui.paragraph((822, 582, 900, 60), _BACKGROUND_NOTES[now.background], 22, DIM)
        self._tabs((200, 686, 560, 64), "replay", REPLAYS, now)
        ui.label((818, 686, 904, 64), "Big tricks and Slams, in slow motion. F9 replays any last attempt.", 22, DIM)
        self._heading(196, 782, "Text files")
        prompt = "A folder, such as ~/osrad-stream"
        ui.draft_field((200, 830, 1260, 64), prompt, self.typed, 1000, self._use, (Face.TEXT, 24, BONE))
        ui.button((1476, 830, 248, 64), "Use folder", self._use)
        problem = self.problem or studio.files.trouble
        ui.paragraph((202, 908, 1520, 84), problem or self._about_files(), 22, DANGER if problem else DIM)

    def _heading(self, x: float, y: float, words: str) -> None:
        self.ui.label((x, y, 500, 44), words, 26, DIM, Face.HEADING)

    def _tabs(self, room: Rect, name: str, values: Iterable[str], now: Choices) -> None:
        self._heading(room[0] - 4, room[1] - 48, name.title())
        values = tuple(values)
        for value, rect in zip(values, columns(room, len(values), 12), strict=True):
            pick = partial(self.studio.choose, name, value)
            self.ui.button(rect, value, pick, controls.tab, INK, chosen=value == getattr(now, name))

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
