"""The pictures among which a streamer chooses, on the pages of the set-up panel."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop import games
from osrad_desktop.art import stream_desk
from osrad_desktop.art.stream_plan import paint_plan
from osrad_desktop.art.theme import BONE, DIM, PINK, SUN, TEAL, Face
from osrad_desktop.engine.record import count
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Block, column, grid, over, padded, row, space
from osrad_desktop.ui.kit.moment import LiveMoment
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.stream.choices import (
    CAMERAS,
    KEYS,
    Background,
    Choices,
    Names,
    Odds,
    Piece,
    Replaying,
    StreamLayout,
    StreamSize,
)
from osrad_desktop.ui.stream.plans import plan_for, whole_for
from osrad_desktop.ui.stream.preview import Previews
from osrad_desktop.ui.stream.studio import Studio


class _Sticker(NamedTuple):
    label: str
    words: str
    colour: QColor


_REPLAY_HINT = "Big tricks and Slams, in slow motion. F9 replays any last attempt."
_NAMES_HINT = "Viewers choose their own names, and OSRad does not screen them."
_ODDS_STICKERS: dict[StrEnum, _Sticker] = {
    Odds.SHOWN: _Sticker("Odds shown", "84%", TEAL),
    Odds.HIDDEN: _Sticker("Odds hidden", "? ? ?", DIM),
}
_REPLAY_STICKERS: dict[StrEnum, _Sticker] = {
    Replaying.AUTOMATIC: _Sticker(Replaying.AUTOMATIC, "Replay", SUN),
    Replaying.ON_REQUEST: _Sticker(Replaying.ON_REQUEST, "F9", BONE),
}
_NAMES_STICKERS: dict[StrEnum, _Sticker] = {
    Names.HIDDEN: _Sticker("No names", "7 of 9", BONE),
    Names.SHOWN: _Sticker("Names, unscreened", "@name", PINK),
}


def _key_of(background: Background) -> QColor | None:
    return QColor(KEYS[background]) if background in KEYS else None


def cameras_of(choices: Choices) -> tuple[QRectF, ...]:
    return tuple(QRectF(*camera) for camera in plan_for(choices).cameras)


def _paint_plan(painter: QPainter, rect: QRectF, choices: Choices) -> None:
    cards = {name: QRectF(*card) for name, card in plan_for(choices).cards.items()}
    whole = QRectF(*whole_for(choices))
    key = _key_of(choices.background)
    scene = choices.background is Background.SCENE
    paint_plan(painter, rect, whole, cards, cameras_of(choices), key, scene, games.front().paint_night)


def _paint_window(
    painter: QPainter, rect: QRectF, previews: Previews, window: Choices, moment: LiveMoment | None, wanted: bool
) -> None:
    stream_desk.paint_window_preview(painter, rect, previews.of(window, moment), wanted)


def _illustrated(card: Block, picture: Block) -> Block:
    """The card's label is along its foot."""
    return over(column(padded(picture, 12), space().tall(34), gap=0), card)


class Tiles:
    """Make one in each `compose`, as for `Parts`."""

    def __init__(self, parts: Parts, studio: Studio) -> None:
        self._parts = parts
        self._studio = studio
        self._now = studio.choices
        self._plain = studio.choices._replace(away=False)

    def question(self, words: str) -> Block:
        return self._parts.line(words, 32, SUN, Face.MARKER)

    def layouts(self) -> Block:
        layouts = (self._plan("layout", one, self._plain._replace(layout=one)) for one in StreamLayout)
        cameras = (
            self._parts.card(
                Command(count(number, "camera"), partial(self._make_room, number), hint=count(number, "camera")),
                stream_desk.paint_cameras_tile,
                number,
                chosen=number == len(plan_for(self._now).cameras),
            )
            for number in CAMERAS
        )
        return column(
            grid(layouts, 2, 3, gap=12),
            self.question("Room for cameras?"),
            row(*cameras, gap=12).tall(64),
            gap=12,
        )

    def picture(self) -> Block:
        sizes = (self._plan("size", one, self._plain._replace(size=one)) for one in StreamSize)
        # This layout leaves the most of a background to be seen.
        sample = self._plain._replace(layout=StreamLayout.LOWER_THIRD, size=StreamSize.HD)
        backgrounds = (self._plan("background", one, sample._replace(background=one)) for one in Background)
        return column(
            self.question("How big is your canvas?"),
            row(*sizes, gap=12),
            self.question("What is behind the game?"),
            grid(backgrounds, 2, 2, gap=12).filling(2.4),
            gap=12,
        )

    def pieces(self, previews: Previews, moment: LiveMoment | None) -> Block:
        now = self._now

        def tile(piece: Piece | None) -> Block:
            window = now._replace(piece=piece)
            wanted = piece in now.pieces if piece else now.main
            why_not = None if piece or now.pieces else "Tick a piece first: it is the only window."
            hint = "A window of its own, “{}”, {} by {}.".format(window.title, *window.pixels)
            command = Command(piece or "Layout", partial(self._studio.want, piece, not wanted), "", why_not, hint)
            preview = self._parts.preview(_paint_window, previews, window, moment, wanted)
            return _illustrated(self._parts.card(command, stream_desk.paint_window_tile, chosen=wanted), preview)

        tiles = grid(map(tile, (None, *Piece)), 2, 4, gap=12)
        return column(self.question("Which get a window of their own?"), tiles, gap=12)

    def extras(self) -> Block:
        return column(
            self.question("Do viewers see the chance to land?"),
            self._stickers("odds", _ODDS_STICKERS),
            self.question("When does a replay start?"),
            self._stickers("replay", _REPLAY_STICKERS, _REPLAY_HINT),
            self.question("Are the chat's best callers named?"),
            self._stickers("names", _NAMES_STICKERS, _NAMES_HINT),
            gap=12,
        )

    def _stickers(self, name: str, stickers: Mapping[StrEnum, _Sticker], hint: str = "") -> Block:
        cards = (
            self._parts.card(
                self._choice(name, value)._replace(label=label, hint=hint),
                stream_desk.paint_sticker_tile,
                words,
                colour,
                chosen=value is getattr(self._now, name),
            )
            for value, (label, words, colour) in stickers.items()
        )
        return row(*cards, gap=12)

    def _plan(self, name: str, value: StrEnum, shown: Choices) -> Block:
        chosen = value is getattr(self._now, name)
        card = self._parts.card(self._choice(name, value), stream_desk.paint_choice_tile, chosen=chosen)
        return _illustrated(card, self._parts.preview(_paint_plan, shown))

    def _choice(self, name: str, value: StrEnum) -> Command:
        return Command(value, partial(self._studio.choose, name, value))

    def _make_room(self, cameras: int) -> None:
        self._studio.choose("cameras", str(cameras))
        self._studio.choose("layout", StreamLayout.CAMERA_CORNER)
