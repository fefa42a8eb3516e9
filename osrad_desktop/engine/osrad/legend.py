"""The Local Legends, and how the dice make their calls."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Approach, Book, Kind, Part, Trick, why_not_trick
from osrad_desktop.engine.record import Record


class Local(NamedTuple):
    name: str
    flip: int
    grind: int
    tech: int


LOCALS = (
    Local("The Watch Captain", 2, 3, 2),
    Local("The City Planner", 3, 2, 2),
    Local("The Stonemason", 1, 3, 2),
    Local("The Old Orc", 3, 3, 1),
    Local("The Apprentice", 2, 2, 4),
    Local("The Sewer Worker", 2, 3, 3),
    Local("The Shipwright", 4, 1, 2),
    Local("Tony Goblioni", 3, 3, 4),
)
TONY = 8


@dataclass(frozen=True)
class Legend(Record):
    """A challenger, by the d8 that rolls them. `grudge` is the TECH gained by following the crew."""

    number: int
    grudge: int = 0

    @property
    def name(self) -> str:
        return LOCALS[self.number - 1].name

    @property
    def flip(self) -> int:
        return LOCALS[self.number - 1].flip

    @property
    def grind(self) -> int:
        return LOCALS[self.number - 1].grind

    @property
    def tech(self) -> int:
        return LOCALS[self.number - 1].tech + self.grudge

    @property
    def hostile(self) -> bool:
        return self.grudge > 0


def kinds_called(legend: Legend, d6: int) -> tuple[Kind, ...]:
    combo = (Kind.FLIP, Kind.GRIND)
    if legend.flip == legend.grind:
        return ((Kind.FLIP,), (Kind.GRIND,), combo)[(d6 - 1) // 2]
    higher, lower = combo if legend.flip > legend.grind else combo[::-1]
    return (higher,) if d6 <= 4 else (lower,) if d6 == 5 else combo


def trick_die(legend: Legend, kind: Kind) -> int:
    return {1: 4, 2: 8}.get(legend.flip if kind is Kind.FLIP else legend.grind, 20)


def trick_called(legend: Legend, book: Book, d6: int, d4: int, numbers: tuple[int, ...]) -> Trick:
    parts = tuple(map(Part, kinds_called(legend, d6), numbers))
    if d4 == 4:
        turned = Trick(parts, Approach.SWITCH if d6 % 2 else Approach.FAKIE)
        if not book.why_not_fit(turned, legend.flip, legend.grind):
            return turned
    return Trick(parts)


def repertoire(legend: Legend, book: Book) -> Iterator[Trick]:
    """Every call that the Legend's dice can come up with."""
    for d6, d4 in product(range(1, 7), (1, 4)):
        for numbers in product(*(range(1, trick_die(legend, kind) + 1) for kind in kinds_called(legend, d6))):
            trick = trick_called(legend, book, d6, d4, numbers)
            if not why_not_trick(trick):
                yield trick
