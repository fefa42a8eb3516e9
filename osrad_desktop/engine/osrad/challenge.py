"""A spot's fame rises, and a Local Legend comes to see."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Answer, Event, Prompt, Roll, Step, out_of_turn
from osrad_desktop.engine.osrad.clocks import Tick, is_closed, shift_fame
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, Stake
from osrad_desktop.engine.osrad.legend import LOCALS, TONY, Legend
from osrad_desktop.engine.osrad.score import BIG_TRICK
from osrad_desktop.engine.osrad.season.call_out import host_comes, host_is_away
from osrad_desktop.engine.osrad.sk8 import begin_sk8
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, CityThrow, Playing, Purpose, Weekend
from osrad_desktop.engine.record import forbid, replace


@dataclass(frozen=True)
class PickLegend(Answer):
    """None leaves it to the d8."""

    number: int | None = None


@dataclass(frozen=True)
class TonyMarked(Event):
    """Tony was rolled, or would have come as a host, before day 3."""


@dataclass(frozen=True)
class LegendStayedAway(Event):
    """Nobody had the GNAR to play."""


def _in_the_crew(state: Weekend, number: int) -> bool:
    """Those who are sitting out do not count, so that there is always a Legend left to come."""
    hosts = (state.skaters[seat].profile.legend for seat in state.active)
    return any(host and host.number == number for host in hosts)


def _follower(state: Weekend) -> Legend | None:
    return None if state.follower and _in_the_crew(state, state.follower.number) else state.follower


def _tony_is_due(state: Weekend) -> bool:
    return state.tony_marked and state.day == DAYS and not _in_the_crew(state, TONY)


def why_not_legend(state: Weekend, number: int) -> str | None:
    if not 1 <= number <= len(LOCALS):
        return "There is no such Legend."
    if _in_the_crew(state, number):
        return f"{Legend(number).name} is skating with the crew."
    return f"Tony skates only on day {DAYS}." if number == TONY and state.day < DAYS else None


@dataclass(frozen=True)
class SpreadFame(Step[Weekend]):
    def run(self, play: Playing) -> None:
        if play.state.famed or play.state.trying.points < BIG_TRICK:
            return
        play.state = replace(play.state, famed=True)
        if not is_closed(play.state, play.state.here.spot):
            raise_fame(play, Tick.BIG_TRICK)


def raise_fame(play: Playing, cause: Tick) -> None:
    if shift_fame(play, 1, cause) and play.state.spot.fame == FULL_CLOCK:
        bring_legend(play)


def legend_may_come(state: Weekend) -> bool:
    return not (state.street and state.legend_met) and not host_is_away(state)


def bring_legend(play: Playing) -> None:
    if legend_may_come(play.state):
        play.then(OfferSecondWind(Stake.LEGEND), Challenger())
    elif host_is_away(play.state) and not play.state.tony_marked:
        play.state = replace(play.state, tony_marked=True)
        play.tell(TonyMarked())


@dataclass(frozen=True)
class Challenger(Prompt[Weekend]):
    def waits(self, state: Weekend) -> bool:
        settled = state.outing or state.daily or _follower(state) or _tony_is_due(state)
        return not (state.wiped_out or settled)

    def run(self, play: Playing) -> None:
        if play.state.wiped_out:
            play.tell(LegendStayedAway())
        elif play.state.outing:
            host_comes(play)
        elif follower := _follower(play.state):
            play.state = replace(play.state, follower=None)
            begin_sk8(play, follower)
        elif not _tony_is_due(play.state):
            # In a daily challenge nobody picks.
            play.then(RollChallenger())
        else:
            play.state = replace(play.state, tony_marked=False)
            begin_sk8(play, Legend(TONY))

    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, PickLegend):
            out_of_turn()
        if answer.number is None:
            play.then(RollChallenger())
        else:
            forbid(why_not_legend(play.state, answer.number))
            begin_sk8(play, Legend(answer.number))


@dataclass(frozen=True)
class RollChallenger(CityThrow):
    purpose = Purpose.CHALLENGER

    def roll(self, state: Weekend) -> Roll:
        return Roll(self.purpose, (len(LOCALS),))

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        if _in_the_crew(play.state, faces[0]):
            play.then(self)
        elif why_not_legend(play.state, faces[0]):
            play.state = replace(play.state, tony_marked=True)
            play.tell(TonyMarked())
            play.then(self)
        else:
            begin_sk8(play, Legend(faces[0]))
