"""The film's music: four bars of drums, bass and keys, in a different key and groove for each chapter."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from osrad_desktop.art.osrad.show.timing import BEAT
from osrad_desktop.art.sound import RATE

Wave = NDArray[np.float32]
_STEP = BEAT / 4
_SWING = 0.022
_BAR = 16


class Song(NamedTuple):
    """Pitches are semitones above a low A. A bar is 16 steps: `kicks` are steps, and `tune` is (step, pitch)."""

    key: int
    chords: tuple[int, int, int, int]
    kicks: tuple[int, ...]
    tune: tuple[tuple[int, int], ...]


SONGS = (
    Song(0, (0, 0, 5, 7), (0, 7, 10), ((0, 12), (3, 15), (6, 19), (10, 17), (16, 15), (22, 12), (26, 10))),
    Song(5, (0, -5, 0, -7), (0, 3, 8, 10), ((2, 7), (4, 10), (7, 12), (14, 10), (18, 7), (20, 5), (23, 7))),
    Song(3, (0, 5, 0, -5), (0, 6, 10, 11), ((0, 19), (2, 17), (4, 15), (7, 12), (16, 15), (19, 17), (22, 12))),
    Song(-2, (0, 0, 7, 5), (0, 2, 8, 11), ((0, 12), (3, 12), (6, 15), (8, 17), (11, 19), (20, 22), (24, 19))),
)


def add(track: Wave, seconds: float, wave: Wave, gain: float = 1, pan: float = 0) -> None:
    """A track has a row for each ear, and a wave may have. `pan` is from -1, the left, to 1: their sum is the same."""
    first = round(seconds * RATE)
    wave = wave[..., max(0, -first) :]
    room = track[:, max(0, first) :][:, : wave.shape[-1]]
    room += np.array([[gain * (1 - pan)], [gain * (1 + pan)]], np.float32) * wave[..., : room.shape[1]]


def hiss(seconds: float, low: float, high: float) -> Wave:
    """Noise between two pitches, peaking at 1."""
    samples = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(7).normal(size=samples))
    pitches = np.fft.rfftfreq(samples, 1 / RATE)
    wave = np.fft.irfft(spectrum * (pitches > low) * (pitches < high), samples)
    return np.asarray(wave / np.abs(wave).max(), np.float32)


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def _dying(wave: NDArray[np.floating], decay: float) -> Wave:
    """It starts and ends at nothing, so that it does not click."""
    time = _times(len(wave) / RATE)
    edges = np.minimum(1, np.minimum(time / 0.002, (time[-1] - time) / 0.03))
    return np.asarray(wave * np.exp(-time / decay) * edges, np.float32)


@cache
def _drums() -> tuple[Wave, Wave, Wave, Wave]:
    time = _times(0.3)
    kick = np.tanh(2 * np.sin(2 * np.pi * (50 * time + 3.4 * (1 - np.exp(-time / 0.025)))))
    snare = _dying(hiss(0.3, 900, 9000), 0.07) + 0.5 * _dying(np.sin(2 * np.pi * 190 * time), 0.04)
    return _dying(kick, 0.1), snare, _dying(hiss(0.12, 6500, 14_000), 0.02), _dying(hiss(1.6, 3500, 13_000), 0.4)


@cache
def crash() -> Wave:
    """One cymbal for each ear."""
    return np.stack((_drums()[3], _dying(hiss(1.6, 3500, 13_000)[::-1], 0.4)))


def _note(pitch: int, seconds: float, bite: float, decay: float) -> Wave:
    """One sine bent by another, more at first. The bite is what lets a phone's speaker carry the bass."""
    time = _times(seconds)
    phase = time * np.float32(2 * np.pi * 55 * 2 ** (pitch / 12))
    return _dying(np.sin(phase + bite * (0.35 + np.exp(-time / 0.12)) * np.sin(phase)), decay)


@lru_cache(maxsize=1)
def loop(song: Song) -> tuple[Wave, Wave]:
    """The rhythm and the keys, apart, so that slow motion can drop the one."""
    rhythm, keys = np.zeros((2, 2, round(4 * _BAR * _STEP * RATE)), np.float32)
    kick, snare, hat, _ = _drums()

    def at(step: int) -> float:
        return step * _STEP + _SWING * (step % 2)

    for bar, chord in enumerate(song.chords):
        first = bar * _BAR
        root = song.key + chord
        for step, following in zip(song.kicks, (*song.kicks[1:], _BAR - 2), strict=True):
            add(rhythm, at(first + step), kick, 0.5)
            add(rhythm, at(first + step), _note(root % 12, (following - step) * _STEP, 1.8, 0.6), 0.24)
        add(rhythm, at(first + _BAR - 2), _note(root % 12 + 10, 2 * _STEP, 1.8, 0.3), 0.17)
        fill = ((13, 0.2), (14, 0.35)) if bar == 3 else ()
        for step, gain in ((4, 0.55), (12, 0.55), (15, 0.12), *fill):
            add(rhythm, at(first + step), snare, gain)
        for step in (*range(0, _BAR, 2), 7):
            add(rhythm, at(first + step), hat, 0.13 if step % 4 else 0.2, 0.5)
        for string, interval in enumerate((0, 3, 7, 10)):
            for step, steps in ((0, 6), (6, 10)):
                note = _note(root + 24 + interval, steps * _STEP, 0.9, 0.9)
                add(keys, at(first + step) + string * 0.008, note, 0.05, (-0.8, 0.6, -0.6, 0.8)[string])
    for step, pitch in song.tune:
        note = _note(song.key + 24 + pitch, 0.5, 1.5, 0.18)
        for late in (0, 2 * _BAR):
            add(keys, at(step + late), note, 0.13, -0.35)
            add(keys, at(step + late + 3), note, 0.04, 0.9)
    return rhythm, keys
