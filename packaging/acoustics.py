"""The physics that the game's sounds are made from: ringing solids, rushing air and voices."""

from collections.abc import Callable, Iterable
from math import cos, exp, pi, sin, tanh
from random import Random

RATE = 32_000
Wave = list[float]
# A way in which a solid rings: its pitch in hertz, the seconds it takes to fall by 1/e, and its strength.
Mode = tuple[float, float, float]
Curve = Callable[[float], float]


def times(seconds: float) -> list[float]:
    return [sample / RATE for sample in range(round(seconds * RATE))]


def mixed(parts: Iterable[tuple[float, float, Wave]]) -> Wave:
    """Each part is when it starts, its gain and its wave."""
    whole: Wave = []
    for start, gain, wave in parts:
        first = round(start * RATE)
        whole += [0.0] * (first + len(wave) - len(whole))
        for at, sample in enumerate(wave, first):
            whole[at] += gain * sample
    return whole


def levelled(wave: Wave) -> Wave:
    peak = max(map(abs, wave))
    return [sample / peak for sample in wave]


def shaped(wave: Wave, envelope: Curve) -> Wave:
    return [sample * envelope(at / RATE) for at, sample in enumerate(wave)]


def swell(attack: float, release: float, seconds: float) -> Curve:
    return lambda time: sin(pi / 2 * max(0, min(1, time / attack, (seconds - time) / release))) ** 2


def noise(chance: Random, seconds: float) -> Wave:
    return [chance.uniform(-1, 1) for _ in range(round(seconds * RATE))]


def band(wave: Wave, pitch: float | Curve, width: float) -> Wave:
    """A two-pole resonator, `width` hertz wide, which leaves its own pitch as loud as it was."""
    radius = exp(-pi * width / RATE)
    gain = (1 - radius**2) / 2
    out = []
    x1 = x2 = y1 = y2 = 0.0
    for at, sample in enumerate(wave):
        hertz = pitch(at / RATE) if callable(pitch) else pitch
        y1, y2 = gain * (sample - x2) + 2 * radius * cos(2 * pi * hertz / RATE) * y1 - radius**2 * y2, y1
        x1, x2 = sample, x1
        out.append(y1)
    return out


def muffled(wave: Wave, cutoff: float) -> Wave:
    keep = exp(-2 * pi * cutoff / RATE)
    level = 0.0
    out = []
    for sample in wave:
        level = keep * level + (1 - keep) * sample
        out.append(level)
    return out


def struck(chance: Random, modes: Iterable[Mode], contact: float, grit: float = 0.3) -> Wave:
    """A solid hit for `contact` seconds. A harder hit is a shorter one, which wakes the higher modes."""
    cutoff = 1 / contact
    tuning = chance.uniform(0.95, 1.05)
    parts = []
    for pitch, decay, strength in modes:
        step = 2 * pi * pitch * tuning * chance.uniform(0.98, 1.02)
        gain = strength * chance.uniform(0.8, 1.2) / (1 + (pitch / cutoff) ** 2)
        parts.append((0.0, chance.choice((gain, -gain)), [sin(step * t) * exp(-t / decay) for t in times(decay * 8)]))
    burst = shaped(noise(chance, 0.03), lambda time: exp(-time / 0.003))
    ring = mixed([(0, 1, levelled(mixed(parts))), (0, grit, levelled(muffled(muffled(burst, cutoff), cutoff)))])
    return levelled(shaped(ring, lambda time: min(1, time / contact * 2)))


def voice(chance: Random, seconds: float, pitch: Curve, formants: Iterable[tuple[Curve, float, float]]) -> Wave:
    """A throat, which never holds a note steady, heard through formants: each a pitch, a width and a strength."""
    phase = 0.0
    drift = 0.0
    pulses = []
    for time in times(seconds):
        drift = 0.998 * drift + chance.gauss(0, 0.0011)
        hertz = pitch(time) * (1 + drift)
        phase = (phase + hertz / RATE) % 1
        # The folds open slowly and slap shut, and breath hisses through while they are open.
        flow = sin(pi * (phase / 0.7) ** 2.5) if phase < 0.7 else 0
        pulses.append(flow * (1 + chance.gauss(0, 0.035)))
    source = [after - before for before, after in zip([0.0, *pulses], pulses, strict=False)]
    return levelled(mixed((0, strength, band(source, centre, width)) for centre, width, strength in formants))


def in_a_street(chance: Random, wave: Wave, wet: float) -> Wave:
    """With the echoes of the walls around it."""
    dull = muffled(wave, 3000)
    delays = [chance.uniform(0.018, 0.24) for _ in range(28)]
    return mixed([(0, 1, wave), *((delay, chance.choice((wet, -wet)) * exp(-delay / 0.07), dull) for delay in delays)])


def driven(wave: Wave, drive: float) -> Wave:
    """With its peaks rounded off, so that its body is louder."""
    return [tanh(drive * sample) for sample in levelled(wave)]


def plucked(chance: Random, pitch: float, seconds: float, brightness: float) -> Wave:
    """A string, plucked near one end. Its higher partials die first."""
    partials = []
    for number in range(1, 9):
        strength = sin(number * pi * 0.22) * brightness ** (number - 1) / number
        step = 2 * pi * pitch * number * chance.uniform(0.9995, 1.0005)
        decay = seconds / (3 + number)
        partials.append((0.0, strength, [sin(step * time) * exp(-time / decay) for time in times(seconds)]))
    return levelled(shaped(mixed(partials), swell(0.004, 0.08, seconds)))


def looped(wave: Wave, seconds: float) -> Wave:
    """With all that rings on past `seconds` laid over its start, so that it has no seam."""
    length = round(seconds * RATE)
    return mixed([(0, 1, [0.0] * length), (0, 1, wave[:length]), (0, 1, wave[length:])])
