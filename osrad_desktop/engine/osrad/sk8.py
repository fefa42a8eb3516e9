"""A game of S.K.8. against a Local Legend."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Action, Answer, Event, Prompt, Step, Yes, out_of_turn
from osrad_desktop.engine.osrad.attempt import begin_attempt
from osrad_desktop.engine.osrad.book import Trick
from osrad_desktop.engine.osrad.call import terms, why_not_feature, why_not_fit
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.consequences import RollConsequence
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, Stake
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.legend_call import RollLegendKind
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.season.goals import judge_goals
from osrad_desktop.engine.osrad.state import Call, Contender, Playing, Rider, Sk8, Weekend
from osrad_desktop.engine.record import forbid, replace

LETTERS = "SK8"
# In a quick game, the dice in a set whose answer costs two letters if it is missed.
HAMMER = 4


class Miss(StrEnum):
    BAIL = "bail"
    POOL = "pool"
    FEE = "fee"
    GIVEN_UP = "given up"


class Ending(StrEnum):
    LEGEND_OUT = "Legend out"
    CREW_OUT = "crew out"
    STALLED = "stalled"
    CONCEDED = "conceded"


@dataclass(frozen=True)
class Sk8Began(Event):
    legend: Legend


@dataclass(frozen=True)
class SetGivenUp(Event):
    rider: Rider


@dataclass(frozen=True)
class LetterTaken(Event):
    rider: Rider
    letters: int
    miss: Miss
    hammer: bool = False


@dataclass(frozen=True)
class WentOut(Event):
    rider: Rider
    no_gnar: bool


@dataclass(frozen=True)
class Sk8Ended(Event):
    legend: Legend
    ending: Ending

    @property
    def won(self) -> bool:
        return self.ending is Ending.LEGEND_OUT


def begin_sk8(play: Playing, legend: Legend) -> None:
    seats = [seat for seat in play.state.active if play.state.skaters[seat].gnar]
    order = (Contender(legend), *map(Contender, seats))
    game = Sk8(legend, order, legend, quick=play.state.street or play.state.house.quick_sk8)
    play.state = replace(play.state.without_lines(), attempt=None, sk8=game, legend_met=True)
    play.tell(Sk8Began(legend))
    play.then(NextSet(), RollConsequence())


def _end(play: Playing, ending: Ending) -> None:
    ended = Sk8Ended(play.state.game.legend, ending)
    play.state = replace(play.state, attempt=None, sk8=replace(play.state.game, won=ended.won))
    if ended.won:
        play.state = play.state.with_outing(host_beaten=True)
    play.tell(ended)
    if ended.won:
        judge_goals(play, Moment.WIN)
    if play.state.pickup:
        play.agenda.clear()
    else:
        play.skip_to(RollConsequence)


def contender(state: Weekend, rider: Rider) -> Contender:
    return next(one for one in state.game.order if one.rider == rider)


def _update(play: Playing, changed: Contender) -> None:
    order = tuple(changed if one.rider == changed.rider else one for one in play.state.game.order)
    play.state = replace(play.state, sk8=replace(play.state.game, order=order))


def _put_out(play: Playing, rider: Rider, *, no_gnar: bool) -> None:
    _update(play, replace(contender(play.state, rider), out=True))
    play.tell(WentOut(rider, no_gnar))
    if isinstance(rider, Legend):
        _end(play, Ending.LEGEND_OUT)
    elif len(play.state.game.still_in(rider)) == 1:
        _end(play, Ending.CREW_OUT)


def is_hammer(state: Weekend, trick: Trick) -> bool:
    return state.game.quick and len(state.book.sequence(trick)) >= HAMMER


def letters_after(state: Weekend, rider: Rider, answering: Trick | None) -> int:
    cost = 2 if answering and is_hammer(state, answering) else 1
    return min(len(LETTERS), contender(state, rider).letters + cost)


def _take_letter(play: Playing, rider: Rider, miss: Miss, answering: Trick | None = None) -> None:
    """In a quick game the crew shares its letters."""
    state = play.state
    letters = letters_after(state, rider, answering)
    takers = [rider]
    if state.game.quick and isinstance(rider, int):
        takers = [other for other in state.game.still_in(rider) if isinstance(other, int)]
    for taker in takers:
        _update(play, Contender(taker, letters))
    play.tell(LetterTaken(rider, letters, miss, answering is not None and is_hammer(state, answering)))
    if letters == len(LETTERS):
        for taker in takers:
            _put_out(play, taker, no_gnar=False)


def _step_up(play: Playing) -> int:
    """The next skater, in a quick game."""
    seat = play.state.game.next_up
    play.state = replace(play.state, sk8=replace(play.state.game, last_up=seat))
    return seat


def _count_gnar(rider: Rider) -> tuple[Step[Weekend], ...]:
    return () if isinstance(rider, Legend) else (OfferSecondWind(Stake.SK8), OutOfGnar(rider))


def _clip(state: Weekend, rider: Rider) -> tuple[Step[Weekend], ...]:
    return () if isinstance(rider, Legend) or state.pickup else (Celebrate(rider),)


@dataclass(frozen=True)
class NextSet(Step[Weekend]):
    """The setter sets. The set goes on to the next one still in if they `lost_it`, or are out.

    In a quick game it changes sides every time.
    """

    lost_it: bool = False

    def run(self, play: Playing) -> None:
        game = play.state.game
        setter = game.setter
        if game.quick and (self.lost_it or game.sets):
            setter = _step_up(play) if setter == game.legend else game.legend
        elif self.lost_it or contender(play.state, setter).out:
            setter = game.still_in(setter)[0]
        play.state = replace(play.state, attempt=None, sk8=replace(play.state.game, setter=setter))
        play.then(RollLegendKind() if isinstance(setter, Legend) else Calling(setter), AfterSet())


@dataclass(frozen=True)
class AfterSet(Step[Weekend]):
    def run(self, play: Playing) -> None:
        attempt = play.state.attempt
        game = play.state.game
        setter = game.setter
        if attempt is None and contender(play.state, setter).out:
            play.then(NextSet(lost_it=True))
        elif attempt is None:
            play.state = replace(play.state, sk8=replace(game, given_up=game.given_up + 1))
            play.tell(SetGivenUp(setter))
            play.then(NextSet(lost_it=True))
            if game.quick:
                _take_letter(play, setter, Miss.GIVEN_UP)
            elif play.state.game.given_up >= len(game.still_in(setter)):
                _end(play, Ending.STALLED)
        elif attempt.landed:
            play.state = replace(play.state, sk8=replace(game, given_up=0, sets=(*game.sets, attempt.call.trick)))
            if isinstance(setter, int) and is_hammer(play.state, attempt.call.trick):
                judge_goals(play, Moment.HAMMER)
            call = replace(attempt.call, note="")
            riders = [rider for rider in game.still_in(setter) if rider != setter]
            if game.quick:
                riders = [_step_up(play) if setter == game.legend else game.legend]
            answers = (NextAnswer(rider, call) for rider in riders)
            play.then(*_clip(play.state, setter), *answers, *_count_gnar(setter), NextSet())
        else:
            play.state = replace(play.state, sk8=replace(game, given_up=0))
            play.then(*_count_gnar(setter), NextSet(lost_it=True))
            if game.quick:
                _take_letter(play, setter, Miss.BAIL)


@dataclass(frozen=True)
class NextAnswer(Step[Weekend]):
    rider: Rider
    call: Call

    def run(self, play: Playing) -> None:
        play.state = replace(play.state, attempt=None)
        if contender(play.state, self.rider).out:
            return
        if why_not_fit(play.state, self.rider, self.call.trick):
            _take_letter(play, self.rider, Miss.POOL, self.call.trick)
        else:
            fee = terms(play.state, self.rider, self.call.feature).fee
            play.then(OfferSecondWind(Stake.FEE, fee), Match(self.rider, self.call))


@dataclass(frozen=True)
class Match(Prompt[Weekend]):
    """A skater steps up to answer a set. The pause is the crew's chance to concede."""

    rider: Rider
    call: Call

    def waits(self, state: Weekend) -> bool:
        in_it = isinstance(self.rider, int) and not contender(state, self.rider).out
        return in_it and not why_not_feature(state, self.rider, self.call.feature)

    def whose(self, state: Weekend) -> int | None:
        return self.rider if isinstance(self.rider, int) else None

    def run(self, play: Playing) -> None:
        if isinstance(self.rider, Legend):
            self.take(play, Yes())
        elif not contender(play.state, self.rider).out:
            _take_letter(play, self.rider, Miss.FEE, self.call.trick)

    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, Yes):
            out_of_turn()
        play.then(AfterAnswer())
        begin_attempt(play, self.rider, self.call)


@dataclass(frozen=True)
class AfterAnswer(Step[Weekend]):
    def run(self, play: Playing) -> None:
        attempt = play.state.trying
        rider = attempt.rider
        if attempt.landed:
            play.then(*_clip(play.state, rider), *_count_gnar(rider))
            return
        if letters_after(play.state, rider, attempt.call.trick) < len(LETTERS):
            play.then(*_count_gnar(rider))
        _take_letter(play, rider, Miss.BAIL, attempt.call.trick)


@dataclass(frozen=True)
class OutOfGnar(Step[Weekend]):
    seat: int

    def run(self, play: Playing) -> None:
        if not play.state.skaters[self.seat].gnar and not contender(play.state, self.seat).out:
            _put_out(play, self.seat, no_gnar=True)


def why_not_concede(state: Weekend) -> str | None:
    if not state.sk8 or state.sk8.won is not None:
        return "There is no game of S.K.8. to concede."
    return "The crew may concede between attempts." if state.attempt else None


@dataclass(frozen=True)
class Concede(Action[Weekend]):
    """Hand the game to the Legend."""

    def apply(self, play: Playing) -> None:
        forbid(why_not_concede(play.state))
        _end(play, Ending.CONCEDED)
