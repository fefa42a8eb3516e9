"""Turns, rounds and days."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Answer, Event, Prompt, Step, Yes, out_of_turn
from osrad_desktop.engine.osrad.arrival import ChooseSpot, leave
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import SpreadFame
from osrad_desktop.engine.osrad.clocks import end_round, is_closed, kickout_after
from osrad_desktop.engine.osrad.consequences import FOR_TOMORROW
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, Stake
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Playing, Weekend
from osrad_desktop.engine.record import forbid, replace


@dataclass(frozen=True)
class MoveOn(Answer):
    """Leave for another spot."""


@dataclass(frozen=True)
class CallItADay(Answer):
    """End the day early."""


class Dusk(StrEnum):
    DARK = "dark"
    WIPED_OUT = "wiped out"
    CALLED = "called"


@dataclass(frozen=True)
class DayBegan(Event):
    day: int


@dataclass(frozen=True)
class NightFell(Event):
    day: int
    dusk: Dusk


@dataclass(frozen=True)
class TurnMissed(Event):
    """A turn was `passed`, or else lost for want of GNAR."""

    seat: int
    passed: bool


@dataclass(frozen=True)
class Morning(Step[Weekend]):
    def run(self, play: Playing) -> None:
        state = play.state
        play.state = replace(
            state,
            day=state.day + 1,
            daylight=0,
            night=False,
            famed=False,
            wind_used=False,
            skaters=tuple(replace(one, gnar=one.full_gnar, gift_used=False, lucky_at=()) for one in state.skaters),
            today=tuple(due for due in state.waiting if due in FOR_TOMORROW),
            waiting=tuple(due for due in state.waiting if due not in FOR_TOMORROW),
        )
        play.tell(DayBegan(play.state.day))
        play.then(ChooseSpot(), GoOn(None))


def _nightfall(play: Playing, dusk: Dusk) -> None:
    leave(play)
    play.state = replace(play.state, night=True, today=())
    play.tell(NightFell(play.state.day, dusk))


def _miss_turn(play: Playing, seat: int, *, passed: bool) -> None:
    play.state = play.state.with_skater(seat, replace(play.state.skaters[seat], line=None))
    play.tell(TurnMissed(seat, passed))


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


def why_not_move_on(state: Weekend) -> str | None:
    return None if state.here.rounds else "The crew may move on once a round has ended here."


@dataclass(frozen=True)
class BetweenRounds(Prompt[Weekend]):
    def take(self, play: Playing, answer: Answer) -> None:
        match answer:
            case Yes():
                seat = _next_up(play, 0)
                assert seat is not None, "the day ends when nobody has GNAR"
                play.then(*_turn(seat))
            case MoveOn():
                forbid(why_not_move_on(play.state))
                play.then(ChooseSpot(left=play.state.here.spot), GoOn(None))
                leave(play)
            case CallItADay():
                _nightfall(play, Dusk.CALLED)
            case _:
                out_of_turn()


@dataclass(frozen=True)
class AfterAttempt(Step[Weekend]):
    seat: int

    def run(self, play: Playing) -> None:
        if (attempt := play.state.attempt) is None:
            _miss_turn(play, self.seat, passed=True)
            return
        kickout_after(play, attempt)
        if attempt.landed:
            play.then(Celebrate(self.seat), SpreadFame())


@dataclass(frozen=True)
class EndTurn(Step[Weekend]):
    seat: int

    def run(self, play: Playing) -> None:
        play.state = replace(play.state, attempt=None)
        if play.state.daylight == FULL_CLOCK:
            # A game of S.K.8. ran into the night, and the rest of the round never comes.
            _nightfall(play, Dusk.DARK)
            return
        up_next = _next_up(play, self.seat + 1)
        if up_next is None:
            end_round(play)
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
        elif not state.visit or is_closed(state, state.visit.spot):
            leave(play)
            play.then(ChooseSpot(), self)
        elif self.seat is None:
            play.then(BetweenRounds())
        elif self.seat in state.active and state.skaters[self.seat].gnar:
            play.then(*_turn(self.seat))
        else:
            play.then(EndTurn(self.seat - 1))
