"""One weekend looked back on, from its events: the score over time, and the luck and choices in each attempt."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.arrival import Arrived
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed, Thrown
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.consequences import ClipDocked
from osrad_desktop.engine.osrad.hype import HypeGiven
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.last_word import ClipRemoved
from osrad_desktop.engine.osrad.line import LineLost, RolledAway
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.score import total
from osrad_desktop.engine.osrad.state import Purpose
from osrad_desktop.engine.record import replace


class Change(NamedTuple):
    """A part's total has moved. `at` is how many calls the crew had made by then."""

    at: int
    day: int
    seat: int
    total: int
    why: str


class ScoreHistory(NamedTuple):
    """`days` and `spots` give, by the count of calls, the day that began or the spot that was reached then."""

    calls: int
    changes: list[Change]
    days: dict[int, int]
    spots: dict[int, int]


def timeline(events: Iterable[Event]) -> ScoreHistory:
    calls = day = 0
    totals: Counter[int] = Counter()
    changes = []
    days = {}
    spots = {}
    for event in events:
        match event:
            case Called(int()):
                calls += 1
            case DayBegan():
                days[calls] = day = event.day
            case Arrived(spot):
                spots[calls] = spot
            case Clipped() | ClipDocked() | ClipRemoved():
                points, why = _moved(event)
                totals[event.seat] += points
                changes.append(Change(calls, day, event.seat, totals[event.seat], f"{why}, {points:+}"))
    return ScoreHistory(calls, changes, days, spots)


def _moved(event: Clipped | ClipDocked | ClipRemoved) -> tuple[int, str]:
    clip = event.clip
    if isinstance(event, ClipDocked):
        return -event.lost, f"{clip.name} docked"
    if isinstance(event, ClipRemoved):
        return -clip.points, f"{clip.name} removed"
    if event.replaced:
        return clip.points - event.replaced.points, f"{clip.name} in place of {event.replaced.name}"
    return clip.points, f"{clip.name} clipped"


class Go(NamedTuple):
    """A skater's finished attempt, as it was told. A link has the points of the line so far `at_stake`."""

    seat: int
    called: Called
    throws: list[Thrown]
    ending: Landed | Bailed
    at_stake: int


class Moment(NamedTuple):
    """Anyone's finished attempt, when it was made, and all that was told `after` it until the next call.

    `called` has the TECH that any `hype` gave it. A link follows the landings in `line`.
    A landing is `lost` if its line was.
    """

    day: int
    daylight: int
    called: Called
    throws: list[Thrown]
    ending: Landed | Bailed
    after: list[Event]
    hype: tuple[int, ...]
    line: tuple[Landed, ...]
    lost: bool = False

    @property
    def at_stake(self) -> int:
        return sum(total(landing.score) for landing in self.line)


def moments(events: Iterable[Event]) -> list[Moment]:
    day = daylight = 0
    called = None
    found: list[Moment] = []
    throws: list[Thrown] = []
    hype: tuple[int, ...] = ()
    for event in events:
        if found and not called and not isinstance(event, Called):
            found[-1].after.append(event)
        match event:
            case DayBegan():
                day = event.day
                daylight = event.daylight
            case Ticked(Clock.DAYLIGHT):
                daylight = event.value
            case Called():
                called = event
                throws = []
                hype = ()
            case HypeGiven() if called:
                called = replace(called, tech=event.tech)
                hype = (*hype, event.seat)
            case Thrown():
                throws.append(event)
            case Landed() | Bailed() if called:
                found.append(Moment(day, daylight, called, throws, event, [], hype, ()))
                called = None
            case RolledAway():
                _string_together(found, len(event.line), lost=False)
            case LineLost():
                _string_together(found, len(event.line) + 1, lost=True)
    return found


def _string_together(found: list[Moment], attempts: int, *, lost: bool) -> None:
    """The last of the attempts so far were one line."""
    line: tuple[Landed, ...] = ()
    for at in range(max(0, len(found) - attempts), len(found)):
        ending = found[at].ending
        found[at] = found[at]._replace(line=line, lost=lost and isinstance(ending, Landed))
        if isinstance(ending, Landed):
            line = (*line, ending)


def goes(events: Iterable[Event]) -> Iterator[Go]:
    for moment in moments(events):
        if isinstance(rider := moment.ending.rider, int):
            yield Go(rider, moment.called, moment.throws, moment.ending, moment.at_stake)


class Judged(NamedTuple):
    """`chance` was the chance to land at the call, with the best play. `given_up` is how much of it choices cost."""

    seat: int
    call: str
    points: int
    chance: float
    given_up: float
    landed: bool
    at_stake: int = 0


def _chosen(called: Called, throw: Thrown) -> float:
    """The chance to land once these dice had been picked up, before they fell."""
    if throw.purpose is Purpose.LUCKY:
        return called.opening_chance(lucky=False)
    kept = [face for die, face in enumerate(throw.faces) if die not in throw.dice]
    return called.chance(kept, throw.rerolls)


def judged(go: Go) -> Judged:
    called = go.called
    landed = isinstance(go.ending, Landed)
    given_up = 0.0
    # Each throw leaves a best chance. What the skater does next keeps some of it: another throw, a landing or a bail.
    kept = [*(_chosen(called, throw) for throw in go.throws[1:]), float(landed)]
    for throw, chosen in zip(go.throws, kept, strict=True):
        best = called.chance(throw.faces, throw.rerolls)
        if called.lucky and throw.purpose is Purpose.POOL:
            best = max(best, called.opening_chance(lucky=False))
        given_up += round(best - chosen, 12)
    call = go.ending.call.trick.name if landed else called.call.name
    points = called.points
    if isinstance(go.ending, Landed) and (called.hands or go.ending.tweaked_from):
        points = go.ending.points_before_clean
    return Judged(go.seat, call, points, called.opening_chance(lucky=called.lucky), given_up, landed, go.at_stake)


class LuckAndSkill(NamedTuple):
    """In landings: landed = expected - given_up + luck. `points_lost` went with the lines that a link lost."""

    calls: int
    landed: int
    expected: float
    given_up: float
    points_lost: int

    @property
    def luck(self) -> float:
        return self.landed - (self.expected - self.given_up)


def fortune(attempts: Iterable[Judged], seat: int) -> LuckAndSkill:
    own = [one for one in attempts if one.seat == seat]
    return LuckAndSkill(
        len(own),
        sum(one.landed for one in own),
        sum(one.chance for one in own),
        sum(one.given_up for one in own),
        sum(one.at_stake for one in own if not one.landed),
    )
