"""The overlay on which a streamer sets the stream up."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop import games
from osrad_desktop.art import stream_desk
from osrad_desktop.art.draw import box, rounded
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PANEL, TEAL, Face
from osrad_desktop.engine.record import Refusal
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, Rect, centred, column, over, padded, row, space
from osrad_desktop.ui.kit.moment import LiveMoment
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.stream.chapters_panel import chapters_command
from osrad_desktop.ui.stream.chat import seat_command
from osrad_desktop.ui.stream.choices import (
    KEYS,
    SIZES,
    Background,
    Choices,
)
from osrad_desktop.ui.stream.plans import whole_for
from osrad_desktop.ui.stream.preview import Previews
from osrad_desktop.ui.stream.scene_export import export_command
from osrad_desktop.ui.stream.setup_tiles import Tiles, cameras_of
from osrad_desktop.ui.stream.studio import AWAY_KEY, studio_of

_KEYED = "In OBS it needs a Color Key filter, which the exported scenes have."
_BACKGROUND_NOTES = {
    Background.SCENE: "The city fills the picture.",
    Background.TRANSPARENT: "If OBS shows black, choose Green.",
} | dict.fromkeys(KEYS, _KEYED)
_AWAY_HINT = "Hides the play, and keeps the scores."
_FILES = "Text files for OBS"


class Page(StrEnum):
    LAYOUTS = "Layouts"
    PICTURE = "Picture"
    PIECES = "Pieces"
    EXTRAS = "Extras"


def _paint_monitor(
    painter: QPainter, rect: QRectF, previews: Previews, window: Choices, moment: LiveMoment | None, on: bool
) -> None:
    image = previews.of(window, moment)
    stream_desk.paint_monitor(painter, rect, image, QRectF(*whole_for(window)), cameras_of(window), on)


def _paint_city(painter: QPainter, rect: QRectF) -> None:
    with rounded(painter, rect):
        games.front().paint_night(painter, rect)


class StreamSetup(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.studio = studio_of(ui)
        self.problem = ""
        self.page = Page.EXTRAS if self.studio.files.trouble else Page.LAYOUTS
        # What to do with the last export, which is said for as long as its choices stand.
        self._exported: dict[Choices, str] = {}
        self._previews = Previews(ui.hand.mat)

    @property
    def typed(self) -> Draft:
        folder = self.studio.files.folder
        return self.ui.draft(
            "stream folder", str(folder.path) if folder else self.ui.settings.values.get("stream_folder", "")
        )

    def compose(self) -> None:
        parts = Parts(self.ui)
        moment = self.ui.showing.moment() if self.ui.showing else None
        tabs = (parts.tab(Command(page, partial(self._turn_to, page)), page is self.page) for page in Page)
        pages = column(row(*tabs, gap=8), self._page(parts, moment).filling(), gap=12)
        body = row(self._desk(parts, moment).wide(1090), pages, gap=28)
        dialog(parts, "Stream", body.filling(), self.ui.shut, width=1872)

    def _switch(self, parts: Parts) -> Block:
        on = self.studio.on
        state = "Off air" if not on else "Away" if self.studio.choices.away else "On air"
        return row(
            parts.picture(stream_desk.paint_lamp, state, on, says=state).wide(250),
            parts.tab(Command("On", partial(self.studio.switch, True)), on, PANEL).wide(154),
            parts.tab(Command("Off", partial(self.studio.switch, False)), not on, PANEL).wide(154),
            gap=8,
        )

    def _desk(self, parts: Parts, moment: LiveMoment | None) -> Block:
        now = self.studio.choices
        shown = now.for_each_window()[0]
        about = "“{}”, {} by {}. ".format(shown.title, *shown.pixels) + _BACKGROUND_NOTES[now.background]
        next_step = self._exported.get(now)
        why_not = None if self.studio.on else "Turn the stream on first."
        label = "I'm back" if now.away else "Be right back"
        away = Command(label, self.studio.be_right_back, AWAY_KEY, why_not, _AWAY_HINT)
        export = export_command(self.ui, self._saved)
        if next_step:
            # The pointer is still on the button, whose hint would cover the news.
            export = export._replace(hint="")
        buttons = map(parts.button, (away, seat_command(self.ui), chapters_command(self.ui)))
        return column(
            self._television(parts, shown, moment),
            parts.text(next_step or about, parts.sizes.note, TEAL if next_step else DIM).tall(2.6 * parts.sizes.note),
            row(
                parts.main(export).sharing(1.35),
                *(button.sharing(share) for button, share in zip(buttons, (1.25, 1, 0.85), strict=True)),
                gap=10,
            ),
            gap=10,
        )

    def _television(self, parts: Parts, shown: Choices, moment: LiveMoment | None) -> Block:
        monitor = parts.preview(_paint_monitor, self._previews, shown, moment, self.studio.on, says="Preview")
        standing = column(padded(monitor, 62, 0), space().tall(stream_desk.BOARD_HEIGHT), gap=0)
        stack = column(
            centred(self._switch(parts)), over(standing, parts.picture(stream_desk.paint_skateboard)), gap=10
        )
        return over(padded(stack, 12, 14), parts.picture(box, INK), parts.preview(_paint_city))

    def _page(self, parts: Parts, moment: LiveMoment | None) -> Block:
        tiles = Tiles(parts, self.studio)
        match self.page:
            case Page.LAYOUTS:
                return tiles.layouts()
            case Page.PICTURE:
                return tiles.picture()
            case Page.PIECES:
                return tiles.pieces(self._previews, moment)
            case Page.EXTRAS:
                return column(tiles.extras(), tiles.question("Where do text files go?"), self._files(parts), gap=12)

    def _turn_to(self, page: Page) -> None:
        self.page = page
        self.ui.refresh()

    def _saved(self) -> None:
        width, height = SIZES[self.studio.choices.size]
        next_step = f"Saved. In OBS, use Scene Collection > Import, on a {width}x{height} canvas."
        self._exported = {self.studio.choices: next_step}
        self.ui.announce(next_step)
        self.ui.refresh()

    def _files(self, parts: Parts) -> Block:
        problem = self.problem or self.studio.files.trouble
        about = parts.text(problem or self._about_files(), parts.sizes.note, DANGER if problem else DIM)
        typing = row(parts.typing(self._put_folder), parts.tool(Command("Use folder", self._use)).wide(248), gap=10)
        return column(typing, about, gap=6)

    def _put_folder(self, rect: Rect) -> None:
        self.ui.draft_field(
            rect, "A folder, such as ~/osrad-stream", self.typed, 1000, self._use, (Face.TEXT, 24, BONE)
        )

    def _about_files(self) -> str:
        if folder := self.studio.files.folder:
            return f"{_FILES} are being written in {folder.path}"
        if kept := self.ui.settings.values.get("stream_folder"):
            return f"{_FILES} will be written in {kept} while the stream is on."
        return f"{_FILES} are written once you give them a folder."

    def _use(self) -> None:
        self.problem = ""
        try:
            self.studio.choose_folder(self.typed.text.strip())
            self.typed.clear()
        except Refusal as refusal:
            self.problem = str(refusal)
        self.ui.refresh()
