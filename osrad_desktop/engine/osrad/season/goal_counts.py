"""The ways of counting towards a goal. Each gives what to do at the moments that matter to it."""

from collections.abc import Callable, Mapping

from osrad_desktop.engine.osrad.season.goal import Moment, Progress
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import replace

Counting = Mapping[Moment, Callable[[Weekend, Progress], Progress]]
Measure = Callable[[Weekend], int]


def adding(moment: Moment, amount: Measure = lambda state: 1) -> Counting:
    return {moment: lambda state, so_far: replace(so_far, count=so_far.count + amount(state))}


def best(moment: Moment, measure: Measure) -> Counting:
    return {moment: lambda state, so_far: replace(so_far, count=max(so_far.count, measure(state)))}


def held(measure: Measure) -> Counting:
    """Of the part as it stands, so B-Roll can take it down again."""
    return {Moment.CLIP: lambda state, so_far: Progress(measure(state))}


def different(moment: Moment, name: Callable[[Weekend], str], counts: Callable[[Weekend], bool]) -> Counting:
    def see(state: Weekend, so_far: Progress) -> Progress:
        seen = tuple(dict.fromkeys((*so_far.seen, name(state))))
        return Progress(len(seen), seen=seen) if counts(state) else so_far

    return {moment: see}


def until(moment: Moment, counting: Counting) -> Counting:
    """At that moment it starts again."""
    return {**counting, moment: lambda state, so_far: Progress()}


def rounds_unhurt(risked: Callable[[Weekend], bool]) -> Counting:
    """A turn that risks nothing spoils the day as a Slam does, or sitting on the kerb would meet the goal."""
    spoiled = Progress(spoiled=True)
    today: Counting = {
        Moment.ROUND: lambda state, so_far: so_far if so_far.spoiled else Progress(state.daylight),
        Moment.BAIL: lambda state, so_far: spoiled if state.trying.ones else so_far,
        Moment.LANDING: lambda state, so_far: so_far if risked(state) else spoiled,
        Moment.PASS: lambda state, so_far: spoiled,
    }
    return until(Moment.MORNING, today)
