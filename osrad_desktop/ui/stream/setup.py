"""The overlay on which a streamer sets the stream up."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop import games
from osrad_desktop.art import controls, stream_desk
from osrad_desktop.art.draw import CENTRE, box, text
from osrad_desktop.art.stream_plan import paint_plan
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, PINK, Face
from osrad_desktop.engine.record import Refusal, count
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import Block, Rect, column, grid, over, padded, row, space
from osrad_desktop.ui.kit.moment import LiveMoment
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.stream.chapters_panel import chapters_command
from osrad_desktop.ui.stream.chat import seat_command
from osrad_desktop.ui.stream.choices import (
    CAMERAS,
    KEYS,
    SIZES,
    Background,
    Choices,
    Odds,
    Piece,
    Replaying,
    StreamLayout,
)
from osrad_desktop.ui.stream.plans import plan_for, whole_for
from osrad_desktop.ui.stream.preview import Previews
from osrad_desktop.ui.stream.scene_export import export_command
from osrad_desktop.ui.stream.studio import AWAY_KEY, studio_of

_KEYED = "In OBS it needs a Color Key filter, which the exported scenes have."
_BACKGROUND_NOTES = {
    Background.SCENE: "The city fills the picture.",
    Background.TRANSPARENT: "If OBS shows black, choose Green.",
} | dict.fromkeys(KEYS, _KEYED)
_REPLAY_HINT = "Big tricks and Slams, in slow motion. F9 replays any last attempt."
_ODDS_HINT = "Whether viewers see the chance to land."
_AWAY_HINT = "Hides the play, and keeps the scores."
_FILES = "Text files for OBS"


def _key_of(background: Background) -> QColor | None:
    return QColor(KEYS[background]) if background in KEYS else None


def _cameras_of(choices: Choices) -> tuple[QRectF, ...]:
    return tuple(QRectF(*camera) for camera in plan_for(choices).cameras)


def _paint_layout(painter: QPainter, rect: QRectF, look: controls.Look) -> None:
    controls.card(painter, rect, look, PINK, INK)
    text(painter, rect.adjusted(8, rect.height() - 42, -8, -4), look.label, 20, BONE, Face.HEADING, CENTRE)


def _paint_plan(painter: QPainter, rect: QRectF, choices: Choices) -> None:
    cards = {name: QRectF(*card) for name, card in plan_for(choices).cards.items()}
    whole = QRectF(*whole_for(choices))
    key = _key_of(choices.background)
    scene = choices.background is Background.SCENE
    paint_plan(painter, rect, whole, cards, _cameras_of(choices), key, scene, games.front().paint_night)


def _paint_monitor(
    painter: QPainter, rect: QRectF, previews: Previews, window: Choices, moment: LiveMoment | None, on: bool
) -> None:
    image = previews.of(window, moment)
    stream_desk.paint_monitor(painter, rect, image, QRectF(*whole_for(window)), _cameras_of(window), on)


def _paint_window(
    painter: QPainter, rect: QRectF, previews: Previews, window: Choices, moment: LiveMoment | None, wanted: bool
) -> None:
    stream_desk.paint_window_preview(painter, rect, previews.of(window, moment), wanted)


def _illustrated(card: Block, preview: Block) -> Block:
    """The card's label is along its foot."""
    return over(column(padded(preview, 10), space().tall(34), gap=0), card)


class StreamSetup(Screen):
    def __init__(self, ui: Shell) -> None:
        self.ui = ui
        self.studio = studio_of(ui)
        self.problem = ""
        self._previews = Previews(ui.hand.mat)

    @property
    def typed(self) -> Draft:
        folder = self.studio.files.folder
        return self.ui.draft(
            "stream folder", str(folder.path) if folder else self.ui.settings.values.get("stream_folder", "")
        )

    def compose(self) -> None:
        parts = Parts(self.ui)
        now = self.studio.choices
        moment = self.ui.showing.moment() if self.ui.showing else None
        desk = row(self._monitor(parts, now, moment).wide(900), self._tiles(parts, now), gap=24)
        body = column(desk.filling(), self._windows(parts, now, moment).tall(136), gap=14)
        dialog(parts, "Stream", body, self.ui.shut, self._switch(parts), width=1872)

    def _switch(self, parts: Parts) -> Block:
        on = self.studio.on
        state = "Off air" if not on else "Away" if self.studio.choices.away else "On air"
        return row(
            parts.picture(stream_desk.paint_lamp, state, on, says=state).wide(230),
            parts.tab(Command("On", partial(self.studio.switch, True)), on).wide(154),
            parts.tab(Command("Off", partial(self.studio.switch, False)), not on).wide(154),
            gap=12,
        )

    def _monitor(self, parts: Parts, now: Choices, moment: LiveMoment | None) -> Block:
        shown = now.for_each_window()[0]
        monitor = parts.preview(_paint_monitor, self._previews, shown, moment, self.studio.on, says="Preview")
        about = "“{}”, {} by {}. ".format(shown.title, *shown.pixels) + _BACKGROUND_NOTES[now.background]
        why_not = None if self.studio.on else "Turn the stream on first."
        away = Command("I'm back" if now.away else "Be right back", self.studio.be_right_back, AWAY_KEY, why_not)
        return column(
            over(monitor, parts.picture(box, INK)),
            parts.note(about).tall(2.6 * parts.sizes.note),
            row(parts.button(away._replace(hint=_AWAY_HINT)), parts.button(seat_command(self.ui)), gap=12),
            row(parts.main(export_command(self.ui)), parts.button(chapters_command(self.ui)).wide(220), gap=12),
            gap=10,
        )

    def _tiles(self, parts: Parts, now: Choices) -> Block:
        plain = now._replace(away=False)
        layouts = (
            _illustrated(
                parts.card(self._choice("layout", one), _paint_layout, chosen=one is now.layout),
                parts.preview(_paint_plan, plain._replace(layout=one)),
            )
            for one in StreamLayout
        )
        cameras = (
            parts.card(
                Command(count(number, "camera"), partial(self._make_room, number), hint=count(number, "camera")),
                stream_desk.paint_cameras_tile,
                number,
                chosen=number == len(plan_for(now).cameras),
            )
            for number in CAMERAS
        )
        sizes = (
            parts.card(self._choice("size", one), stream_desk.paint_size_tile, pixels, chosen=one is now.size)
            for one, pixels in SIZES.items()
        )
        backgrounds = (
            parts.card(
                self._choice("background", one),
                stream_desk.paint_background_tile,
                _key_of(one),
                one is Background.SCENE,
                chosen=one is now.background,
            ).sharing(len(one) + 7)
            for one in Background
        )
        return column(
            grid(layouts, 3, 2, gap=10),
            row(parts.heading("Cameras").wide(170), *cameras, gap=10).tall(56),
            row(*sizes, gap=10).tall(56),
            row(*backgrounds, gap=10).tall(56),
            row(self._odds(parts, now), self._replays(parts, now), gap=30),
            self._files(parts),
            gap=10,
        )

    def _odds(self, parts: Parts, now: Choices) -> Block:
        shown = now.odds is Odds.SHOWN
        flip = partial(self.studio.choose, "odds", Odds.HIDDEN if shown else Odds.SHOWN)
        return parts.toggle(Command(f"Odds {now.odds.lower()}", flip, hint=_ODDS_HINT), shown).wide(220)

    def _replays(self, parts: Parts, now: Choices) -> Block:
        ways = (
            parts.toggle(self._choice("replay", one)._replace(hint=_REPLAY_HINT), one is now.replay)
            for one in Replaying
        )
        return row(parts.heading("Replay").wide(150), *ways, gap=10)

    def _files(self, parts: Parts) -> Block:
        problem = self.problem or self.studio.files.trouble
        about = parts.text(problem or self._about_files(), parts.sizes.note, DANGER if problem else DIM)
        typing = row(parts.typing(self._put_folder), parts.tool(Command("Use folder", self._use)).wide(248), gap=10)
        return column(typing, about, gap=6)

    def _windows(self, parts: Parts, now: Choices, moment: LiveMoment | None) -> Block:
        def tile(piece: Piece | None) -> Block:
            window = now._replace(piece=piece)
            wanted = piece in now.pieces if piece else now.main
            why_not = None if piece or now.pieces else "Tick a piece first: it is the only window."
            hint = "A window of its own, “{}”, {} by {}.".format(window.title, *window.pixels)
            command = Command(piece or "Layout", partial(self.studio.want, piece, not wanted), "", why_not, hint)
            preview = parts.preview(_paint_window, self._previews, window, moment, wanted)
            return _illustrated(parts.card(command, stream_desk.paint_window_tile, chosen=wanted), preview)

        return row(*map(tile, (None, *Piece)), gap=10)

    def _choice(self, name: str, value: StrEnum) -> Command:
        return Command(value, partial(self.studio.choose, name, value))

    def _make_room(self, cameras: int) -> None:
        self.studio.choose("cameras", str(cameras))
        self.studio.choose("layout", StreamLayout.CAMERA_CORNER)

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
