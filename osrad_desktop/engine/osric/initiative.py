"""Initiative: a d6 for each side that has anybody standing."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event, Play, Roll
from osrad_desktop.engine.osric.bonus import Opening
from osrad_desktop.engine.osric.rolls import open_with
from osrad_desktop.engine.osric.state import Fight
from osrad_desktop.engine.osric.turns import facing, sides_standing
from osrad_desktop.engine.record import forbid, replace
from osrad_desktop.engine.referee import why_not_now

INITIATIVE_DIE = 6


def why_no_initiative(state: Fight) -> str | None:
    return why_not_now(state) or ("Initiative needs two sides standing." if len(sides_standing(state)) < 2 else None)


def initiative_due(state: Fight) -> bool:
    """It is offered until it is rolled or somebody acts. A table that keeps its own need never roll it."""
    return not (state.initiative or why_no_initiative(state) or any(one.acted for one in state.combatants))


@dataclass(frozen=True)
class InitiativeRolled(Event):
    """Each side's name and its d6, the highest first."""

    rolls: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class RollInitiative(Opening):
    def roll(self, state: Fight) -> Roll:
        rolling = sides_standing(state)
        names = ", then ".join(state.sides[side] for side in rolling)
        return Roll(f"Initiative: {names}", (INITIATIVE_DIE,) * len(rolling), by_hand=True)

    def land(self, play: Play[Fight], faces: tuple[int, ...]) -> None:
        state = play.state
        rolled = dict(zip(sides_standing(state), faces, strict=True))
        initiative = tuple(rolled.get(side, 0) for side in range(len(state.sides)))
        play.state = facing(replace(state, initiative=initiative), None, None)
        ranked = sorted(rolled, key=lambda side: -rolled[side])
        play.tell(InitiativeRolled(tuple((state.sides[side], rolled[side]) for side in ranked)))


@dataclass(frozen=True)
class CallInitiative(Action[Fight]):
    def apply(self, play: Play[Fight]) -> None:
        forbid(why_no_initiative(play.waiting))
        open_with(play, RollInitiative())
