"""One weekend looked back on, from its events: the score over time, and the luck and choices in each attempt."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.arrival import Arrived
from osrad_desktop.engine.osrad.attempt import Bailed, Called, Landed, Thrown
from osrad_desktop.engine.osrad.clocks import Clock, Ticked
from osrad_desktop.engine.osrad.consequences import ClipDocked
from osrad_desktop.engine.osrad.kudos import Clipped
from osrad_desktop.engine.osrad.last_word import ClipRemoved
from osrad_desktop.engine.osrad.rounds import DayBegan
from osrad_desktop.engine.osrad.state import Purpose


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
        return -event.lost, f"{clip.trick.name} docked"
    if isinstance(event, ClipRemoved):
        return -clip.points, f"{clip.trick.name} removed"
    if event.replaced:
        return clip.points - event.replaced.points, f"{clip.trick.name} in place of {event.replaced.trick.name}"
    return clip.points, f"{clip.trick.name} clipped"


class Go(NamedTuple):
    """A skater's finished attempt, as it was told."""

    seat: int
    called: Called
    throws: list[Thrown]
    ending: Landed | Bailed


class Moment(NamedTuple):
    """Anyone's finished attempt, when it was made, and all that was told `after` it until the next call."""

    day: int
    daylight: int
    called: Called
    throws: list[Thrown]
    ending: Landed | Bailed
    after: list[Event]


def moments(events: Iterable[Event]) -> list[Moment]:
    day = daylight = 0
    called = None
    found: list[Moment] = []
    throws: list[Thrown] = []
    for event in events:
        if found and not called and not isinstance(event, Called):
            found[-1].after.append(event)
        match event:
            case DayBegan():
                day = event.day
                daylight = 0
            case Ticked(Clock.DAYLIGHT):
                daylight = event.value
            case Called():
                called = event
                throws = []
            case Thrown():
                throws.append(event)
            case Landed() | Bailed() if called:
                found.append(Moment(day, daylight, called, throws, event, []))
                called = None
    return found


def goes(events: Iterable[Event]) -> Iterator[Go]:
    for _, _, called, throws, ending, _ in moments(events):
        if isinstance(ending.rider, int):
            yield Go(ending.rider, called, throws, ending)


class Judged(NamedTuple):
    """`chance` was the chance to land at the call, with the best play. `given_up` is how much of it choices cost."""

    seat: int
    call: str
    points: int
    chance: float
    given_up: float
    landed: bool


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
    if called.hands and isinstance(go.ending, Landed):
        points = go.ending.points_before_clean
    return Judged(go.seat, call, points, called.opening_chance(lucky=called.lucky), given_up, landed)


class LuckAndSkill(NamedTuple):
    """In landings: landed = expected - given_up + luck."""

    calls: int
    landed: int
    expected: float
    given_up: float

    @property
    def luck(self) -> float:
        return self.landed - (self.expected - self.given_up)


def fortune(attempts: Iterable[Judged], seat: int) -> LuckAndSkill:
    own = [one for one in attempts if one.seat == seat]
    return LuckAndSkill(
        len(own), sum(one.landed for one in own), sum(one.chance for one in own), sum(one.given_up for one in own)
    )
