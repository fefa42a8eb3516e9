"""A game of S.K.8. against a Local Legend."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Action, Answer, Event, Prompt, Step, Yes, out_of_turn
from osrad_desktop.engine.osrad.arrival import break_lines
from osrad_desktop.engine.osrad.attempt import begin_attempt
from osrad_desktop.engine.osrad.call import terms, why_not_feature, why_not_fit
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.consequences import RollConsequence
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, Stake
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.legend_call import RollLegendKind
from osrad_desktop.engine.osrad.state import Call, Contender, Playing, Rider, Sk8, Weekend
from osrad_desktop.engine.record import forbid, replace

LETTERS = "SK8"


class Miss(StrEnum):
    BAIL = "bail"
    POOL = "pool"
    FEE = "fee"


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
    break_lines(play)
    seats = [seat for seat in play.state.active if play.state.skaters[seat].gnar]
    order = (Contender(legend), *map(Contender, seats))
    play.state = replace(play.state, attempt=None, sk8=Sk8(legend, order, legend, quick=play.state.house.quick_sk8))
    play.tell(Sk8Began(legend))
    play.then(NextSet(), RollConsequence())


def _end(play: Playing, ending: Ending) -> None:
    ended = Sk8Ended(play.state.game.legend, ending)
    play.state = replace(play.state, attempt=None, sk8=replace(play.state.game, won=ended.won))
    play.tell(ended)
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


def _take_letter(play: Playing, rider: Rider, miss: Miss) -> None:
    letters = contender(play.state, rider).letters + 1
    takers = _crew_in(play.state.game) if play.state.game.quick and isinstance(rider, int) else [rider]
    for taker in takers:
        _update(play, Contender(taker, letters))
    play.tell(LetterTaken(rider, letters, miss))
    for taker in takers if letters == len(LETTERS) else ():
        _put_out(play, taker, no_gnar=False)


def _crew_in(game: Sk8, after: int = -1) -> list[int]:
    """The skaters who are still in, going round from the one after a seat."""
    seats = [rider for rider in game.still_in(game.legend) if isinstance(rider, int)]
    return sorted(seats, key=lambda seat: seat <= after)


def _count_gnar(rider: Rider) -> tuple[Step[Weekend], ...]:
    return () if isinstance(rider, Legend) else (OfferSecondWind(Stake.SK8), OutOfGnar(rider))


def _clip(rider: Rider) -> tuple[Step[Weekend], ...]:
    return () if isinstance(rider, Legend) else (Celebrate(rider),)


@dataclass(frozen=True)
class NextSet(Step[Weekend]):
    """The setter sets. The set goes on to the next one still in if they `lost_it`, or are out.

    In a Quick game it changes sides every time.
    """

    lost_it: bool = False

    def run(self, play: Playing) -> None:
        game = play.state.game
        passes = self.lost_it or contender(play.state, game.setter).out
        setter = game.still_in(game.setter)[0] if passes else game.setter
        if game.quick and (self.lost_it or game.sets):
            setter = _crew_in(game, game.last_to_set)[0] if game.setter == game.legend else game.legend
        last_to_set = setter if isinstance(setter, int) else game.last_to_set
        play.state = replace(play.state, attempt=None, sk8=replace(game, setter=setter, last_to_set=last_to_set))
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
            if play.state.game.given_up >= (2 * len(_crew_in(game)) if game.quick else len(game.still_in(setter))):
                _end(play, Ending.STALLED)
        elif attempt.landed:
            play.state = replace(play.state, sk8=replace(game, given_up=0, sets=(*game.sets, attempt.call.trick)))
            call = replace(attempt.call, note="")
            riders = [rider for rider in game.still_in(setter) if rider != setter]
            if game.quick and setter == game.legend:
                riders = [seat := _crew_in(game, game.last_to_answer)[0]]
                play.state = replace(play.state, sk8=replace(play.state.game, last_to_answer=seat))
            elif game.quick:
                riders = [game.legend]
            answers = (NextAnswer(rider, call) for rider in riders)
            play.then(*_clip(setter), *answers, *_count_gnar(setter), NextSet())
        else:
            play.state = replace(play.state, sk8=replace(game, given_up=0))
            play.then(*_count_gnar(setter), NextSet(lost_it=True))


@dataclass(frozen=True)
class NextAnswer(Step[Weekend]):
    rider: Rider
    call: Call

    def run(self, play: Playing) -> None:
        play.state = replace(play.state, attempt=None)
        if contender(play.state, self.rider).out:
            return
        if why_not_fit(play.state, self.rider, self.call.trick):
            _take_letter(play, self.rider, Miss.POOL)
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
            _take_letter(play, self.rider, Miss.FEE)

    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, Yes):
            out_of_turn()
        play.then(AfterAnswer())
        begin_attempt(play, self.rider, self.call)


@dataclass(frozen=True)
class AfterAnswer(Step[Weekend]):
    def run(self, play: Playing) -> None:
        rider = play.state.trying.rider
        landed = play.state.trying.landed
        if landed or contender(play.state, rider).letters < len(LETTERS) - 1:
            play.then(*(_clip(rider) if landed else ()), *_count_gnar(rider))
        if not landed:
            _take_letter(play, rider, Miss.BAIL)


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
