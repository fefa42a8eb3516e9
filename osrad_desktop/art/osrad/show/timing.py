"""How a run is stretched over the beat, so that it lands on one and is cut on another."""

from math import ceil
from typing import NamedTuple

import numpy as np

from osrad_desktop.art.osrad.tricks.run import Run, RunEnding, run_seconds, run_sounds

BEAT = 0.6
# At the table's pace a run is too quick for someone who has not seen the dice.
_PACE = 0.85
_SLOW = 0.27
_LONGEST_SLOW = 3.6
_ROLLING_IN = 0.1
_TO_READ = 0.35
_LETTERS_A_SECOND = 22
_LONGEST_READ = 8


class Timing(NamedTuple):
    """The seconds of the shot at which the run reaches each of its `moments`: start, pop, impact and end."""

    times: tuple[float, float, float, float]
    moments: tuple[float, float, float, float]
    seconds: float
    slow: bool

    @property
    def pop(self) -> float:
        return self.times[1]

    @property
    def impact(self) -> float:
        return self.times[2]

    def moment(self, seconds: float) -> float:
        return float(np.interp(seconds, self.times, self.moments))

    def time(self, moment: float) -> float:
        return float(np.interp(moment, self.moments, self.times))

    def slowness(self, seconds: float) -> float:
        """From 0, at full speed, to 1."""
        if not self.slow:
            return 0
        return max(0, min(1, (seconds - self.pop) / 0.2, (self.impact - seconds) / 0.1))


def on_beat(seconds: float) -> float:
    return ceil(seconds / BEAT - 1e-6) * BEAT


def reading(words: str) -> float:
    return min(len(words) / _LETTERS_A_SECOND, _LONGEST_READ)


def timing_of(run: Run, caption: str, *, slow: bool) -> Timing:
    sounds = run_sounds(run)
    end = run_seconds(run)
    pop = next(moment for moment, name in sounds if name == "pop")
    ending = {RunEnding.LANDED: "stomp", RunEnding.BAIL: "clatter", RunEnding.SLAM: "slam"}[run.ending]
    impact = next(moment for moment, name in sounds if name == ending)
    pace = _PACE if run.ending is RunEnding.LANDED else 1
    run_up = (pop - _ROLLING_IN) / pace + 0.2
    air = min((impact - pop) / _SLOW, _LONGEST_SLOW) if slow else (impact - pop) / pace
    down = on_beat(run_up + air - BEAT / 2)
    rest = down + (end - impact) / pace
    seconds = on_beat(max(rest + _TO_READ + (BEAT if slow else 0), reading(caption)))
    return Timing((0, down * run_up / (run_up + air), down, rest), (_ROLLING_IN, pop, impact, end), seconds, slow)
