"""Synthesises resources/sounds. Run it as `python packaging/make_sounds.py [FOLDER]`; it always gives the same files.

A file is named `<sound>-<force>-<take>`, where force 0 is the gentlest. Long ones are MP3s, and the rest are WAVs.
"""

import struct
import sys
import wave
from collections.abc import Callable
from math import exp, pi, sin
from pathlib import Path
from random import Random

import av
from acoustics import (
    RATE,
    Curve,
    Wave,
    band,
    driven,
    in_a_street,
    levelled,
    looped,
    mixed,
    muffled,
    noise,
    shaped,
    struck,
    swell,
    times,
    voice,
)
from tune import hertz, music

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
# "Aww", closing into "ooh".
SIGH = ((680, 1080, 2500), (430, 800, 2400))
# A bell's hum, prime, minor third, fifth and nominal, as multiples of its note.
BELL = ((0.5, 0.35, 0.6), (1, 0.3, 1), (1.2, 0.25, 0.7), (1.5, 0.15, 0.3), (2, 0.2, 0.9), (3, 0.1, 0.4))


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
    corner = struck(chance, FELT, contact, 0.5)
    face = struck(chance, FELT, contact * 1.4, 0.5)
    return mixed(
        [(0, 1, corner), (chance.uniform(0.016, 0.028), 0.35, face), (0, 0.02 + 0.08 * force, clack(chance, 0))]
    )


def snap(chance: Random, force: float) -> Wave:
    seated = struck(chance, SLOT, 1 / (1500 + 4500 * force))
    return mixed([(0, 0.35, clack(chance, force)), (0.013, 1, seated), (0.013, 0.35, struck(chance, FELT, 0.001))])


def wheels(chance: Random, _force: float) -> Wave:
    """Urethane drones over flagstones. At each joint the front wheels click, and then the back."""
    seconds = 1.15
    turning = chance.uniform(11, 14)
    layers = ((1, 170, 140), (0.7, 420, 380), (0.16, 1900, 1800))
    drone = mixed((0, gain, levelled(band(noise(chance, seconds), pitch, width))) for gain, pitch, width in layers)
    parts = [(0.0, 0.5, shaped(drone, lambda time: 0.85 + 0.15 * sin(2 * pi * turning * time)))]
    for joint in (0.2, 0.52, 0.82):
        front = joint + chance.uniform(-0.04, 0.04)
        for start in (front, front + 0.085):
            parts += [(start, 0.4, struck(chance, WHEEL, 0.001)), (start, 0.6, struck(chance, DECK, 0.0003, 0.9))]
    return shaped(mixed(parts), swell(0.12, 0.3, seconds))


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
    parts = []
    start = 0.0
    flight = 0.2
    gain = 1.0
    while flight > 0.022:
        contact = 0.0003 / gain**0.6
        parts += [
            (start, gain, struck(chance, DECK, contact, 0.6)),
            (start + flight * chance.uniform(0.2, 0.45), gain * 0.55, struck(chance, DECK, contact * 1.3, 0.6)),
            (start + 0.004, gain * chance.uniform(0.08, 0.35), struck(chance, TRUCK, contact)),
        ]
        start = start + flight
        flight = flight * chance.uniform(0.66, 0.84)
        gain = gain * 0.74
    return in_a_street(chance, mixed(parts), 0.1)


def cheer(chance: Random, _force: float) -> Wave:
    """A dozen throats of all sizes, with hands clapping and boards slapped on the ground."""
    parts = []
    for number in range(12):
        seconds = chance.uniform(0.7, 1.25)
        note = chance.uniform(165, 430)
        shout = _shout(chance, seconds, _whoop(note, seconds), SHOUTS[number % 4], 0.86 + note / 1300)
        parts.append((chance.uniform(0, 0.22) if number else 0, chance.uniform(0.5, 1), shout))
    for _ in range(30):
        start = chance.uniform(0.2, 1.4)
        parts.append((start, 1.5 - 0.9 * start, _clap(chance)))
    return in_a_street(chance, mixed(parts), 0.25)


def roar(chance: Random, force: float) -> Wave:
    """The whole street goes up. A bigger roar has more throats, holds longer, and is clapped for longer."""
    seconds = 1.3 + 1.4 * force
    throats = round(14 + 18 * force)
    parts = []
    for number in range(throats):
        held = seconds * chance.uniform(0.55, 0.95)
        note = chance.uniform(150, 380 + 160 * force)
        shout = _shout(chance, held, _whoop(note, held), SHOUTS[number % 4], 0.86 + note / 1300)
        parts.append((chance.uniform(0, 0.16), chance.uniform(0.5, 1), shout))
    far = shaped(_hubbub(chance, seconds), swell(0.12, seconds * 0.7, seconds))
    parts.append((0, throats**0.5 * (0.3 + 0.4 * force), far))
    for _ in range(round(30 + 90 * force)):
        through = chance.uniform(0.15, 1)
        parts.append((through * seconds, 1.9 - 1.6 * through, _clap(chance)))
    return driven(in_a_street(chance, mixed(parts), 0.25), 1.2 + force)


def groan(chance: Random, _force: float) -> Wave:
    """Everyone who saw it winces, and their voices sink together."""
    parts = [(0.0, 0.7, shaped(levelled(muffled(_hubbub(chance, 1.2), 700)), swell(0.15, 0.9, 1.2)))]
    for _ in range(16):
        seconds = chance.uniform(0.85, 1.3)
        note = chance.uniform(140, 340)
        sigh = _shout(chance, seconds, _glide(note, note * 0.62, seconds), SIGH, 0.86 + note / 1300, seconds * 0.7)
        parts.append((chance.uniform(0, 0.14), chance.uniform(0.5, 1), sigh))
    return in_a_street(chance, mixed(parts), 0.25)


def crowd(chance: Random, _force: float) -> Wave:
    """A street full of talk, in which no word can be made out."""
    seconds = 7
    overlap = 0.5
    far = shaped(_hubbub(chance, seconds + overlap), lambda t: min(1, t / overlap, (seconds + overlap - t) / overlap))
    parts = [(0.0, 1.1, far)]
    for _ in range(360):
        held = chance.uniform(0.14, 0.42)
        note = chance.uniform(105, 290)
        pitch = _glide(note, note * chance.uniform(0.82, 1.2), held)
        vowels = (chance.choice(chance.choice(SHOUTS)), chance.choice(chance.choice(SHOUTS)))
        syllable = _shout(chance, held, pitch, vowels, 0.86 + note / 1300)
        parts.append((chance.uniform(0, seconds), chance.uniform(0.2, 0.6), syllable))
    return looped(in_a_street(chance, muffled(mixed(parts), 2200), 0.35), seconds)


def whistle(chance: Random, _force: float) -> Wave:
    """A short blast and a long one. The pea goes round the chamber, and chokes the note each time it passes."""
    blasts = []
    for start, seconds in ((0, 0.15), (0.22, 0.6)):
        breath = swell(0.02, 0.05, seconds)
        phase = 0.0
        pea = 0.0
        tone = []
        for time in times(seconds):
            pea += 2 * pi * (30 + 12 * breath(time) + chance.gauss(0, 60)) / RATE
            phase += 2 * pi * (2380 + 330 * breath(time) + 95 * sin(pea)) / RATE
            tone.append((sin(phase) + 0.12 * sin(2 * phase) + 0.04 * sin(3 * phase)) * (0.7 + 0.3 * sin(pea + 1)))
        air = levelled(band(noise(chance, seconds), 2800, 1400))
        blasts.append((start, 1, shaped(mixed([(0, 1, tone), (0, 0.16, air)]), breath)))
    return in_a_street(chance, mixed(blasts), 0.12)


def tick(chance: Random, force: float) -> Wave:
    """A small chime, which climbs the music's scale with its force."""
    note = hertz((43, 46, 48, 51, 53)[round(4 * force)])
    chime = [(sin(2 * pi * note * t) + 0.3 * sin(6 * pi * note * t)) * exp(-t / 0.014) for t in times(0.1)]
    return mixed([(0, 1, chime), (0, 0.35, struck(chance, SLOT, 0.0003))])


def letter(chance: Random, _force: float) -> Wave:
    """An iron letter as tall as a door drops into its place."""
    iron = [(pitch / 4, decay * 4, strength) for pitch, decay, strength in TRUCK]
    blow = [(0, 1, _drum(chance)), (0, 0.7, struck(chance, DECK, 0.0002, 1.5)), (0, 0.6, struck(chance, iron, 0.0003))]
    return in_a_street(chance, driven(mixed([*blow, (0.11, 0.15, struck(chance, TRUCK, 0.0004))]), 2.4), 0.14)


def sting(chance: Random, _force: float) -> Wave:
    """Two stabs of horns and drums, then a third that is held under a tolling bell."""
    parts = []
    for start, seconds, root in ((0.02, 0.17, 12), (0.23, 0.17, 13), (0.5, 1.3, 12)):
        parts.append((start, 0.8, _drum(chance)))
        parts += [(start, 0.4, _horn(chance, hertz(root + above), seconds)) for above in (0, 7, 12, 19)]
    bell = [(hertz(36) * ratio, decay, strength) for ratio, decay, strength in BELL]
    toll = shaped(struck(chance, bell, 0.0003), swell(0.001, 0.6, 1.7))
    return in_a_street(chance, driven(mixed([*parts, (0.5, 0.6, toll)]), 1.6), 0.16)


def _drum(chance: Random) -> Wave:
    return struck(chance, [(pitch, decay * 2, strength) for pitch, decay, strength in BODY], 0.001, 0.6)


def _horn(chance: Random, note: float, seconds: float) -> Wave:
    """Two players, not quite in tune. The tone opens as they blow harder."""
    players = []
    for pitch in (note * chance.uniform(0.995, 0.999), note * chance.uniform(1.001, 1.005)):
        phases = ((time, 2 * pi * pitch * time) for time in times(seconds))
        players.append((0.0, 0.5, [sin(at + (1.5 + 3 * min(1, t / 0.05) * exp(-t)) * sin(at)) for t, at in phases]))
    return shaped(mixed(players), swell(0.02, seconds * 0.5, seconds))


def _clap(chance: Random) -> Wave:
    """Mostly of hands, and now and then of a board on the ground."""
    hands = band(shaped(noise(chance, 0.05), lambda time: exp(-time / 0.006)), chance.uniform(900, 2200), 900)
    return levelled(hands) if chance.random() < 0.8 else struck(chance, DECK, 5e-4)


def _hubbub(chance: Random, seconds: float) -> Wave:
    """Voices too many and too far off to tell apart."""
    formants = ((1, 620, 380), (0.6, 1250, 500), (0.15, 2600, 700))
    breath = mixed((0, gain, band(noise(chance, seconds), pitch, width)) for gain, pitch, width in formants)
    return levelled(muffled(breath, 2500))


def _glide(start: float, end: float, seconds: float) -> Curve:
    return lambda time: start + (end - start) * min(1, time / seconds)


def _whoop(note: float, seconds: float) -> Curve:
    return lambda time: note * (1.1 - 0.35 * exp(-time / 0.08) - 0.3 * (time / seconds) ** 2.5)


def _shout(
    chance: Random, seconds: float, pitch: Curve, vowels: tuple[tuple[int, ...], ...], size: float, drawl: float = 0.2
) -> Wave:
    formants = [
        (_glide(start * size, end * size, drawl), width, strength)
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
    wheels: (1, 2, 0.45),
    roar: (3, 2, 0.6),
    groan: (1, 2, 0.55),
    tick: (5, 2, 0.34),
    letter: (1, 2, 0.8),
    sting: (1, 2, 0.7),
    crowd: (1, 1, 0.45),
    music: (1, 1, 0.7),
}
LOOPS = (crowd, music)
# An MP3 smears a sharp attack, which these can bear.
COMPRESSED = (wheels, roar, groan, sting, *LOOPS)


def centred(sound: Wave) -> Wave:
    return levelled([sample - rumble for sample, rumble in zip(sound, muffled(sound, 30), strict=True)])


def trimmed(sound: Wave) -> Wave:
    """Without any long silent tail, and starting and ending at rest."""
    sound = sound[: max(at for at, sample in enumerate(sound) if abs(sample) > 0.002) + RATE // 100]
    return levelled(shaped(sound, swell(0.0002, 0.01, len(sound) / RATE)))


def write_wav(path: Path, samples: bytes) -> None:
    with wave.open(str(path.with_suffix(".wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)


def write_mp3(path: Path, samples: bytes) -> None:
    frame = av.AudioFrame(format="s16", layout="mono", samples=len(samples) // 2)
    frame.planes[0].update(samples)
    frame.sample_rate = RATE
    frame.pts = 0
    with av.open(str(path.with_suffix(".mp3")), "w") as file:
        stream = file.add_stream("libmp3lame", rate=RATE, layout="mono", bit_rate=48_000)
        file.mux([*stream.encode(frame), *stream.encode(None)])


def make(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for sound, (forces, takes, peak) in SOUNDS.items():
        write = write_mp3 if sound in COMPRESSED else write_wav
        for force in range(forces):
            for take in range(takes):
                name = f"{sound.__name__}-{force}-{take}"
                made = centred(sound(Random(name), force / max(1, forces - 1)))
                made = made if sound in LOOPS else trimmed(made)
                write(folder / name, struct.pack(f"<{len(made)}h", *(round(sample * peak * 32767) for sample in made)))


if __name__ == "__main__":
    make(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "resources" / "sounds")
