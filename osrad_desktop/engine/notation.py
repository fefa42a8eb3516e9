"""Dice as a table writes them: 1d8+1, D8 + 1, 2d6-1, 2-7."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from osrad_desktop.engine.ranges import dice_for
from osrad_desktop.engine.record import Malformed, quoted, within

LONGEST = 40
MOST_DICE = 100
MOST_SIDES = 100
MOST_FLAT = 999
_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_TERM = re.compile(r" ?([+-]?) ?(?:([0-9]*) ?d ?([0-9]+|%)|([0-9]+))")
_CHATTER = re.compile(r"^(?:[/!]r(?:oll)?|roll|damage|dmg)\b:? ?| ?(?:hp|hit points|points|pts|damage|dmg)?\.?$")
# Brackets that change nothing: not those of 2(1d6), (1+1)d6 or 1d8-(1d4+1).
_BRACKETS = re.compile(r"(?:^ ?|(?<=\+) ?|(?=[(\[][+-]))[(\[]([^()\[\]]+)[)\]](?= ?(?:[+(\[-]|$))")
_RANGE = re.compile(r"(^|\+ ?)([0-9]+) ?(-|to|\.\.\.?|~) ?([0-9]+)(?![0-9]| ?d)")


class Dice(NamedTuple):
    """Each of `groups` is how many dice, and their sides. Dice that are taken away have a count below zero."""

    groups: tuple[tuple[int, int], ...]
    flat: int = 0

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(sides for many, sides in self.groups for _ in range(abs(many)))

    def signed(self, faces: Sequence[int]) -> tuple[int, ...]:
        """What each face counts for."""
        signs = (1 if many > 0 else -1 for many, _ in self.groups for _ in range(abs(many)))
        return tuple(sign * face for sign, face in zip(signs, faces, strict=True))

    def total(self, faces: Sequence[int]) -> int:
        return sum(self.signed(faces)) + self.flat

    def with_die(self, sides: int) -> "Dice":
        for at, (many, kind) in enumerate(self.groups):
            if kind == sides and many > 0:
                return self._replace(groups=(*self.groups[:at], (many + 1, sides), *self.groups[at + 1 :]))
        return self._replace(groups=(*self.groups, (1, sides)))

    def __str__(self) -> str:
        dice = "".join(f"{many:+}d{sides}" for many, sides in self.groups)
        return (dice + (f"{self.flat:+}" if self.flat or not dice else "")).removeprefix("+")


def one_line(text: str) -> str:
    """With plain digits, dashes and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def tidied(text: str) -> str:
    if len(text) > LONGEST:
        raise Malformed(f"That is {len(text)} characters long, and the limit is {LONGEST}.")
    return one_line(text).lower()


def _not_dice(text: str) -> Malformed:
    return Malformed(f"{quoted(text.strip())} is not dice. Write them like 1d8+1 or 2d6-1.")


def _as_terms(text: str) -> str:
    """Only dice and numbers, added and taken away, if the text can be put like that."""
    tidy = _CHATTER.sub("", tidied(text)).replace("plus", "+").replace("minus", "-")
    tidy = " ".join(_BRACKETS.sub(r" \1 ", tidy).split())
    if re.search(r"[0-9] ?(/|,|or|and) ?[0-9d]", tidy):
        raise Malformed(f"{quoted(text.strip())} is more than one roll. Type one, such as 1d8+1.")
    if re.match(r"[0-9]+-d", tidy):
        raise _not_dice(text)
    return re.sub(r"\+ ?-", "-", _RANGE.sub(_range_as_dice, tidy))


def _range_as_dice(found: re.Match[str]) -> str:
    added, lowest, dash, highest = found.groups()
    if not added or dash != "-":
        return added + dice_for(int(lowest), int(highest))
    if int(lowest) < int(highest):
        raise Malformed(
            f"“+{lowest}-{highest}” could be a range or a sum. Write “+{lowest} to {highest}”, or one number."
        )
    return found[0]


def read_dice(text: str) -> Dice:
    tidy = _as_terms(text)
    at = flat = 0
    groups: list[tuple[int, int]] = []
    if not tidy:
        raise Malformed("Type the dice, such as 1d8+1.")
    while at < len(tidy):
        term = _TERM.match(tidy, at)
        # Without this, "1d8 1" would be taken for 1d8+1 or for 1d81.
        if not term or (at and not term[1]):
            raise _not_dice(text)
        at = term.end()
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            flat += sign * int(term[4])
        else:
            groups.append((sign * int(term[2] or 1), 100 if term[3] in ("%", "00") else int(term[3])))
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
