"""Testing a stat. What hangs on a test is the step after it, which reads `passed`."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from osrad_desktop.engine.flow import Action, Answer, Event, Play, Prompt, Roll, Throw, out_of_turn
from osrad_desktop.engine.ouroboros.character import Advantage, Habit, Stat, Tag, Ware, checked_level
from osrad_desktop.engine.ouroboros.state import Adventure, Deed, Offer, change, why_not_dead
from osrad_desktop.engine.record import Illegal, Record, replace

D12 = range(1, 13)


class Stake(StrEnum):
    PLAIN = ""
    BUY = "to afford"
    HIT = "to hit"
    DODGE = "to dodge"
    AMBUSH = "to spring an ambush"
    FREE = "as a free action:"
    HEAL = "to heal"
    LIVE = "to stay alive"


@dataclass(frozen=True)
class Trial(Record):
    """A test. `level` is the challenge's, and `about` names the opponent or the item."""

    who: int
    stat: Stat
    stake: Stake = Stake.PLAIN
    about: str = ""
    level: int = 1
    advantage: bool = False
    disadvantage: bool = False

    def offered(self, state: Adventure) -> tuple[Advantage, ...]:
        return tuple(one for one in state.character(self.who).advantages if one.stat is self.stat)

    def habit(self, state: Adventure) -> Habit | None:
        """The advantage that they use for this kind of test."""
        habits = state.character(self.who).habits
        return next((one for one in habits if one.advantage.stat is self.stat and one.stake == self.stake), None)

    def edge(self, state: Adventure) -> int:
        """1 with advantage, -1 with disadvantage, and 0 with both or neither."""
        favoured = self.advantage or self.habit(state) is not None
        return favoured - (self.disadvantage or state.character(self.who).has(Ware.HEAVY))

    def added(self, state: Adventure) -> int:
        return self.level if self.level > state.character(self.who).level else 0

    def target(self, state: Adventure) -> int:
        return state.character(self.who).stats[self.stat.place]

    def passes(self, state: Adventure, face: int) -> bool:
        return face == 1 or (face != 12 and face + self.added(state) <= self.target(state))

    def chance(self, state: Adventure) -> Fraction:
        """Given that the player picks the lower die, and the referee the higher."""
        one = Fraction(sum(self.passes(state, face) for face in D12), 12)
        return {1: 1 - (1 - one) ** 2, 0: one, -1: one**2}[self.edge(state)]


@dataclass(frozen=True)
class Tried(Event):
    """`using` names the character's own advantage."""

    who: Tag
    trial: Trial
    face: int
    added: int
    target: int
    passed: bool
    using: str = ""


def _settle(play: Play[Adventure], trial: Trial, face: int) -> None:
    state = play.state
    play.state = replace(state, passed=(passed := trial.passes(state, face)))
    using = habit.advantage.name if (habit := trial.habit(state)) else ""
    tag = state.character(trial.who).tag
    play.tell(Tried(tag, trial, face, trial.added(state), trial.target(state), passed, using))


@dataclass(frozen=True)
class RollTrial(Throw[Adventure], Offer):
    trial: Trial

    def roll(self, state: Adventure) -> Roll:
        return Roll("test", (12, 12) if self.trial.edge(state) else (12,), by_hand=True)

    def land(self, play: Play[Adventure], faces: tuple[int, ...]) -> None:
        if len(set(faces)) > 1:
            play.then(PickDie(self.trial, faces))
        else:
            _settle(play, self.trial, faces[0])

    def why_not_call_off(self) -> str | None:
        return "Whoever is DYING must test LK at once." if self.trial.stake is Stake.LIVE else None

    def call_off(self, play: Play[Adventure]) -> None:
        play.state = replace(play.state, passed=None)


@dataclass(frozen=True)
class KeepDie(Answer):
    face: int


@dataclass(frozen=True)
class PickDie(Prompt[Adventure]):
    trial: Trial
    faces: tuple[int, ...]

    def suggested(self, state: Adventure) -> int:
        return min(self.faces) if self.trial.edge(state) > 0 else max(self.faces)

    def take(self, play: Play[Adventure], answer: Answer) -> None:
        if not isinstance(answer, KeepDie) or answer.face not in self.faces:
            out_of_turn()
        _settle(play, self.trial, answer.face)


def _unrolled(state: Adventure) -> bool:
    return isinstance(state.prompt, RollTrial) and state.prompt.trial.stake is Stake.PLAIN


@dataclass(frozen=True)
class Try(Deed):
    """It takes the place of a plain test that has not been rolled."""

    who: int
    stat: Stat

    def why_not(self, state: Adventure) -> str | None:
        return why_not_dead(state.character(self.who)) or (None if _unrolled(state) else super().why_not(state))

    def do(self, play: Play[Adventure]) -> None:
        if _unrolled(play.waiting):
            del play.agenda[0]
        play.then(RollTrial(Trial(self.who, self.stat)))


@dataclass(frozen=True)
class UseAdvantage(Action[Adventure]):
    """For this test and every later one of its kind. With no name, none is used."""

    name: str = ""

    def apply(self, play: Play[Adventure]) -> None:
        if not isinstance(prompt := play.agenda[0], RollTrial):
            out_of_turn()
        trial = prompt.trial
        one = play.state.character(trial.who)
        taken_up = [Habit(own, trial.stake.value) for own in trial.offered(play.state) if own.name == self.name]
        if self.name and not taken_up:
            raise Illegal(f"{one.name} has no such advantage in {trial.stat}.")
        others = (habit for habit in one.habits if habit != trial.habit(play.state))
        change(play, one.id, habits=(*others, *taken_up))


@dataclass(frozen=True)
class SetTerms(Action[Adventure]):
    level: int
    advantage: bool = False
    disadvantage: bool = False

    def apply(self, play: Play[Adventure]) -> None:
        if not isinstance(prompt := play.agenda[0], RollTrial):
            out_of_turn()
        level = checked_level(self.level)
        trial = replace(prompt.trial, level=level, advantage=self.advantage, disadvantage=self.disadvantage)
        play.agenda[0] = RollTrial(trial)
