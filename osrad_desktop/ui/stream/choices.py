"""How a streamer has set the stream up. A choice is saved by its member's name, so its label may be reworded."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from osrad_desktop.ui.app.settings import member_named


class StreamLayout(StrEnum):
    WHOLE_TABLE = "Whole table"
    CAMERA_CORNER = "Camera corner"
    LOWER_THIRD = "Lower third"
    BOARD = "Board"
    CLOCKS = "Clocks"
    CREW = "Crew"


class StreamSize(StrEnum):
    HD = "720p"
    FULL_HD = "1080p"
    UPRIGHT = "Upright"


class Background(StrEnum):
    SCENE = "Scene"
    TRANSPARENT = "Transparent"
    GREEN = "Green"
    MAGENTA = "Magenta"


class Replaying(StrEnum):
    AUTOMATIC = "By itself"
    ON_REQUEST = "Only on F9"


class Odds(StrEnum):
    SHOWN = "Shown"
    HIDDEN = "Hidden"


class Names(StrEnum):
    """Viewers choose their own, and nothing screens them."""

    HIDDEN = "Hidden"
    SHOWN = "Shown"


class Piece(StrEnum):
    """A part of the picture in a window of its own. OBS finds it by its title, so that never changes."""

    DICE = "Dice"
    CALL = "Call"
    CLOCKS = "Clocks"
    SKATER_1 = "Skater 1"
    SKATER_2 = "Skater 2"
    SKATER_3 = "Skater 3"
    SKATER_4 = "Skater 4"

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"OSRad {self}"

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return _PIECE_SIZES.get(self, (600, 160))

    @property
    def seat(self) -> int | None:
        """Which of the crew's cards it shows, from 0."""
        return SKATER_PIECES.index(self) if self in SKATER_PIECES else None


SKATER_PIECES = (Piece.SKATER_1, Piece.SKATER_2, Piece.SKATER_3, Piece.SKATER_4)
_PIECE_SIZES = {Piece.DICE: (1200, 480), Piece.CALL: (1200, 320), Piece.CLOCKS: (1200, 160)}
SIZES = {StreamSize.HD: (1280, 720), StreamSize.FULL_HD: (1920, 1080), StreamSize.UPRIGHT: (1080, 1920)}
KEYS = {Background.GREEN: "#00ff00", Background.MAGENTA: "#ff00ff"}
CAMERAS = range(1, 5)
TITLE = "OSRad Stream"
_KINDS = {
    "layout": StreamLayout,
    "size": StreamSize,
    "background": Background,
    "replay": Replaying,
    "odds": Odds,
    "names": Names,
}
_CAMERA_COUNTS = {str(count): count for count in CAMERAS}


class Choices(NamedTuple):
    """Each down to `main` is kept as the setting `stream_` and its name.

    `main` is whether the layout's own window is wanted as well as the `pieces`. Each window is given these choices
    with the `piece` that it shows, if it is one, and whether the streamer is `away`.
    """

    layout: StreamLayout
    size: StreamSize
    background: Background
    replay: Replaying
    cameras: int = 1
    odds: Odds = Odds.SHOWN
    names: Names = Names.HIDDEN
    pieces: tuple[Piece, ...] = ()
    main: bool = True
    piece: Piece | None = None
    away: bool = False

    @classmethod
    def read(cls, kept: Mapping[str, str]) -> "Choices":
        """A value that this version does not know gives way to the usual one."""
        pieces = tuple(piece for piece in Piece if piece.name in kept.get("stream_pieces", "").split())
        return cls(
            member_named(kept.get("stream_layout"), StreamLayout.WHOLE_TABLE),
            member_named(kept.get("stream_size"), StreamSize.HD),
            member_named(kept.get("stream_background"), Background.SCENE),
            member_named(kept.get("stream_replay"), Replaying.AUTOMATIC),
            _CAMERA_COUNTS.get(kept.get("stream_cameras", ""), 1),
            member_named(kept.get("stream_odds"), Odds.SHOWN),
            member_named(kept.get("stream_names"), Names.HIDDEN),
            pieces,
            kept.get("stream_main") != "Off" or not pieces,
        )

    @staticmethod
    def stored(name: str, value: str) -> str:
        return str(CAMERAS.index(int(value)) + 1) if name == "cameras" else _KINDS[name](value).name

    @property
    def upright(self) -> bool:
        return self.size is StreamSize.UPRIGHT and not self.piece

    @property
    def title(self) -> str:
        return self.piece.title if self.piece else TITLE

    @property
    def pixels(self) -> tuple[int, int]:
        return self.piece.size if self.piece else SIZES[self.size]

    @property
    def zoom(self) -> float:
        """Pixels to one of a plan's units."""
        return 1 if self.piece else min(self.pixels) / 1080

    @property
    def look(self) -> "Choices":
        """Without the choices that make no difference to this window's picture."""
        plain = self._replace(replay=Replaying.AUTOMATIC, pieces=(), main=True)
        return plain._replace(layout=StreamLayout.WHOLE_TABLE, size=StreamSize.HD, cameras=1) if self.piece else plain

    def for_each_window(self) -> list["Choices"]:
        return [self._replace(piece=piece) for piece in (None, *self.pieces) if piece or self.main]
