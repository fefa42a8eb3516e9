"""A fight: who is in it, the bonus dice on the table, and how the last roll added up."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from osrad_desktop.engine.osric.stat_block import StatBlock, Weapon
from osrad_desktop.engine.record import Illegal, Record, replace
from osrad_desktop.engine.referee import AwaitReferee, Refereed

MOST_SIDES = 4
MOST_COMBATANTS = 16
MOST_BONUS_DICE = 8
LEVELS = range(100)
MODIFIERS = range(-99, 100)
NEEDED = range(-99, 100)
ROUNDS = range(1, 100)
SIZES = (4, 6, 8, 10, 12, 20)
LOST = range(10_000)
_BLANK = StatBlock()


class Area(Enum):
    ATTACK = "Attack"
    DAMAGE = "Damage"
    DEFENSE = "Defense"
    SAVE = "Saving Throw"

    @property
    def halved(self) -> bool:
        return self in (Area.ATTACK, Area.DEFENSE)


class Deed(Enum):
    CREATE = "Bonus die"
    ATTACK = "Attack"
    DAMAGE = "Damage"
    SAVE = "Saving Throw"


@dataclass(frozen=True)
class Combatant(Record):
    """`needs` pairs a target with a number that hits it, whatever the blocks say. `foe` is whom they last attacked.

    `lost` is the damage taken, which is counted even if the hit points are unknown. `felled` is by the referee's word.
    `swung` holds the places, among their weapons, of the attacks made this round.
    """

    id: int
    name: str
    side: int
    level: int
    block: StatBlock = _BLANK
    needs: tuple[tuple[int, int], ...] = ()
    lost: int = 0
    felled: bool = False
    acted: bool = False
    swung: tuple[int, ...] = ()
    foe: int | None = None

    @property
    def hit_points(self) -> int | None:
        """Those that are left, which can be fewer than none."""
        return None if self.block.hit_points is None else self.block.hit_points - self.lost

    @property
    def fallen(self) -> bool:
        return self.felled or (self.hit_points is not None and self.hit_points <= 0)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        """Anybody can attack: a block that lists no attack has one whose damage is unknown."""
        return self.block.attacks or (Weapon(),)

    @property
    def next_weapon(self) -> int:
        return next((place for place in range(len(self.weapons)) if place not in self.swung), 0)

    def override(self, target: int | None) -> int | None:
        return dict(self.needs).get(target or 0)

    def needs_to_hit(self, target: "Combatant") -> int | None:
        if (needed := self.override(target.id)) is not None:
            return needed
        if self.block.thac0 is None or target.block.armour_class is None:
            return None
        return self.block.thac0 - target.block.armour_class


@dataclass(frozen=True)
class Holder(Record):
    """A side by its number, or else a combatant by their id."""

    whole_side: bool
    number: int

    def covers(self, who: Combatant) -> bool:
        return self.number == (who.side if self.whole_side else who.id)


@dataclass(frozen=True)
class Choice(Record):
    """Where one combatant has a die for this round."""

    who: int
    area: Area


@dataclass(frozen=True)
class BonusDie(Record):
    """`rounds` counts this one: 0 has expired, and None lasts until it is ended.

    `used_by` have rolled with it this round, so their choice stands. A `wide` die applies beyond its `target`.
    """

    id: int
    story: str
    sides: int
    asset: bool
    holder: Holder
    rounds: int | None
    used_by: tuple[int, ...] = ()
    choices: tuple[Choice, ...] = ()
    target: int | None = None
    wide: bool = False

    @property
    def expired(self) -> bool:
        return self.rounds == 0

    def area_of(self, who: int | None) -> Area | None:
        return next((choice.area for choice in self.choices if choice.who == who), None)

    def hinders(self, who: Combatant) -> bool:
        return not self.asset and self.holder.covers(who)

    def reaches(self, other: int | None) -> bool:
        """Whether an asset applies to a roll against or from that combatant."""
        return self.wide or self.target in (None, other)

    def chosen(self, who: int, area: Area | None) -> "BonusDie":
        others = tuple(choice for choice in self.choices if choice.who != who)
        return replace(self, choices=(*others, Choice(who, area)) if area else others)


@dataclass(frozen=True)
class Band(Record):
    """From this level up, to the next band."""

    level: int
    sides: int


RECONSTRUCTION = (Band(0, 4), Band(4, 6), Band(7, 8), Band(10, 10), Band(13, 12))


@dataclass(frozen=True)
class Term(Record):
    """One part of a sum. A bonus die's also has its `face`, from which the `value` came, and its `area`."""

    value: int
    source: str
    face: int = 0
    area: Area | None = None


@dataclass(frozen=True)
class Tally(Record):
    """`about` names the attack or the kind of save."""

    deed: Deed
    who: str
    side: int
    whom: str
    terms: tuple[Term, ...]
    needed: int | None = None
    about: str = ""

    @property
    def raw(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def total(self) -> int:
        return max(1, self.raw) if self.deed is Deed.DAMAGE else self.raw

    @property
    def success(self) -> bool:
        return self.needed is None or self.total >= self.needed


T = TypeVar("T", Combatant, BonusDie)


def _swapped(among: tuple[T, ...], changed: T) -> tuple[T, ...]:
    return tuple(changed if one.id == changed.id else one for one in among)


@dataclass(frozen=True, kw_only=True)
class Fight(Refereed):
    """`initiative` is each side's d6 for this round, or 0 for a side that rolled none. It is empty until rolled."""

    sides: tuple[str, ...] = ("The party", "The foes")
    combatants: tuple[Combatant, ...] = ()
    dice: tuple[BonusDie, ...] = ()
    bands: tuple[Band, ...] = RECONSTRUCTION
    number: int = 1
    round: int = 1
    actor_id: int | None = None
    target_id: int | None = None
    tallies: tuple[Tally, ...] = ()
    next_id: int = 1
    initiative: tuple[int, ...] = ()

    def combatant(self, number: int | None) -> Combatant:
        for one in self.combatants:
            if one.id == number:
                return one
        raise Illegal("Nobody like that is in the fight.")

    def die(self, number: int) -> BonusDie:
        for one in self.dice:
            if one.id == number:
                return one
        raise Illegal("That die is not on the table.")

    @property
    def actor(self) -> Combatant:
        return self.combatant(self.actor_id)

    @property
    def target(self) -> Combatant:
        return self.combatant(self.target_id)

    def members(self, side: int) -> tuple[Combatant, ...]:
        return tuple(one for one in self.combatants if one.side == side)

    @property
    def line_up(self) -> tuple[Combatant, ...]:
        return tuple(sorted(self.combatants, key=lambda one: one.side))

    @property
    def standing(self) -> tuple[Combatant, ...]:
        return tuple(one for one in self.line_up if not one.fallen)

    def initiative_of(self, side: int) -> int:
        return self.initiative[side] if side < len(self.initiative) else 0

    @property
    def holders(self) -> tuple[Holder, ...]:
        sides = (Holder(True, side) for side in range(len(self.sides)))
        return (*sides, *(Holder(False, one.id) for one in self.line_up))

    def name_of(self, holder: Holder) -> str:
        return self.sides[holder.number] if holder.whole_side else self.combatant(holder.number).name

    def size_for(self, level: int) -> int:
        return [band.sides for band in self.bands if band.level <= level][-1]

    def with_die(self, die: BonusDie) -> "Fight":
        return replace(self, dice=_swapped(self.dice, die))

    def with_combatant(self, one: Combatant) -> "Fight":
        return replace(self, combatants=_swapped(self.combatants, one))


def new_fight(title: str) -> Fight:
    return Fight(title=title, agenda=(AwaitReferee(),))
