"""Hype, under Street rules: once a day each skater may give a friend +1 TECH for one attempt."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event
from osrad_desktop.engine.osrad.state import Playing, Weekend
from osrad_desktop.engine.record import forbid, replace


def why_not_hype(state: Weekend, seat: int) -> str | None:
    attempt = state.attempt
    if not state.street:
        return "Hype is one of the Street rules."
    if seat not in state.active:
        return "Only somebody who is skating can give Hype."
    if state.skaters[seat].hype_given:
        return f"{state.name_of(seat)} has already given Hype today."
    if not attempt or attempt.faces or not isinstance(attempt.rider, int):
        return "Hype is given after a friend's call, before the throw."
    return "Hype is for a friend." if attempt.rider == seat else None


@dataclass(frozen=True)
class HypeGiven(Event):
    """`tech` is what the attempt now has."""

    seat: int
    rider: int
    tech: int


def hyped(state: Weekend) -> Weekend:
    """With one more TECH for the attempt. It first makes up what a penalty has taken below 0."""
    attempt = state.trying
    if attempt.tech_owed:
        return replace(state, attempt=replace(attempt, tech_owed=attempt.tech_owed - 1))
    return replace(state, attempt=replace(attempt, tech=attempt.tech + 1))


@dataclass(frozen=True)
class GiveHype(Action[Weekend]):
    seat: int

    def apply(self, play: Playing) -> None:
        forbid(why_not_hype(play.state, self.seat))
        state = play.state.with_skater(self.seat, replace(play.state.skaters[self.seat], hype_given=True))
        play.state = hyped(state)
        rider = state.trying.rider
        assert isinstance(rider, int)
        play.tell(HypeGiven(self.seat, rider, play.state.trying.tech))
