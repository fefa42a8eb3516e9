"""The game's sounds: which take to play, and how loudly."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QObject, Signal

from osrad_desktop.art.sound import loudness, samples_of, takes, takes_of
from osrad_desktop.ui.kit.mixer import Loop, Mixer
from osrad_desktop.ui.kit.speaker import Speaker

NAMES = (
    *("rattle", "clack", "knock", "thud", "snap"),
    *("wheels", "pop", "grind", "stomp", "slam", "clatter"),
    *("cheer", "roar", "groan", "whistle"),
    *("tick", "letter", "sting"),
)


def _gain(volume: float) -> float:
    """Squared, so that the ear hears even steps along a volume slider."""
    return min(volume, 1) ** 2


class Sounds(QObject):
    """Nothing is heard before `warm_up`. `played` tells of each play that is not muted, heard or not."""

    played = Signal(str, float)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.volume = 1.0
        # A share of `volume`.
        self.music_volume = 1.0
        self._muted = False
        self._crowd = Loop(rise=0.7, stay=1.5, fall=2)
        self._music = Loop(rise=1.5, stay=25, fall=4)
        self.mixer = Mixer(self._crowd, self._music)
        self._speaker: Speaker | None = None
        self._samples: dict[str, Sequence[int]] = {}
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
            self.stop_music()

    @property
    def audible(self) -> bool:
        return self._speaker is not None and not self._muted and self.volume > 0

    def warm_up(self) -> None:
        if not self._speaker:
            speaker = self._speaker = Speaker(self.mixer, self._load)
            self.destroyed.connect(lambda: speaker.close())

    def _load(self) -> None:
        for name in takes().keys() & NAMES:
            for same_force in takes()[name]:
                self._samples |= {take.name: samples_of(take) for take in same_force}
        for name, loop in (("crowd", self._crowd), ("music", self._music)):
            for take in takes_of(name):
                loop.samples = samples_of(take)

    def play(self, name: str, force: float = 1) -> None:
        """`force` runs from 0 to 1. More of it is both louder and brighter."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")
        if self._muted:
            return
        self.played.emit(name, force)
        if self.audible and (fresh := [take for take in takes_of(name, force) if take.name != self._last.get(name)]):
            self._last[name] = self._chance.choice(fresh).name
            self._add(self._samples.get(self._last[name], ()), loudness(force))

    def crowd(self, level: float) -> None:
        """A murmur that swells to `level`, from 0 to 1, and dies away by itself."""
        if not self._muted:
            self.played.emit("crowd", level)
        if self.audible:
            self._swell(self._crowd, self.volume, max(0, min(level, 1)))

    def keep_music(self) -> None:
        """Plays it on from where it was. It fades out unless this is called again within half a minute."""
        if self.audible and self.music_volume > 0:
            self._swell(self._music, self.volume * self.music_volume, 1)
        else:
            self.stop_music()

    def stop_music(self) -> None:
        self._music.hush()

    def play_track(self, samples: Sequence[int]) -> None:
        """16-bit mono samples at the mixer's rate, until their end or a hush. The music gives way."""
        if self.audible:
            self.stop_music()
            self._add(samples, 1)

    def hush(self) -> None:
        """Stops all but the music."""
        self.mixer.hush()
        self._crowd.hush()

    def _add(self, samples: Sequence[int], gain: float) -> None:
        if self._speaker:
            self.mixer.add(samples, _gain(self.volume) * gain)
            self._speaker.wake()

    def _swell(self, loop: Loop, volume: float, level: float) -> None:
        if self._speaker:
            loop.gain = _gain(volume)
            loop.swell(level)
            self._speaker.wake()
