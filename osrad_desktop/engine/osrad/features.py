"""The tables that turn an area of dice into a feature."""

from enum import StrEnum
from typing import NamedTuple

FEATURE_BONUS = 2


class Feature(NamedTuple):
    """`technical` is the TECH penalty. The feature covers every sum from `lowest` up to the next row's."""

    lowest: int
    name: str
    gnarly: bool = False
    technical: int = 0
    preposition: str = "on"

    @property
    def bonus(self) -> int:
        return FEATURE_BONUS * (self.gnarly + (self.technical > 0))

    @property
    def where(self) -> str:
        """ "over the Gutter Gap"."""
        return f"{self.preposition} the {self.name.removeprefix('The ')}"

    @property
    def tags(self) -> tuple[str, ...]:
        technical = {1: ("Technical",), 2: ("Double Technical",)}.get(self.technical, ())
        return ("Gnarly", *technical) if self.gnarly else technical


FEATURES = (
    Feature(3, "Cobblestone Curb"),
    Feature(4, "Merchant Crate Stack"),
    Feature(5, "Cracked Flagstone Steps"),
    Feature(6, "Market Fountain Ledge", technical=1),
    Feature(7, "Tavern Benches"),
    Feature(8, "Marble Manual Slab"),
    Feature(9, "Broken Cart Kicker"),
    Feature(10, "Stone Hubba", technical=1),
    Feature(11, "Straight Iron Rail"),
    Feature(12, "Collapsed Manor Archway"),
    Feature(13, "Tavern Awning Drop", preposition="off"),
    Feature(14, "Blacksmith Ledges", technical=1),
    Feature(15, "Gutter Gap", preposition="over"),
    Feature(16, "Ten Stair Set", preposition="down"),
    Feature(17, "Dockside Loading Ramp"),
    Feature(18, "Ruined Wall Quarter Pipe", gnarly=True),
    Feature(19, "Shipyard Half Pipe"),
    Feature(20, "Curved Handrail", technical=1),
    Feature(21, "Two Storey Roof Drop", gnarly=True, preposition="off"),
    Feature(22, "City Gate Kinked Rail", gnarly=True, technical=1),
    Feature(25, "Temple Stair Flat Stair Double", gnarly=True, preposition="down"),
    Feature(28, "Park Grass Gap", preposition="over"),
    Feature(31, "Noble's Double Kinked Rail", technical=2),
    Feature(34, "The Underhold Sewer Walls"),
)


def feature_of(total: int) -> Feature | None:
    """None only for the sums under 3 that a half-built spot can have."""
    return next((feature for feature in reversed(FEATURES) if feature.lowest <= total), None)


class Condition(StrEnum):
    WET = "Wet"
    GRAVEL = "Gravel"
    GUARD_PATROL = "Guard Patrol"
    PIGEONS = "Pigeons"
    CRACKED = "Cracked"
    SECRET_LINE = "Secret Line"
    SWEPT = "Swept"
    BUTTERY = "Buttery"
    WAXED = "Waxed"
    DWARVEN_MARBLE = "Dwarven Marble"

    @property
    def full_name(self) -> str:
        return _FULL_NAMES.get(self, self.value)


_FULL_NAMES = {
    Condition.WET: "Wet, Damp and Stinky",
    Condition.GRAVEL: "Full of Gravel",
    Condition.GUARD_PATROL: "Guard Patrol Route",
    Condition.PIGEONS: "Pigeon Shit Everywhere",
    Condition.CRACKED: "Cracked and Rough",
    Condition.SWEPT: "Swept and Tidy",
    Condition.BUTTERY: "Buttery Smooth Stone",
    Condition.WAXED: "Freshly Waxed",
}

SKETCHY = {2: Condition.WET, 3: Condition.GRAVEL, 4: Condition.GUARD_PATROL, 5: Condition.PIGEONS, 6: Condition.CRACKED}
HYPE = {
    1: Condition.SECRET_LINE,
    2: Condition.SWEPT,
    3: Condition.BUTTERY,
    4: Condition.WAXED,
    5: Condition.DWARVEN_MARBLE,
}
VIBE_SHIFT: dict[Condition | None, int] = {Condition.SECRET_LINE: 1, Condition.GUARD_PATROL: -1}


def condition_of(face: int, touched: list[int]) -> Condition | None:
    if not touched:
        return None
    return SKETCHY.get(max(touched)) if face <= 3 else HYPE.get(min(touched))


class AreaRule(NamedTuple):
    """What a face is called on the grid, and how many other areas it may touch."""

    name: str
    most: int
    fewest: int = 0


AREA_RULES = {
    1: AreaRule("Gap", 1),
    2: AreaRule("Grind", 2),
    3: AreaRule("Nothing Special", 3),
    4: AreaRule("Transition", 4),
    5: AreaRule("Elevated Spot", 4, fewest=2),
    6: AreaRule("Long Line", 4),
}
