"""The header of a trick book's table: which columns hold the name, the kind and the dice."""

import re
from typing import NamedTuple

from osrad_desktop.engine.record import Malformed

WRITTEN = ("name", "kind", "dice")
NO_DICE = ("none", "-", "–", "—")

_NAMES = ("name", "names", "trick", "tricks", "trick name")
_KINDS = ("kind", "type")
_DICE = ("dice", "body", "die", "faces")
_ORDINALS = {
    "first": "1",
    "second": "2",
    "third": "3",
    "fourth": "4",
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
}
_ONE_DIE = re.compile(r"(?:die|dice|d|face|body)? ?([1-9])(?:st|nd|rd|th)?(?: (?:die|dice|face))?")


class Header(NamedTuple):
    """`name`, `kind` and `dice` are places in a row. The dice are in one column, or in one each."""

    separator: str
    headings: list[str]
    name: int
    kind: int | None
    dice: list[int]

    @property
    def is_of_bodies(self) -> bool:
        """Whether the stomp is known to be left off: the table is one that we wrote, or says so."""
        return set(WRITTEN) <= set(self.headings) or self.headings[self.dice[0]].startswith("body")

    def pick(self, cells: list[str]) -> tuple[str, str, list[str]]:
        kind = "" if self.kind is None else _cell(cells, self.kind)
        return _cell(cells, self.name), kind, [_cell(cells, column) for column in self.dice]

    def under_no_heading(self, cells: list[str]) -> str | None:
        after = range(min(self.dice) + 1, len(cells))
        return next((cells[column] for column in after if cells[column] and not _cell(self.headings, column)), None)

    def stray_dice(self, table: list[list[str]]) -> str | None:
        """The heading of a column that would be ignored, though it holds only faces that carry on from the last die."""
        if any(len(re.findall("[1-6]", _cell(row, self.dice[-1]))) > 1 for row in table):
            return None
        for column in range(max(self.dice) + 1, len(self.headings)):
            filled = [row for row in table if _cell(row, column).casefold() not in ("", *NO_DICE)]
            if filled and all(_is_face(row[column]) and _is_face(_cell(row, self.dice[-1])) for row in filled):
                return self.headings[column]
        return None


def read_header(cells: list[str], separator: str) -> Header | None:
    """None if the row is not a header."""
    headings = [" ".join(re.findall(r"[^\W_]+", cell.casefold())) or cell for cell in cells]
    names = [column for column, heading in enumerate(headings) if heading in _NAMES]
    kinds = [column for column, heading in enumerate(headings) if heading in _KINDS]
    numbers = {column: number for column, heading in enumerate(headings) if (number := _die_number(heading))}
    whole = [column for column, heading in enumerate(headings) if heading in _DICE]
    if len(names) != 1 or not (whole or numbers):
        known = [*names, *kinds, *whole, *numbers]
        if (kinds or whole) and len(kinds) < len(known) == len(list(filter(None, headings))):
            raise Malformed("The header needs one “name” column and one “dice” column.")
        return None
    if len({headings[column] for column in whole}) > 1:
        raise Malformed("The header needs one “name” column and one “dice” column.")
    order = [*range(1, len(whole) + 1), *sorted(numbers.values())]
    if order != list(range(1, len(order) + 1)):
        raise Malformed("Head the dice with one “dice” column, or with “die 1”, “die 2” and so on, each once.")
    return Header(
        separator, headings, names[0], next(iter(kinds), None), whole + sorted(numbers, key=numbers.__getitem__)
    )


def _die_number(heading: str) -> int | None:
    """ "die 2", "d2" and "second die" are 2."""
    found = _ONE_DIE.fullmatch(" ".join(_ORDINALS.get(word, word) for word in heading.split()))
    return int(found[1]) if found else None


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _is_face(cell: str) -> bool:
    return bool(re.fullmatch(r"[1-6](?:[.,]0+)?", cell))
