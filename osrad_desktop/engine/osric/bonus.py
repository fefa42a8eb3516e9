"""Bonus dice on the table: who may use one, on which rolls it counts, and how long it lasts."""

from dataclasses import dataclass
from typing import NamedTuple

from osrad_desktop.engine.flow import Action, Answer, Event, Play, Prompt, Throw, agreed
from osrad_desktop.engine.osric.state import (
    MOST_BONUS_DICE,
    ROUNDS,
    SIZES,
    Area,
    Band,
    BonusDie,
    Combatant,
    Fight,
    Term,
)
from osrad_desktop.engine.osric.turns import facing, fresh_round
from osrad_desktop.engine.record import Malformed, forbid, replace, within
from osrad_desktop.engine.referee import why_not_now

STRIKING = (Area.ATTACK, Area.DAMAGE)


class Preliminary(Prompt[Fight]):
    """A prompt before any die of an action has landed. The action can still be called off, and dice committed."""


class Opening(Preliminary, Throw[Fight]):
    """The first roll of an action."""


def begun(state: Fight) -> bool:
    return not state.idle and not isinstance(state.prompt, Preliminary)


def why_too_late(state: Fight) -> str | None:
    return "Too late: bonus dice are committed before any die of the action is rolled." if begun(state) else None


class Use(NamedTuple):
    """A die as it counts on one roll, by the choice of `who`."""

    die: BonusDie
    who: Combatant
    area: Area

    def worth(self, face: int) -> int:
        """What a face adds to the roll. Defense works on the attacker's roll, so there the sign is turned."""
        amount = (face + 1) // 2 if self.area.halved else face
        helps = not self.die.hinders(self.who)
        return amount if helps != (self.area is Area.DEFENSE) else -amount

    def term(self, face: int) -> Term:
        return Term(self.worth(face), f"d{self.die.sides}", face, self.area)


def areas_for(die: BonusDie, who: Combatant) -> tuple[Area, ...]:
    """Its holder has all four. Anybody else can turn a complication against its holder."""
    if die.holder.covers(who):
        return tuple(Area)
    return () if die.asset else STRIKING


def bears_on(die: BonusDie, who: Combatant, other: Combatant | None) -> bool:
    """Whether it can count on a roll that `who` makes against `other`, or faces from them."""
    if die.expired:
        return False
    if die.holder.covers(who):
        return not die.asset or die.reaches(other.id if other else None)
    return not die.asset and other is not None and die.holder.covers(other)


def uses(state: Fight, who: Combatant, area: Area, other: Combatant | None) -> tuple[Use, ...]:
    chosen = (die for die in state.dice if die.area_of(who.id) is area and area in areas_for(die, who))
    return tuple(Use(die, who, area) for die in chosen if bears_on(die, who, other))


def sides_of(counted: tuple[Use, ...]) -> tuple[int, ...]:
    return tuple(use.die.sides for use in counted)


def terms_of(counted: tuple[Use, ...], faces: tuple[int, ...]) -> list[Term]:
    return [use.term(face) for use, face in zip(counted, faces, strict=True)]


def settle(play: Play[Fight], counted: tuple[Use, ...]) -> None:
    """These choices have been rolled with, so they stand for the round."""
    for use in counted:
        die = play.state.die(use.die.id)
        if use.who.id not in die.used_by:
            play.state = play.state.with_die(replace(die, used_by=(*die.used_by, use.who.id)))


def user_of(state: Fight, area: Area | None) -> Combatant | None:
    """Whose choice it is if nobody is named: Defense is the target's, and the other areas are the actor's."""
    if isinstance(state.prompt, Remind):
        return state.combatant(state.prompt.who)
    number = state.target_id if area is Area.DEFENSE else state.actor_id
    return None if number is None else state.combatant(number)


def why_not_choose(state: Fight, die: BonusDie, area: Area | None, user: Combatant) -> str | None:
    if die.expired:
        return "That die has expired."
    if area and area not in areas_for(die, user):
        holder = state.name_of(die.holder)
        if die.asset:
            return f"That die is held by {holder}, so {user.name} cannot use it."
        return f"That complication is on {holder}, so {user.name} can use it only for Attack or Damage."
    return why_too_late(state)


def why_not_commit(state: Fight, die: BonusDie, area: Area | None, who: int | None = None) -> str | None:
    if not (user := user_of(state, area) if who is None else state.combatant(who)):
        return "Defense needs a target." if area is Area.DEFENSE else "Nobody is acting."
    if reason := why_not_choose(state, die, area, user):
        return reason
    return f"{user.name} has already used that die this round." if user.id in die.used_by else None


@dataclass(frozen=True)
class Reassigned(Event):
    who: str
    side: int
    story: str
    area: Area | None


@dataclass(frozen=True)
class Commit(Action[Fight]):
    """A combatant chooses the die's area for the round. With no area, the choice is taken back."""

    die: int
    area: Area | None
    who: int | None = None

    def apply(self, play: Play[Fight]) -> None:
        die = play.state.die(self.die)
        forbid(why_not_commit(play.waiting, die, self.area, self.who))
        user = user_of(play.waiting, self.area) if self.who is None else play.state.combatant(self.who)
        assert user
        play.state = play.state.with_die(die.chosen(user.id, self.area))
        # A roll that is under way may be past its question, so this is the last chance to say so.
        if die.hinders(user) and die.area_of(user.id) not in (None, self.area) and not play.waiting.idle:
            play.tell(Reassigned(user.name, user.side, die.story, self.area))


@dataclass(frozen=True)
class Spared(Event):
    """A complication's holder goes without it. `area` is where it has already counted this round, if anywhere."""

    who: str
    side: int
    story: str
    area: Area | None = None


@dataclass(frozen=True)
class Remind(Preliminary):
    """Its holder is about to roll without a complication.

    `Commit` puts it on one of the `areas`, and `Yes` on the first of them. `No` goes without.
    """

    who: int
    die: int
    areas: tuple[Area, ...]

    def _left_out(self, state: Fight) -> bool:
        return state.die(self.die).area_of(self.who) not in self.areas

    def waits(self, state: Fight) -> bool:
        return self._left_out(state) and self.who not in state.die(self.die).used_by

    def question(self, state: Fight) -> str:
        return f"Does “{state.die(self.die).story}” hinder {state.combatant(self.who).name}?"

    def run(self, play: Play[Fight]) -> None:
        if self._left_out(play.state):
            self._spare(play, play.state.die(self.die).area_of(self.who))

    def take(self, play: Play[Fight], answer: Answer) -> None:
        if agreed(answer):
            play.state = play.state.with_die(play.state.die(self.die).chosen(self.who, self.areas[0]))
        else:
            self._spare(play, None)

    def _spare(self, play: Play[Fight], area: Area | None) -> None:
        one = play.state.combatant(self.who)
        play.tell(Spared(one.name, one.side, play.state.die(self.die).story, area))


def reminders(state: Fight, who: Combatant, *areas: Area) -> list[Remind]:
    held = (die for die in state.dice if die.hinders(who) and not die.expired)
    return [Remind(who.id, die.id, areas) for die in held]


@dataclass(frozen=True)
class DurationSet(Event):
    story: str
    rounds: int | None


@dataclass(frozen=True)
class SetDuration(Action[Fight]):
    """0 ends a die, and more brings back one that has expired."""

    die: int
    rounds: int | None

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        die = play.state.die(self.die)
        if self.rounds:
            within(self.rounds, "The number of rounds", ROUNDS)
        play.state = play.state.with_die(replace(die, rounds=self.rounds))
        play.tell(DurationSet(die.story, self.rounds))


def why_no_room(state: Fight) -> str | None:
    full = sum(not die.expired for die in state.dice) >= MOST_BONUS_DICE
    return f"The table holds {MOST_BONUS_DICE} bonus dice. End one first." if full else None


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int


@dataclass(frozen=True)
class NextRound(Action[Fight]):
    """A die that runs out lies on the table for one round more, in case the referee wants it back."""

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        state = play.state
        dice = tuple(
            replace(die, rounds=die.rounds and die.rounds - 1, used_by=(), choices=())
            for die in state.dice
            if not die.expired
        )
        play.state = facing(fresh_round(replace(state, dice=dice, round=state.round + 1)), None, None)
        for die in dice:
            if die.expired:
                play.tell(DurationSet(die.story, 0))
        play.tell(RoundBegan(play.state.round))


def why_not_size(sides: int) -> str | None:
    return None if sides in SIZES else "A bonus die is a d4, d6, d8, d10, d12 or d20."


def why_not_bands(bands: tuple[Band, ...]) -> str | None:
    levels = [band.level for band in bands]
    if not levels or levels[0] or levels != sorted(set(levels)):
        return "The first band starts at level 0, and each of the others above the one before it."
    return next(filter(None, (why_not_size(band.sides) for band in bands)), None)


@dataclass(frozen=True)
class SetSizes(Action[Fight]):
    """Dice that already exist keep their size."""

    bands: tuple[Band, ...]

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        if reason := why_not_bands(self.bands):
            raise Malformed(reason)
        play.state = replace(play.state, bands=self.bands)
