"""Synthesises resources/sounds. Run it as `python packaging/make_sounds.py [FOLDER]`; it always gives the same files.

A file is named `<sound>-<force>-<take>.wav`, where force 0 is the gentlest.
"""

import struct
import sys
import wave
from collections.abc import Callable
from math import exp, pi, sin
from pathlib import Path
from random import Random

from acoustics import (
    RATE,
    Curve,
    Wave,
    band,
    driven,
    in_a_street,
    levelled,
    mixed,
    muffled,
    noise,
    shaped,
    struck,
    swell,
    times,
    voice,
)

DIE = ((2350, 0.005, 0.7), (3500, 0.006, 1), (5100, 0.005, 1), (6900, 0.004, 0.9), (9400, 0.0025, 0.8))
TRAY = (
    (240, 0.02, 0.6),
    (455, 0.017, 1),
    (790, 0.012, 0.9),
    (1260, 0.009, 0.8),
    (2050, 0.006, 0.7),
    (3300, 0.004, 0.6),
)
FELT = ((135, 0.02, 0.8), (230, 0.016, 1), (390, 0.011, 0.9), (680, 0.007, 0.7), (1250, 0.004, 0.5))
SLOT = ((520, 0.012, 0.6), (1180, 0.011, 1), (1900, 0.008, 0.8), (3100, 0.005, 0.7), (4700, 0.003, 0.5))
# A deck bends like a free bar, whose modes go as 1, 2.76, 5.4, 8.9 and 13.3.
DECK = ((150, 0.03, 0.6), (414, 0.026, 1), (810, 0.02, 1), (1340, 0.014, 0.9), (2000, 0.01, 0.8), (3200, 0.006, 0.7))
TRUCK = ((1130, 0.035, 0.7), (1870, 0.03, 1), (2960, 0.025, 0.8), (4420, 0.018, 0.6), (6100, 0.012, 0.4))
WHEEL = ((95, 0.04, 1), (180, 0.028, 0.9), (330, 0.016, 0.7), (620, 0.009, 0.5))
BODY = ((62, 0.07, 1), (104, 0.055, 0.9), (170, 0.04, 0.8), (290, 0.025, 0.7), (480, 0.014, 0.5))
# The first three formants of a shout, as it starts and as it ends: "yeah", "whoa", "hey" and "woo".
SHOUTS = (
    ((330, 2150, 2900), (780, 1450, 2550)),
    ((380, 750, 2400), (640, 1020, 2500)),
    ((640, 1750, 2550), (460, 2100, 2800)),
    ((320, 680, 2300), (420, 900, 2400)),
)


def rattle(chance: Random, force: float) -> Wave:
    """One shake: the dice pile up against the fingers, and then against the palm."""
    hits = [
        (max(0, chance.gauss(middle, 0.02)), gain * chance.uniform(0.3, 1), clack(chance, force * chance.random()))
        for middle, gain in ((0.03, 1), (0.14, 0.7))
        for _ in range(4 + round(4 * force))
    ]
    dice = mixed(hits)
    return mixed([(0, 1, muffled(dice, 2500 + 4000 * force)), (0, 2.5, band(dice, 1100, 500))])


def clack(chance: Random, force: float) -> Wave:
    contact = 1 / (2200 + 8000 * force)
    return mixed([(0, 1, struck(chance, DIE, contact, 0.6)), (0.0007, 0.7, struck(chance, DIE, contact, 0.6))])


def knock(chance: Random, force: float) -> Wave:
    wall = struck(chance, TRAY, 1 / (900 + 3000 * force))
    return mixed([(0, 1, wall), (0, 0.1 + 0.35 * force, clack(chance, force / 2))])


def thud(chance: Random, force: float) -> Wave:
    """A corner lands, and then the face."""
    contact = 1 / (380 + 1200 * force)
    corner, face = struck(chance, FELT, contact, 0.5), struck(chance, FELT, contact * 1.4, 0.5)
    return mixed(
        [(0, 1, corner), (chance.uniform(0.016, 0.028), 0.35, face), (0, 0.02 + 0.08 * force, clack(chance, 0))]
    )


def snap(chance: Random, force: float) -> Wave:
    seated = struck(chance, SLOT, 1 / (1500 + 4500 * force))
    return mixed([(0, 0.35, clack(chance, force)), (0.013, 1, seated), (0.013, 0.35, struck(chance, FELT, 0.001))])


def pop(chance: Random, _force: float) -> Wave:
    """The tail cracks on the stone, and a shoe drags up the grip."""
    drag = levelled(shaped(band(noise(chance, 0.13), lambda t: 1800 + 16_000 * t, 2200), swell(0.04, 0.08, 0.13)))
    crack = [(0, 1, struck(chance, DECK, 0.00018, 0.9)), (0.002, 0.18, struck(chance, TRUCK, 0.0003))]
    return in_a_street(chance, driven(mixed([*crack, (0.035, 0.09, drag)]), 1.8), 0.1)


def grind(chance: Random, _force: float) -> Wave:
    """A truck sticks and slips along an edge, slowing as it goes."""
    seconds = 0.7
    slips = [chance.gauss(0, 1) if chance.random() < (1500 - 1100 * t) / RATE else 0 for t in times(seconds)]
    ring = mixed((0, gain, band(slips, _glide(pitch, pitch * 0.93, seconds), 45)) for pitch, _, gain in TRUCK)
    layers = ((0.8, ring), (0.8, band(slips, 2400, 3200)), (0.6, band(slips, 260, 260)))
    scrape = shaped(mixed((0, gain, levelled(layer)) for gain, layer in layers), swell(0.015, 0.2, seconds))
    lock = [(0, 0.8, struck(chance, TRUCK, 0.0002)), (0, 0.6, struck(chance, DECK, 0.0006))]
    return in_a_street(chance, driven(mixed([*lock, (0.01, 0.8, scrape)]), 1.4), 0.08)


def stomp(chance: Random, _force: float) -> Wave:
    """Back wheels, front wheels, and the roll away over two cracks."""
    roll = levelled(shaped(band(noise(chance, 0.6), 330, 420), swell(0.03, 0.5, 0.6)))
    parts = [(0.03, 0.17, roll), (0.03, 0.14, struck(chance, TRUCK, 0.0003))]
    for start, gain in ((0, 0.8), (0.024, 1), (0.27, 0.1), (0.36, 0.06)):
        parts += [(start, gain, struck(chance, WHEEL, 0.001)), (start, gain * 0.8, struck(chance, DECK, 0.0004, 0.7))]
    return in_a_street(chance, driven(mixed(parts), 1.8), 0.09)


def slam(chance: Random, _force: float) -> Wave:
    """A hip and a shoulder hit the ground, the wind goes out of them, and they slide."""
    slide = levelled(shaped(band(noise(chance, 0.4), _glide(1700, 700, 0.4), 1500), swell(0.05, 0.32, 0.4)))
    oof = _shout(chance, 0.22, _glide(175, 95, 0.22), ((560, 1050, 2400), (380, 800, 2300)), 1)
    blows = [(start, gain, struck(chance, BODY, 0.0007, 0.9)) for start, gain in ((0, 1), (0.075, 0.6), (0.23, 0.25))]
    slap = struck(chance, DECK, 0.0003, 1.5)
    return in_a_street(chance, driven(mixed([*blows, (0, 0.45, slap), (0.05, 0.3, oof), (0.1, 0.13, slide)]), 2), 0.08)


def clatter(chance: Random, _force: float) -> Wave:
    """Nose and tail bounce in turn, each time lower and sooner."""
    parts, start, flight, gain = [], 0.0, 0.2, 1.0
    while flight > 0.022:
        contact = 0.0003 / gain**0.6
        parts += [
            (start, gain, struck(chance, DECK, contact, 0.6)),
            (start + flight * chance.uniform(0.2, 0.45), gain * 0.55, struck(chance, DECK, contact * 1.3, 0.6)),
            (start + 0.004, gain * chance.uniform(0.08, 0.35), struck(chance, TRUCK, contact)),
        ]
        start, flight, gain = start + flight, flight * chance.uniform(0.66, 0.84), gain * 0.74
    return in_a_street(chance, mixed(parts), 0.1)


def cheer(chance: Random, _force: float) -> Wave:
    """A dozen throats of all sizes, with hands clapping and boards slapped on the ground."""
    parts = []
    for number in range(12):
        seconds, note = chance.uniform(0.7, 1.25), chance.uniform(165, 430)
        shout = _shout(chance, seconds, _whoop(note, seconds), SHOUTS[number % 4], 0.86 + note / 1300)
        parts.append((chance.uniform(0, 0.22) if number else 0, chance.uniform(0.5, 1), shout))
    for _ in range(30):
        start = chance.uniform(0.2, 1.4)
        hands = band(shaped(noise(chance, 0.05), lambda time: exp(-time / 0.006)), chance.uniform(900, 2200), 900)
        parts.append(
            (start, 1.5 - 0.9 * start, levelled(hands) if chance.random() < 0.8 else struck(chance, DECK, 5e-4))
        )
    return in_a_street(chance, mixed(parts), 0.25)


def whistle(chance: Random, _force: float) -> Wave:
    """A short blast and a long one. The pea goes round the chamber, and chokes the note each time it passes."""
    blasts = []
    for start, seconds in ((0, 0.15), (0.22, 0.6)):
        breath, phase, pea, tone = swell(0.02, 0.05, seconds), 0.0, 0.0, []
        for time in times(seconds):
            pea += 2 * pi * (30 + 12 * breath(time) + chance.gauss(0, 60)) / RATE
            phase += 2 * pi * (2380 + 330 * breath(time) + 95 * sin(pea)) / RATE
            tone.append((sin(phase) + 0.12 * sin(2 * phase) + 0.04 * sin(3 * phase)) * (0.7 + 0.3 * sin(pea + 1)))
        air = levelled(band(noise(chance, seconds), 2800, 1400))
        blasts.append((start, 1, shaped(mixed([(0, 1, tone), (0, 0.16, air)]), breath)))
    return in_a_street(chance, mixed(blasts), 0.12)


def _glide(start: float, end: float, seconds: float) -> Curve:
    return lambda time: start + (end - start) * min(1, time / seconds)


def _whoop(note: float, seconds: float) -> Curve:
    return lambda time: note * (1.1 - 0.35 * exp(-time / 0.08) - 0.3 * (time / seconds) ** 2.5)


def _shout(chance: Random, seconds: float, pitch: Curve, vowels: tuple[tuple[int, ...], ...], size: float) -> Wave:
    formants = [
        (_glide(start * size, end * size, 0.2), width, strength)
        for start, end, width, strength in zip(*vowels, (130, 170, 260), (1, -2.2, 2), strict=True)
    ]
    return shaped(voice(chance, seconds, pitch, formants), swell(seconds * 0.1, seconds * 0.55, seconds))


# Each sound's forces, its takes at each force, and its peak, which balances it against the others.
SOUNDS: dict[Callable[[Random, float], Wave], tuple[int, int, float]] = {
    rattle: (3, 2, 0.6),
    clack: (3, 3, 0.7),
    knock: (3, 2, 0.7),
    thud: (3, 2, 0.7),
    snap: (3, 2, 0.65),
    pop: (1, 2, 0.8),
    grind: (1, 2, 0.55),
    stomp: (1, 2, 0.8),
    slam: (1, 2, 0.85),
    clatter: (1, 2, 0.65),
    cheer: (1, 2, 0.6),
    whistle: (1, 2, 0.35),
}


def finished(sound: Wave, peak: float) -> bytes:
    """Without any offset or long silent tail, and starting and ending at rest."""
    sound = levelled([sample - rumble for sample, rumble in zip(sound, muffled(sound, 30), strict=True)])
    sound = sound[: max(at for at, sample in enumerate(sound) if abs(sample) > 0.002) + RATE // 100]
    sound = levelled(shaped(sound, swell(0.0002, 0.01, len(sound) / RATE)))
    return struct.pack(f"<{len(sound)}h", *(round(sample * peak * 32767) for sample in sound))


def make(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for sound, (forces, takes, peak) in SOUNDS.items():
        for force in range(forces):
            for take in range(takes):
                name = f"{sound.__name__}-{force}-{take}"
                with wave.open(str(folder / f"{name}.wav"), "wb") as file:
                    file.setparams((1, 2, RATE, 0, "NONE", ""))
                    file.writeframes(finished(sound(Random(name), force / max(1, forces - 1)), peak))


if __name__ == "__main__":
    make(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "resources" / "sounds")
