"""Trying for a bonus die."""

from dataclasses import dataclass
from fractions import Fraction

from osrad_desktop.engine.flow import Action, Event, Play, Roll
from osrad_desktop.engine.osric.bonus import Opening
from osrad_desktop.engine.osric.grants import checked_story, put_down
from osrad_desktop.engine.osric.rolls import add_tally, chance, open_with, why_not_act
from osrad_desktop.engine.osric.state import BonusDie, Deed, Fight, Holder, Tally, Term
from osrad_desktop.engine.osric.turns import EndGo
from osrad_desktop.engine.record import forbid, replace

TO_CREATE = 11


@dataclass(frozen=True)
class Tried(Event):
    who: str
    side: int
    story: str


def chance_to_create(state: Fight) -> Fraction:
    return chance(state.actor.level - state.target.level, TO_CREATE)


@dataclass(frozen=True)
class RollToCreate(Opening):
    story: str
    asset: bool
    holder: Holder
    rounds: int | None

    def roll(self, state: Fight) -> Roll:
        return Roll(f"{state.actor.name} tries for a bonus die", (20,), by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        actor = play.state.actor
        target = play.state.target
        play.tell(Tried(actor.name, actor.side, self.story))
        terms = (Term(faces[0], "d20"), Term(actor.level, "own level"), Term(-target.level, "their level"))
        if add_tally(play, Tally(Deed.CREATE, actor.name, actor.side, target.name, terms, TO_CREATE)):
            sides = play.state.size_for(actor.level)
            die = BonusDie(play.state.next_id, self.story, sides, self.asset, self.holder, self.rounds)
            put_down(play, replace(die, target=target.id))
        play.then(EndGo(actor.id))


@dataclass(frozen=True)
class Allow(Action[Fight]):
    """The referee allows the actor's try for a bonus die."""

    story: str
    asset: bool
    holder: Holder
    rounds: int | None = 1

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_act(play.waiting, Deed.CREATE))
        story = checked_story(play.state, self.story, self.holder, self.rounds)
        open_with(play, RollToCreate(story, self.asset, self.holder, self.rounds))
