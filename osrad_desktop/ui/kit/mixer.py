"""Adds up the sounds that are playing into one stream of 16-bit mono samples."""

import wave
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from math import copysign, tanh
from threading import Lock

from osrad_desktop.art.sound import RATE

BLOCK = RATE // 64
_MOST_VOICES = 16
_KNEE = 28_000
_HEADROOM = 32_767 - _KNEE


@dataclass
class _Voice:
    samples: Sequence[int]
    gain: float
    at: int = 0
    hushed: bool = False


def samples_of(take: Traversable) -> Sequence[int]:
    with take.open("rb") as file, wave.open(file, "rb") as sound:
        return array("h", sound.readframes(sound.getnframes()))


class Mixer:
    """One thread may add and hush while another takes blocks."""

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = Lock()

    def add(self, samples: Sequence[int], gain: float) -> None:
        with self._lock:
            self._voices = [*self._voices[1 - _MOST_VOICES :], _Voice(samples, gain)]

    def hush(self) -> None:
        """Fades everything out over one block, since a sound cut dead would click."""
        for voice in self._voices:
            voice.hushed = True

    def clear(self) -> None:
        with self._lock:
            self._voices = []

    def busy(self) -> bool:
        return bool(self._voices)

    def block(self) -> bytes:
        total = [0.0] * BLOCK
        for voice in self._voices:
            gain = voice.gain
            part = voice.samples[voice.at : voice.at + BLOCK]
            voice.at += BLOCK
            if voice.hushed:
                part = [sample * (BLOCK - at) // BLOCK for at, sample in enumerate(part)]
                voice.at = len(voice.samples)
            total[: len(part)] = [so_far + gain * sample for so_far, sample in zip(total, part, strict=False)]
        with self._lock:
            self._voices = [voice for voice in self._voices if voice.at < len(voice.samples)]
        if max(total) > _KNEE or min(total) < -_KNEE:
            total = [_limited(sample) for sample in total]
        return array("h", map(int, total)).tobytes()


def _limited(sample: float) -> float:
    over = abs(sample) - _KNEE
    return sample if over <= 0 else copysign(_KNEE + _HEADROOM * tanh(over / _HEADROOM), sample)
