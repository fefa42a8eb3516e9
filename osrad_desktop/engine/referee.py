"""What the refereed games share. Between rolls they wait for the referee, and nearly every answer is an action."""

from dataclasses import dataclass
from typing import Any, TypeVar

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Action, Answer, Event, GameState, Play, Prompt, out_of_turn
from osrad_desktop.engine.record import replace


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


@dataclass(frozen=True)
class Note(Action[Any]):
    text: str

    def apply(self, play: Play[Any]) -> None:
        text = record.note(self.text)
        record.forbid(None if text else "There is nothing to note.")
        play.tell(Noted(text))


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
