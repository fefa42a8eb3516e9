"""What the refereed games share. Between rolls they wait for the referee, and nearly every answer is an action."""

from dataclasses import dataclass
from typing import Any, TypeVar

from osrad_desktop.engine import record
from osrad_desktop.engine.bounds import records_in, require
from osrad_desktop.engine.flow import Action, Answer, Event, GameState, Play, Prompt, Roll, Throw, out_of_turn
from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.record import Record, Refusal, replace


@dataclass(frozen=True)
class AwaitReferee(Prompt[Any]):
    """The last step of the agenda, which is never taken."""

    def take(self, play: Play[Any], answer: Answer) -> None:
        out_of_turn()


@dataclass(frozen=True, kw_only=True)
class Refereed(GameState):
    title: str
    real_dice: bool = False

    @property
    def idle(self) -> bool:
        return isinstance(self.prompt, AwaitReferee)


R = TypeVar("R", bound=Refereed)


def why_not_now(state: Refereed) -> str | None:
    return None if state.idle else "Finish the roll that is under way first."


@dataclass(frozen=True)
class Noted(Event):
    text: str
    secret: bool = False


@dataclass(frozen=True)
class Note(Action[Any]):
    text: str
    secret: bool = False

    def apply(self, play: Play[Any]) -> None:
        text = record.note(self.text)
        record.forbid(None if text else "There is nothing to note.")
        play.tell(Noted(text, self.secret))


@dataclass(frozen=True)
class RolledFreely(Event):
    dice: str
    results: tuple[int, ...]
    secret: bool = False

    @property
    def total(self) -> int:
        return read_dice(self.dice).total(self.results)


@dataclass(frozen=True)
class FreeRoll(Throw[Any]):
    """Dice that no rule asked for, and that change nothing."""

    dice: str
    secret: bool = False

    def roll(self, state: Any) -> Roll:
        dice = read_dice(self.dice)
        return Roll(str(dice), dice.sides)

    def announce(self, play: Play[Any], roll: Roll, faces: tuple[int, ...]) -> None:
        """A `Rolled` is for everybody to see, so it tells only its own event."""

    def land(self, play: Play[Any], faces: tuple[int, ...]) -> None:
        play.tell(RolledFreely(self.dice, faces, self.secret))


@dataclass(frozen=True)
class RollDice(Action[Any]):
    dice: str
    secret: bool = False

    def why_not(self, state: Refereed) -> str | None:
        return why_not_now(state) or _why_not_dice(self.dice)

    def apply(self, play: Play[Any]) -> None:
        record.forbid(self.why_not(play.waiting))
        play.then(FreeRoll(self.dice, self.secret))


def _why_not_dice(text: str) -> str | None:
    try:
        return None if read_dice(text).sides else "There is no die in that. Write them like 2d6+1."
    except Refusal as refusal:
        return str(refusal)


def check_free_rolls(records: tuple[Record, ...]) -> None:
    """For a game that has come from outside."""
    for one in records_in(records):
        if isinstance(one, FreeRoll | RolledFreely):
            require(not _why_not_dice(one.dice), "dice that cannot be rolled")
        if isinstance(one, RolledFreely):
            sides = read_dice(one.dice).sides
            shown = all(1 <= face <= most for face, most in zip(one.results, sides, strict=False))
            require(shown and len(sides) == len(one.results), "a roll that its dice cannot show")


@dataclass(frozen=True)
class UseRealDice(Action[Any]):
    real: bool

    def apply(self, play: Play[Any]) -> None:
        play.state = replace(play.state, real_dice=self.real)


@dataclass(frozen=True)
class Retitle(Action[Any]):
    title: str

    def apply(self, play: Play[Any]) -> None:
        play.state = replace(play.state, title=record.name(self.title, "A game"))
