"""Where a trick goes wrong, and the fall that suits it."""

from collections.abc import Callable, Sequence

from osrad_desktop.art.ink import Point
from osrad_desktop.art.osrad.tricks import run_outs, slams
from osrad_desktop.art.osrad.tricks.legs import Run, RunEnding
from osrad_desktop.art.osrad.tricks.spill import Mishap, Spill
from osrad_desktop.art.osrad.tricks.take import Take
from osrad_desktop.engine.osrad.book import STOMP, Kind

Fall = Callable[[Spill], None]
# Long enough to see what was being tried.
_TRYING = 0.09
_EARLIEST = 0.04
_OF_A_FLIP = (Mishap.UNDER_ROTATED, Mishap.KICKED_AWAY)

_SLAMS: dict[Mishap, tuple[Fall, ...]] = {
    Mishap.ROLL_IN: (slams.corkscrew, slams.slip_out, slams.splits, slams.belly_slide),
    Mishap.UNDER_ROTATED: (slams.faceplant, slams.shinner, slams.scorpion, slams.slip_out, slams.belly_slide),
    Mishap.KICKED_AWAY: (slams.bonk, slams.tumble, slams.splits, slams.corkscrew),
    Mishap.MISSED_LOCK: (slams.rail_splits, slams.scorpion, slams.bonk, slams.faceplant, slams.belly_slide),
    Mishap.SLIPPED_OFF: (slams.slip_out, slams.rail_splits, slams.tumble, slams.corkscrew, slams.shinner),
    Mishap.STOMP: (slams.slip_out, slams.belly_slide, slams.splits, slams.scorpion, slams.tumble, slams.bonk),
    Mishap.ROLL_AWAY: (slams.corkscrew, slams.slip_out, slams.splits, slams.tumble),
}
_RUN_OUTS: tuple[Fall, ...] = (run_outs.sprint, run_outs.catch, run_outs.stagger, run_outs.knee_slide)
_FROM_A_STANDSTILL: tuple[Fall, ...] = (run_outs.stagger, run_outs.catch)


def mishap_of(run: Run) -> Mishap:
    """With no die to blame, it is the stomp."""
    if run.missing is None:
        return Mishap.STOMP
    moves = run.legs[-1].moves
    face, _, part = moves[run.missing]
    if part is None:
        return Mishap.STOMP if face == STOMP else Mishap.ROLL_AWAY if run.missing else Mishap.ROLL_IN
    if part.kind is Kind.FLIP:
        return Mishap.KICKED_AWAY if run.variant % 2 else Mishap.UNDER_ROTATED
    locked_in = any(move.part == part for move in moves[: run.missing])
    return Mishap.SLIPPED_OFF if locked_in else Mishap.MISSED_LOCK


def fall_of(run: Run) -> Fall:
    """Consecutive variants never fall the same way."""
    mishap = mishap_of(run)
    if run.ending is RunEnding.BAIL:
        ways = _FROM_A_STANDSTILL if mishap is Mishap.ROLL_IN else _RUN_OUTS
        return ways[run.variant % len(ways)]
    feature = run.legs[-1].feature
    ways = _SLAMS[mishap]
    from_a_height = feature.preposition in ("off", "down")
    if from_a_height and mishap in (Mishap.KICKED_AWAY, Mishap.STOMP):
        ways = (*(way for way in ways if way is not slams.splits), slams.pancake)
    # A flip's two mishaps take turns, and have no Slam in common.
    return ways[run.variant // (2 if mishap in _OF_A_FLIP else 1) % len(ways)]


def fall(take: Take, run: Run) -> float:
    """Keys over the trick from the missing die on. Returns the time of the impact."""
    mishap = mishap_of(run)
    if mishap is Mishap.ROLL_IN:
        take.goes_wrong = _last_on_the_flat(take)
    start = take.goes_wrong + (_TRYING if mishap in _OF_A_FLIP else 0)
    edge = _rest_of_edge(take, run, start)
    take.moments = [moment for moment in take.moments if moment[0] < take.goes_wrong]
    take.sounds = [sound for sound in take.sounds if sound[0] <= start]
    take.moods = [mood for mood in take.moods if mood[0] <= start]
    take.cues = [cue._replace(end=min(cue.end, start + 0.1)) for cue in take.cues if cue.start <= start]
    take.now = start
    spill = Spill(take, mishap, edge)
    fall_of(run)(spill)
    spill.settle()
    assert spill.impact is not None
    return spill.impact


def _last_on_the_flat(take: Take) -> float:
    """A roll-in ends on the ramp of a transition, where there is nowhere to fall."""
    time = take.goes_wrong
    while time > take.legs[-1].start + _EARLIEST:
        x, y = take.reel.at(time)[:2]
        if all(abs(take.ground(x + ahead) - y) < 1 for ahead in (0, 50, 100)):
            return time
        time -= 0.04
    return min(time + 0.04, take.goes_wrong)


def _rest_of_edge(take: Take, run: Run, start: float) -> Sequence[Point]:
    moves = run.legs[-1].moves
    grinding = {die for die, move in enumerate(moves) if move.part and move.part.kind is Kind.GRIND}
    end = max((end for _, end, die in take.moments if end > start and die in grinding), default=start)
    return [take.reel.at(start + (end - start) * step / 8)[:2] for step in range(9)]
