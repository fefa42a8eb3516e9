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


SIZES = {StreamSize.HD: (1280, 720), StreamSize.FULL_HD: (1920, 1080), StreamSize.UPRIGHT: (1080, 1920)}
KEYS = {Background.GREEN: "#00ff00", Background.MAGENTA: "#ff00ff"}
_KINDS = {"layout": StreamLayout, "size": StreamSize, "background": Background, "replay": Replaying}


class Choices(NamedTuple):
    """Each is kept as the setting `stream_` and its name."""

    layout: StreamLayout
    size: StreamSize
    background: Background
    replay: Replaying

    @classmethod
    def read(cls, kept: Mapping[str, str]) -> "Choices":
        """A value that this version does not know gives way to the usual one."""
        return cls(
            member_named(kept.get("stream_layout"), StreamLayout.WHOLE_TABLE),
            member_named(kept.get("stream_size"), StreamSize.HD),
            member_named(kept.get("stream_background"), Background.SCENE),
            member_named(kept.get("stream_replay"), Replaying.AUTOMATIC),
        )

    @staticmethod
    def stored(name: str, value: str) -> str:
        return _KINDS[name](value).name

    @property
    def upright(self) -> bool:
        return self.size is StreamSize.UPRIGHT
