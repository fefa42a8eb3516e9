"""What to put forward: calls worth making, the calls that typed words may mean, and what to do with a landing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, product
from statistics import median

from osrad_desktop.engine.osrad.arrange import Goal, arrange
from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, OLLIE, Approach, Trick, why_not_trick
from osrad_desktop.engine.osrad.call import pool_of, terms, why_not_feature, why_not_name
from osrad_desktop.engine.osrad.freestyle import options
from osrad_desktop.engine.osrad.kudos import Claim, new_clip, why_not_claim
from osrad_desktop.engine.osrad.layout import Cells, best_line, lines_through
from osrad_desktop.engine.osrad.score import stale_parts
from osrad_desktop.engine.osrad.slang import nearest_parts
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, DAYS, FULL_CLOCK, Weekend
from osrad_desktop.engine.osrad.trick_names import split_call
from osrad_desktop.play.osrad.worth import Family, families

_MEANINGS = 3
# Rows and columns. Any cluster of seven dice fits, with its long side across.
GRID = (5, 7)


def _callable(state: Weekend, seat: int, family: Family, turn: int) -> Iterator[Trick]:
    """Fresh tricks first, from a place in the book that moves from turn to turn."""
    filmed = stale_parts(state, seat)
    start = turn * 37 % len(family.tricks)
    turned = family.tricks[start:] + family.tricks[:start]
    if state.skaters[seat].lock_in:
        # A 2 that the trick needs is not spare, and cannot be the stomp.
        turned = tuple(sorted(turned, key=lambda trick: state.book.sequence(trick).count(2)))
    fresh = (trick for trick in turned if filmed.isdisjoint(trick.parts))
    stale = (trick for trick in turned if not filmed.isdisjoint(trick.parts))
    return (trick for trick in chain(fresh, stale) if not why_not_name(state, seat, trick))


def candidates(state: Weekend, seat: int, approach: Approach, harder: bool = False) -> list[Trick]:
    """The likeliest trick of each length and kind that fits, and with `harder` one for each of the worse odds too."""
    turn = (state.day * 7 + state.daylight) * 5 + seat * 3 + (len(state.sk8.sets) if state.sk8 else 0)
    found: dict[object, list[Trick]] = {}
    shortest = len(state.line[-1].dice) + 1 if state.line else 1
    for family in families(state.book, approach):
        alike = found.setdefault(family if harder else family[:2], [])
        if not alike and shortest <= family.length <= _longest(state, seat, family.tricks[0]):
            alike += islice(_callable(state, seat, family, turn), 1)
    return [trick for alike in found.values() for trick in alike]


def _longest(state: Weekend, seat: int, like: Trick) -> int:
    """The most dice that a call of this kind can take."""
    return min(pool_of(state, rider, like) for rider in (seat, state.sk8.legend if state.sk8 else seat))


def freestyle_calls(state: Weekend, seat: int, approach: Approach) -> list[Trick]:
    """The shortest trick of each kind stands for them all. An Ollie is called by name."""
    kinds = [Trick(parts, approach) for parts in ((FLIPS[1],), (GRINDS[0],), (FLIPS[1], GRINDS[0]))]
    each = (options(state, like, pool_of(state, seat, like)) for like in kinds)
    ollie = [trick for trick in [Trick((OLLIE,), approach)] if not why_not_name(state, seat, trick)]
    return [min(tricks, key=lambda trick: len(state.book.sequence(trick))) for tricks in each if tricks] + ollie


def typed_calls(text: str, approach: Approach) -> list[Trick]:
    """Up to three calls that half-typed words may mean, the likeliest first."""
    typed_approach, names = split_call(text)
    meanings = (Trick(parts, typed_approach or approach) for parts in product(*map(nearest_parts, names[:2])))
    return list(islice((trick for trick in meanings if not why_not_trick(trick)), _MEANINGS))


def open_features(state: Weekend, seat: int) -> list[int]:
    return [index for index in range(len(state.spot.areas)) if not why_not_feature(state, seat, index)]


def plain_feature(state: Weekend, seat: int) -> int:
    """The open feature that asks least of this skater. Of those, one with a bonus, or with room for a line."""
    areas = state.spot.areas
    used = {landing.feature for landing in state.line}
    lines = [line for line in lines_through([area.touches for area in areas]) if used.isdisjoint(line)]

    def asks(index: int) -> tuple[int, ...]:
        deal = terms(state, seat, index)
        room = max((len(line) for line in lines if line[0] == index), default=0) if state.street else 0
        return deal.fee, -deal.tech, -state.spot.feature(index).bonus, -room

    return min(open_features(state, seat) or range(len(areas)), key=asks)


def first_shown(state: Weekend, seat: int) -> int:
    """The feature that a call opens on: for a person, the next of the spot's best line, unless that costs GNAR."""
    line = best_line(state.spot.areas)
    so_far = tuple(landing.feature for landing in state.line)
    ahead = line[len(so_far) :] if len(line) > 1 and line[: len(so_far)] == so_far else ()
    follows = state.street and not state.sk8 and seat in state.people
    if follows and ahead and not terms(state, seat, ahead[0]).fee:
        return ahead[0]
    return plain_feature(state, seat)


def weakest_clip(state: Weekend, seat: int) -> int | None:
    clips = state.skaters[seat].clips[:CLIP_SLOTS]
    return min(range(len(clips)), key=lambda slot: clips[slot].points, default=None)


def hype_order(state: Weekend, seat: int) -> list[int]:
    """Who could use Get Hype: a friend at 0 GNAR first."""
    hurt = [other for other in state.active if state.skaters[other].gnar < state.skaters[other].full_gnar]
    return sorted(hurt, key=lambda other: (state.skaters[other].gnar, other != seat))


def fit_for_cameo(state: Weekend, seat: int, points: int) -> bool:
    """That slot is filled for good, so it waits for a clip as good as most of the part, or for the last round."""
    last_round = (state.day, state.daylight) >= (DAYS, FULL_CLOCK - 1)
    return last_round or points >= median(clip.points for clip in state.skaters[seat].clips)


def best_claim(state: Weekend, seat: int) -> Claim:
    """Clip it if there is room, then take the most useful Kudos that the trick has earned."""
    skater = state.skaters[seat]
    weakest = weakest_clip(state, seat)
    hurt = hype_order(state, seat)
    points = new_clip(state).points
    better = weakest is not None and skater.clips[weakest].points < points
    claim = Claim()

    def allowed(wish: Claim) -> Claim:
        return claim if why_not_claim(state, seat, wish) else wish

    claim = allowed(replace(claim, clip=len(skater.clips) < CLIP_SLOTS or fit_for_cameo(state, seat, points)))
    claim = allowed(replace(claim, b_roll=weakest if better and not claim.clip else None))
    claim = allowed(replace(claim, hype=hurt[0] if hurt else None))
    claim = allowed(replace(claim, lantern=True))
    return allowed(replace(claim, lock_in=True))


def arranged(faces: tuple[int, ...], goal: Goal) -> Cells:
    """The best layout of a buildable roll, in the middle of the grid."""
    return centred(arrange(faces, goal) or ())


def centred(layout: Cells) -> Cells:
    cells = [cell for cell in layout if cell]
    down, across = ((size - 1 - max(axis)) // 2 for size, axis in zip(GRID, zip(*cells, strict=True), strict=True))
    return tuple((row + down, column + across) for row, column in cells)
