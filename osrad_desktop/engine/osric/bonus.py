"""Bonus dice on the table: who may use one, committing it, and how long it lasts."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event, Play, Throw
from osrad_desktop.engine.osric.state import (
    MOST_BONUS_DICE,
    ROUNDS,
    SIZES,
    Area,
    Band,
    BonusDie,
    Combatant,
    Fight,
)
from osrad_desktop.engine.record import Malformed, forbid, replace, within
from osrad_desktop.engine.referee import why_not_now


class Opening(Throw[Fight]):
    """The first roll of an action. Until it is made, the action can be called off and dice can be committed."""


def begun(state: Fight) -> bool:
    return not state.idle and not isinstance(state.prompt, Opening)


def user_of(state: Fight, area: Area) -> Combatant | None:
    """Defense is the target's. The other areas are the actor's."""
    number = state.target_id if area is Area.DEFENSE else state.actor_id
    return None if number is None else state.combatant(number)


def worth(die: BonusDie, area: Area, face: int) -> int:
    """What a face adds to the roll. Defense works on the attacker's roll, so there the sign is turned."""
    amount = (face + 1) // 2 if area.halved else face
    return amount if die.asset != (area is Area.DEFENSE) else -amount


def spent(state: Fight, die: BonusDie) -> bool:
    """Whether everyone that it covers has used it this round."""
    return bool(die.used_by) and all(one.id in die.used_by for one in state.combatants if die.holder.covers(one))


def why_not_use(state: Fight, die: BonusDie, area: Area) -> str | None:
    if die.expired:
        return "That die has expired."
    if not (user := user_of(state, area)):
        return "Defense needs a target." if area is Area.DEFENSE else "Nobody is acting."
    if not die.holder.covers(user):
        return f"That die is held by {state.name_of(die.holder)}, so {user.name} cannot use it."
    return f"{user.name} has already used that die this round." if user.id in die.used_by else None


def why_not_commit(state: Fight, die: BonusDie, area: Area | None) -> str | None:
    if begun(state):
        return "Too late: bonus dice are committed before any die of the action is rolled."
    return why_not_use(state, die, area) if area else None


def called_back(state: Fight) -> Fight:
    """With every committed die back on the felt."""
    return replace(state, dice=tuple(replace(die, area=None) for die in state.dice))


@dataclass(frozen=True)
class Commit(Action[Fight]):
    """With no area, the die is taken back."""

    die: int
    area: Area | None

    def apply(self, play: Play[Fight]) -> None:
        die = play.state.die(self.die)
        forbid(why_not_commit(play.waiting, die, self.area))
        play.state = play.state.with_die(replace(die, area=self.area))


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
        play.state = play.state.with_die(replace(die, rounds=self.rounds, area=None if self.rounds == 0 else die.area))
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
            replace(die, rounds=die.rounds and die.rounds - 1, used_by=(), area=None)
            for die in state.dice
            if not die.expired
        )
        play.state = replace(state, dice=dice, round=state.round + 1, tallies=())
        for die in dice:
            if die.expired:
                play.tell(DurationSet(die.story, 0))
        play.tell(RoundBegan(play.state.round))


def why_not_bands(bands: tuple[Band, ...]) -> str | None:
    levels = [band.level for band in bands]
    if not levels or levels[0] or levels != sorted(set(levels)):
        return "The first band starts at level 0, and each of the others above the one before it."
    return None if all(band.sides in SIZES for band in bands) else "A bonus die is a d4, d6, d8, d10, d12 or d20."


@dataclass(frozen=True)
class SetSizes(Action[Fight]):
    """Dice that already exist keep their size."""

    bands: tuple[Band, ...]

    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_now(play.waiting))
        if reason := why_not_bands(self.bands):
            raise Malformed(reason)
        play.state = replace(play.state, bands=self.bands)
