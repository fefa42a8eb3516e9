"""The arranger, against worked cases and against trying every layout on the grid."""

import json
from functools import cache
from itertools import combinations_with_replacement, pairwise, permutations, starmap
from pathlib import Path

import pytest

from osrad_desktop.engine.osrad.arrange import Goal, arrange, buildable
from osrad_desktop.engine.osrad.layout import best_line, read, why_not_layout

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/arrange.jsonl").read_text().splitlines()]
GNARLY = {18, 21, *range(22, 28)}
TECHNICAL = {6, 10, 14, 20, 22, 23, 24, 31, 32, 33}
MAY_TOUCH = {1: range(2), 2: range(3), 3: range(4), 4: range(5), 5: range(2, 5), 6: range(5)}


def sides(row, column):
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


@cache
def clusters(sixes, others):
    """Every joined set of cells around a row of 6s, or around the origin if there is none."""
    if others == 0:
        return {frozenset((0, column) for column in range(sixes))}
    smaller = clusters(sixes, others - 1)
    return {old | {new} for old in smaller for new in {n for cell in old for n in sides(*cell)} - old or {(0, 0)}}


@cache
def neighbourhoods(sixes, others):
    """Which areas each area touches, in each of those clusters. The 6s are the last area."""
    line, found = {(0, column) for column in range(sixes)}, set()
    for cluster in clusters(sixes, others):
        area = {cell: at for at, cell in enumerate(sorted(cluster - line))} | dict.fromkeys(line, others)
        pairs = {(area[cell], area[near]) for cell in cluster for near in sides(*cell) & cluster}
        found.add(tuple(frozenset(b for a, b in pairs if a == at != b) for at in range(others + bool(sixes))))
    return found


def best_path(bonuses, touching):
    """The points and the length of the best run over up to three areas."""
    orders = (order for length in (1, 2, 3) for order in permutations(range(len(bonuses)), length))
    paths = (order for order in orders if all(after in touching[before] for before, after in pairwise(order)))
    return max((sum(bonuses[area] for area in path), len(path)) for path in paths)


def brute_force(roll):
    """The best value of each goal, or None. Knows the rules only from the tables above."""
    others = [face for face in roll if face < 5] + [5] * (5 in roll)
    value = {1: 1, 2: 2, 3: 3, 4: 4, 5: 5 * roll.count(5), 6: 6 * roll.count(6)}
    bonuses, vibes, grounds = set(), set(), set()
    for order in set(permutations(others)):
        faces = order + (6,) * (6 in roll)
        for touching in neighbourhoods(roll.count(6), len(others)):
            if all(len(near) in MAY_TOUCH[face] for face, near in zip(faces, touching, strict=True)):
                areas = [(face, [faces[at] for at in near]) for face, near in zip(faces, touching, strict=True)]
                sums = [value[face] + sum(map(value.get, near)) for face, near in areas]
                each = tuple(2 * (total in GNARLY) + 2 * (total in TECHNICAL) for total in sums)
                bonuses.add(sum(each))
                grounds.add((each, touching))
                vibes.add(sum((1 in near) if face > 3 else -(max(near) == 4) for face, near in areas))
    return (max(bonuses), min(bonuses), max(vibes), max(starmap(best_path, grounds))) if bonuses else None


def line_on(areas):
    """The points and the length of its best line, which is checked to be a line, and the best."""
    path = best_line(areas)
    assert len(set(path)) == len(path)
    assert all(after in areas[before].touches for before, after in pairwise(path))
    found = sum(areas[area].feature.bonus for area in path), len(path)
    assert found == best_path([area.feature.bonus for area in areas], [area.touches for area in areas])
    return found


def arranged(roll):
    layouts = [arrange(roll, goal) for goal in Goal]
    assert [cells is not None for cells in layouts] == [buildable(roll)] * 4
    if not buildable(roll):
        return None
    assert [why_not_layout(roll, cells) for cells in layouts] == [None] * 4
    gnarliest, mellow, quietest, lines = (read(roll, cells) for cells in layouts)
    assert max(line_on(other.areas) for other in (gnarliest, mellow, quietest)) <= line_on(lines.areas)
    return gnarliest.bonus, mellow.bonus, quietest.vibe, line_on(lines.areas)


@pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["dice"]))
def test_each_worked_roll_has_its_best_layouts(case):
    best = (case["gnarliest"], case["mellow"], case["quietest"]) if case["legal"] else None
    found = arranged(tuple(case["dice"]))
    assert (found and found[:3]) == best


@pytest.mark.parametrize(("dice", "every"), [(4, 1), (5, 3), (6, 23), (7, 131)])
def test_the_arranger_matches_brute_force(dice, every):
    for roll in list(combinations_with_replacement(range(1, 7), dice))[::every]:
        assert arranged(roll[1:] + roll[:1]) == brute_force(roll), roll
