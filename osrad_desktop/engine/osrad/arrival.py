"""Picking a spot and arriving at it: the Vibe, the Legend track and Lanterns."""

from dataclasses import dataclass
from enum import StrEnum

from osrad_desktop.engine.flow import Answer, Event, Prompt, Roll, Step, agreed, out_of_turn
from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.challenge import raise_fame
from osrad_desktop.engine.osrad.clocks import Tick, is_closed, start_kickout, tick_kickout, use_up
from osrad_desktop.engine.osrad.layout import read
from osrad_desktop.engine.osrad.season.twists import twisted_vibe
from osrad_desktop.engine.osrad.state import (
    FULL_CLOCK,
    CityThrow,
    Consequence,
    Plan,
    Playing,
    Purpose,
    Reason,
    Spot,
    Vibe,
    Visit,
    Weekend,
)
from osrad_desktop.engine.record import forbid, replace

LANTERN_TICKS = 2


@dataclass(frozen=True)
class GoTo(Answer):
    spot: int


@dataclass(frozen=True)
class BuildAnother(Answer):
    """Roll a new spot."""


class Return(StrEnum):
    FIRST = "first visit"
    LATER_DAY = "later day"
    SAME_DAY = "same day"


@dataclass(frozen=True)
class Arrived(Event):
    spot: int
    kind: Return


@dataclass(frozen=True)
class VibeSet(Event):
    """`lines` add up to the roll, and are empty when nothing was rolled."""

    vibe: Vibe
    lines: tuple[Reason, ...] = ()
    because: Consequence | None = None


@dataclass(frozen=True)
class FameSet(Event):
    fame: int
    lines: tuple[Reason, ...]


@dataclass(frozen=True)
class LanternLit(Event):
    seat: int


@dataclass(frozen=True)
class LanternRefused(Event):
    """Lighting it would have closed the spot."""

    seat: int


def _held(lines: list[Reason]) -> tuple[int, tuple[Reason, ...]]:
    return max(1, min(6, sum(line.amount for line in lines))), tuple(line for line in lines if line.amount)


def vibe_on_return(state: Weekend, spot: Spot) -> Vibe | None:
    """The Vibe that the crew would find, or None if it is still to be rolled."""
    if twisted := twisted_vibe(state):
        return twisted
    if spot.day in (0, state.day):
        return spot.vibe
    return Vibe.ACTIVE_GUARDS if spot.kickout == FULL_CLOCK else Vibe.NO_TRESPASSING


def why_not_build(state: Weekend) -> str | None:
    return None if all(spot.day for spot in state.spots) else "A spot on deck is still unvisited."


def leave(play: Playing) -> None:
    """End the visit, and with it Lanterns and lines."""
    plan = None if play.state.plan is Plan.MOVE_ON else play.state.plan
    play.state = replace(play.state.without_lines(), visit=None, plan=plan)


@dataclass(frozen=True)
class ChooseSpot(Prompt[Weekend]):
    """`left` is the spot that the crew has just walked away from."""

    left: int | None = None

    def why_not(self, state: Weekend, index: int) -> str | None:
        if not 0 <= index < len(state.spots):
            return "There is no such spot."
        if is_closed(state, index):
            return "Kicked out: closed for the day."
        return "The crew has just left." if index == self.left else None

    def open_spots(self, state: Weekend) -> list[int]:
        return [index for index in range(len(state.spots)) if not self.why_not(state, index)]

    def waits(self, state: Weekend) -> bool:
        return len(self.open_spots(state)) + (not why_not_build(state)) > 1

    def run(self, play: Playing) -> None:
        only = self.open_spots(play.state)
        self.take(play, GoTo(only[0]) if only else BuildAnother())

    def take(self, play: Playing, answer: Answer) -> None:
        match answer:
            case GoTo(index):
                forbid(self.why_not(play.state, index))
                _arrive(play, index)
            case BuildAnother():
                forbid(why_not_build(play.state))
                play.then(RollSpot(), self)
            case _:
                out_of_turn()


def _arrive(play: Playing, index: int) -> None:
    spot = play.state.spots[index]
    day = play.state.day
    kind = Return.SAME_DAY if spot.day == day else Return.LATER_DAY if spot.day else Return.FIRST
    vibe = vibe_on_return(play.state, spot)
    bruised = use_up(play, Consequence.BRUISED_EGO)
    spot = replace(spot, day=day, vibe=vibe, kickout=spot.kickout if kind is Return.SAME_DAY else 0)
    play.state = replace(play.state.with_spot(spot, index), visit=Visit(index, bruised=bruised))
    play.state = play.state.with_outing(spot=index)
    play.tell(Arrived(index, kind))
    if not play.state.street:
        play.then(*(OfferLantern(seat) for seat in play.state.active if play.state.skaters[seat].lantern))
    if kind is Return.FIRST and vibe:
        play.tell(VibeSet(vibe))
        play.then(RollFame(None), StartClock())
    elif kind is Return.FIRST:
        secret = use_up(play, Consequence.SECRET_LINE)
        remembered = use_up(play, Consequence.CROWD_REMEMBERS)
        because = Consequence.SECRET_LINE if secret else Consequence.CROWD_REMEMBERS if remembered else None
        play.then(RollVibe(because), RollFame(because), StartClock())
    elif kind is Return.LATER_DAY:
        assert vibe
        play.tell(VibeSet(vibe))
        play.then(RollFameAgain(None), StartClock())


@dataclass(frozen=True)
class RollVibe(CityThrow):
    purpose = Purpose.VIBE
    because: Consequence | None

    def waits(self, state: Weekend) -> bool:
        return self.because is not Consequence.SECRET_LINE

    def run(self, play: Playing) -> None:
        self._set(play, Vibe.QUIET, ())

    def roll(self, state: Weekend) -> Roll:
        return Roll(self.purpose, (6, 6) if self.because is Consequence.CROWD_REMEMBERS else (6,))

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        spot = play.state.spot
        total, lines = _held(
            [Reason(min(faces), "rolled"), Reason(read(spot.faces, spot.cells).vibe, "for the conditions")]
        )
        self._set(play, list(Vibe)[min(total, 4) - 1], lines)

    def _set(self, play: Playing, vibe: Vibe, lines: tuple[Reason, ...]) -> None:
        play.state = play.state.with_spot(replace(play.state.spot, vibe=vibe))
        play.tell(VibeSet(vibe, lines, self.because))


@dataclass(frozen=True)
class RollFame(CityThrow):
    """`because` is handed on to the Vibe, if a first visit rolls that again."""

    purpose = Purpose.FAME
    because: Consequence | None

    def roll(self, state: Weekend) -> Roll:
        return Roll(self.purpose, (6,))

    def land(self, play: Playing, faces: tuple[int, ...]) -> None:
        district = Reason(-(Consequence.THEIR_DISTRICT in play.state.today), Consequence.THEIR_DISTRICT.value)
        fame, lines = _held([Reason(faces[0], "rolled"), district])
        state = play.state.with_spot(replace(play.state.spot, fame=fame))
        play.state = replace(state, visit=replace(state.here, opening_fame=fame))
        play.tell(FameSet(fame, lines))
        if fame <= 2 and self.purpose is Purpose.FAME and not twisted_vibe(state):
            play.then(RollVibe(self.because))


@dataclass(frozen=True)
class RollFameAgain(RollFame):
    """On a later day. A challenge draws it from a series of its own, which leaves those of first visits alone."""

    purpose = Purpose.FAME_AGAIN


@dataclass(frozen=True)
class StartClock(Step[Weekend]):
    """Once the Legend track has been rolled."""

    def run(self, play: Playing) -> None:
        start_kickout(play)
        if use_up(play, Consequence.TAGGED):
            raise_fame(play, Tick.TAGGED)


@dataclass(frozen=True)
class OfferLantern(Prompt[Weekend]):
    seat: int

    def waits(self, state: Weekend) -> bool:
        return state.spot.kickout + LANTERN_TICKS < FULL_CLOCK and state.daylight < FULL_CLOCK

    def whose(self, state: Weekend) -> int:
        return self.seat

    def run(self, play: Playing) -> None:
        if play.state.daylight < FULL_CLOCK:
            play.tell(LanternRefused(self.seat))

    def take(self, play: Playing, answer: Answer) -> None:
        if agreed(answer):
            state = play.state.with_skater(self.seat, replace(play.state.skaters[self.seat], lantern=False))
            play.state = replace(state, visit=replace(state.here, lamplight=state.here.lamplight + LANTERN_TICKS))
            play.tell(LanternLit(self.seat))
            tick_kickout(play, LANTERN_TICKS, Tick.LANTERN)
