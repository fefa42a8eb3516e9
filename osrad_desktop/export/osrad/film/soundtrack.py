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


def soundtrack(film: Footage) -> "array[int]":
    """For the window's mixer: 16-bit mono samples at `RATE`, as long as the film."""
    mono = stereo_mix(film).mean(axis=0)
    mono *= _DRIVE
    np.tanh(mono, out=mono)
    mono *= _PEAK * 32_767
    return array("h", mono.astype(np.int16).tobytes())


def stereo_mix(film: Footage, *, music: bool = True) -> Wave:
    """A row for each ear at `RATE`, as long as the film."""
    mix = _music(film) if music else _silence(film)
    for number, (start, shot) in enumerate(film.cuts):
        if isinstance(shot, TrickShot):
            _add_run(mix, start, shot, number)
        elif isinstance(shot, ThrowShot):
            _add_throw(mix, start, shot)
    mix[:, -RATE:] *= np.linspace(1, 0, RATE)
    return mix


def _silence(film: Footage) -> Wave:
    return np.zeros((2, round(film.seconds * RATE)), np.float32)


def _music(film: Footage) -> Wave:
    rhythm = _silence(film)
    keys = _silence(film)
    accents = []
    ends = [*(chapter.start for chapter in film.chapters[1:]), film.seconds]
    for number, (chapter, end) in enumerate(zip(film.chapters, ends, strict=True)):
        song = SONGS[(number if chapter.seat is None else chapter.seat + 1) % len(SONGS)]
        samples = np.arange(round((end - chapter.start) * RATE))
        for track, bars in zip((rhythm, keys), loop(song), strict=True):
            add(track, chapter.start, bars.take(samples, axis=1, mode="wrap"), _MUSIC)
            _hush(track, end - 0.02, end + 0.002, 0.01)
        accents.append((chapter.start, crash(), 0.2))
    for start, shot in film.cuts:
        if isinstance(shot, TrickShot) and shot.timing.slow:
            _hush(rhythm, start + shot.timing.pop, start + shot.timing.impact, 0.02)
            accents.append((start + shot.timing.impact, crash(), 0.25))
        elif isinstance(shot, LegendCard):
            _hush(keys, start, start + _STING, 0.02)
            accents += [(start, sting, 0.6) for sting in _takes("sting", 1)[:1]]
    # In place, since each copy is 32 MB.
    rhythm += keys
    for accent in accents:
        add(rhythm, *accent)
    return rhythm


def _add_run(track: Wave, start: float, shot: TrickShot, number: int) -> None:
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
        add(track, start + seconds, sound, _GAINS.get(name, 0.8) * loudness(force), pan)


def _add_throw(track: Wave, start: float, shot: ThrowShot) -> None:
    for count, (seconds, name, force) in enumerate(shot.sounds):
        if takes := _takes(name, round(force, 1)):
            add(track, start + seconds, takes[count % len(takes)], _GAINS.get(name, 0.8) * loudness(force))


def _swell(murmur: Wave, seconds: float) -> Wave:
    """Cut from the loop by the film's own clock, so that swells which overlap are one crowd."""
    samples = np.arange(round(_SWELL[0][-1] * RATE))
    stretch = murmur.take(samples + round(seconds * RATE), mode="wrap")
    return np.asarray(stretch * np.interp(samples / RATE, *_SWELL), np.float32)


def _hush(track: Wave, start: float, end: float, fade: float) -> None:
    part = track[:, round(start * RATE) : round(end * RATE)]
    part *= np.maximum(0, 1 - np.arange(part.shape[1]) / (fade * RATE))


@lru_cache(maxsize=24)
def _takes(name: str, force: float) -> list[Wave]:
    decoded = filter(None, map(samples_of, takes_of(name, force)))
    return [np.asarray(samples, np.float32) / np.float32(32_768) for samples in decoded]
