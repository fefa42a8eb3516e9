"""Make or Slam, which is our own: before a throw, friends say how it will end. It changes no score."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Aside, Event
from osrad_desktop.engine.osrad.state import Playing, Weekend
from osrad_desktop.engine.record import forbid, replace


def why_not_guess(state: Weekend, seat: int) -> str | None:
    attempt = state.attempt
    if seat not in state.active:
        return "Only somebody who is skating can call Make or Slam."
    if not attempt or attempt.faces or not isinstance(attempt.rider, int):
        return "Make or Slam is called after a friend's call, before the throw."
    return "Make or Slam is called on a friend's trick." if attempt.rider == seat else None


def guess_of(state: Weekend, seat: int) -> bool | None:
    """True for Make, and False for Slam."""
    attempt = state.attempt
    return seat in attempt.makes if attempt and seat in attempt.makes + attempt.slams else None


@dataclass(frozen=True)
class Guessed(Event):
    seat: int
    rider: int
    make: bool


@dataclass(frozen=True)
class Guess(Aside[Weekend]):
    """It takes the place of any that the seat has made on this attempt."""

    seat: int
    make: bool

    def apply(self, play: Playing) -> None:
        forbid(why_not_guess(play.state, self.seat))
        attempt = play.state.trying
        makes = set(attempt.makes) - {self.seat}
        slams = set(attempt.slams) - {self.seat}
        (makes if self.make else slams).add(self.seat)
        attempt = replace(attempt, makes=tuple(sorted(makes)), slams=tuple(sorted(slams)))
        play.state = replace(play.state, attempt=attempt)
        assert isinstance(attempt.rider, int)
        play.tell(Guessed(self.seat, attempt.rider, self.make))


@dataclass(frozen=True)
class GuessesSettled(Event):
    """The seats that called it `right`, and `wrong`. Any bail counts as Slam."""

    landed: bool
    right: tuple[int, ...]
    wrong: tuple[int, ...]


def settle_guesses(play: Playing) -> None:
    attempt = play.state.trying
    if not attempt.makes and not attempt.slams:
        return
    if attempt.landed:
        play.tell(GuessesSettled(True, attempt.makes, attempt.slams))
    else:
        play.tell(GuessesSettled(False, attempt.slams, attempt.makes))
