"""The referee's own hand on the bonus dice: granting one, and changing one."""

from dataclasses import dataclass

from osrad_desktop.engine import record
from osrad_desktop.engine.flow import Action, Event, Play
from osrad_desktop.engine.osric.bonus import Reassigned, why_no_room, why_not_choose, why_not_size
from osrad_desktop.engine.osric.state import MOST_BONUS_DICE, ROUNDS, Area, BonusDie, Fight, Holder
from osrad_desktop.engine.record import forbid, replace, within
from osrad_desktop.engine.referee import why_not_now


@dataclass(frozen=True)
class Created(Event):
    die: BonusDie
    holder: str
    granted: bool = False


def checked_story(state: Fight, story: str, holder: Holder, rounds: int | None) -> str:
    """The story, tidied, if a die can have these terms."""
    tidy = record.note(story)
    forbid(None if tidy else "Say what happens: every bonus die needs its story.")
    forbid(None if holder in state.holders else "Nobody like that is in the fight.")
    if rounds is not None:
        within(rounds, "The number of rounds", ROUNDS)
    return tidy


def put_down(play: Play[Fight], die: BonusDie, granted: bool = False) -> None:
    """An asset whose target is among its own holders has no foe to be kept to, so it starts wide."""
    state = play.state
    dice = list(state.dice)
    if len(dice) == MOST_BONUS_DICE:
        dice.remove(next(one for one in dice if one.expired))
    if die.target is not None:
        covered = die.holder.covers(state.combatant(die.target))
        die = replace(die, wide=die.asset and covered)
    play.state = replace(state, dice=(*dice, die), next_id=die.id + 1)
    play.tell(Created(die, state.name_of(die.holder), granted))


@dataclass(frozen=True)
class Grant(Action[Fight]):
    """A die with no roll, which takes nobody's go. With no target, an asset applies against anybody."""

    story: str
    sides: int
    asset: bool
    holder: Holder
    rounds: int | None = 1
    target: int | None = None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting) or why_no_room(play.state))
        story = checked_story(play.state, self.story, self.holder, self.rounds)
        forbid(why_not_size(self.sides))
        die = BonusDie(play.state.next_id, story, self.sides, self.asset, self.holder, self.rounds, target=self.target)
        put_down(play, die, granted=True)


@dataclass(frozen=True)
class Amended(Event):
    die: BonusDie
    holder: str


@dataclass(frozen=True)
class Amend(Action[Fight]):
    """What is left as None stays as it is. A die that changes hands has its areas chosen afresh."""

    die: int
    story: str | None = None
    holder: Holder | None = None
    wide: bool | None = None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        die = play.state.die(self.die)
        holder = self.holder or die.holder
        story = checked_story(play.state, die.story if self.story is None else self.story, holder, None)
        forbid("That die has no target to be kept to." if self.wide is False and die.target is None else None)
        if holder != die.holder:
            die = replace(die, holder=holder, choices=(), used_by=())
        die = replace(die, story=story, wide=die.wide if self.wide is None else self.wide)
        play.state = play.state.with_die(die)
        play.tell(Amended(die, play.state.name_of(holder)))


@dataclass(frozen=True)
class Reassign(Action[Fight]):
    """`Commit`, by the referee's word: it changes even a choice that has been rolled with."""

    die: int
    area: Area | None
    who: int

    def apply(self, play: Play[Fight]) -> None:
        die = play.state.die(self.die)
        user = play.state.combatant(self.who)
        forbid(why_not_choose(play.waiting, die, self.area, user))
        used_by = tuple(who for who in die.used_by if who != user.id)
        play.state = play.state.with_die(replace(die.chosen(user.id, self.area), used_by=used_by))
        play.tell(Reassigned(user.name, user.side, die.story, self.area))
