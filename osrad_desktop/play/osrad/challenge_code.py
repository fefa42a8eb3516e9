"""Challenge codes. Everyone who enters one meets the same city, whatever they do in it.

All of it is worked out with SHA-256, which no release of Python will change.
"""

from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from random import Random
from typing import TypeVar

from osrad_desktop.engine.osrad.state import CityThrow, Purpose, RuleSet, Weekend
from osrad_desktop.engine.record import Malformed, count

T = TypeVar("T")

# Crockford's base 32, which leaves out the letters that are mistaken for digits.
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
LENGTH = 6
LONGEST = 40
# A code carries its rules. One without this ending is played by the book.
_STREET = "ST"
# What each series of rolls is seeded with. To change one would change every code that has been shared.
_SERIES = {
    Purpose.SPOT: "spot",
    Purpose.VIBE: "Vibe",
    Purpose.FAME: "Legend track",
    Purpose.CHALLENGER: "challenger",
    Purpose.FAME_AGAIN: "Legend track again",
}


def _number(*about: object) -> int:
    return int.from_bytes(sha256(" ".join(map(str, ("OSRad", *about))).encode()).digest()[:8])


def _sealed(digits: list[int]) -> str:
    """With a last symbol that shows up any one slip among the others."""
    check = sum((2 * place + 1) * digit for place, digit in enumerate(digits, start=1)) % len(_SYMBOLS)
    code = "".join(_SYMBOLS[digit] for digit in (*digits, check))
    return f"{code[:3]}-{code[3:]}"


def code_for(day: date) -> str:
    return _sealed([_number(day.isoformat(), place) % len(_SYMBOLS) for place in range(LENGTH - 1)])


def picked_for(day: date, what: str, options: Sequence[T]) -> T:
    return options[_number(day.isoformat(), what) % len(options)]


def roll_code(dice: Random) -> str:
    return _sealed([dice.randrange(len(_SYMBOLS)) for _ in range(LENGTH - 1)])


def under(code: str, rule_set: RuleSet) -> str:
    """The code for the same city, under these rules."""
    city = _city(code)
    return f"{city}-{_STREET}" if rule_set is RuleSet.STREET else city


def rules_of(code: str) -> RuleSet:
    return RuleSet.BOOK if code == _city(code) else RuleSet.STREET


def _city(code: str) -> str:
    return code.removesuffix(f"-{_STREET}")


def read_code(text: str) -> str:
    """read_code("k7q 2mx") is "K7Q-2MX", if that is a code."""
    if len(text) > LONGEST:
        raise Malformed(f"A code is {LENGTH} letters and digits, and that is {count(len(text), 'character')}.")
    typed = "".join(char for char in text.upper() if char.isalnum()).translate(_LOOK_ALIKES)
    if strays := [char for char in typed if char not in _SYMBOLS]:
        raise Malformed(f"No code has a {strays[0]} in it.")
    if typed[LENGTH:] == _STREET:
        return under(read_code(typed[:LENGTH]), RuleSet.STREET)
    if len(typed) > LENGTH:
        raise Malformed(f"A code is {LENGTH} letters and digits, with {_STREET} after them for Street rules.")
    if len(typed) < LENGTH:
        raise Malformed(f"A code is {LENGTH} letters and digits, and that is {count(len(typed), 'character')}.")
    code = _sealed([_SYMBOLS.index(char) for char in typed[:-1]])
    if code[-1] != typed[-1]:
        raise Malformed("That is not a code. Check it for a slip.")
    return code


def fated(state: Weekend) -> tuple[int, ...] | None:
    """The faces of the waiting roll, if the code settles them. Each purpose has a series of its own."""
    if not state.challenge or not isinstance(state.prompt, CityThrow):
        return None
    dice = state.prompt.roll(state).sides
    nth = state.drawn.count(state.prompt.purpose)
    series = _SERIES[state.prompt.purpose]
    return tuple(1 + _number(_city(state.challenge), series, nth, die) % sides for die, sides in enumerate(dice))
