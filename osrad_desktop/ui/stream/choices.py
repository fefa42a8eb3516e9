"""How a streamer has set the stream up."""

from collections.abc import Mapping
from typing import NamedTuple

LAYOUTS = ("Whole table", "Camera corner", "Lower third", "Board", "Clocks", "Crew")
SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "Upright": (1080, 1920)}
KEYS = {"Green": "#00ff00", "Magenta": "#ff00ff"}
BACKGROUNDS = ("Scene", "Transparent", *KEYS)
REPLAYS = ("By itself", "Only on F9")


class Choices(NamedTuple):
    """Each is kept as the setting `stream_` and its name."""

    layout: str = LAYOUTS[0]
    size: str = "720p"
    background: str = BACKGROUNDS[0]
    replay: str = REPLAYS[0]

    @classmethod
    def read(cls, kept: Mapping[str, str]) -> "Choices":
        """A value that this version does not know gives way to the usual one."""
        options = zip(cls._fields, (LAYOUTS, SIZES, BACKGROUNDS, REPLAYS), cls(), strict=True)
        return cls(
            *(kept[key] if kept.get(key := f"stream_{name}") in known else usual for name, known, usual in options)
        )

    @property
    def upright(self) -> bool:
        return self.size == "Upright"
