"""Who is in the fight, on which side, and whose go it is."""

import re
from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Action, Event, Play
from osrad_desktop.engine.osric.notation import read_level
from osrad_desktop.engine.osric.stat_block import StatBlock
from osrad_desktop.engine.osric.stat_bounds import check_block
from osrad_desktop.engine.osric.state import LEVELS, MOST_COMBATANTS, MOST_SIDES, Combatant, Fight, Holder
from osrad_desktop.engine.osric.turns import choose, facing, fresh_round, still_facing
from osrad_desktop.engine.record import NAME_LIMIT, forbid, replace, within
from osrad_desktop.engine.referee import why_not_now

_NUMBER = re.compile(r" ([0-9]{1,3})$")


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
class ChangedSides(Event):
    name: str
    side: int
    side_name: str


@dataclass(frozen=True)
class FightBegan(Event):
    number: int


def _unique(name: str, others: list[str], what: str) -> str:
    forbid(f"There is already {what} called {name}." if name.casefold() in map(str.casefold, others) else None)
    return name


def unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


def names_for(state: Fight, name: str, many: int) -> list[str]:
    """One whose name is free keeps it. Others are numbered, on from the highest of that name in the fight."""
    taken = [one.name.casefold() for one in state.combatants]
    stem = unnumbered(name)[: NAME_LIMIT - len(" 1000")].rstrip()
    kin = (other for other in taken if unnumbered(other) in (stem.casefold(), name.casefold()))
    last = max((int(found[1]) if (found := _NUMBER.search(other)) else 1 for other in kin), default=0)
    if many == 1 and name.casefold() not in taken and (not last or _NUMBER.search(name)):
        return [name]
    return [f"{stem} {last + step}" for step in range(1, many + 1)]


def block_of(one: Combatant) -> StatBlock:
    """Under their own name, and with their level if that is all that is known of their Hit Dice."""
    return replace(one.block, name=one.name, hit_dice=one.block.hit_dice or (str(one.level) if one.level else ""))


def _level_of(block: StatBlock) -> int:
    return read_level(block.hit_dice) if block.hit_dice else 0


def why_no_places(state: Fight, many: int) -> str | None:
    room = MOST_COMBATANTS - len(state.combatants)
    return f"A fight holds {MOST_COMBATANTS} combatants, so there is room for {room} more." if many > room else None


def _checked(state: Fight, one: Combatant) -> Combatant:
    within(one.level, "A level or Hit Dice", LEVELS)
    within(one.side, "A side's number", range(len(state.sides)))
    check_block(one.block)
    others = [other.name for other in state.combatants if other.id != one.id]
    return replace(one, name=_unique(record.name(one.name, "A combatant"), others, "a combatant"))


def _join(play: Play[Fight], name: str, side: int, level: int, block: StatBlock) -> None:
    state = play.state
    forbid(why_no_places(state, 1))
    one = _checked(state, Combatant(state.next_id, name, side, level, block))
    play.state = still_facing(replace(state, combatants=(*state.combatants, one), next_id=one.id + 1))
    play.tell(Joined(one.name, side, state.sides[side], level))


def _change(play: Play[Fight], one: Combatant) -> None:
    play.state = still_facing(play.state.with_combatant(_checked(play.state, one)))


@dataclass(frozen=True)
class Enlist(Action[Fight]):
    """A new combatant with only a level, or with `who` a change to one. Only older saves hold it."""

    name: str
    side: int
    level: int
    who: int | None = None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        if self.who is None:
            _join(play, self.name, self.side, self.level, StatBlock())
        else:
            _change(play, replace(play.state.combatant(self.who), name=self.name, side=self.side, level=self.level))


@dataclass(frozen=True)
class Muster(Action[Fight]):
    """So many from one block. `hit_points` has one for each of them, or else they have the block's."""

    block: StatBlock
    side: int
    many: int = 1
    hit_points: tuple[int, ...] = ()

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting) or why_no_places(play.state, self.many))
        within(self.many, "How many join", range(1, MOST_COMBATANTS + 1))
        forbid(None if len(self.hit_points) in (0, self.many) else "Give hit points for each of them, or for none.")
        names = names_for(play.state, record.name(self.block.name, "A combatant"), self.many)
        for name, points in zip(names, self.hit_points or [self.block.hit_points] * self.many, strict=True):
            _join(play, name, self.side, _level_of(self.block), replace(self.block, hit_points=points))


@dataclass(frozen=True)
class Restat(Action[Fight]):
    """They take the block's name and numbers, and keep their wounds."""

    who: int
    block: StatBlock

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        one = play.state.combatant(self.who)
        swung = one.swung if len(self.block.attacks) == len(one.block.attacks) else ()
        # The block's name is what makes them one of a troop.
        block = replace(self.block, name=one.block.name) if self.block.name == one.name else self.block
        _change(play, replace(one, name=self.block.name, level=_level_of(block), block=block, swung=swung))


@dataclass(frozen=True)
class ChangeSides(Action[Fight]):
    who: int
    side: int

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        one = play.state.combatant(self.who)
        forbid(f"{one.name} is already on that side." if one.side == self.side else None)
        _change(play, replace(one, side=self.side))
        dice = (die.chosen(one.id, None) if die.holder.whole_side else die for die in play.state.dice)
        play.state = replace(play.state, dice=tuple(dice))
        play.tell(ChangedSides(one.name, self.side, play.state.sides[self.side]))


def _without(state: Fight, gone: int) -> Fight:
    """Dice that they alone hold go with them. An asset that was aimed at them waits to be widened."""
    combatants = (
        replace(
            one, needs=tuple(pair for pair in one.needs if pair[0] != gone), foe=None if one.foe == gone else one.foe
        )
        for one in state.combatants
        if one.id != gone
    )
    dice = (
        replace(die.chosen(gone, None), used_by=tuple(who for who in die.used_by if who != gone))
        for die in state.dice
        if die.holder != Holder(False, gone)
    )
    return still_facing(replace(state, combatants=tuple(combatants), dice=tuple(dice)))


@dataclass(frozen=True)
class Dismiss(Action[Fight]):
    who: int

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        gone = play.state.combatant(self.who)
        play.state = _without(play.state, gone.id)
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
        gone = within(self.side, "A side's number", range(len(state.sides)))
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
    """A clear table. Wounds stay, and with `new_foes` so does only the first side."""

    new_foes: bool = False

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        state = replace(fresh_round(play.state), number=play.state.number + 1, round=1, dice=())
        for one in state.combatants:
            if self.new_foes and one.side:
                state = _without(state, one.id)
        play.state = facing(state, None, None)
        play.tell(FightBegan(state.number))
