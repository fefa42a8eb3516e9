"""Characters, what they carry, and their opponents."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from osrad_desktop.engine.record import Record, replace, within

ITEM_SLOTS = 8
MOST_ADVANTAGES = 12
TOP_LEVEL = 20
TOP_STAT = 20
LEVELS = range(1, TOP_LEVEL + 1)


def checked_level(level: int) -> int:
    return within(level, "A level", LEVELS)


class Stat(StrEnum):
    SK = "SK"
    ST = "ST"
    LK = "LK"

    @property
    def place(self) -> int:
        return list(Stat).index(self)


class Wealth(IntEnum):
    PENNILESS = 0
    PENNIES = 1
    SHILLINGS = 2
    POUNDS = 3
    HUNDREDWEIGHTS = 4

    @property
    def word(self) -> str:
        return self.name.lower()


class Health(StrEnum):
    WELL = "Well"
    HURT = "HURT"
    DYING = "DYING"
    DEAD = "Dead"


class Ware(StrEnum):
    GEAR = "Gear"
    METAL = "Weapon or tool"
    SHIELD = "Shield"
    LIGHT = "Light armour"
    MODERATE = "Moderate armour"
    HEAVY = "Heavy armour"
    GREAT = "Great weapon"

    @property
    def price(self) -> Wealth:
        if self is Ware.GEAR:
            return Wealth.PENNIES
        return Wealth.SHILLINGS if self in (Ware.METAL, Ware.SHIELD, Ware.LIGHT) else Wealth.POUNDS

    @property
    def blocks(self) -> int:
        return SUITS.get(self, int(self in (Ware.SHIELD, Ware.GREAT)))

    @property
    def hampers(self) -> bool:
        return self is Ware.HEAVY


SUITS = {Ware.LIGHT: 1, Ware.MODERATE: 2, Ware.HEAVY: 4}


@dataclass(frozen=True)
class Item(Record):
    """What is `off` is carried and not worn. `dents` are the hits that it blocked for others in this fight."""

    name: str
    ware: Ware = Ware.GEAR
    off: bool = False
    dents: int = 0

    @property
    def blocks(self) -> int:
        return max(0, self.ware.blocks - self.dents)


def blocks_of(items: Sequence[Item]) -> int:
    """Of the best suit and the best shield."""
    suit = max((item.blocks for item in items if item.ware in SUITS), default=0)
    return suit + max((item.blocks for item in items if item.ware not in SUITS), default=0)


@dataclass(frozen=True)
class Advantage(Record):
    name: str
    stat: Stat


@dataclass(frozen=True)
class Habit(Record):
    """The advantage that is used for one kind of test: one of its stat, with this at `stake`."""

    advantage: Advantage
    stake: str


@dataclass(frozen=True)
class Tag(Record):
    """Somebody, as an event remembers them. Opponents have no `tint`."""

    id: int
    name: str
    tint: int | None


@dataclass(frozen=True, kw_only=True)
class Fighter(Record):
    """`blocked` counts the hits that armour has taken in this fight."""

    id: int
    name: str
    tint: int | None = None
    level: int = 1
    health: Health = Health.WELL
    items: tuple[Item, ...] = ()
    blocked: int = 0

    @property
    def tag(self) -> Tag:
        return Tag(self.id, self.name, self.tint)

    @property
    def standing(self) -> bool:
        return self.health in (Health.WELL, Health.HURT)

    @property
    def fallen(self) -> bool:
        """A character who is DYING may yet live."""
        return self.health is Health.DEAD if isinstance(self, Character) else not self.standing

    @property
    def worn(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if not item.off)

    @property
    def mended(self) -> tuple[Item, ...]:
        """Their items, as they are once a fight is over."""
        return tuple(replace(item, dents=0) for item in self.items)

    def has(self, ware: Ware) -> bool:
        return any(item.ware is ware for item in self.worn)

    @property
    def blocks(self) -> int:
        return blocks_of(self.worn)

    @property
    def blocks_left(self) -> int:
        return max(0, self.blocks - self.blocked)


@dataclass(frozen=True, kw_only=True)
class Foe(Fighter):
    """`look` is a kind of figure. With none, the name picks one."""

    creature: bool = True
    look: str = ""


@dataclass(frozen=True, kw_only=True)
class Character(Fighter):
    """`face` picks the portrait."""

    stats: tuple[int, ...] = ()
    wealth: Wealth = Wealth.PENNIES
    advantages: tuple[Advantage, ...] = ()
    face: int = 0
    notes: str = ""
    last_words: str = ""
    habits: tuple[Habit, ...] = ()

    def stats_with(self, stat: Stat, value: int) -> tuple[int, ...]:
        return tuple(value if other is stat else was for other, was in zip(Stat, self.stats, strict=True))


@dataclass(frozen=True, kw_only=True)
class Ally(Character):
    """Somebody who fights beside the party. Their SK stands in for every stat."""

    look: str = ""

    @property
    def skill(self) -> int:
        return self.stats[Stat.SK.place]
