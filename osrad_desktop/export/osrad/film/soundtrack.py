"""A film's sound: the beat, with the game's own noises over it."""

import wave
from array import array
from functools import cache
from importlib.resources import files

import numpy as np

from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.art.osrad.tricks.run import run_sounds
from osrad_desktop.art.sound import RATE
from osrad_desktop.export.osrad.film.beat import SONGS, Wave, add, crash, hiss, loop
from osrad_desktop.export.osrad.film.film import Film

__all__ = ["RATE", "soundtrack"]

_MUSIC = 0.75
_GAINS = {"cheer": 0.3, "grind": 0.55}
_DRIVE = 1.7
_SLOWED = 0.55
# AAC overshoots a little, and must have room to.
_PEAK = 0.8


def soundtrack(film: Film) -> "array[int]":
    """16-bit mono samples at `RATE`, as long as the film."""
    rhythm, keys, noises = np.zeros((3, round(film.seconds * RATE)), np.float32)
    ends = [*(chapter.start for chapter in film.chapters[1:]), film.seconds]
    for number, (chapter, end) in enumerate(zip(film.chapters, ends, strict=True)):
        song = SONGS[(number if chapter.seat is None else chapter.seat + 1) % len(SONGS)]
        for track, bars in zip((rhythm, keys), loop(song), strict=True):
            add(track, chapter.start, np.resize(bars, round((end - chapter.start) * RATE)))
            _hush(track, end - 0.02, end + 0.002, 0.01)
        add(noises, chapter.start, crash(), 0.2)
    for number, (start, shot) in enumerate(film.cuts):
        if isinstance(shot, TrickShot):
            _add_run(noises, start, shot, number)
            if shot.timing.slow:
                _hush(rhythm, start + shot.timing.pop, start + shot.timing.impact, 0.02)
                add(noises, start + shot.timing.impact, crash(), 0.25)
    # In place, since each copy is 16 MB.
    mix = np.add(rhythm, keys, out=rhythm)
    mix *= _MUSIC
    mix += noises
    mix *= _DRIVE
    np.tanh(mix, out=mix)
    mix *= _PEAK * 32_767
    mix[-RATE:] *= np.linspace(1, 0, RATE)
    return array("h", mix.astype(np.int16).tobytes())


def _add_run(track: Wave, start: float, shot: TrickShot, number: int) -> None:
    timing = shot.timing
    rolling = _wheels()[: round(timing.pop * RATE)]
    add(track, start, rolling * np.linspace(0.2, 1, len(rolling), dtype=np.float32), 0.22)
    for moment, name in run_sounds(shot.run):
        seconds = timing.time(moment)
        sound = _sound(name, number % 2)
        if timing.slow and seconds < timing.impact:
            sound = np.interp(np.arange(0, len(sound), _SLOWED), np.arange(len(sound)), sound).astype(np.float32)
        add(track, start + seconds, sound, _GAINS.get(name, 0.8))


def _hush(track: Wave, start: float, end: float, fade: float) -> None:
    part = track[round(start * RATE) : round(end * RATE)]
    part *= np.maximum(0, 1 - np.arange(len(part)) / (fade * RATE))


@cache
def _wheels() -> Wave:
    """Urethane over cobbles."""
    rumble = hiss(2, 90, 900)
    return np.asarray(rumble * (0.7 + 0.3 * np.sin(np.arange(len(rumble)) * 2 * np.pi * 13 / RATE)), np.float32)


@cache
def _sound(name: str, take: int) -> Wave:
    path = files("osrad_desktop.resources") / "sounds" / f"{name}-0-{take}.wav"
    if not path.is_file():
        return np.zeros(1, np.float32)
    with path.open("rb") as file, wave.open(file, "rb") as sound:
        return np.asarray(np.frombuffer(sound.readframes(sound.getnframes()), np.int16) / 32_768, np.float32)
