"""The trick book: tricks, their bodies, and the sequences and pools that follow from them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from osrad_desktop.engine.record import Record

STOMP = 4
TRICKS_OF_A_KIND = 20
# The tricks of each kind that are left when Advanced tricks is off.
BASIC_TRICKS = 8
LONGEST_BODY = 4

_TRICKS = (
    ("Ollie", "", "50-50", "6"),
    ("Kickflip", "2", "5-0", "2"),
    ("Heelflip", "6", "Boardslide", "3"),
    ("Shuvit", "3", "Lipslide", "5"),
    ("Tre Flip", "52", "Crooked", "32"),
    ("Laserflip", "56", "Smith", "25"),
    ("Hardflip", "23", "Tailslide", "52"),
    ("Big Spin", "53", "Bluntslide", "56"),
    ("fs/bs Flip", "25", "Nosegrind", "62"),
    ("Double Flip", "22", "Feeble Grind", "23"),
    ("Double Heel", "66", "Noseslide", "33"),
    ("360 Shuvit", "5", "Overcrook", "352"),
    ("Inward Heel", "63", "Noseblunt", "563"),
    ("Varial Flip", "32", "Barley Grind", "325"),
    ("Varial Heel", "36", "270 Lipslide", "35"),
    ("540 Shuvit", "35", "Salad Grind", "26"),
    ("Big Spin Flip", "532", "Hurricane", "523"),
    ("Impossible", "55", "Willy Grind", "63"),
    ("Gazelle Flip", "552", "Crailslide", "526"),
    ("Hospital Flip", "236", "Darkslide", "236"),
)


class Kind(StrEnum):
    FLIP = "flip"
    GRIND = "grind"


class Approach(StrEnum):
    NORMAL = "normal"
    SWITCH = "switch"
    FAKIE = "fakie"


@dataclass(frozen=True)
class Part(Record):
    """One flip or one grind, by its number in the book, from 1."""

    kind: Kind
    number: int

    @property
    def name(self) -> str:
        return _TRICKS[self.number - 1][0 if self.kind is Kind.FLIP else 2]


FLIPS = tuple(Part(Kind.FLIP, number + 1) for number in range(TRICKS_OF_A_KIND))
GRINDS = tuple(Part(Kind.GRIND, number + 1) for number in range(TRICKS_OF_A_KIND))
OLLIE = FLIPS[0]


@dataclass(frozen=True)
class Trick(Record):
    """A flip, a grind or a combo, as it is called."""

    parts: tuple[Part, ...]
    approach: Approach = Approach.NORMAL

    @property
    def name(self) -> str:
        parts = " to ".join(part.name for part in self.parts)
        return parts if self.approach is Approach.NORMAL else f"{self.approach} {parts}"

    @property
    def combo(self) -> bool:
        return len(self.parts) > 1

    @property
    def basic(self) -> bool:
        return all(part.number <= BASIC_TRICKS for part in self.parts)

    @property
    def kind_name(self) -> str:
        return "combo" if self.combo else self.parts[0].kind.value

    def pool(self, flip: int, grind: int) -> int:
        """The board die, and the dice of each stat that the trick uses."""
        return 1 + sum(flip if part.kind is Kind.FLIP else grind for part in self.parts)


class Move(NamedTuple):
    """One die of a sequence, and what it does: it belongs to a part, or is the stomp, switch or fakie."""

    face: int
    label: str
    part: Part | None = None


@dataclass(frozen=True)
class Book(Record):
    """The body of each trick. The printed bodies are lost, so the default is rebuilt from the designer's notes."""

    flips: tuple[tuple[int, ...], ...] = tuple(tuple(map(int, row[1])) for row in _TRICKS)
    grinds: tuple[tuple[int, ...], ...] = tuple(tuple(map(int, row[3])) for row in _TRICKS)
    name: str = "The reconstruction"

    @property
    def edited(self) -> bool:
        return (self.flips, self.grinds) != (Book.flips, Book.grinds)

    def body(self, part: Part) -> tuple[int, ...]:
        return (self.flips if part.kind is Kind.FLIP else self.grinds)[part.number - 1]

    def moves(self, trick: Trick) -> tuple[Move, ...]:
        """The sequence, with what each die is for."""
        roles: list[tuple[str, Part | None]] = []
        if trick.approach is Approach.SWITCH:
            roles.append((trick.approach.value, None))
        roles += [(part.name, part) for part in trick.parts for _ in self.body(part)]
        roles += [("stomp", None), (trick.approach.value, None)]
        return tuple(Move(face, *role) for face, role in zip(self.sequence(trick), roles, strict=False))

    def sequence(self, trick: Trick) -> tuple[int, ...]:
        """A fakie Kickflip is (2, 4, 1)."""
        faces = (*sum(map(self.body, trick.parts), ()), STOMP)
        if trick.approach is Approach.SWITCH:
            return (1, *faces)
        return (*faces, 1) if trick.approach is Approach.FAKIE else faces

    def why_not_fit(self, trick: Trick, flip: int, grind: int) -> str | None:
        length = len(self.sequence(trick))
        pool = trick.pool(flip, grind)
        return f"{sentence(trick.name)} takes {length} dice, and the pool is only {pool}." if length > pool else None


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def why_not_trick(trick: Trick) -> str | None:
    if not 1 <= len(trick.parts) <= 2 or any(not 1 <= part.number <= TRICKS_OF_A_KIND for part in trick.parts):
        return "A call is one trick from the book, or a combo of two."
    if trick.combo and trick.parts[0].kind is trick.parts[1].kind:
        return f"A combo is one flip and one grind, and these are both {trick.parts[0].kind}s."
    if trick.combo and OLLIE in trick.parts:
        return "An Ollie is never half of a combo."
    return None


@cache
def every_trick(approach: Approach) -> tuple[Trick, ...]:
    singles = [(part,) for part in FLIPS + GRINDS]
    combos = [pair for flip in FLIPS[1:] for grind in GRINDS for pair in ((flip, grind), (grind, flip))]
    return tuple(Trick(parts, approach) for parts in (*singles, *combos))
