"""Numbers and dice as a table writes them: +2, 1d8+1, D8 + 1, 2d6-1, 2-7."""

import re
import unicodedata
from typing import NamedTuple

from osrad_desktop.engine.osric.ranges import dice_for
from osrad_desktop.engine.record import Malformed, within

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
_LEVEL_WORDS = re.compile(r"hit dic?e|hd|level|lvl?|(?<=[0-9])(?:st|nd|rd|th)|[*: ]")
_UNDER_ONE_HIT_DIE = re.compile(r"1[/⁄][2348]|3[/⁄]4|0?[.,][0-9]+|<1|1(?:[-d][2-7])?hp")
_HIT_DICE = re.compile(r"\+?([0-9]+)(?:d8)?(?:\+(?:[0-9]*[d-]?[0-9]+)?|-([0-9]+))?")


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


def _as_terms(text: str) -> str:
    """Only dice and numbers, added and taken away, if the text can be put like that."""
    tidy = _CHATTER.sub("", _tidy(text)).replace("plus", "+").replace("minus", "-")
    tidy = " ".join(_BRACKETS.sub(r" \1 ", tidy).split())
    if re.search(r"[0-9] ?(/|,|or|and) ?[0-9d]", tidy):
        raise Malformed(f"“{text.strip()}” is more than one roll. Type the damage of one attack, such as 1d8+1.")
    if re.match(r"[0-9]+-d", tidy):
        raise Malformed(f"“{text.strip()}” is not dice. Write them like 1d8+1 or 2d6-1.")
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
        raise Malformed("Type the damage dice, such as 1d8+1.")
    while at < len(tidy):
        term = _TERM.match(tidy, at)
        # Without this, "1d8 1" would be taken for 1d8+1 or for 1d81.
        if not term or (at and not term[1]):
            raise Malformed(f"“{text.strip()}” is not dice. Write them like 1d8+1 or 2d6-1.")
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


def read_number(text: str, what: str, allowed: range) -> int:
    if not (number := re.fullmatch(r"([+-]?) ?([0-9]+)", _tidy(text))):
        raise Malformed(f"{what} must be a whole number, from {allowed[0]} to {allowed[-1]}.")
    return within(int(number[1] + number[2]), what, allowed)


def read_level(text: str, allowed: range) -> int:
    """A level or Hit Dice. 4+1 and 1-1 count as their first number, and 1/2 as 0."""
    tidy = _LEVEL_WORDS.sub(" ", _tidy(text))
    bare = tidy.replace(" ", "")
    if _UNDER_ONE_HIT_DIE.fullmatch(bare):
        return 0
    if re.search(r"[0-9] +[0-9]", tidy) or not (found := _HIT_DICE.fullmatch(bare)):
        raise Malformed(
            f"A level or Hit Dice must be a whole number, from {allowed[0]} to {allowed[-1]}, or like 4+1, 1-1 or 1/2."
        )
    level = int(found[1])
    if found[2] and int(found[2]) > max(level, 2) and "d8" not in bare:
        raise Malformed(f"{bare} is a range. Type the level or Hit Dice of this one.")
    return within(level, "A level or Hit Dice", allowed)
