"""Exploration turns and the weather."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Event, Play, Roll, Step, Throw
from osrad_desktop.engine.ouroboros.state import (
    DEPLETIONS,
    ENCOUNTERS,
    Adventure,
    Attitude,
    Deed,
    Find,
    Weather,
    why_not_at_peace,
)
from osrad_desktop.engine.record import replace


@dataclass(frozen=True)
class Dawned(Event):
    day: int
    weather: Weather


@dataclass(frozen=True)
class TurnTaken(Event):
    turn: int
    search: bool


@dataclass(frozen=True)
class Encountered(Event):
    what: Find


@dataclass(frozen=True)
class Depleted(Event):
    what: Find


@dataclass(frozen=True)
class Felt(Event):
    attitude: Attitude


@dataclass(frozen=True)
class RollWeather(Throw[Adventure]):
    def roll(self, state: Adventure) -> Roll:
        return Roll("the weather: heat, calm and wet", (6, 6, 6))

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        if was := play.state.weather:
            scales = zip((was.heat, was.calm, was.wet), faces, strict=True)
            faces = tuple(max(1, min(6, scale + (face >= 5) - (face <= 2))) for scale, face in scales)
        play.state = replace(play.state, day=play.state.day + 1, weather=(weather := Weather(*faces)))
        play.tell(Dawned(play.state.day, weather))


@dataclass(frozen=True)
class RollEncounter(Throw[Adventure]):
    def roll(self, state: Adventure) -> Roll:
        return Roll("an encounter", (6,))

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        what = ENCOUNTERS[faces[0] - 1]
        play.state = replace(play.state, found=what, offered=what, attitude=None)
        play.tell(Encountered(what))
        if what in (Find.CREATURE, Find.PERSON):
            play.then(RollAttitude())


@dataclass(frozen=True)
class RollDepletion(Throw[Adventure]):
    def roll(self, state: Adventure) -> Roll:
        return Roll("a depletion", (6,))

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        what = DEPLETIONS[faces[0] - 1]
        play.state = replace(play.state, found=what, offered=what, attitude=None)
        play.tell(Depleted(what))


@dataclass(frozen=True)
class RollAttitude(Throw[Adventure]):
    def roll(self, state: Adventure) -> Roll:
        return Roll("an attitude: confidence, then feeling", (6, 6))

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        play.state = replace(play.state, attitude=(attitude := Attitude(*faces)))
        play.tell(Felt(attitude))


class Outing(Deed):
    """The first of these also rolls the first day's weather."""

    def hindrance(self, state: Adventure) -> str | None:
        return why_not_at_peace(state) or ("Finish the montage first." if state.healing_due else None)

    def apply(self, play: Play[Adventure]) -> None:
        super().apply(play)
        if not play.state.weather:
            play.then(RollWeather())


@dataclass(frozen=True)
class NewDay(Outing):
    def do(self, play: Play[Adventure]) -> None:
        if play.state.weather:
            play.then(RollWeather())


@dataclass(frozen=True)
class Explore(Outing):
    search: bool = False

    def do(self, play: Play[Adventure]) -> None:
        play.then(TakeTurn(self.search))


@dataclass(frozen=True)
class TakeTurn(Step[Adventure]):
    search: bool

    def run(self, play: Play[Adventure]) -> None:
        turn = play.state.turn + 1
        play.state = replace(play.state, turn=turn, found=Find.NONE, attitude=None)
        play.tell(TurnTaken(turn, self.search))
        play.then(RollEncounter() if turn % 2 else RollDepletion())


@dataclass(frozen=True)
class AskAttitude(Deed):
    def hindrance(self, state: Adventure) -> str | None:
        return None if state.found in ENCOUNTERS[:-1] else "There is no encounter to have an attitude."

    def do(self, play: Play[Adventure]) -> None:
        play.then(RollAttitude())
