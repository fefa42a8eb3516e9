"""Checking a game that has come from outside: what no rule could have put in a record is refused."""

from collections.abc import Container, Iterator, Mapping
from enum import Enum

from osrad_desktop.engine.record import Malformed, Record

Bounds = Mapping[str | tuple[type, str], Container[int]]
"""The numbers that a field may hold, by its name or, where classes differ, by its class and its name."""


def records_in(value: object) -> Iterator[Record]:
    if isinstance(value, Record):
        yield value
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        for inner in value:
            yield from records_in(inner)


def _numbers_in(value: object) -> Iterator[int]:
    if isinstance(value, tuple):
        for inner in value:
            yield from _numbers_in(inner)
    elif isinstance(value, int) and not isinstance(value, bool | Enum):
        yield value


def check_numbers(record: Record, bounds: Bounds) -> None:
    for field, value in vars(record).items():
        allowed = bounds.get((type(record), field), bounds.get(field))
        if allowed is not None and (strays := [one for one in _numbers_in(value) if one not in allowed]):
            raise Malformed(f"{strays[0]} in “{field}”, which no game could have put there")


def require(sound: object, otherwise: str) -> None:
    """`otherwise` names what has been found, such as "a book with 19 flips"."""
    if not sound:
        raise Malformed(otherwise)
