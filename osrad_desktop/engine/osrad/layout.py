"""Dice pushed together on a grid: their areas, sums and features, and the rules that they break."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from osrad_desktop.engine.osrad.features import AREA_RULES, VIBE_SHIFT, Condition, Feature, condition_of, feature_of
from osrad_desktop.engine.record import Malformed, count, quoted

Cell = tuple[int, int]
"""(row, column), so that sorted cells are in reading order."""
Cells = tuple[Cell | None, ...]
"""Where each die of a roll lies; None while it is not on the grid."""

FEWEST_DICE = 4
MOST_DICE = 7
LONGEST_TEXT = 1000


class Area(NamedTuple):
    """`terms` are its own value, then the value of each area that it touches."""

    face: int
    dice: tuple[int, ...]
    cells: tuple[Cell, ...]
    touches: tuple[int, ...]
    terms: tuple[int, ...]
    feature: Feature | None
    condition: Condition | None

    @property
    def total(self) -> int:
        return sum(self.terms)


class Fault(NamedTuple):
    """A broken rule. A `mendable` one may go away as more dice are added."""

    dice: tuple[int, ...]
    reason: str
    mendable: bool = False


class Reading(NamedTuple):
    areas: tuple[Area, ...]
    faults: tuple[Fault, ...]

    @property
    def vibe(self) -> int:
        return sum(VIBE_SHIFT.get(area.condition, 0) for area in self.areas)

    @property
    def bonus(self) -> int:
        return sum(area.feature.bonus for area in self.areas if area.feature)


def lines_through(touches: Sequence[Sequence[int]]) -> list[tuple[int, ...]]:
    """Every path over up to three touching areas, given what each area touches."""
    singles = [(area,) for area in range(len(touches))]
    pairs = [(first, second) for (first,) in singles for second in touches[first]]
    triples = [(first, second, third) for first, second in pairs for third in touches[second] if third != first]
    return [*singles, *pairs, *triples]


def best_line(areas: Sequence[Area]) -> tuple[int, ...]:
    """The path with the most bonus points, and of those the longest. It saves its best for last."""
    bonuses = [area.feature.bonus if area.feature else 0 for area in areas]

    def merit(path: tuple[int, ...]) -> tuple[int, int, int]:
        return sum(bonuses[area] for area in path), len(path), bonuses[path[-1]]

    return max(lines_through([area.touches for area in areas]), key=merit, default=())


def beside(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def _clusters(cells: Iterable[Cell]) -> list[set[Cell]]:
    left = set(cells)
    clusters = []
    while left:
        cluster = set[Cell]()
        edge = {min(left)}
        while edge:
            cluster |= edge
            left -= edge
            edge = {near for cell in edge for near in beside(cell)} & left
        clusters.append(cluster)
    return clusters


@lru_cache(maxsize=512)
def read(faces: tuple[int, ...], cells: Cells) -> Reading:
    """Read a layout, finished or not. Areas come in reading order."""
    placed = {die: cell for die, cell in enumerate(cells) if cell is not None}
    sixes = {cell for die, cell in placed.items() if faces[die] == 6}
    patches = sorted(_clusters(sixes) + [{cell} for cell in set(placed.values()) - sixes], key=min)
    dice = [tuple(die for die, cell in placed.items() if cell in patch) for patch in patches]
    values = [sum(faces[die] for die in group) for group in dice]
    areas = []
    for index, patch in enumerate(patches):
        edge = {near for cell in patch for near in beside(cell)} - patch
        touches = tuple(other for other, cells_there in enumerate(patches) if edge & cells_there)
        terms = (values[index], *(values[other] for other in touches))
        face = faces[dice[index][0]]
        condition = condition_of(face, [faces[dice[other][0]] for other in touches])
        areas.append(Area(face, dice[index], tuple(sorted(patch)), touches, terms, feature_of(sum(terms)), condition))
    return Reading(tuple(areas), tuple(_faults(faces, placed, areas)))


def _faults(faces: tuple[int, ...], placed: dict[int, Cell], areas: list[Area]) -> Iterable[Fault]:
    for cell in sorted(set(placed.values())):
        stack = tuple(die for die in placed if placed[die] == cell)
        if len(stack) > 1 and any(faces[die] != 5 for die in stack):
            yield Fault(stack, "Only 5s can be stacked.")
    fives, sixes = ([area for area in areas if area.face == face] for face in (5, 6))
    if len(fives) > 1:
        yield Fault(tuple(die for area in fives for die in area.dice), "All the 5s must be stacked on one cell.")
    line = [cell for area in sixes for cell in area.cells]
    if len(sixes) > 1 or min(len({row for row, _ in line}), len({column for _, column in line})) > 1:
        yield Fault(tuple(die for area in sixes for die in area.dice), "All the 6s must lie in one straight line.")
    for area in areas:
        rule = AREA_RULES[area.face]
        touching = count(len(area.touches), "area")
        if len(area.touches) > rule.most:
            yield Fault(area.dice, f"The {area.face} ({rule.name}) touches {touching}, and may touch only {rule.most}.")
        if len(area.touches) < rule.fewest:
            reason = f"The {area.face} ({rule.name}) touches {touching}, and must touch at least {rule.fewest}."
            yield Fault(area.dice, reason, mendable=True)
    for cluster in sorted(_clusters(placed.values()), key=len, reverse=True)[1:]:
        apart = tuple(die for die in placed if placed[die] in cluster)
        reason = f"The {faces[apart[0]]} is not joined to the rest. Corners do not count."
        yield Fault(apart, reason, mendable=True)


def why_not_layout(faces: tuple[int, ...], cells: Cells) -> str | None:
    if None in cells:
        return f"{count(cells.count(None), 'die', 'dice')} still to place."
    return next((fault.reason for fault in read(faces, cells).faults), None)


def moved(cells: Cells, die: int, cell: Cell | None) -> Cells:
    return (*cells[:die], cell, *cells[die + 1 :])


def welcomes(faces: tuple[int, ...], cells: Cells, die: int, cell: Cell) -> bool:
    """Whether a die may go on a cell: it joins the others, and breaks no rule that was not already broken."""
    rest = moved(cells, die, None)
    if any(rest) and not {cell, *beside(cell)} & set(rest):
        return False
    before, after = (
        sum(len(fault.dice) for fault in read(faces, layout).faults if not fault.mendable)
        for layout in (rest, moved(cells, die, cell))
    )
    return after <= before


def check_spot_size(faces: Sequence[int]) -> None:
    if not FEWEST_DICE <= len(faces) <= MOST_DICE:
        raise Malformed(f"A spot is {FEWEST_DICE} to {MOST_DICE} dice, and this is {len(faces)}.")


def parse_layout(text: str) -> tuple[tuple[int, ...], Cells]:
    """Rows split by "/" and cells by spaces; "." is empty and "55" a stack: parse_layout("1 3 55 / . 4 2")."""
    if len(text) > LONGEST_TEXT:
        raise Malformed(f"A layout is at most {LONGEST_TEXT} characters long.")
    faces: list[int] = []
    cells: list[Cell] = []
    # Between commas, nothing at all is an empty cell.
    lines = (re.sub(r"(?<![^,])\s*(?=,)", ".", line) for line in re.split(r"[/\r\n]", text))
    rows = [words for line in lines if (words := line.replace(",", " ").split())]
    for row, words in enumerate(rows):
        for column, word in enumerate(words):
            if not re.fullmatch(r"\.|[1-6]|5+", word):
                raise Malformed(
                    f"{quoted(word)} is not a cell. A cell is a face from 1 to 6, a stack such as 55, or a dot."
                )
            for face in word.strip("."):
                faces.append(int(face))
                cells.append((row, column))
    check_spot_size(faces)
    return tuple(faces), tuple(cells)


def format_layout(faces: tuple[int, ...], cells: Cells) -> str:
    stacks: dict[Cell, str] = {}
    for face, cell in zip(faces, cells, strict=True):
        if cell is not None:
            stacks[cell] = stacks.get(cell, "") + str(face)
    if not stacks:
        return ""
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*stacks, strict=True))
    return " / ".join(" ".join(stacks.get((row, column), ".") for column in columns) for row in rows)
