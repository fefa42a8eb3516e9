"""Who is in the fight, on which side, and whose go it is."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Action, Event, Play
from osrad_desktop.engine.osric.state import LEVELS, MOST_COMBATANTS, MOST_SIDES, Combatant, Fight, Holder
from osrad_desktop.engine.osric.turns import choose, facing, fresh_round
from osrad_desktop.engine.record import forbid, replace, within
from osrad_desktop.engine.referee import why_not_now


@dataclass(frozen=True)
class Joined(Event):
    name: str
    side: int
    side_name: str
    level: int


@dataclass(frozen=True)
class Left(Event):
    name: str
    side: int


@dataclass(frozen=True)
class FightBegan(Event):
    number: int


def _unique(name: str, others: list[str], what: str) -> str:
    forbid(f"There is already {what} called {name}." if name.casefold() in map(str.casefold, others) else None)
    return name


@dataclass(frozen=True)
class Enlist(Action[Fight]):
    """A new combatant, or with `who` a change to one."""

    name: str
    side: int
    level: int
    who: int | None = None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        state = play.state
        others = [one.name for one in state.combatants if one.id != self.who]
        name = _unique(record.name(self.name, "A combatant"), others, "a combatant")
        within(self.level, "A level or Hit Dice", LEVELS)
        within(self.side, "A side's number", range(len(state.sides)))
        if self.who is None:
            forbid(f"A fight holds {MOST_COMBATANTS} combatants." if len(others) >= MOST_COMBATANTS else None)
            joined = Combatant(state.next_id, name, self.side, self.level)
            state = replace(state, combatants=(*state.combatants, joined), next_id=joined.id + 1)
        else:
            changed = replace(state.combatant(self.who), name=name, side=self.side, level=self.level)
            state = state.with_combatant(changed)
        play.state = facing(state, state.actor_id, state.target_id)
        if self.who is None:
            play.tell(Joined(name, self.side, state.sides[self.side], self.level))


@dataclass(frozen=True)
class Dismiss(Action[Fight]):
    """Dice that they alone hold go with them."""

    who: int

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        state = play.state
        gone = play.state.combatant(self.who)
        state = replace(
            state,
            combatants=tuple(one for one in state.combatants if one is not gone),
            dice=tuple(die for die in state.dice if die.holder != Holder(False, gone.id)),
        )
        play.state = facing(state, state.actor_id, state.target_id)
        play.tell(Left(gone.name, gone.side))


@dataclass(frozen=True)
class NameSide(Action[Fight]):
    """The number after the last side's makes a new one."""

    side: int
    name: str

    def apply(self, play: Play[Fight]) -> None:
        sides = play.state.sides
        forbid(f"A fight holds {MOST_SIDES} sides." if self.side >= MOST_SIDES else None)
        within(self.side, "A side's number", range(len(sides) + 1))
        before = sides[: self.side]
        after = sides[self.side + 1 :]
        name = _unique(record.name(self.name, "A side"), [*before, *after], "a side")
        play.state = replace(play.state, sides=(*before, name, *after))


def why_not_disband(state: Fight, side: int) -> str | None:
    if len(state.sides) <= 2:
        return "A fight needs two sides."
    return "Move or remove its combatants first." if state.members(side) else why_not_now(state)


@dataclass(frozen=True)
class Disband(Action[Fight]):
    side: int

    def apply(self, play: Play[Fight]) -> None:
        state = play.state
        gone = within(self.side, "A side's number", range(len(play.state.sides)))
        forbid(why_not_disband(play.waiting, gone))
        play.state = replace(
            state,
            sides=state.sides[:gone] + state.sides[gone + 1 :],
            initiative=state.initiative[:gone] + state.initiative[gone + 1 :],
            combatants=tuple(replace(one, side=one.side - (one.side > gone)) for one in state.combatants),
            dice=tuple(
                replace(die, holder=Holder(True, die.holder.number - 1))
                if die.holder.whole_side and die.holder.number > gone
                else die
                for die in state.dice
                if die.holder != Holder(True, gone)
            ),
        )


@dataclass(frozen=True)
class Choose(Action[Fight]):
    """Who acts, and on whom. With no target, a likely one is picked."""

    actor: int
    target: int | None = None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        choose(play, self.actor, self.target)


@dataclass(frozen=True)
class NewFight(Action[Fight]):
    """The same combatants with the same numbers, and a clear table."""

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        cleared = replace(play.state, number=play.state.number + 1, round=1, dice=())
        play.state = facing(fresh_round(cleared), None, None)
        play.tell(FightBegan(play.state.number))
