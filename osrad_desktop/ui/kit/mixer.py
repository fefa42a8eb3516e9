"""Adds up the sounds that are playing into one stream of 16-bit mono samples.

It is plain Python on purpose. numpy lets go of the interpreter's lock at each step, and while a frame is being painted
each of those steps would wait milliseconds to get it back.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign, tanh
from threading import Lock

from osrad_desktop.art.sound import RATE

_MOST_VOICES = 16
_KNEE = 28_000
_HEADROOM = 32_767 - _KNEE
# Seconds.
_QUICK_FADE = 0.15


@dataclass
class _Voice:
    samples: Sequence[int]
    gain: float
    at: int = 0
    hushed: bool = False


class Loop:
    """A sound with no end. It rises to a level, stays there a while, and dies away unless it is asked for again.

    Its times are in seconds, and its clock is the samples that it has given, so it needs no timer.
    """

    def __init__(self, *, rise: float, stay: float, fall: float) -> None:
        self.samples: Sequence[int] = ()
        self.gain = 1.0
        self._rise = rise
        self._stay = stay
        self._fall = fall
        self._at = 0
        self._level = 0.0
        self._wanted = 0.0
        self._left = 0.0
        self._hushed = False

    @property
    def sounding(self) -> bool:
        return bool(self.samples) and (self._level > 0 or self._left > 0)

    def swell(self, level: float) -> None:
        self._wanted = level
        self._left = self._stay
        self._hushed = False

    def hush(self) -> None:
        self._left = 0
        self._hushed = True

    def clear(self) -> None:
        self._left = 0
        self._level = 0

    def block(self, count: int) -> list[float]:
        seconds = count / RATE
        before = self._level
        wanted = self._wanted if self._left > 0 else 0
        fall = _QUICK_FADE if self._hushed else self._fall
        self._level = max(before - seconds / fall, min(wanted, before + seconds / self._rise))
        self._left -= seconds
        part = list(self.samples[self._at : self._at + count])
        while len(part) < count:
            part += self.samples[: count - len(part)]
        self._at = (self._at + count) % len(self.samples)
        first = self.gain * before
        step = self.gain * (self._level - before) / count
        return [sample * (first + step * at) for at, sample in enumerate(part)]


class Mixer:
    """One thread may add and hush while another takes blocks."""

    def __init__(self, *loops: Loop) -> None:
        self._loops = loops
        self._voices: list[_Voice] = []
        self._lock = Lock()

    def add(self, samples: Sequence[int], gain: float) -> None:
        with self._lock:
            self._voices = [*self._voices[1 - _MOST_VOICES :], _Voice(samples, gain)]

    def hush(self) -> None:
        """Fades all but the loops out over one block, since a sound cut dead would click."""
        for voice in self._voices:
            voice.hushed = True

    def clear(self) -> None:
        with self._lock:
            self._voices = []
        for loop in self._loops:
            loop.clear()

    def busy(self) -> bool:
        return bool(self._voices) or any(loop.sounding for loop in self._loops)

    def block(self, count: int) -> "array[int]":
        total = [0.0] * count
        for loop in self._loops:
            if loop.sounding:
                total = [so_far + sample for so_far, sample in zip(total, loop.block(count), strict=True)]
        for voice in self._voices:
            gain = voice.gain
            part = voice.samples[voice.at : voice.at + count]
            voice.at += count
            if voice.hushed:
                part = [sample * (count - at) // count for at, sample in enumerate(part)]
                voice.at = len(voice.samples)
            total[: len(part)] = [so_far + gain * sample for so_far, sample in zip(total, part, strict=False)]
        with self._lock:
            self._voices = [voice for voice in self._voices if voice.at < len(voice.samples)]
        if max(total) > _KNEE or min(total) < -_KNEE:
            total = [_limited(sample) for sample in total]
        return array("h", map(int, total))


def _limited(sample: float) -> float:
    over = abs(sample) - _KNEE
    return sample if over <= 0 else copysign(_KNEE + _HEADROOM * tanh(over / _HEADROOM), sample)
