"""Prompts, answers, steps and the loop that runs them.

A game's state holds an agenda: the steps still to happen. `advance` gives an answer to the first of them, then runs
every step that needs nobody, and stops at the next one that does. That step is the prompt.
"""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from osrad_desktop.engine.record import Illegal, Malformed, Record, count, replace

S = TypeVar("S", bound="GameState")


class Answer(Record):
    """What a player, a bot or the dice said."""


class Event(Record):
    """A fact, with its reasons."""


class Action(Answer, Generic[S]):
    """An answer that sits beside the prompt and leaves it waiting."""

    def apply(self, play: "Play[S]") -> None:
        raise NotImplementedError


class Aside(Action[S]):
    """Table talk: an action that changes no result and no question. It is not a move, so undo passes over it."""


class Afterword(Action[S]):
    """An action that changes no result, and so is taken even when the game is over."""


@dataclass(frozen=True)
class Faces(Answer):
    """The answer to a roll. `typed` faces were read off real dice."""

    faces: tuple[int, ...]
    typed: bool = False


@dataclass(frozen=True)
class Rolled(Event):
    """The table rolled for something that is nobody's own throw."""

    purpose: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]


class Roll(NamedTuple):
    """Dice that the game waits for. `by_hand` rolls are a player's to throw; the rest need no gesture."""

    purpose: str
    sides: tuple[int, ...]
    by_hand: bool = False


class Step(Record, Generic[S]):
    """Something still to happen."""

    def waits(self, state: S) -> bool:
        return False

    def run(self, play: "Play[S]") -> None:
        """What happens when the step does not wait."""


class Prompt(Step[S]):
    """A step that asks. One with nothing to ask overrides `waits`, and takes itself in `run`."""

    def waits(self, state: S) -> bool:
        return True

    def whose(self, state: S) -> int | None:
        """The seat that answers, or None for the whole table."""
        return None

    def take(self, play: "Play[S]", answer: Answer) -> None:
        raise NotImplementedError


class Throw(Prompt[S]):
    """A prompt that is answered by dice."""

    def roll(self, state: S) -> Roll:
        raise NotImplementedError

    def land(self, play: "Play[S]", faces: tuple[int, ...]) -> None:
        raise NotImplementedError

    def take(self, play: "Play[S]", answer: Answer) -> None:
        if not isinstance(answer, Faces):
            out_of_turn()
        roll = self.roll(play.state)
        if len(answer.faces) != len(roll.sides):
            raise Malformed(f"This roll is {count(len(roll.sides), 'die', 'dice')}, not {len(answer.faces)}.")
        for face, sides in zip(answer.faces, roll.sides, strict=True):
            if not 1 <= face <= sides:
                raise Malformed(f"A d{sides} cannot show {face}.")
        self.announce(play, roll, answer.faces)
        self.land(play, answer.faces)

    def announce(self, play: "Play[S]", roll: Roll, faces: tuple[int, ...]) -> None:
        """Throws whose dice stay on the table override this, and tell an event of their own when they land."""
        play.tell(Rolled(roll.purpose, roll.sides, faces))


@dataclass(frozen=True, kw_only=True)
class GameState(Record):
    """The base of a game's state."""

    agenda: tuple[Step[Any], ...] = ()

    @property
    def prompt(self) -> Prompt[Any] | None:
        """What the game waits for, or None when it is over."""
        first = self.agenda[0] if self.agenda else None
        return first if isinstance(first, Prompt) else None


class Beat(NamedTuple, Generic[S]):
    """An event, and the state just after it. That state's agenda is empty: it is for showing, not for answering."""

    event: Event
    state: S


class Outcome(NamedTuple, Generic[S]):
    state: S
    beats: tuple[Beat[S], ...]


class Play(Generic[S]):
    """The scratch pad on which steps carry out one answer."""

    def __init__(self, state: S) -> None:
        self.agenda = list(state.agenda)
        self.state = replace(state, agenda=())
        self.beats: list[Beat[S]] = []

    def tell(self, event: Event) -> None:
        self.beats.append(Beat(event, self.state))

    def then(self, *steps: Step[S]) -> None:
        """Do these next, before whatever was already waiting."""
        self.agenda[:0] = steps

    def skip_to(self, kind: type[Step[S]]) -> None:
        while not isinstance(self.agenda[0], kind):
            del self.agenda[0]

    def skip_past(self, kind: type[Step[S]]) -> Step[S]:
        self.skip_to(kind)
        return self.agenda.pop(0)

    @property
    def waiting(self) -> S:
        """The state with its agenda, for an action that needs to know what the prompt is."""
        return replace(self.state, agenda=tuple(self.agenda))

    def finish(self) -> Outcome[S]:
        while self.agenda and not self.agenda[0].waits(self.state):
            self.agenda.pop(0).run(self)
        return Outcome(replace(self.state, agenda=tuple(self.agenda)), tuple(self.beats))


def out_of_turn() -> NoReturn:
    raise Illegal("The game is waiting for something else.")


def advance(state: S, answer: Answer) -> Outcome[S]:
    """Carry out an answer, or raise a `Refusal`."""
    prompt = state.prompt
    play = Play(state)
    if isinstance(answer, Afterword):
        answer.apply(play)
    elif prompt is None:
        raise Illegal("This game is over.")
    elif isinstance(answer, Action):
        answer.apply(play)
    else:
        del play.agenda[0]
        prompt.take(play, answer)
    return play.finish()


@dataclass(frozen=True)
class Yes(Answer):
    """Take what is offered, or go on."""


@dataclass(frozen=True)
class No(Answer):
    """Turn down what is offered."""


def agreed(answer: Answer) -> bool:
    if not isinstance(answer, Yes | No):
        out_of_turn()
    return isinstance(answer, Yes)
