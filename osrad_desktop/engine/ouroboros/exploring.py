"""Exploration turns and the weather."""

from dataclasses import dataclass
from zlib import crc32

from osrad_desktop.engine.flow import Action, Event, Play, Roll, Step
from osrad_desktop.engine.ouroboros import locations
from osrad_desktop.engine.ouroboros.state import (
    DEPLETIONS,
    ENCOUNTERS,
    MOST_SPURS,
    Adventure,
    Attitude,
    Deed,
    Find,
    Meeting,
    Weather,
    why_not_at_peace,
)
from osrad_desktop.engine.ouroboros.tables import TableThrow
from osrad_desktop.engine.record import replace


@dataclass(frozen=True)
class Dawned(Event):
    day: int
    weather: Weather


@dataclass(frozen=True)
class TurnTaken(Event):
    """`again` is a return to the room, or a search that is not its first."""

    turn: int
    search: bool
    room: str = ""
    again: bool = False


@dataclass(frozen=True)
class Encountered(Event):
    what: Find
    meeting: Meeting | None = None


@dataclass(frozen=True)
class Depleted(Event):
    what: Find


@dataclass(frozen=True)
class Felt(Event):
    attitude: Attitude
    meeting: Meeting | None = None


@dataclass(frozen=True)
class RollWeather(TableThrow):
    def roll(self, state: Adventure) -> Roll:
        return self.sixes(state, "the weather: heat, calm and wet", 3)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        if was := play.state.weather:
            scales = zip((was.heat, was.calm, was.wet), faces, strict=True)
            faces = tuple(max(1, min(6, scale + (face >= 5) - (face <= 2))) for scale, face in scales)
        play.state = replace(play.state, day=play.state.day + 1, weather=(weather := Weather(*faces)))
        play.tell(Dawned(play.state.day, weather))


@dataclass(frozen=True)
class RollEncounter(TableThrow):
    def roll(self, state: Adventure) -> Roll:
        return self.sixes(state, "an encounter", 1)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        what = ENCOUNTERS[faces[0] - 1]
        play.state = replace(play.state, found=what, offered=what, attitude=None)
        if what is not Find.NONE:
            _meet(play, what)
        play.tell(Encountered(what, play.state.meeting))
        if what in (Find.CREATURE, Find.PERSON):
            play.then(RollAttitude())


def _meet(play: Play[Adventure], what: Find) -> None:
    """Each kind of encounter counts through its own prompts, from a start that differs between adventures."""
    state = play.state
    room = state.room
    spurs = list(
        state.spurs or (crc32(f"{state.title}{state.party}{kind}".encode()) % MOST_SPURS for kind in ENCOUNTERS)
    )
    kind = ENCOUNTERS.index(what)
    meeting = Meeting(what, room.setting, spurs[kind] if state.prompting else None)
    spurs[kind] = (spurs[kind] + state.prompting) % MOST_SPURS
    play.state = replace(state, spurs=tuple(spurs))
    locations.change_room(play, room.id, met=(*room.met, meeting)[-locations.MOST_MET :])


@dataclass(frozen=True)
class SetPrompting(Action[Adventure]):
    prompting: bool

    def apply(self, play: Play[Adventure]) -> None:
        play.state = replace(play.state, prompting=self.prompting)


@dataclass(frozen=True)
class RollDepletion(TableThrow):
    def roll(self, state: Adventure) -> Roll:
        return self.sixes(state, "a depletion", 1)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        what = DEPLETIONS[faces[0] - 1]
        play.state = replace(play.state, found=what, offered=what, attitude=None)
        play.tell(Depleted(what))


@dataclass(frozen=True)
class RollAttitude(TableThrow):
    def roll(self, state: Adventure) -> Roll:
        return self.sixes(state, "an attitude: confidence, then feeling", 2)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        play.state = replace(play.state, attitude=(attitude := Attitude(*faces)))
        play.tell(Felt(attitude, play.state.meeting))


class Foray(Deed):
    """The first of these also rolls the first day's weather."""

    def hindrance(self, state: Adventure) -> str | None:
        return why_not_at_peace(state) or ("Finish the montage first." if state.healing_due else None)

    def apply(self, play: Play[Adventure]) -> None:
        super().apply(play)
        if not play.state.weather:
            play.then(RollWeather())


@dataclass(frozen=True)
class NewDay(Foray):
    def do(self, play: Play[Adventure]) -> None:
        if play.state.weather:
            play.then(RollWeather())


@dataclass(frozen=True)
class Explore(Foray):
    """A search, or a move: along a link `to` a room, or else into a new one."""

    search: bool = False
    to: int | None = None

    def hindrance(self, state: Adventure) -> str | None:
        if (why_not := super().hindrance(state)) or self.search:
            return why_not
        if self.to is None:
            return locations.why_not_another(state)
        return None if self.to in state.room.links else "No way leads there from here."

    def do(self, play: Play[Adventure]) -> None:
        play.then(TakeTurn(self.search, self.to))


@dataclass(frozen=True)
class TakeTurn(Step[Adventure]):
    search: bool
    to: int | None = None

    def run(self, play: Play[Adventure]) -> None:
        room = play.state.room
        if self.search:
            again = room.searches > 0
            locations.change_room(play, room.id, searches=room.searches + 1)
        else:
            to = locations.add_room(play, room) if self.to is None else self.to
            room = play.state.room_of(to)
            again = room.visited
            locations.enter(play, to)
        turn = play.state.turn + 1
        play.state = replace(play.state, turn=turn, found=Find.NONE, attitude=None)
        play.tell(TurnTaken(turn, self.search, room.name, again))
        play.then(RollEncounter() if turn % 2 else RollDepletion())


@dataclass(frozen=True)
class AskAttitude(Deed):
    def hindrance(self, state: Adventure) -> str | None:
        return None if state.found in ENCOUNTERS[:-1] else "There is no encounter to have an attitude."

    def do(self, play: Play[Adventure]) -> None:
        play.then(RollAttitude())
