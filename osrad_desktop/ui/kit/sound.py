"""The game's sounds: which take to play, and how loudly."""

import sys
from collections.abc import Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from random import Random
from typing import Protocol

from PySide6.QtCore import QObject, Signal

NAMES = (
    *("rattle", "clack", "knock", "thud", "snap"),
    *("wheels", "pop", "grind", "stomp", "slam", "clatter"),
    *("cheer", "roar", "groan", "whistle"),
    *("tick", "letter", "sting"),
)
_GENTLEST = 0.12
_USES_PULSE = sys.platform == "linux"


class Speaker(Protocol):
    def play(self, take: str, gain: float) -> None: ...

    def play_samples(self, samples: Sequence[int], gain: float) -> None: ...

    def hush(self) -> None: ...


class Sounds(QObject):
    """Nothing is heard before `warm_up`. `played` tells of each play that is not muted, heard or not."""

    played = Signal(str, float)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.volume = 1.0
        self._muted = False
        self._speaker: Speaker | None = None
        self._takes: dict[str, dict[int, list[str]]] = {}
        self._last: dict[str, str] = {}
        self._chance = Random()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.hush()

    @property
    def audible(self) -> bool:
        return self._speaker is not None and not self._muted and self.volume > 0

    @property
    def _gain(self) -> float:
        """Squared, so that the ear hears even steps along a volume slider."""
        return min(self.volume, 1) ** 2

    def warm_up(self) -> None:
        if self._takes:
            return
        takes = [file for file in (files("osrad_desktop.resources") / "sounds").iterdir() if file.name.endswith(".wav")]
        for take in takes:
            name, force, _ = take.name.split("-")
            self._takes.setdefault(name, {}).setdefault(int(force), []).append(take.name)
        self._speaker = _speaker_for(takes, self)

    def play(self, name: str, force: float = 1) -> None:
        """`force` runs from 0 to 1. More of it is both louder and brighter."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")
        if self._muted:
            return
        self.played.emit(name, force)
        if self._speaker and self.volume > 0 and (by_force := self._takes.get(name)):
            force = max(0, min(force, 1))
            takes = by_force[min(int(force * len(by_force)), len(by_force) - 1)]
            self._last[name] = self._chance.choice([take for take in takes if take != self._last.get(name)])
            self._speaker.play(self._last[name], self._gain * (_GENTLEST + (1 - _GENTLEST) * force))

    def crowd(self, level: float) -> None:
        """A murmur that swells to `level`, from 0 to 1, and dies away by itself."""
        if not self._muted:
            self.played.emit("crowd", level)

    def play_track(self, samples: Sequence[int]) -> None:
        """16-bit mono samples at the mixer's rate, until their end or a hush."""
        if self._speaker and self.audible:
            self._speaker.play_samples(samples, self._gain)

    def hush(self) -> None:
        if self._speaker:
            self._speaker.hush()


def _speaker_for(takes: list[Traversable], owner: QObject) -> Speaker | None:
    if _USES_PULSE:
        from osrad_desktop.ui.kit.pulse_speaker import PulseSpeaker

        speaker = PulseSpeaker(takes)
        owner.destroyed.connect(lambda: speaker.close())
        return speaker
    try:
        from osrad_desktop.ui.kit.qt_speaker import QtSpeaker
    except ImportError:
        return None
    return QtSpeaker(takes, owner)
