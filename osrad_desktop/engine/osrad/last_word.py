"""The table has the last word: house rules, the book in use, and corrections."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Action, Event, Step
from osrad_desktop.engine.osrad.arrival import ChooseSpot, leave
from osrad_desktop.engine.osrad.book import LONGEST_BODY, TRICKS_OF_A_KIND, Book
from osrad_desktop.engine.osrad.building import BuildSpot, DescribeSpot, RollSpot
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.challenge import Challenger, legend_may_come
from osrad_desktop.engine.osrad.clocks import Clock, Tick, Ticked, shift_fame, tick_kickout
from osrad_desktop.engine.osrad.gnar import GnarCause, OfferSecondWind, Stake, change_gnar
from osrad_desktop.engine.osrad.rounds import EndTurn, GoOn, day_over
from osrad_desktop.engine.osrad.season.call_out import call_out, call_out_is_due
from osrad_desktop.engine.osrad.season.host import host_keeps_up
from osrad_desktop.engine.osrad.sk8 import Match, OutOfGnar
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, HouseRules, Playing, Weekend
from osrad_desktop.engine.osrad.weekend import RollCredits
from osrad_desktop.engine.record import replace

_IN_PLAY = (Calling, ChooseSpot, Match)


def why_fixed(state: Weekend) -> str | None:
    """Why this kind of weekend keeps the crew and the rules that it began with."""
    if state.outing:
        return "A season is one skater's own, played by Street rules as they stand."
    if state.daily:
        return "The daily challenge has the same skater and rules for everyone."
    return "A pickup game is one skater against one Legend, with nothing to change." if state.pickup else None


def why_not_now(state: Weekend) -> str | None:
    """Why the crew, the house rules or the book cannot change."""
    if reason := why_fixed(state):
        return reason
    between = isinstance(state.prompt, (*_IN_PLAY, RollSpot, BuildSpot, DescribeSpot))
    return None if between and not state.dusk else "This can be changed between turns."


def why_not_house(state: Weekend, house: HouseRules) -> str | None:
    if state.street and house.freestyle:
        return "Street rules have tweaks, and no Freestyle."
    if state.street and not house.earn_it:
        return "Under Street rules, Earn it is always on."
    if state.street and not house.quick_sk8:
        return "Under Street rules, S.K.8. is always quick."
    return None


@dataclass(frozen=True)
class HouseChanged(Event):
    before: HouseRules
    after: HouseRules
    during_sk8: bool = False


@dataclass(frozen=True)
class SetHouseRules(Action[Weekend]):
    """A game of S.K.8. that has begun stays Quick, or not, to its end."""

    house: HouseRules

    def apply(self, play: Playing) -> None:
        record.forbid(why_not_now(play.waiting) or why_not_house(play.state, self.house))
        before = play.state.house
        play.state = replace(play.state, house=self.house)
        play.tell(HouseChanged(before, self.house, play.state.sk8 is not None))


def why_not_change_book(state: Weekend) -> str | None:
    """A set must be answered with the same dice that landed it."""
    return "The book cannot change during S.K.8." if state.sk8 else why_not_now(state)


@dataclass(frozen=True)
class BookChanged(Event):
    name: str


@dataclass(frozen=True)
class UseBook(Action[Weekend]):
    book: Book

    def apply(self, play: Playing) -> None:
        record.forbid(why_not_change_book(play.waiting))
        book = replace(self.book, name=record.name(self.book.name, "A book"))
        sound = all(len(body) <= LONGEST_BODY and set(body) <= set(range(1, 7)) for body in book.flips + book.grinds)
        if not sound or {len(book.flips), len(book.grinds)} != {TRICKS_OF_A_KIND}:
            raise record.Malformed(
                f"A book has {TRICKS_OF_A_KIND} flips and grinds, of up to {LONGEST_BODY} dice each."
            )
        play.state = replace(play.state, book=book)
        play.tell(BookChanged(book.name))


class Tally(StrEnum):
    """What can be corrected."""

    GNAR = "GNAR"
    DAYLIGHT = "Daylight"
    KICKOUT = "Kickout"
    FAME = "Legend"
    CLIP = "clip"


@dataclass(frozen=True)
class ClipRemoved(Event):
    seat: int
    clip: Clip


@dataclass(frozen=True)
class Correct(Action[Weekend]):
    """Set a tally to `value`. For a clip, `value` is the slot to empty."""

    tally: Tally
    value: int
    seat: int = 0

    def why_not(self, state: Weekend) -> str | None:
        if state.outing:
            return "A season's stars are won without corrections."
        if state.daily:
            return "The daily challenge is played without corrections."
        if not isinstance(state.prompt, _IN_PLAY) or state.dusk:
            return "Corrections are made between turns, once a day has begun."
        if reason := state.why_not_seat(self.seat):
            return reason
        if self.tally in (Tally.KICKOUT, Tally.FAME) and not state.visit:
            return "The crew is not at a spot."
        if self.tally is Tally.FAME and state.sk8:
            return "The Legend track holds still during S.K.8."
        skater = state.skaters[self.seat]
        if self.tally is Tally.CLIP:
            return None if 0 <= self.value < len(skater.clips) else "There is no such clip."
        lowest = int(self.tally is Tally.FAME)
        highest = skater.full_gnar if self.tally is Tally.GNAR else FULL_CLOCK
        if not lowest <= self.value <= highest:
            return f"{self.tally} runs from {lowest} to {highest}."
        return f"{self.tally} is {self.value} already." if self.value == self._now(state) else None

    def _now(self, state: Weekend) -> int:
        if self.tally is Tally.GNAR:
            return state.skaters[self.seat].gnar
        if self.tally is Tally.DAYLIGHT:
            return state.daylight
        return state.spot.kickout if self.tally is Tally.KICKOUT else state.spot.fame

    def apply(self, play: Playing) -> None:
        record.forbid(self.why_not(play.waiting))
        state = play.state = replace(play.state, corrected=True)
        if self.tally is Tally.CLIP:
            skater = state.skaters[self.seat]
            clips = (*skater.clips[: self.value], *skater.clips[self.value + 1 :])
            play.state = state.with_skater(self.seat, replace(skater, clips=clips))
            play.tell(ClipRemoved(self.seat, skater.clips[self.value]))
            return
        change = self.value - self._now(state)
        if self.tally is Tally.GNAR:
            change_gnar(play, self.seat, change, GnarCause.CORRECTION)
        elif self.tally is Tally.KICKOUT:
            tick_kickout(play, change, Tick.CORRECTION)
        elif self.tally is Tally.FAME:
            shift_fame(play, change, Tick.CORRECTION)
        else:
            play.state = replace(state, daylight=self.value)
            play.tell(Ticked(Clock.DAYLIGHT, change, self.value, Tick.CORRECTION))
        if self.tally is Tally.FAME and self.value == FULL_CLOCK and legend_may_come(state):
            follow_through(play, Challenger())
        else:
            follow_through(play)


def why_not_wrap_up(state: Weekend) -> str | None:
    if state.sk8:
        return "Finish the game of S.K.8. first, or concede it."
    between_turns = isinstance(state.prompt, _IN_PLAY)
    return None if between_turns else "A weekend is wrapped up between turns, once a day has begun."


@dataclass(frozen=True)
class WrappedUp(Event):
    """The table has ended the weekend early."""


@dataclass(frozen=True)
class WrapItUp(Action[Weekend]):
    def apply(self, play: Playing) -> None:
        record.forbid(why_not_wrap_up(play.waiting))
        play.skip_to(RollCredits)
        play.then(WrapUp())
        host_keeps_up(play, DAYS)
        if call_out_is_due(play.state):
            call_out(play)


@dataclass(frozen=True)
class WrapUp(Step[Weekend]):
    def run(self, play: Playing) -> None:
        leave(play)
        play.state = replace(play.state, corrected=True, wrapped_up=True, night=True, dusk=False, today=(), plan=None)
        play.tell(WrappedUp())


def follow_through(play: Playing, *first: Step[Weekend]) -> None:
    """Ask again whose turn it is, and whether the spot is open and the day goes on."""
    state = play.state
    prompt = play.agenda[0]
    if state.sk8:
        play.then(OfferSecondWind(Stake.SK8), *map(OutOfGnar, state.sk8.seats_in))
        return
    if isinstance(prompt, Calling):
        play.skip_past(EndTurn)
        going_on: Step[Weekend] = GoOn(None if state.between_rounds else prompt.seat)
    elif isinstance(prompt, ChooseSpot) and day_over(state):
        going_on = play.skip_past(GoOn)
    else:
        return
    offers = [OfferSecondWind(Stake.DAY)] if state.daylight < FULL_CLOCK else []
    play.then(*first, *offers, going_on)
