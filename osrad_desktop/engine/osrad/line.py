"""A line under Street rules: after each landing, roll away or link it."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Answer, Event, Prompt, Step, out_of_turn
from osrad_desktop.engine.osrad.book import Approach, every_trick
from osrad_desktop.engine.osrad.call import terms, why_not_name, why_not_next_feature
from osrad_desktop.engine.osrad.calling import SendIt, send_it
from osrad_desktop.engine.osrad.challenge import bring_legend
from osrad_desktop.engine.osrad.clocks import Tick, is_closed, kickout_after, shift_fame
from osrad_desktop.engine.osrad.gnar import OfferSecondWind, Stake
from osrad_desktop.engine.osrad.kudos import Celebrate
from osrad_desktop.engine.osrad.score import is_plain_ollie
from osrad_desktop.engine.osrad.season.goal import Moment
from osrad_desktop.engine.osrad.season.goals import judge_goals
from osrad_desktop.engine.osrad.skater import Landing
from osrad_desktop.engine.osrad.state import FULL_CLOCK, LONGEST_LINE, Playing, Weekend
from osrad_desktop.engine.record import replace

# The points that a line needs for the Legend track to rise.
BIG_LINE = 10


@dataclass(frozen=True)
class RollAway(Answer):
    """End the line, and keep it."""


@dataclass(frozen=True)
class RolledAway(Event):
    seat: int
    spot: int
    line: tuple[Landing, ...]


@dataclass(frozen=True)
class LineLost(Event):
    """A link was bailed, and the tricks before it go with it."""

    seat: int
    line: tuple[Landing, ...]


def after_street_attempt(play: Playing, seat: int) -> None:
    state = play.state
    attempt = state.trying
    if not attempt.landed:
        play.state = replace(state, line=())
        if state.line:
            play.tell(LineLost(seat, state.line))
        kickout_after(play, attempt)
        return
    play.state = replace(state, line=(*state.line, attempt.landing))
    play.then(Linking(seat))
    if not _why_no_way_on(play.state, seat):
        play.then(OfferSecondWind(Stake.LINK, _gnar_to_link(play.state, seat)))


def next_features(state: Weekend) -> list[int]:
    """Those that the line could run on to."""
    return [index for index in range(len(state.spot.areas)) if not why_not_next_feature(state, index)]


def _gnar_to_link(state: Weekend, seat: int) -> int:
    return max(1, min(terms(state, seat, feature).fee for feature in next_features(state)))


def _why_no_way_on(state: Weekend, seat: int) -> str | None:
    last = state.line[-1]
    if len(state.line) == LONGEST_LINE:
        return "Three tricks make a whole line."
    if is_plain_ollie(state, last.trick):
        return "A plain Ollie cannot be linked from."
    if not next_features(state):
        return f"No new feature touches the {state.spot.feature(last.feature).name.removeprefix('The ')}."
    # The longest are at the end of the book.
    tricks = (trick for approach in reversed(Approach) for trick in reversed(every_trick(approach)))
    if all(why_not_name(state, seat, trick) for trick in tricks):
        return f"No trick of more than {len(last.dice)} dice fits the pool."
    return None


def why_not_link(state: Weekend, seat: int) -> str | None:
    """Why the line cannot go on at all."""
    if reason := _why_no_way_on(state, seat):
        return reason
    return "There is not the GNAR to go on." if state.skaters[seat].gnar < _gnar_to_link(state, seat) else None


@dataclass(frozen=True)
class Linking(Prompt[Weekend]):
    """With no link possible, the skater rolls away."""

    seat: int

    def waits(self, state: Weekend) -> bool:
        return not why_not_link(state, self.seat)

    def whose(self, state: Weekend) -> int:
        return self.seat

    def run(self, play: Playing) -> None:
        self.take(play, RollAway())

    def take(self, play: Playing, answer: Answer) -> None:
        match answer:
            case SendIt(call):
                play.then(AfterLink(self.seat))
                send_it(play, self.seat, call)
            case RollAway():
                state = play.state
                play.state = state.with_skater(self.seat, replace(state.skaters[self.seat], line=None))
                play.tell(RolledAway(self.seat, state.here.spot, state.line))
                judge_goals(play, Moment.ROLL_AWAY)
                kickout_after(play, state.trying)
                play.then(Celebrate(self.seat), EndLine())
            case _:
                out_of_turn()


@dataclass(frozen=True)
class AfterLink(Step[Weekend]):
    seat: int

    def run(self, play: Playing) -> None:
        after_street_attempt(play, self.seat)


@dataclass(frozen=True)
class EndLine(Step[Weekend]):
    """Word of a big line gets around."""

    def run(self, play: Playing) -> None:
        points = play.state.line_points
        play.state = replace(play.state, line=())
        if points < BIG_LINE or is_closed(play.state, play.state.here.spot):
            return
        shift_fame(play, 1, Tick.BIG_LINE)
        if play.state.spot.fame == FULL_CLOCK:
            bring_legend(play)
