"""Numbers, levels and Hit Dice as a table writes them: +2, 4th level, 4+1, 1/2."""

import re

from osrad_desktop.engine.notation import Dice, read_dice, tidied
from osrad_desktop.engine.osric.state import LEVELS
from osrad_desktop.engine.record import Malformed, within

_LEVEL_WORDS = re.compile(r"hit dic?e|hd|level|lvl?|(?<=[0-9])(?:st|nd|rd|th)|[*: ]")
_UNDER_ONE_HIT_DIE = re.compile(r"1[/⁄][2348]|3[/⁄]4|0?[.,][0-9]+|<1|1(?:[-d][2-7])?hp")
_HIT_DICE = re.compile(r"\+?([0-9]+)(?:d8)?(?:\+(?:[0-9]*[d-]?[0-9]+)?|-([0-9]+))?")
_PARTS_OF_A_DIE = {"1/8": "1", "1/4": "1d2", "1/3": "1d3", "1/2": "1d4", "0.5": "1d4", ".5": "1d4", "3/4": "1d6"}


def read_number(text: str, what: str, allowed: range) -> int:
    if not (number := re.fullmatch(r"([+-]?) ?([0-9]+)", tidied(text))):
        raise Malformed(f"{what} must be a whole number, from {allowed[0]} to {allowed[-1]}.")
    return within(int(number[1] + number[2]), what, allowed)


def read_level(text: str) -> int:
    """A level or Hit Dice. 4+1 and 1-1 count as their first number, and 1/2 as 0."""
    tidy = _LEVEL_WORDS.sub(" ", tidied(text))
    bare = tidy.replace(" ", "")
    if _UNDER_ONE_HIT_DIE.fullmatch(bare):
        return 0
    if re.search(r"[0-9] +[0-9]", tidy) or not (found := _HIT_DICE.fullmatch(bare)):
        raise Malformed(
            f"A level or Hit Dice must be a whole number, from {LEVELS[0]} to {LEVELS[-1]}, or like 4+1, 1-1 or 1/2."
        )
    level = int(found[1])
    if found[2] and int(found[2]) > max(level, 2) and "d8" not in bare:
        raise Malformed(f"{bare} is a range. Type the level or Hit Dice of this one.")
    return within(level, "A level or Hit Dice", LEVELS)


def read_hit_dice(text: str) -> str:
    """As they were typed, if they can be read. They are empty if they are unknown."""
    if tidied(text) in ("", "?", "-"):
        return ""
    read_level(text)
    return " ".join(text.replace("⁄", "/").split())


def hit_point_dice(hit_dice: str) -> Dice:
    """A monster's Hit Dice are d8s: 4+1 is 4d8+1, and 1/2 is 1d4."""
    level = read_level(hit_dice)
    bare = _LEVEL_WORDS.sub("", tidied(hit_dice)).replace("⁄", "/")
    if level:
        extra = re.sub(r"^\+?[0-9]+(?:d8)?|\+$", "", bare)
        return read_dice(f"{level}d8{extra.replace('-', ' to ') if extra.startswith('+') else extra}")
    if bare.endswith("hp"):
        return read_dice(bare)
    if bare not in _PARTS_OF_A_DIE:
        raise Malformed(f"Hit Dice of {hit_dice} name no die to roll. Type the hit points.")
    return read_dice(_PARTS_OF_A_DIE[bare])
