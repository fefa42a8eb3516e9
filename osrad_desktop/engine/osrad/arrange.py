"""The best layout of a roll.

Sums and conditions depend only on which areas touch which, so the search tries one shape for each such pattern, and
deals the faces onto it with the touching limits pruning as it goes.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from itertools import starmap
from operator import itemgetter
from typing import NamedTuple

from osrad_desktop.engine.osrad.features import AREA_RULES, VIBE_SHIFT, condition_of, feature_of
from osrad_desktop.engine.osrad.layout import MOST_DICE, Cell, Cells, beside, lines_through


class Goal(StrEnum):
    GNARLIEST = "gnarliest"
    MELLOW = "mellow"
    QUIETEST = "quietest"
    LINES = "lines"


class _Shape(NamedTuple):
    """`singles` are the cells of the areas other than the line of 6s, which is last in `touches` if there is one."""

    singles: tuple[Cell, ...]
    touches: tuple[tuple[int, ...], ...]


_BONUS = [feature.bonus if (feature := feature_of(total)) else 0 for total in range(6 * MOST_DICE + 1)]


def _line(sixes: int) -> list[Cell]:
    return [(0, column) for column in range(sixes)]


@cache
def _patches(sixes: int, singles: int) -> frozenset[tuple[Cell, ...]]:
    """Every joined way to lay some cells around a line of 6s, leaving out mirror images."""
    if singles == 0:
        return frozenset([()])
    line = _line(sixes)
    grown = set[tuple[Cell, ...]]()
    for patch in _patches(sixes, singles - 1):
        taken = {*line, *patch}
        edge = {near for cell in taken for near in beside(cell)} - taken
        grown.update(tuple(sorted((*patch, cell))) for cell in edge or {(0, 0)})
    return frozenset(_plainest(patch, sixes) for patch in grown)


def _plainest(patch: tuple[Cell, ...], sixes: int) -> tuple[Cell, ...]:
    images = [[(up * r, sixes - 1 - c if back else c) for r, c in patch] for up in (1, -1) for back in (False, True)]
    if not sixes:
        images += [[(c, r) for r, c in image] for image in images]
        corners = map(min, images)
        images = [[(r - top, c - left) for r, c in image] for image, (top, left) in zip(images, corners, strict=True)]
    return min(tuple(sorted(image)) for image in images)


@cache
def _shapes(sixes: int, singles: int) -> tuple[_Shape, ...]:
    """The most compact shape for each pattern of touching."""
    if sixes == 1:
        # A lone 6 is a cell like any other, and `_deals` treats it as one.
        return _shapes(0, singles + 1)
    line = _line(sixes)
    found = dict[object, _Shape]()
    for patch in sorted(_patches(sixes, singles), key=lambda patch: (_sprawl([*patch, *line]), patch)):
        area_at = {cell: min(index, singles) for index, cell in enumerate((*patch, *line))}
        near: list[set[int]] = [set() for _ in range(singles + bool(sixes))]
        for cell, area in area_at.items():
            near[area].update(area_at[other] for other in beside(cell) if area_at.get(other, area) != area)
        # Three rounds of colouring each area by its neighbours tell apart every pattern of up to seven areas.
        colours = [hash(area == singles) for area in range(len(near))]
        for _ in range(3):
            colours = [hash((colours[a], *sorted(colours[b] for b in others))) for a, others in enumerate(near)]
        found.setdefault(tuple(sorted(colours)), _Shape(patch, tuple(tuple(sorted(others)) for others in near)))
    return tuple(found.values())


def _sprawl(cells: list[Cell]) -> int:
    return max(len({row for row, _ in cells}), len({column for _, column in cells}))


def _fits(face: int, touching: int) -> bool:
    return AREA_RULES[face].fewest <= touching <= AREA_RULES[face].most


def _deals(faces: tuple[int, ...]) -> Iterator[tuple[_Shape, list[tuple[int, ...]]]]:
    """Each shape with its legal layouts. A layout is the face of each area."""
    sixes = faces.count(6)
    singles = sorted(face for face in faces if face < 5)
    if 5 in faces:
        singles.append(5)
    hand = (*singles, 6) if sixes == 1 else tuple(singles)
    for shape in _shapes(sixes, len(singles)):
        fits = sixes < 2 or _fits(6, len(shape.touches[-1]))
        if fits and (deals := _deal(hand, tuple(len(others) for others in shape.touches[: len(hand)]))):
            yield shape, [(*deal, 6) for deal in deals] if sixes > 1 else deals


@lru_cache(maxsize=1024)
def _deal(hand: tuple[int, ...], touching: tuple[int, ...]) -> list[tuple[int, ...]]:
    deals: list[tuple[int, ...]] = [] if hand else [()]
    for index, face in enumerate(hand):
        if face not in hand[:index] and _fits(face, touching[0]):
            deals += [(face, *rest) for rest in _deal(hand[:index] + hand[index + 1 :], touching[1:])]
    return deals


def buildable(faces: tuple[int, ...]) -> bool:
    return next(_deals(faces), None) is not None


def layouts(faces: tuple[int, ...]) -> list[Cells]:
    """One for each legal way that the areas can touch."""
    return [_lay(faces, shape, deal) for shape, deals in _deals(faces) for deal in deals]


def arrange(faces: tuple[int, ...], goal: Goal) -> Cells | None:
    """Where each die goes, with the top left corner at (0, 0) and the long side across. None if nothing is legal."""
    value = {face: face * (faces.count(face) if face >= 5 else 1) for face in faces}

    @cache
    def merit(faces: tuple[int, ...]) -> int:
        """Of one area, given its face and then those of its neighbours."""
        if goal is Goal.QUIETEST:
            return VIBE_SHIFT.get(condition_of(faces[0], list(faces[1:])), 0)
        bonus = _BONUS[sum(map(value.__getitem__, faces))]
        return -bonus if goal is Goal.MELLOW else bonus

    def best_on(shape: _Shape, deals: list[tuple[int, ...]]) -> tuple[int, _Shape, tuple[int, ...]]:
        # Area by area over all the deals at once, which keeps the loops out of Python.
        columns = list(zip(*deals, strict=True))
        areas = [zip(*(columns[one] for one in (area, *near)), strict=True) for area, near in enumerate(shape.touches)]
        merits = [list(map(merit, area)) for area in areas]
        totals = _best_lines(shape, merits) if goal is Goal.LINES else list(map(sum, zip(*merits, strict=True)))
        return (most := max(totals)), shape, deals[totals.index(most)]

    best = max(starmap(best_on, _deals(faces)), key=itemgetter(0), default=None)
    return None if best is None else _lay(faces, *best[1:])


def _best_lines(shape: _Shape, bonuses: list[list[int]]) -> list[int]:
    """For each deal, the merit of its best path. A path of three is never worse than a part of it."""
    paths = lines_through(shape.touches)
    longest = [path for path in paths if len(path) == len(paths[-1]) and path[0] <= path[-1]]
    sums = [map(sum, zip(*(bonuses[area] for area in path), strict=True)) for path in longest]
    return [4 * max(of_a_deal) + len(paths[-1]) for of_a_deal in zip(*sums, strict=True)]


def _lay(faces: tuple[int, ...], shape: _Shape, deal: tuple[int, ...]) -> Cells:
    free = {face: [cell for cell, dealt in zip(shape.singles, deal, strict=False) if dealt == face] for face in faces}
    if faces.count(6) > 1:
        free[6] = _line(faces.count(6))
    cells = [free[face][0] if face == 5 else free[face].pop() for face in faces]
    rows, columns = ([at - min(axis) for at in axis] for axis in zip(*cells, strict=True))
    if max(rows) > max(columns):
        rows, columns = columns, rows
    return tuple(zip(rows, columns, strict=True))
