"""A combatant's numbers, as the table's own books give them. Any may be unknown, and none is invented."""

from dataclasses import dataclass
from enum import Enum

from osrad_desktop.engine.record import Record

MOST_ATTACKS = 4
HIT_POINTS = range(1, 1000)
ARMOUR_CLASSES = range(-20, 21)
TARGETS = range(-20, 41)
ATTACK_MODIFIERS = range(-99, 100)


class SaveKind(Enum):
    """In the order of OSRIC's tables."""

    WANDS = "Aimed magic items"
    BREATH = "Breath weapons"
    DEATH = "Death, paralysis, poison"
    PETRIFACTION = "Petrifaction, polymorph"
    SPELLS = "Spells"

    @property
    def short(self) -> str:
        return "Stone" if self is SaveKind.PETRIFACTION else self.name.title()


@dataclass(frozen=True)
class Weapon(Record):
    """One attack of a block: a sword, a claw, a bite. Its `damage` is dice as `notation` reads them, or else empty."""

    name: str = "Attack"
    modifier: int = 0
    damage: str = ""


@dataclass(frozen=True)
class StatBlock(Record):
    """`thac0` is the number that hits armour class 0. With no `look`, the name picks one."""

    name: str = ""
    hit_dice: str = ""
    hit_points: int | None = None
    armour_class: int | None = None
    thac0: int | None = None
    attacks: tuple[Weapon, ...] = ()
    saves: tuple[int | None, ...] = (None,) * len(SaveKind)
    look: str = ""

    def save(self, kind: SaveKind) -> int | None:
        return self.saves[list(SaveKind).index(kind)]

    def saves_with(self, kind: SaveKind, needed: int | None) -> tuple[int | None, ...]:
        return tuple(needed if each is kind else self.save(each) for each in SaveKind)
