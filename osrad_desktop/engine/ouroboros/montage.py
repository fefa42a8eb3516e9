"""Montages: travel, a gain and a loss, an encounter, and then the healing."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Answer, Event, Play, Roll, Step, out_of_turn
from osrad_desktop.engine.ouroboros import locations
from osrad_desktop.engine.ouroboros.character import Health, Stat
from osrad_desktop.engine.ouroboros.exploring import Foray, RollEncounter
from osrad_desktop.engine.ouroboros.ledger import strike_entry, why_no_room, write_entry
from osrad_desktop.engine.ouroboros.state import (
    ALLY_SK,
    FORTUNES,
    Adventure,
    Deed,
    Find,
    Fortune,
    Offer,
    change,
    why_not_at_peace,
)
from osrad_desktop.engine.ouroboros.tables import TableThrow
from osrad_desktop.engine.ouroboros.testing import RollTrial, Stake, Trial
from osrad_desktop.engine.ouroboros.wounds import Recovered
from osrad_desktop.engine.record import replace


@dataclass(frozen=True)
class MontageBegan(Event):
    new_place: str


@dataclass(frozen=True)
class FortuneTurned(Event):
    gain: Fortune
    loss: Fortune


@dataclass(frozen=True)
class NothingToLose(Event):
    kind: Fortune


@dataclass(frozen=True)
class Montage(Foray):
    """With no `place`, the party stays where it is."""

    place: str = ""

    def hindrance(self, state: Adventure) -> str | None:
        return super().hindrance(state) or locations.why_not_travel(state, self.place.strip())

    def do(self, play: Play[Adventure]) -> None:
        play.then(Travel(record.note(self.place, record.NAME_LIMIT)), RollFortune(), RollEncounter(), FaceEncounter())


@dataclass(frozen=True)
class Travel(Step[Adventure]):
    place: str

    def run(self, play: Play[Adventure]) -> None:
        locations.travel_to(play, self.place)
        play.state = replace(play.state, found=Find.NONE, attitude=None)
        play.tell(MontageBegan(self.place))


@dataclass(frozen=True)
class RollFortune(TableThrow):
    def roll(self, state: Adventure) -> Roll:
        return self.sixes(state, "the montage: a gain, then a loss", 2)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        gain, loss = (FORTUNES[face - 1] for face in faces)
        play.tell(FortuneTurned(gain, loss))
        play.then(NameGain(gain), PickLoss(loss, tuple(entry.id for entry in play.state.held(loss))))


@dataclass(frozen=True)
class Gain(Answer):
    name: str
    sk: int = ALLY_SK


@dataclass(frozen=True)
class NameGain(Offer):
    kind: Fortune

    def waits(self, state: Adventure) -> bool:
        return not why_no_room(state)

    def take(self, play: Play[Adventure], answer: Answer) -> None:
        if not isinstance(answer, Gain):
            out_of_turn()
        write_entry(play, self.kind, answer.name, answer.sk)


@dataclass(frozen=True)
class Lose(Answer):
    entry: int


@dataclass(frozen=True)
class PickLoss(Offer):
    """`among` are the entries of that kind which the party had before the montage."""

    kind: Fortune
    among: tuple[int, ...]

    def waits(self, state: Adventure) -> bool:
        return bool(self.among)

    def run(self, play: Play[Adventure]) -> None:
        play.tell(NothingToLose(self.kind))

    def take(self, play: Play[Adventure], answer: Answer) -> None:
        if not isinstance(answer, Lose):
            out_of_turn()
        record.forbid(None if answer.entry in self.among else "The party can lose only what it had before.")
        strike_entry(play, answer.entry)


@dataclass(frozen=True)
class FaceEncounter(Step[Adventure]):
    """The referee gets the table back, so that anything can happen before the healing."""

    def run(self, play: Play[Adventure]) -> None:
        if play.state.found is Find.NONE:
            _heal(play)
        else:
            play.state = replace(play.state, healing_due=True)


def the_hurt(state: Adventure) -> list[int]:
    return [one.id for one in state.party if one.health is Health.HURT]


def _heal(play: Play[Adventure]) -> None:
    for who in reversed(the_hurt(play.state)):
        play.then(RollTrial(Trial(who, Stat.ST, Stake.HEAL)), Heal(who))


@dataclass(frozen=True)
class MakeCamp(Deed):
    """The montage's encounter has been dealt with."""

    def hindrance(self, state: Adventure) -> str | None:
        return why_not_at_peace(state) if state.healing_due else "There is no montage under way."

    def do(self, play: Play[Adventure]) -> None:
        play.state = replace(play.state, healing_due=False, offered=Find.NONE)
        _heal(play)


@dataclass(frozen=True)
class Heal(Step[Adventure]):
    who: int

    def run(self, play: Play[Adventure]) -> None:
        if play.state.passed:
            change(play, self.who, health=Health.WELL)
            play.tell(Recovered(play.state.character(self.who).tag, Health.WELL))
