"""The player's settings. A choice is saved by its member's name, so its label may be reworded."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from osrad_desktop.art.dice.die import Material
from osrad_desktop.ui.app.settings import member_named

# The setting that lists the steps of the guided first turn that are behind the player.
LESSONS_LEARNT = "lessons"
VOLUMES = tuple(range(0, 101, 10))


class Pace(StrEnum):
    NORMAL = "Normal"
    FAST = "Fast"
    REDUCED = "Reduced motion"


class Audio(StrEnum):
    ON = "On"
    MUTED = "Muted"


class ScreenSize(StrEnum):
    DESK = "Desk size"
    TV = "TV size"


class Coaching(StrEnum):
    OFF = "Off"
    ODDS = "Odds only"
    ADVICE = "Odds and advice"


class Telling(StrEnum):
    OFTEN = "Often"
    SOMETIMES = "Sometimes"
    NEVER = "Never"


_KINDS = {"finish": Material, "pace": Pace, "sound": Audio, "size": ScreenSize, "coach": Coaching, "telling": Telling}


def _volume(kept: str, default: str) -> str:
    return kept if kept in map(str, VOLUMES) else default


class Preferences(NamedTuple):
    finish: Material
    pace: Pace
    volume: str
    music: str
    sound: Audio
    size: ScreenSize
    coach: Coaching
    telling: Telling

    @property
    def odds(self) -> bool:
        return self.coach is not Coaching.OFF

    @property
    def advice(self) -> bool:
        return self.coach is Coaching.ADVICE

    @property
    def muted(self) -> bool:
        return self.sound is Audio.MUTED

    @classmethod
    def read(cls, settings: Iterable[tuple[str, str]]) -> "Preferences":
        """A setting that this release does not know keeps its default."""
        kept = dict(settings)
        return cls(
            member_named(kept.get("finish"), Material.BONE),
            member_named(kept.get("pace"), Pace.NORMAL),
            _volume(kept.get("volume", ""), "70"),
            _volume(kept.get("music", ""), "70"),
            member_named(kept.get("sound"), Audio.ON),
            member_named(kept.get("size"), ScreenSize.DESK),
            member_named(kept.get("coach"), Coaching.ODDS),
            member_named(kept.get("telling"), Telling.SOMETIMES),
        )

    @staticmethod
    def stored(name: str, value: str) -> str:
        return _KINDS[name](value).name if name in _KINDS else value
