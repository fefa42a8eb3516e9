"""How a run is stretched into a shot: at the table's pace, or over the film's beat, so that it lands on one."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from osrad_desktop.art.osrad.show.interpolation import interpolated
from osrad_desktop.art.osrad.tricks.run import Run, RunEnding, leg_times, run_seconds

BEAT = 0.6
SHORT_SECONDS = 1.5
# At the table's pace a run is too quick for someone who has not seen the dice.
_FILM_PACE = 0.85
_SLOW = 0.3
_LONGEST_SLOW = 2.6
# Seconds of the run that are shown before the first pop, and after a landing that may yet be linked.
_ROLLING_IN = 0.9
HANGING = 0.32
_TO_READ = 0.35
_LETTERS_A_SECOND = 22
_LONGEST_READ = 8


class Edit(Enum):
    """Which stretch of a run is shown. Only the film and the whole show more than its last leg."""

    FILM = auto()
    WHOLE = auto()
    TRICK = auto()
    # It all but stops just after the landing, where a link or a rolling away will take it up.
    HANGING = auto()
    ROLL_AWAY = auto()
    # For a Legend, and for a replay.
    SHORT = auto()


class Timing(NamedTuple):
    """The seconds of the shot at which the run reaches each of its `moments`. `pop` and `impact` are its last leg's."""

    times: tuple[float, ...]
    moments: tuple[float, ...]
    pop: float
    impact: float
    seconds: float
    slow: bool = False

    def moment(self, seconds: float) -> float:
        return interpolated(seconds, self.times, self.moments)

    def time(self, moment: float) -> float:
        """What happened before the shot began happened long before."""
        return -100 if moment < self.moments[0] else interpolated(moment, self.moments, self.times)

    def shows(self, moment: float) -> bool:
        return self.moments[0] <= moment <= self.moments[-1]

    def slowness(self, seconds: float) -> float:
        """From 0, at full speed, to 1."""
        if not self.slow:
            return 0
        return max(0, min(1, (seconds - self.pop) / 0.2, (self.impact - seconds) / 0.1))


def on_beat(seconds: float) -> float:
    return ceil(seconds / BEAT - 1e-6) * BEAT


def reading(words: str) -> float:
    return min(len(words) / _LETTERS_A_SECOND, _LONGEST_READ)


def timing_of(run: Run, edit: Edit, *, slow: bool = False, after: float = 0, least: float = 0) -> Timing:
    """The shot lasts at `least` so long, and for so long `after` the last impact. A short one takes no notice."""
    legs = leg_times(run)
    last = legs[-1]
    end = run_seconds(run)
    if edit is Edit.SHORT:
        brief = max(last.start, last.pop - 0.25), last.pop, last.impact, min(end, last.impact + 0.7)
        return Timing((0, 0.2, 0.92, SHORT_SECONDS), brief, 0.2, 0.92, SHORT_SECONDS)
    if edit is Edit.ROLL_AWAY:
        start = min(end, last.impact + HANGING)
        return Timing((0, end - start), (start, end), -1, -HANGING, max(least, end - start + _TO_READ))
    film = edit is Edit.FILM
    pace = _FILM_PACE if film and run.ending is RunEnding.LANDED else 1
    shown = legs if film or edit is Edit.WHOLE else legs[-1:]
    linked = len(shown) < len(legs)
    times = [0.0]
    moments = [min(legs[-2].impact + HANGING, last.pop) if linked else max(0, legs[0].pop - _ROLLING_IN)]
    for number, leg in enumerate(shown, start=1):
        run_up = (leg.pop - moments[-1]) / pace + (0.2 if film else 0)
        air = (leg.impact - leg.pop) / pace
        if slow and number == len(shown):
            air = max(air, min((leg.impact - leg.pop) / _SLOW, _LONGEST_SLOW))
        down = max(BEAT, on_beat(run_up + air - BEAT / 2)) if film else run_up + air
        times += [times[-1] + down * run_up / (run_up + air), times[-1] + down]
        moments += [leg.pop, leg.impact]
    pop, impact = times[-2:]
    if edit is Edit.HANGING:
        seconds = max(least, impact + after, impact + HANGING + _TO_READ)
        times += [impact + HANGING * 0.7, seconds]
        moments += [last.impact + HANGING * 0.7, last.impact + HANGING]
    else:
        times.append(impact + (end - last.impact) / pace)
        moments.append(end)
        seconds = max(least, impact + after, times[-1] + (_TO_READ if film else 0))
    return Timing(tuple(times), tuple(moments), pop, impact, on_beat(seconds) if film else seconds, slow)
