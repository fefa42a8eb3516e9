"""Turns, rounds and days."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Answer, Event, Prompt, Step, agreed
from osrad_desktop.engine.osrad.arrival import ChooseSpot, LanternLit, leave
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import SpreadFame
from osrad_desktop.engine.osrad.clocks import end_round, is_closed, kickout_after
from osrad_desktop.engine.osrad.consequences import FOR_TOMORROW
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, Stake
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.line import after_street_attempt
from osrad_desktop.engine.osrad.season.call_out import call_out, call_out_is_due
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.season.goals import judge_goals
from osrad_desktop.engine.osrad.season.host import host_keeps_up
from osrad_desktop.engine.osrad.season.twists import lasts
from osrad_desktop.engine.osrad.skater import Skater
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Plan, Playing, Weekend
from osrad_desktop.engine.record import replace

# Under Street rules, where Daylight starts for each number of skaters.
DAWN = {1: 0, 2: 2, 3: 3, 4: 3}


class Dusk(StrEnum):
    DARK = "dark"
    WIPED_OUT = "wiped out"
    CALLED = "called"


@dataclass(frozen=True)
class DayBegan(Event):
    day: int
    daylight: int = 0


@dataclass(frozen=True)
class NightFell(Event):
    day: int
    dusk: Dusk


@dataclass(frozen=True)
class TurnMissed(Event):
    """A turn was `passed`, or else lost for want of GNAR."""

    seat: int
    passed: bool


def _rested(skater: Skater) -> Skater:
    return replace(skater, gnar=skater.full_gnar, gift_used=False, lucky_at=(), hype_given=False)


@dataclass(frozen=True)
class Morning(Step[Weekend]):
    def run(self, play: Playing) -> None:
        state = play.state
        play.state = replace(
            state,
            day=state.day + 1,
            daylight=DAWN[len(state.active)] if state.street else 0,
            legend_met=False,
            night=False,
            famed=False,
            wind_used=False,
            skaters=tuple(map(_rested, state.skaters)),
            today=tuple(due for due in FOR_TOMORROW if due in state.waiting or lasts(state, due)),
            waiting=tuple(due for due in state.waiting if due not in FOR_TOMORROW),
        )
        play.tell(DayBegan(play.state.day, play.state.daylight))
        judge_goals(play, Moment.MORNING)
        play.then(ChooseSpot(), GoOn(None))


def _nightfall(play: Playing, dusk: Dusk) -> None:
    state = play.state
    holders = [seat for seat in state.active if state.street and state.skaters[seat].lantern]
    play.state = replace(state, dusk=bool(holders), plan=None)
    play.then(*map(OfferLastTurn, holders), Nightfall(dusk))
    if holders and dusk is not Dusk.WIPED_OUT and _still_open(state):
        play.then(OfferSecondWind(Stake.DAY))


def _still_open(state: Weekend) -> bool:
    return state.visit is not None and not is_closed(state, state.visit.spot)


@dataclass(frozen=True)
class OfferLastTurn(Prompt[Weekend]):
    """Under Street rules, a Lantern buys its holder one more turn at nightfall."""

    seat: int

    def waits(self, state: Weekend) -> bool:
        return _still_open(state) and state.skaters[self.seat].gnar > 0

    def whose(self, state: Weekend) -> int:
        return self.seat

    def take(self, play: Playing, answer: Answer) -> None:
        if agreed(answer):
            state = play.state.with_skater(self.seat, replace(play.state.skaters[self.seat], lantern=False))
            play.state = replace(state, attempt=None, visit=replace(state.here, lamplight=1))
            play.tell(LanternLit(self.seat))
            play.then(Calling(self.seat), AfterAttempt(self.seat))


@dataclass(frozen=True)
class Nightfall(Step[Weekend]):
    dusk: Dusk

    def run(self, play: Playing) -> None:
        host_keeps_up(play, play.state.day)
        if play.state.day == DAYS and call_out_is_due(play.state):
            play.then(Nightfall(Dusk.DARK))
            call_out(play)
            return
        leave(play)
        play.state = replace(play.state, night=True, dusk=False, attempt=None, today=())
        play.tell(NightFell(play.state.day, self.dusk))


def _miss_turn(play: Playing, seat: int, *, passed: bool) -> None:
    play.state = play.state.with_skater(seat, replace(play.state.skaters[seat], line=None))
    play.tell(TurnMissed(seat, passed))
    judge_goals(play, Moment.PASS)


def _next_up(play: Playing, first: int) -> int | None:
    """The first skater from this seat on with any GNAR. Those before them lose their turns."""
    for seat in (seat for seat in play.state.active if seat >= first):
        if play.state.skaters[seat].gnar:
            return seat
        if not play.state.wiped_out:
            _miss_turn(play, seat, passed=False)
    return None


def _turn(seat: int) -> tuple[Step[Weekend], ...]:
    return Calling(seat), AfterAttempt(seat), EndTurn(seat)


def day_over(state: Weekend) -> bool:
    return state.daylight == FULL_CLOCK or state.wiped_out


def follow_plan(play: Playing, plan: Plan) -> None:
    if plan is Plan.CALL_IT_A_DAY:
        _nightfall(play, Dusk.CALLED)
    else:
        play.then(ChooseSpot(left=play.state.here.spot), GoOn(None))
        leave(play)


def _begin_round(play: Playing) -> None:
    play.state = replace(play.state, between_rounds=True)
    seat = _next_up(play, 0)
    assert seat is not None, "the day ends when nobody has GNAR"
    play.then(*_turn(seat))


@dataclass(frozen=True)
class AfterAttempt(Step[Weekend]):
    seat: int

    def run(self, play: Playing) -> None:
        if (attempt := play.state.attempt) is None:
            _miss_turn(play, self.seat, passed=True)
        elif play.state.street:
            after_street_attempt(play, self.seat)
        else:
            kickout_after(play, attempt)
            if attempt.landed:
                play.then(Celebrate(self.seat), SpreadFame())


@dataclass(frozen=True)
class EndTurn(Step[Weekend]):
    seat: int

    def run(self, play: Playing) -> None:
        play.state = replace(play.state, attempt=None, between_rounds=False)
        if play.state.daylight == FULL_CLOCK:
            # A game of S.K.8. ran into the night, and the rest of the round never comes.
            _nightfall(play, Dusk.DARK)
            return
        up_next = _next_up(play, self.seat + 1)
        if up_next is None:
            end_round(play)
            host_keeps_up(play, play.state.day, play.state.daylight)
        play.then(GoOn(up_next))
        if play.state.daylight < FULL_CLOCK:
            play.then(OfferSecondWind(Stake.DAY))


@dataclass(frozen=True)
class GoOn(Step[Weekend]):
    """To this seat's turn or, with none, to the next round: if the day lasts, and somewhere else if need be."""

    seat: int | None

    def run(self, play: Playing) -> None:
        state = play.state
        if day_over(state):
            _nightfall(play, Dusk.DARK if state.daylight == FULL_CLOCK else Dusk.WIPED_OUT)
        elif self.seat is None and state.plan is Plan.CALL_IT_A_DAY:
            follow_plan(play, state.plan)
        elif not _still_open(state):
            leave(play)
            play.then(ChooseSpot(), self)
        elif self.seat is None and state.plan and state.here.rounds:
            follow_plan(play, state.plan)
        elif self.seat is None:
            _begin_round(play)
        elif self.seat in state.active and state.skaters[self.seat].gnar:
            play.then(*_turn(self.seat))
        else:
            play.then(EndTurn(self.seat - 1))
