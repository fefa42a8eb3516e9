"""A film's sound: the beat, with the game's own noises over it."""

from array import array
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from osrad_desktop.art.osrad.show.shot import TrickShot
from osrad_desktop.art.osrad.show.timing import BEAT
from osrad_desktop.art.sound import RATE, loudness, samples_of, takes_of
from osrad_desktop.export.osrad.film.beat import SONGS, Wave, add, crash, loop
from osrad_desktop.export.osrad.film.cards import LegendCard
from osrad_desktop.export.osrad.film.footage import Footage
from osrad_desktop.export.osrad.film.throw_shot import ThrowShot

__all__ = ["RATE", "soundtrack", "stereo_mix"]

_MUSIC = 0.75
_GAINS = {"crowd": 0.45, "grind": 0.55, "groan": 0.6, "roar": 0.55, "tick": 0.5}
_DRIVE = 1.7
_SLOWED = 0.55
# The keys rest under it, since it is in a key of its own.
_STING = 3 * BEAT
# Seconds, and the murmur's level at each.
_SWELL = ((0, 0.5, 1.5, 3), (0, 1, 1, 0))
_PEAK = 0.8
# These are all round the listener. The board crosses from left to right, by this much each way.
_VOICES = ("roar", "groan", "cheer")
_TRAVEL = 0.45
_STRETCH = 4 * RATE


class _Sound(NamedTuple):
    seconds: float
    wave: Wave
    gain: float
    pan: float = 0


def soundtrack(film: Footage) -> "array[int]":
    """For the window's mixer: 16-bit mono samples at `RATE`, as long as the film."""
    track = array("h", [0]) * round(film.seconds * RATE)
    samples = np.frombuffer(track, np.int16)
    for first, stretch in _stretches(film, music=True):
        samples[first : first + stretch.shape[1]] = np.tanh(stretch.mean(axis=0) * _DRIVE) * (_PEAK * 32_767)
    return track


def stereo_mix(film: Footage, *, music: bool = True) -> Wave:
    """A row for each ear at `RATE`, as long as the film."""
    mix = _silence(round(film.seconds * RATE))
    for first, stretch in _stretches(film, music=music):
        mix[:, first : first + stretch.shape[1]] = stretch
    return mix


def _stretches(film: Footage, *, music: bool) -> Iterator[tuple[int, Wave]]:
    """The mix in pieces, each with the number of its first sample. The whole of it is some 45 MB."""
    length = round(film.seconds * RATE)
    cuts = deque(enumerate(film.cuts))
    sounds = list(_accents(film)) if music else []
    for first in range(0, length, _STRETCH):
        samples = np.arange(first, min(length, first + _STRETCH))
        now = first / RATE
        stretch = _music(film, first, len(samples)) if music else _silence(len(samples))
        while cuts and cuts[0][1][0] * RATE < first + _STRETCH:
            number, (start, shot) = cuts.popleft()
            if isinstance(shot, TrickShot):
                sounds += _run(start, shot, number)
            elif isinstance(shot, ThrowShot):
                sounds += _throw(start, shot)
        sounds = [sound for sound in sounds if sound.seconds + sound.wave.shape[-1] / RATE > now]
        for seconds, wave, gain, pan in sounds:
            add(stretch, seconds - now, wave, gain, pan)
        if first + _STRETCH > length - RATE:
            stretch *= np.minimum(1, (length - 1 - samples) / (RATE - 1))
        yield first, stretch
    # Between films they would hold some 25 MB for nothing.
    for kept in (loop, crash, _takes):
        kept.cache_clear()


def _silence(samples: int) -> Wave:
    return np.zeros((2, samples), np.float32)


def _music(film: Footage, first: int, count: int) -> Wave:
    rhythm = _silence(count)
    keys = _silence(count)
    now = first / RATE
    ends = [*(chapter.start for chapter in film.chapters[1:]), film.seconds]
    for number, (chapter, end) in enumerate(zip(film.chapters, ends, strict=True)):
        begins = round(chapter.start * RATE)
        samples = np.arange(max(first, begins), min(first + count, round(end * RATE)))
        if not samples.size:
            continue
        song = SONGS[(number if chapter.seat is None else chapter.seat + 1) % len(SONGS)]
        for track, bars in zip((rhythm, keys), loop(song), strict=True):
            add(track, samples[0] / RATE - now, bars.take(samples - begins, axis=1, mode="wrap"), _MUSIC)
            _hush(track, end - 0.02 - now, end + 0.002 - now, 0.01)
    for start, shot in film.cuts:
        if isinstance(shot, TrickShot) and shot.timing.slow:
            _hush(rhythm, start + shot.timing.pop - now, start + shot.timing.impact - now, 0.02)
        elif isinstance(shot, LegendCard):
            _hush(keys, start - now, start + _STING - now, 0.02)
    return rhythm + keys


def _accents(film: Footage) -> Iterator[_Sound]:
    for chapter in film.chapters:
        yield _Sound(chapter.start, crash(), 0.2)
    for start, shot in film.cuts:
        if isinstance(shot, TrickShot) and shot.timing.slow:
            yield _Sound(start + shot.timing.impact, crash(), 0.25)
        elif isinstance(shot, LegendCard):
            yield from (_Sound(start, sting, 0.6) for sting in _takes("sting", 1)[:1])


def _run(start: float, shot: TrickShot, number: int) -> Iterator[_Sound]:
    timing = shot.timing
    for count, (seconds, name, force) in enumerate(shot.sounds, number):
        if not (takes := _takes(name, round(force, 1))):
            continue
        sound = takes[count % len(takes)]
        pan = 0.0
        if name == "crowd":
            sound = np.stack([_swell(sound, start + seconds + apart) for apart in (0, len(sound) / RATE / 2)])
        elif name in _VOICES:
            other = takes[(count + 1) % len(takes)]
            sound = np.stack([take[: min(len(sound), len(other))] for take in (sound, other)])
        else:
            pan = _TRAVEL * (2 * min(1, seconds / shot.seconds) - 1)
            if timing.slow and timing.pop <= seconds < timing.impact and name != "tick":
                sound = np.interp(np.arange(0, len(sound), _SLOWED), np.arange(len(sound)), sound).astype(np.float32)
        yield _Sound(start + seconds, sound, _GAINS.get(name, 0.8) * loudness(force), pan)


def _throw(start: float, shot: ThrowShot) -> Iterator[_Sound]:
    for count, (seconds, name, force) in enumerate(shot.sounds):
        if takes := _takes(name, round(force, 1)):
            yield _Sound(start + seconds, takes[count % len(takes)], _GAINS.get(name, 0.8) * loudness(force))


def _swell(murmur: Wave, seconds: float) -> Wave:
    """Cut from the loop by the film's own clock, so that swells which overlap are one crowd."""
    samples = np.arange(round(_SWELL[0][-1] * RATE))
    stretch = murmur.take(samples + round(seconds * RATE), mode="wrap")
    return np.asarray(stretch * np.interp(samples / RATE, *_SWELL), np.float32)


def _hush(track: Wave, start: float, end: float, fade: float) -> None:
    first = round(start * RATE)
    part = track[:, max(0, first) : max(0, round(end * RATE))]
    part *= np.maximum(0, 1 - (np.arange(part.shape[1]) - min(0, first)) / (fade * RATE))


@lru_cache(maxsize=24)
def _takes(name: str, force: float) -> list[Wave]:
    decoded = filter(None, map(samples_of, takes_of(name, force)))
    return [np.asarray(samples, np.float32) / np.float32(32_768) for samples in decoded]
