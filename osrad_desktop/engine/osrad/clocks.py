"""The Kickout and Daylight clocks."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.season.goals import judge_goals
from osrad_desktop.engine.osrad.season.twists import lasts
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Attempt, Consequence, Playing, Vibe, Visit, Weekend
from osrad_desktop.engine.record import replace

LEGENDARY = 6
GUARD_STEPS_IN = 3


class Clock(StrEnum):
    DAYLIGHT = "Daylight"
    KICKOUT = "Kickout"
    FAME = "Legend"


class Tick(StrEnum):
    """What moved a clock, or held it still."""

    BAIL = "a bail"
    TRESPASS = "a bail under No Trespassing"
    GUARDS = "a landing under Active Guards"
    WATCHING = "Folks Are Watching"
    WORD = "Word got around"
    GUARD = "Knows a guard"
    LANTERN = "a Lantern"
    ROUND = "the end of the round"
    SK8 = "the game of S.K.8."
    LEGENDARY = "a Legendary spot"
    BIG_TRICK = "the round's first big trick"
    BIG_LINE = "a line of 10 points or more"
    TAGGED = "Tagged"
    DISTRICT = "Their district"
    CORRECTION = "a correction"


@dataclass(frozen=True)
class Ticked(Event):
    clock: Clock
    change: int
    value: int
    cause: Tick


@dataclass(frozen=True)
class ClockHeld(Event):
    clock: Clock
    ticks: int
    cause: Tick


@dataclass(frozen=True)
class KickedOut(Event):
    spot: int


def is_closed(state: Weekend, index: int) -> bool:
    spot = state.spots[index]
    return spot.day == state.day and spot.kickout == FULL_CLOCK


def tick_kickout(play: Playing, ticks: int, cause: Tick) -> None:
    spot = play.state.spot
    kickout = min(FULL_CLOCK, spot.kickout + ticks)
    if kickout == spot.kickout:
        return
    play.state = play.state.with_spot(replace(spot, kickout=kickout))
    play.tell(Ticked(Clock.KICKOUT, kickout - spot.kickout, kickout, cause))
    if spot.friendly_guard and kickout >= GUARD_STEPS_IN:
        play.state = play.state.with_spot(replace(spot, kickout=0, friendly_guard=False))
        play.tell(Ticked(Clock.KICKOUT, -kickout, 0, Tick.GUARD))
    elif kickout == FULL_CLOCK:
        play.tell(KickedOut(play.state.here.spot))
        judge_goals(play, Moment.KICKOUT)


def use_up(play: Playing, consequence: Consequence) -> bool:
    """Whether a consequence was waiting. It no longer is, unless it is a twist."""
    waiting = play.state.waiting
    play.state = replace(play.state, waiting=tuple(other for other in waiting if other is not consequence))
    return consequence in waiting or lasts(play.state, consequence)


def start_kickout(play: Playing) -> None:
    guard = use_up(play, Consequence.KNOWS_A_GUARD)
    play.state = play.state.with_spot(replace(play.state.spot, kickout=0, friendly_guard=guard))
    if use_up(play, Consequence.WORD_GOT_AROUND):
        tick_kickout(play, 3, Tick.WORD)
    elif play.state.spot.vibe is Vibe.FOLKS_ARE_WATCHING:
        tick_kickout(play, 1, Tick.WATCHING)


def kickout_after(play: Playing, attempt: Attempt) -> None:
    vibe = play.state.spot.vibe
    if attempt.landed:
        ticks = int(vibe is Vibe.ACTIVE_GUARDS)
        cause = Tick.GUARDS
    else:
        ticks, cause = (2, Tick.TRESPASS) if vibe is Vibe.NO_TRESPASSING else (1, Tick.BAIL)
    if ticks and attempt.first_of_visit and play.state.here.opening_fame == LEGENDARY:
        play.tell(ClockHeld(Clock.KICKOUT, ticks, Tick.LEGENDARY))
    else:
        tick_kickout(play, ticks, cause)


def tick_daylight(play: Playing, ticks: int, cause: Tick) -> None:
    if play.state.daylight == FULL_CLOCK:
        return
    visit = play.state.here
    if lit := min(ticks, visit.lamplight):
        play.state = replace(play.state, visit=replace(visit, lamplight=visit.lamplight - lit))
        play.tell(ClockHeld(Clock.DAYLIGHT, lit, Tick.LANTERN))
    if change := min(ticks - lit, FULL_CLOCK - play.state.daylight):
        play.state = replace(play.state, daylight=play.state.daylight + change)
        play.tell(Ticked(Clock.DAYLIGHT, change, play.state.daylight, cause))


def _round_is_free(visit: Visit) -> bool:
    return visit.rounds == 0 and visit.opening_fame == LEGENDARY


def rounds_left(state: Weekend) -> int:
    """Of Daylight at this spot, if nothing but rounds uses it up."""
    return FULL_CLOCK - state.daylight + state.here.lamplight + _round_is_free(state.here)


def end_round(play: Playing) -> None:
    visit = play.state.here
    play.state = replace(play.state, famed=False, visit=replace(visit, rounds=visit.rounds + 1))
    if _round_is_free(visit):
        play.tell(ClockHeld(Clock.DAYLIGHT, 1, Tick.LEGENDARY))
    else:
        tick_daylight(play, 1, Tick.ROUND)
    judge_goals(play, Moment.ROUND)


def shift_fame(play: Playing, change: int, cause: Tick) -> bool:
    """Move the Legend track, within 1 to 6. Returns whether it moved."""
    spot = play.state.spot
    if not 1 <= spot.fame + change <= FULL_CLOCK:
        return False
    play.state = play.state.with_spot(replace(spot, fame=spot.fame + change))
    play.tell(Ticked(Clock.FAME, change, spot.fame + change, cause))
    judge_goals(play, Moment.FAME)
    return True
