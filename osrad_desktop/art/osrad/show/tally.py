"""The score over a shot: it counts up die by die, and then takes its bonuses one at a time."""

from typing import NamedTuple

from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.show.timing import Timing
from osrad_desktop.art.osrad.tricks.run import die_times, leg_times
from osrad_desktop.engine.osrad.score import total

BONUS_SECONDS = 0.24
_AFTER_IMPACT = 0.2


class Count(NamedTuple):
    """From `at` seconds, the line stands at `parts`, one for each leg so far, and the newest leg has had `bonuses`."""

    at: float
    parts: tuple[int, ...]
    bonuses: tuple[str, ...] = ()
    lost: bool = False

    @property
    def points(self) -> int:
        return 0 if self.lost else sum(self.parts)


def counts_of(scene: TrickScene, timing: Timing) -> tuple[Count, ...]:
    """In order. A shot that is not scored has none."""
    run = scene.run
    counts: list[Count] = []
    banked: tuple[int, ...] = ()
    for number, (reasons, dice, leg) in enumerate(zip(scene.points, die_times(run), leg_times(run), strict=False)):
        for_dice = sum(amount for amount, why in reasons if why == "dice")
        if not counts or timing.time(leg.pop) < 0 or counts[-1].at < 0:
            counts.append(Count(-100, (*banked, 0)))
        for points, moment in enumerate(dice[:for_dice], start=1):
            counts.append(Count(max(counts[-1].at, timing.time(moment)), (*banked, points)))
        at = max(counts[-1].at, timing.time(leg.impact))
        if not scene.landed and number == len(run.legs) - 1:
            counts.append(counts[-1]._replace(at=at, lost=True))
            break
        points = for_dice
        bonuses: tuple[str, ...] = ()
        counts.append(Count(at, (*banked, points)))
        for amount, why in reasons:
            if why != "dice":
                points += amount
                at += BONUS_SECONDS if bonuses else _AFTER_IMPACT
                bonuses = (*bonuses, f"{amount:+} {why}".replace("-", "−"))
                counts.append(Count(at, (*banked, points), bonuses))
        banked = (*banked, total(reasons))
    return tuple(counts)
