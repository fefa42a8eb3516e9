"""What every part of the engine shares: the base of saved records, refusals, and the limits on players' text."""

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

NAME_LIMIT = 40
_QUOTED = 40
NOTE_LIMIT = 280


class Record:
    """The base of every frozen dataclass that is saved. Its class name and field names are the save format."""

    # Unless extras are forbidden, pydantic loads a renamed field as its default and says nothing. The one arbitrary
    # type is the agenda's steps, which the store writes itself.
    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid", "arbitrary_types_allowed": True}

    def __init_subclass__(cls) -> None:
        # `dataclass` would write a missing docstring from the signature, which is slow enough to delay a launch.
        cls.__doc__ = cls.__doc__ or cls.__name__
        super().__init_subclass__()


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):
        """`dataclasses.replace` for records, in a fifth of the time: it was a third of the engine's."""
        changed = object.__new__(type(record))
        changed.__dict__.update(record.__dict__, **changes)
        return changed


class Refusal(Exception):
    """Something cannot be done. The message is for a player to read, and nothing has changed."""


class Malformed(Refusal):
    """The input could not be understood."""


class Illegal(Refusal):
    """The input was understood, and the rules forbid it."""


def forbid(reason: str | None) -> None:
    """Turn the answer of a `why_not` function into a refusal."""
    if reason:
        raise Illegal(reason)


def count(number: int, one: str, many: str = "") -> str:
    """count(2, "die", "dice") is "2 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Sequence[str], last: str = "and") -> str:
    """Such as "Ann, Bo and Cy"."""
    return f" {last} ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def quoted(text: str) -> str:
    """As much of a player's text as a refusal needs to show."""
    spaced = (" " if char.isspace() else char for char in text[:_QUOTED])
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in spaced)
    return f"“{shown}{'…' if len(text) > _QUOTED else ''}”"


def note(text: str, limit: int = NOTE_LIMIT) -> str:
    """A player's text as one tidy line."""
    line = "".join(char for char in " ".join(text.split()) if unicodedata.category(char) not in ("Cc", "Cs")).strip()
    if len(line) > limit:
        raise Malformed(f"That is {len(line)} characters long, and the limit is {limit}.")
    return line


def name(text: str, of: str) -> str:
    line = note(text, NAME_LIMIT)
    if not line:
        raise Malformed(f"{of} needs a name.")
    return line


def within(number: int, what: str, allowed: range) -> int:
    if number not in allowed:
        raise Malformed(f"{what} must be from {allowed[0]} to {allowed[-1]}, not {number}.")
    return number
