"""Telling it, which is our own: what a player says of their trick, a friend's Slam or a new spot."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Aside, Event
from osrad_desktop.engine.osrad.state import Playing, Weekend
from osrad_desktop.engine.record import forbid, note, replace


class Topic(StrEnum):
    TRICK = "trick"
    SLAM = "Slam"
    SPOT = "spot"


def newest_spot(state: Weekend) -> int:
    """The place on deck that it has, or that it will have once it is named."""
    return len(state.spots) - (state.draft is None)


def why_not_tell(state: Weekend, seat: int, topic: Topic, about: int) -> str | None:
    if seat not in state.active:
        return "Only somebody who is skating can tell it."
    if topic is Topic.SPOT:
        return None if 0 <= about <= newest_spot(state) else "There is no such spot."
    if topic is Topic.SLAM:
        return None if about == state.slammed else "That is not the latest Slam."
    attempt = state.attempt
    trying = attempt and attempt.landed is None and attempt.rider == seat == about
    return None if trying else "A trick is told by its skater, before it is over."


@dataclass(frozen=True)
class Told(Event):
    """`about` is a spot's place on deck, or else the seat whose trick or whose latest Slam it is."""

    seat: int
    topic: Topic
    about: int
    words: str


@dataclass(frozen=True)
class Tell(Aside[Weekend]):
    seat: int
    topic: Topic
    about: int
    words: str

    def apply(self, play: Playing) -> None:
        forbid(why_not_tell(play.state, self.seat, self.topic, self.about))
        words = note(self.words)
        forbid(None if words else "Type a few words first.")
        if self.topic is Topic.TRICK:
            attempt = play.state.trying
            play.state = replace(play.state, attempt=replace(attempt, call=replace(attempt.call, note=words)))
        play.tell(Told(self.seat, self.topic, self.about, words))
