"""What to put forward: six calls worth making, the calls that typed words may mean, and what to do with a landing."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from osrad_desktop.engine.osrad.arrange import Goal, arrange
from osrad_desktop.engine.osrad.book import (
    FLIPS,
    GRINDS,
    OLLIE,
    Approach,
    Book,
    Kind,
    Trick,
    every_trick,
    why_not_trick,
)
from osrad_desktop.engine.osrad.call import pool_of, terms, why_not_feature, why_not_name
from osrad_desktop.engine.osrad.freestyle import options
from osrad_desktop.engine.osrad.kudos import Claim, why_not_claim
from osrad_desktop.engine.osrad.layout import Cells
from osrad_desktop.engine.osrad.score import on_film
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, Weekend
from osrad_desktop.engine.osrad.trick_names import nearest_parts, split_call

CARDS = 6
# Rows and columns. Any cluster of seven dice fits, with its long side across.
GRID = (5, 7)


class Shape(NamedTuple):
    """Tricks of one shape take the same pool and the same number of dice."""

    length: int
    kinds: tuple[Kind, ...]


@lru_cache(maxsize=12)
def _by_shape(book: Book, approach: Approach) -> dict[Shape, list[Trick]]:
    shapes: dict[Shape, list[Trick]] = {}
    for trick in every_trick(approach):
        kinds = tuple(sorted(part.kind for part in trick.parts))
        shapes.setdefault(Shape(len(book.sequence(trick)), kinds), []).append(trick)
    return dict(sorted(shapes.items()))


def six_calls(state: Weekend, seat: int, approach: Approach) -> list[Trick]:
    """Three single tricks and three combos, short to long, fresh where they can be, and different from turn to turn."""
    shapes = _by_shape(state.book, approach)
    if state.house.freestyle and not state.sk8:
        return _freestyle_calls(state, seat, approach)
    fitting = [shape for shape, tricks in shapes.items() if shape.length <= pool_of(state, seat, tricks[0])]
    singles = [shape for shape in fitting if len(shape.kinds) == 1 and shapes[shape][0].parts != (OLLIE,)]
    combos = [shape for shape in fitting if len(shape.kinds) == 2]
    wanted = singles[:2] + singles[2:][-1:] + combos[:2] + combos[2:4][-1:]
    turn = (state.day * 7 + state.daylight) * 5 + seat * 3 + (len(state.sk8.sets) if state.sk8 else 0)
    calls: list[Trick] = []
    filmed = on_film(state.skaters[seat])
    for shape in wanted + fitting * CARDS:
        tricks = shapes[shape]
        start = (turn * 37 + len(calls) * 11) % len(tricks)
        turned = tricks[start:] + tricks[:start]
        fresh_first = chain((trick for trick in turned if filmed.isdisjoint(trick.parts)), turned)
        if found := next((one for one in fresh_first if one not in calls and not why_not_name(state, seat, one)), None):
            calls.append(found)
        if len(calls) == CARDS:
            break
    return sorted(calls, key=lambda trick: (trick.combo, len(state.book.sequence(trick))))


def _freestyle_calls(state: Weekend, seat: int, approach: Approach) -> list[Trick]:
    """The shortest trick of each kind stands for them all. An Ollie is called by name."""
    kinds = [Trick(parts, approach) for parts in ((FLIPS[1],), (GRINDS[0],), (FLIPS[1], GRINDS[0]))]
    each = (options(state, like, pool_of(state, seat, like)) for like in kinds)
    ollie = [trick for trick in [Trick((OLLIE,), approach)] if not why_not_name(state, seat, trick)]
    return [min(tricks, key=lambda trick: len(state.book.sequence(trick))) for tricks in each if tricks] + ollie


def typed_calls(text: str, approach: Approach) -> list[Trick]:
    """Up to six calls that half-typed words may mean, the likeliest first."""
    typed_approach, names = split_call(text)
    meanings = (Trick(parts, typed_approach or approach) for parts in product(*map(nearest_parts, names[:2])))
    return list(islice((trick for trick in meanings if not why_not_trick(trick)), CARDS))


def open_features(state: Weekend, seat: int) -> list[int]:
    return [index for index in range(len(state.spot.areas)) if not why_not_feature(state, seat, index)]


def plain_feature(state: Weekend, seat: int) -> int:
    """The feature that asks least of this skater."""
    deals = [terms(state, seat, index) for index in range(len(state.spot.areas))]
    return min(range(len(deals)), key=lambda i: (deals[i].fee, -deals[i].tech, -state.spot.feature(i).bonus))


def weakest_clip(state: Weekend, seat: int) -> int | None:
    clips = state.skaters[seat].clips[:CLIP_SLOTS]
    return min(range(len(clips)), key=lambda slot: clips[slot].points, default=None)


def hype_order(state: Weekend, seat: int) -> list[int]:
    """Who could use Get Hype: a friend at 0 GNAR first."""
    hurt = [other for other in state.active if state.skaters[other].gnar < state.skaters[other].full_gnar]
    return sorted(hurt, key=lambda other: (state.skaters[other].gnar, other != seat))


def best_claim(state: Weekend, seat: int) -> Claim:
    """Clip it if there is room, then take the most useful Kudos that the trick has earned."""
    skater, weakest, hurt = state.skaters[seat], weakest_clip(state, seat), hype_order(state, seat)
    better = weakest is not None and skater.clips[weakest].points < state.trying.points
    claim = Claim()

    def allowed(wish: Claim) -> Claim:
        return claim if why_not_claim(state, seat, wish) else wish

    claim = allowed(replace(claim, clip=True))
    claim = allowed(replace(claim, b_roll=weakest if better else None))
    claim = allowed(replace(claim, hype=hurt[0] if hurt else None))
    claim = allowed(replace(claim, lantern=True))
    return allowed(replace(claim, lock_in=True))


def arranged(faces: tuple[int, ...], goal: Goal) -> Cells:
    """The best layout of a buildable roll, in the middle of the grid."""
    cells = [cell for cell in arrange(faces, goal) or () if cell]
    down, across = ((size - 1 - max(axis)) // 2 for size, axis in zip(GRID, zip(*cells, strict=True), strict=True))
    return tuple((row + down, column + across) for row, column in cells)
