"""The Local Legends, and how the dice make their calls."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Approach, Book, Kind, Part, Trick, why_not_trick
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.engine.record import Record


class Local(NamedTuple):
    """`key` finds their looks and their voice, in `art/osrad/legend_looks.py` and `play/osrad/legend_words.py`."""

    key: str
    name: str
    flip: int
    grind: int
    tech: int
    signature: str
    about: str


# In the order of the d8. A save holds the number, so a new one goes at the end.
LOCALS = (
    Local(
        "captain",
        "The Watch Captain",
        flip=2,
        grind=3,
        tech=2,
        signature="Crooked",
        about="Handed in the badge and kept the beat. Knows each rail in the ward from chasing people off it.",
    ),
    Local(
        "planner",
        "The City Planner",
        flip=3,
        grind=2,
        tech=2,
        signature="Hospital Flip",
        about="An elf with a drawing board. It is no accident that the ledges here are knee high.",
    ),
    Local(
        "stonemason",
        "The Stonemason",
        flip=1,
        grind=3,
        tech=2,
        signature="Noseblunt",
        about="A dwarf who cuts the city's stone all morning and tests it at noon.",
    ),
    Local(
        "old_orc",
        "The Old Orc",
        flip=3,
        grind=3,
        tech=1,
        signature="Impossible",
        about="Was riding a shield on cart wheels before any of it had a name.",
    ),
    Local(
        "apprentice",
        "The Apprentice",
        flip=2,
        grind=2,
        tech=4,
        signature="Laserflip",
        about="Should be copying scrolls. The board hums, and is not always touching the ground.",
    ),
    Local(
        "sewer_worker",
        "The Sewer Worker",
        flip=2,
        grind=3,
        tech=3,
        signature="Darkslide",
        about="A goblin who has seen the city from underneath, and knows where each pipe comes out.",
    ),
    Local(
        "shipwright",
        "The Shipwright",
        flip=4,
        grind=1,
        tech=2,
        signature="Big Spin Flip",
        about="Builds hulls by day, and has dropped in on each one before the deck went on.",
    ),
    Local(
        "tony",
        "Tony Goblioni",
        flip=3,
        grind=3,
        tech=4,
        signature="Tre Flip to Hurricane",
        about="The Shredlord of Glimmerhold. Nobody ever recognises him until he drops in.",
    ),
)
NUMBERS = {local.key: number for number, local in enumerate(LOCALS, start=1)}
TONY = NUMBERS["tony"]


@dataclass(frozen=True)
class Legend(Record):
    """A challenger, by the d8 that rolls them. `grudge` is the TECH gained by following the crew."""

    number: int
    grudge: int = 0

    @property
    def local(self) -> Local:
        return LOCALS[self.number - 1]

    @property
    def name(self) -> str:
        return self.local.name

    @property
    def flip(self) -> int:
        return self.local.flip

    @property
    def grind(self) -> int:
        return self.local.grind

    @property
    def tech(self) -> int:
        return self.local.tech + self.grudge

    @property
    def hostile(self) -> bool:
        return self.grudge > 0


def signature_trick(legend: Legend) -> Trick:
    """What they are known for. It is for show: their dice call it no more often than any other trick."""
    return read_trick(legend.local.signature)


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
