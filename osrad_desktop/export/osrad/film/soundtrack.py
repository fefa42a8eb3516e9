"""A film's sound: the beat, with the game's own noises over it."""

from array import array
from functools import lru_cache

import numpy as np

from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.art.osrad.show.timing import BEAT
from osrad_desktop.art.sound import RATE, loudness, samples_of, takes_of
from osrad_desktop.export.osrad.film.beat import SONGS, Wave, add, crash, loop
from osrad_desktop.export.osrad.film.cards import LegendCard
from osrad_desktop.export.osrad.film.footage import Footage

__all__ = ["RATE", "soundtrack"]

_MUSIC = 0.75
_GAINS = {"crowd": 0.45, "grind": 0.55, "groan": 0.6, "roar": 0.55, "tick": 0.5}
_DRIVE = 1.7
_SLOWED = 0.55
# The keys rest under it, since it is in a key of its own.
_STING = 3 * BEAT
# Seconds, and the murmur's level at each.
_SWELL = ((0, 0.5, 1.5, 3), (0, 1, 1, 0))
# AAC overshoots a little, and must have room to.
_PEAK = 0.8


def soundtrack(film: Footage) -> "array[int]":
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
        elif isinstance(shot, LegendCard):
            _hush(keys, start, start + _STING, 0.02)
            for sting in _takes("sting", 1)[:1]:
                add(noises, start, sting, 0.6)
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
    for count, (seconds, name, force) in enumerate(shot.sounds, number):
        if not (takes := _takes(name, round(force, 1))):
            continue
        sound = takes[count % len(takes)]
        if name == "crowd":
            sound = _swell(sound, start + seconds)
        elif timing.slow and timing.pop <= seconds < timing.impact and name != "tick":
            sound = np.interp(np.arange(0, len(sound), _SLOWED), np.arange(len(sound)), sound).astype(np.float32)
        add(track, start + seconds, sound, _GAINS.get(name, 0.8) * loudness(force))


def _swell(murmur: Wave, seconds: float) -> Wave:
    """Cut from the loop by the film's own clock, so that swells which overlap are one crowd."""
    samples = np.arange(round(_SWELL[0][-1] * RATE))
    stretch = murmur.take(samples + round(seconds * RATE), mode="wrap")
    return np.asarray(stretch * np.interp(samples / RATE, *_SWELL), np.float32)


def _hush(track: Wave, start: float, end: float, fade: float) -> None:
    part = track[round(start * RATE) : round(end * RATE)]
    part *= np.maximum(0, 1 - np.arange(len(part)) / (fade * RATE))


@lru_cache(maxsize=24)
def _takes(name: str, force: float) -> list[Wave]:
    decoded = filter(None, map(samples_of, takes_of(name, force)))
    return [np.asarray(samples, np.float32) / np.float32(32_768) for samples in decoded]
