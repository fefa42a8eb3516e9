"""Where everybody stands in a fight: the party to the left, the melees in the middle, the opponents to the right."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from osrad_desktop.engine.ouroboros.character import Fighter
from osrad_desktop.engine.ouroboros.melee import melees, on_side, side_of
from osrad_desktop.engine.ouroboros.state import Adventure, Side, the_fight
from osrad_desktop.ui.kit.layout import Rect

# Beyond these are the ways out.
LEFT_EDGE = 84
RIGHT_EDGE = 1836
FOOT = 716
_HEIGHTS = {1: 330, 2: 228, 3: 174}
_WIDEST = 260
_NARROWEST = 172
_GAP = 30
# What a single row leaves between its knots, so that nobody seems adjacent who is not.
_ROOMY_GAP = 90


class Formation(NamedTuple):
    """Each melee has a ring, and a clash where its sides meet."""

    places: dict[int, Rect]
    rings: tuple[Rect, ...]
    clashes: tuple[tuple[float, float], ...]
    rows: int

    @property
    def top(self) -> float:
        return FOOT - self.rows * _HEIGHTS[self.rows]


class _Knot(NamedTuple):
    """Some who stand together, as files from left to right. In a melee, the first `ours` are the party's."""

    files: list[Sequence[Fighter]]
    ours: int = 0

    @property
    def depth(self) -> int:
        return max(map(len, self.files))


def _files(group: Sequence[Fighter], rows: int) -> list[Sequence[Fighter]]:
    count = ceil(len(group) / rows)
    return [group[index::count] for index in range(count)]


def _in_line(melee: Sequence[Fighter], side: Side) -> list[Fighter]:
    """From left to right, with the fallen furthest from the enemy."""
    members = (one for one in melee if side_of(one) is side)
    return sorted(members, key=lambda one: one.standing is (side is Side.PARTY))


def _stacks(state: Adventure, rows: int) -> list[list[_Knot]]:
    """From left to right. The knots of one stack stand one behind another."""
    fought = melees(state)
    engaged = {one.id for group in fought for one in group}
    away = the_fight(state).away

    def loose(side: Side, retreated: bool) -> list[list[_Knot]]:
        group = [one for one in on_side(state, side) if one.id not in engaged and (one.id in away) is retreated]
        return [[_Knot(_files(group, rows))]] if group else []

    middle: list[list[_Knot]] = []
    for group in fought:
        ours, theirs = (_files(_in_line(group, side), rows) for side in Side)
        knot = _Knot(ours + theirs, len(ours))
        roomy = [stack for stack in middle if sum(other.depth for other in stack) + knot.depth <= rows]
        if roomy:
            roomy[0].append(knot)
        else:
            middle.append([knot])
    return [
        *loose(Side.PARTY, True),
        *loose(Side.PARTY, False),
        *middle,
        *loose(Side.FOES, False),
        *loose(Side.FOES, True),
    ]


def _across(stack: list[_Knot]) -> int:
    return max(len(knot.files) for knot in stack)


def form_up(state: Adventure) -> Formation:
    """In as few rows as leave everybody room."""
    span = RIGHT_EDGE - LEFT_EDGE
    for rows in _HEIGHTS:
        stacks = _stacks(state, rows)
        across = sum(map(_across, stacks))
        width = min(
            _WIDEST, (span - 2 * _GAP - (_ROOMY_GAP if rows == 1 else _GAP) * (len(stacks) - 1)) / max(1, across)
        )
        if width >= _NARROWEST:
            break
    height = _HEIGHTS[rows]
    # With nobody to face yet, the party leaves the opponents their half.
    spare = span - width * across
    margin = max(_GAP, spare / (3 * len(stacks) + 1)) if state.foes else _GAP
    gap = (spare - 2 * margin) / max(1, len(stacks) - 1)
    places: dict[int, Rect] = {}
    rings: list[Rect] = []
    clashes: list[tuple[float, float]] = []
    left = LEFT_EDGE + margin
    for stack in stacks:
        top = FOOT - height * (rows + sum(knot.depth for knot in stack)) / 2
        for knot in stack:
            x = left + width * (_across(stack) - len(knot.files)) / 2
            if knot.ours:
                clashes.append((x + width * knot.ours, top + height * knot.depth / 2))
                rings.append((x - 8, top, width * len(knot.files) + 16, height * knot.depth + 2))
            for column, file in enumerate(knot.files):
                y = top + height * (knot.depth - len(file)) / 2
                for row, one in enumerate(file):
                    places[one.id] = (x + width * column, y + height * row + 4, width, height - 10)
            top += height * knot.depth
        left += width * _across(stack) + gap
    return Formation(places, tuple(rings), tuple(clashes), rows)
