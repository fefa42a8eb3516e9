"""Numbers and dice as a table writes them: +2, 1d8+1, D8 + 1, 2d6-1."""

import re
import unicodedata
from typing import NamedTuple

from osrad_desktop.engine.record import Malformed, within

LONGEST = 40
MOST_DICE = 100
MOST_SIDES = 100
MOST_FLAT = 999
_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_TERM = re.compile(r" ?([+-]?) ?(?:([0-9]*) ?d ?([0-9]+|%)|([0-9]+))")


class Dice(NamedTuple):
    """Each of `groups` is how many dice, and their sides. Dice that are taken away have a count below zero."""

    groups: tuple[tuple[int, int], ...]
    flat: int = 0

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(sides for many, sides in self.groups for _ in range(abs(many)))

    def __str__(self) -> str:
        dice = "".join(f"{many:+}d{sides}" for many, sides in self.groups)
        return (dice + (f"{self.flat:+}" if self.flat or not dice else "")).removeprefix("+")


def _tidy(text: str) -> str:
    if len(text) > LONGEST:
        raise Malformed(f"That is {len(text)} characters long, and the limit is {LONGEST}.")
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).lower().split())


def read_dice(text: str) -> Dice:
    tidy, at, flat = _tidy(text), 0, 0
    groups: list[tuple[int, int]] = []
    if not tidy:
        raise Malformed("Type the damage dice, such as 1d8+1.")
    while at < len(tidy):
        term = _TERM.match(tidy, at)
        # Without this, "1d8 1" would be taken for 1d8+1 or for 1d81.
        if not term or (at and not term[1]):
            raise Malformed(f"“{text.strip()}” is not dice. Write them like 1d8+1 or 2d6-1.")
        at, sign = term.end(), -1 if term[1] == "-" else 1
        if term[4]:
            flat += sign * int(term[4])
        else:
            groups.append((sign * int(term[2] or 1), 100 if term[3] == "%" else int(term[3])))
    _check(groups, flat)
    return Dice(tuple(groups), flat)


def _check(groups: list[tuple[int, int]], flat: int) -> None:
    if (total := sum(abs(many) for many, _ in groups)) > MOST_DICE:
        raise Malformed(f"That is {total} dice, and the limit is {MOST_DICE}.")
    for many, sides in groups:
        if not many:
            raise Malformed(f"0d{sides} is no dice at all.")
        if not 2 <= sides <= MOST_SIDES:
            raise Malformed(f"A die has 2 to {MOST_SIDES} sides, not {sides}.")
    within(flat, "What is added to the dice", range(-MOST_FLAT, MOST_FLAT + 1))


def read_number(text: str, what: str, allowed: range) -> int:
    if not (number := re.fullmatch(r"([+-]?) ?([0-9]+)", _tidy(text))):
        raise Malformed(f"{what} must be a whole number, from {allowed[0]} to {allowed[-1]}.")
    return within(int(number[1] + number[2]), what, allowed)
