"""Putting a die on the builder's grid: what a drop does, and what to say about it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from osrad_desktop.engine.osrad.features import AREA_RULES, FEATURES, Feature
from osrad_desktop.engine.osrad.layout import Area, Cell, Cells, Fault, beside, best_line, moved, read, welcomes
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.suggest import GRID

CELLS: tuple[Cell, ...] = tuple(product(range(GRID[0]), range(GRID[1])))


def area_rule(face: int) -> str:
    rule = AREA_RULES[face]
    limit = f"{rule.fewest} to {rule.most} areas" if rule.fewest else f"at most {count(rule.most, 'area')}"
    return f"{rule.name}: touches {limit}." + {5: " 5s stack.", 6: " 6s form a line."}.get(face, "")


def sums_for(feature: Feature) -> str:
    above = [other.lowest for other in FEATURES if other.lowest > feature.lowest]
    if not above:
        return f"{feature.lowest}+"
    return str(feature.lowest) if above[0] == feature.lowest + 1 else f"{feature.lowest}-{above[0] - 1}"


def line_through(areas: tuple[Area, ...]) -> tuple[Area, ...]:
    """The best line, or nothing while no two areas touch."""
    line = tuple(areas[index] for index in best_line(areas))
    return line if len(line) > 1 else ()


def line_steps(line: tuple[Area, ...]) -> list[tuple[Cell, Cell]]:
    """Where a line leaves each area, and where it enters the next."""
    return [
        next((cell, near) for cell in area.cells for near in beside(cell) if near in onto.cells)
        for area, onto in pairwise(line)
    ]


def about_line(line: tuple[Area, ...]) -> tuple[str, str]:
    """What its features add, and the whole of it in words."""
    if not line:
        how = "A line runs across features whose dice touch."
        return how, how
    bonus = sum(area.feature.bonus for area in line if area.feature)
    return f"+{bonus} pts", f"Best line: {', then '.join(map(_named, line))}. Its features add {bonus} points."


def dropped(faces: tuple[int, ...], cells: Cells, die: int, cell: Cell | None) -> Cells:
    """A 5 stacks on 5s. Any other dice that were there change places with the one that is dropped."""
    there = [other for other, at in enumerate(cells) if cell and at == cell and other != die]
    if there and not faces[die] == faces[there[0]] == 5:
        vacated = cells[die] if cells.count(cells[die]) == 1 else None
        cells = tuple(vacated if other in there else at for other, at in enumerate(cells))
    return moved(cells, die, cell)


def first_cell(faces: tuple[int, ...], cells: Cells, die: int) -> Cell:
    """Where a click sends a die: the most central cell that welcomes it, or failing that the most central empty one."""

    def order(cell: Cell) -> tuple[bool, bool, float]:
        distance = 1.2 * abs(cell[0] - GRID[0] // 2) + abs(cell[1] - GRID[1] // 2)
        welcome = welcomes(faces, cells, die, cell)
        return not welcome, not welcome and cell in cells, distance

    return min(CELLS, key=order)


def clicked(faces: tuple[int, ...], cells: Cells, die: int) -> Cell | None:
    """A click sends a die to the grid, or back to the tray."""
    return None if cells[die] else first_cell(faces, cells, die)


def next_cell(faces: tuple[int, ...], cells: Cells, die: int) -> Cell | None:
    """The next one, in reading order, that welcomes a die which is on the grid. With no other, it stays."""
    here = cells[die]
    others = [cell for cell, may in welcome(faces, cells, die) if may and cell != here]
    return next((cell for cell in others if here and cell > here), others[0] if others else here)


def tags(names: Sequence[str]) -> list[str]:
    """An initial for each name, numbered where two share one."""
    initials = [name[:1].upper()[:1] for name in names]
    return [
        initial if initials.count(initial) == 1 else f"{initial}{initials[: place + 1].count(initial)}"
        for place, initial in enumerate(initials)
    ]


def faults_so_far(faces: tuple[int, ...], cells: Cells) -> list[Fault]:
    """Without those that a die still in the tray could mend."""
    return [fault for fault in read(faces, cells).faults if not fault.mendable or None not in cells]


def badge_cell(area: Area) -> Cell:
    """Where its sum is shown: the last cell of a row, or the first of a column."""
    return area.cells[-1] if area.cells[0][0] == area.cells[-1][0] else area.cells[0]


def status(faces: tuple[int, ...], cells: Cells, held: int | None) -> tuple[str, bool]:
    """A line about the layout, and whether it is about a broken rule."""
    if faults := faults_so_far(faces, cells):
        return faults[0].reason, True
    if held is not None:
        return area_rule(faces[held]), False
    if None in cells:
        return f"Push the dice together. {count(cells.count(None), 'die', 'dice')} to place.", False
    return "That is a spot. Move any die to change the street.", False


def _named(area: Area) -> str:
    return f"{area.total} {area.feature.name}" if area.feature else f"{area.total}, too small to skate"


def _tags(area: Area) -> str:
    return f" ({', '.join(area.feature.tags)})" if area.feature and area.feature.tags else ""


def about_area(area: Area) -> str:
    return f"{_named(area)}{_tags(area)}"


def what_changes(faces: tuple[int, ...], cells: Cells, die: int, cell: Cell) -> str:
    before = {area.dice: area.total for area in read(faces, moved(cells, die, None)).areas}
    after = read(faces, dropped(faces, cells, die, cell)).areas
    here = [f"Here: {about_area(area)}" for area in after if die in area.dice]
    others = (area for area in after if die not in area.dice and before.get(area.dice) != area.total)
    return "\n".join(here + [f"The {area.face} becomes {_named(area)}" for area in others])


@lru_cache(maxsize=1)
def welcome(faces: tuple[int, ...], cells: Cells, die: int) -> tuple[tuple[Cell, bool], ...]:
    """For each cell around the other dice, and any stack that this one could join, whether it may go there."""
    others = {cell: faces[other] for other, cell in enumerate(cells) if cell and other != die}
    near = {beside_ for cell in others for beside_ in beside(cell)} - set(others)
    near |= {cell for cell, face in others.items() if face == faces[die] == 5}
    return tuple((cell, welcomes(faces, cells, die, cell)) for cell in CELLS if cell in near)
