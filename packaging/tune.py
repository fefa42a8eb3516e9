"""The music that plays under a game: a lute and a harp over a slow, swung beat, in D Dorian."""

from collections.abc import Iterator
from functools import cache
from math import exp, pi, sin
from random import Random

from acoustics import Wave, band, levelled, looped, mixed, muffled, noise, plucked, shaped, swell, times

Part = tuple[float, float, Wave]
# Seconds. A bar is 16 steps, at 80 beats a minute.
STEP = 0.1875
BAR = 16 * STEP
SWING = 0.035

# Pitches are semitones above a low D. A chord is its bass note, and the four that the harp plays.
D_MINOR = (0, (12, 15, 19, 22))
G_MAJOR = (5, (17, 19, 21, 24))
F_MAJOR = (3, (15, 19, 22, 26))
C_MAJOR = (-2, (14, 17, 22, 24))
A_MINOR = (-5, (14, 17, 19, 22))
E_MINOR = (2, (14, 17, 21, 24))
VERSE = (D_MINOR, G_MAJOR, D_MINOR, A_MINOR, F_MAJOR, C_MAJOR, G_MAJOR, A_MINOR)
BRIDGE = (F_MAJOR, G_MAJOR, E_MINOR, A_MINOR, F_MAJOR, G_MAJOR, C_MAJOR, A_MINOR)
# Each bar's notes, by their steps.
VERSE_TUNE = (
    {0: 31, 3: 27, 6: 29, 8: 31, 14: 34},
    {0: 33, 6: 29},
    {2: 31, 4: 29, 6: 27, 10: 24, 14: 27},
    {0: 26},
    {0: 27, 3: 31, 6: 34, 8: 36, 14: 34},
    {0: 38, 6: 34, 10: 29},
    {0: 33, 3: 31, 6: 29, 12: 27},
    {0: 26, 6: 22, 8: 19},
)
BRIDGE_TUNE = (
    {4: 34, 6: 36, 8: 39},
    {0: 36, 10: 33},
    {4: 33, 6: 36, 8: 38},
    {0: 34, 10: 31},
    {4: 34, 6: 36, 8: 39, 14: 41},
    {0: 43, 6: 41, 10: 36},
    {0: 38, 6: 36, 8: 34},
    {0: 31},
)
# The lute sits the first verse out, so that the tune does not wear thin.
BARS = tuple(zip(VERSE * 2 + BRIDGE, ({},) * 8 + VERSE_TUNE + BRIDGE_TUNE, strict=True))


def hertz(pitch: int) -> float:
    return 73.416 * 2 ** (pitch / 12)


def music(chance: Random, _force: float) -> Wave:
    parts = [
        (number * BAR + step * STEP + SWING * (step % 2), gain * chance.uniform(0.85, 1), wave)
        for number, (chord, tune) in enumerate(BARS)
        for step, gain, wave in (*_beat(number), *_backing(*chord), *_lute(tune))
    ]
    return looped(mixed(parts), len(BARS) * BAR)


def _beat(bar: int) -> Iterator[Part]:
    kick, brush, shaker = _drums()
    for step in (0, 7, 10) if bar % 2 else (0, 10):
        yield step, 0.5, kick
    for step in (4, 12):
        yield step, 0.2, brush
    if bar % 4 == 3:
        yield 15, 0.08, brush
    for step in (*range(0, 16, 2), 11):
        yield step, 0.035 if step % 4 else 0.055, shaker


def _backing(bass: int, chord: tuple[int, ...]) -> Iterator[Part]:
    yield 0, 0.42, _string(bass, 1.8, 0.6)
    yield 10, 0.32, _string(bass, 0.75, 0.6)
    yield 14, 0.22, _string(bass + 7, 0.4, 0.6)
    for string, pitch in enumerate(chord):
        yield string * 0.08, 0.13, _string(pitch, 3, 0.5)
        yield (6, 8, 11, 14)[string], 0.1, _string(pitch, 3, 0.5)


def _lute(tune: dict[int, int]) -> Iterator[Part]:
    for step, pitch in tune.items():
        for echo, gain in ((0, 0.3), (3, 0.07), (6, 0.025)):
            yield step + echo, gain, _string(pitch, 1.8, 0.75)


@cache
def _string(pitch: int, seconds: float, brightness: float) -> Wave:
    return plucked(Random(pitch), hertz(pitch), seconds, brightness)


@cache
def _drums() -> tuple[Wave, Wave, Wave]:
    chance = Random("drums")
    kick = [sin(2 * pi * (52 * t + 1.8 * (1 - exp(-t / 0.025)))) * exp(-t / 0.08) for t in times(0.4)]
    brush = shaped(muffled(band(noise(chance, 0.3), 1700, 2200), 4000), lambda time: exp(-time / 0.05))
    shaker = shaped(band(noise(chance, 0.07), 5500, 2000), swell(0.012, 0.055, 0.07))
    return shaped(kick, swell(0.003, 0.1, 0.4)), levelled(brush), levelled(shaker)
