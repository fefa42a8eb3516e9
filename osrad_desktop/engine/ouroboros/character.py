"""Characters, what they carry, and their opponents."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from osrad_desktop.engine.record import Record

ITEM_SLOTS = 8
MOST_ADVANTAGES = 12
TOP_LEVEL = 20
TOP_STAT = 20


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


SUITS = {Ware.LIGHT: 1, Ware.MODERATE: 2, Ware.HEAVY: 4}


@dataclass(frozen=True)
class Item(Record):
    name: str
    ware: Ware = Ware.GEAR


@dataclass(frozen=True)
class Advantage(Record):
    name: str
    stat: Stat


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

    def has(self, ware: Ware) -> bool:
        return any(item.ware is ware for item in self.items)

    @property
    def blocks(self) -> int:
        suit = max((SUITS.get(item.ware, 0) for item in self.items), default=0)
        return suit + (self.has(Ware.SHIELD) or self.has(Ware.GREAT))

    @property
    def blocks_left(self) -> int:
        return max(0, self.blocks - self.blocked)


@dataclass(frozen=True, kw_only=True)
class Foe(Fighter):
    creature: bool = True


@dataclass(frozen=True, kw_only=True)
class Character(Fighter):
    """`face` picks the portrait."""

    stats: tuple[int, ...] = ()
    wealth: Wealth = Wealth.PENNIES
    advantages: tuple[Advantage, ...] = ()
    face: int = 0
    notes: str = ""
    last_words: str = ""

    def stats_with(self, stat: Stat, value: int) -> tuple[int, ...]:
        return tuple(value if other is stat else was for other, was in zip(Stat, self.stats, strict=True))
