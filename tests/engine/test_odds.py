"""The odds, against worked cases and against trying every throw of every choice of dice."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.odds import best_reroll, chances, odds
from osrad_desktop.engine.osrad.trick_names import read_trick

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/odds.jsonl").read_text().splitlines()]
CALLS = [
    *[((4,), 2), ((2, 4), 2), ((2, 4), 3), ((1, 2, 4), 3), ((2, 2, 4), 3), ((4, 4), 3), ((4, 1), 3), ((1, 1, 4), 3)],
    *[((5, 2, 4), 4), ((1, 4, 4, 1), 4), ((2, 4, 1), 4)],
]


@cache
def throws(dice):
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))


def average(kept, dice, worth):
    rows = [[ways * part for part in worth(tuple(sorted(kept + new)))] for new, ways in throws(dice).items()]
    return tuple(Fraction(sum(column), 6**dice) for column in zip(*rows, strict=True))


@cache
def spells(sequence, faces, stomps):
    """Whether the pool holds the sequence, with one of these faces for its stomp."""
    return any(not Counter(sequence) - Counter([4]) + Counter([stomp]) - Counter(faces) for stomp in stomps)


def stop(sequence, faces, stomps):
    """A worth is (the chance to land, minus the chance to Slam), so the best play is the greatest."""
    return (1, 0) if spells(sequence, faces, stomps) else (0, -(1 in faces))


@cache
def after_reroll(sequence, kept, dice, tech, left):
    return average(kept, dice, lambda faces: best(sequence, faces, tech, left, (1, 2, 3, 4, 5, 6)))


@cache
def best(sequence, faces, tech, rerolls, stomps):
    plays = [stop(sequence, faces, stomps)]
    for dice in range(min(tech, len(faces)) + 1) if rerolls else ():
        plays += [
            after_reroll(sequence, kept, dice, tech, rerolls - 1) for kept in combinations(faces, len(faces) - dice)
        ]
    return max(plays)


def brute_odds(sequence, pool, tech, rerolls, lock_in, lucky):
    stomps = (4, 2) if lock_in else (4,)

    def opening(faces):
        return *best(sequence, faces, tech, rerolls, stomps), spells(sequence, faces, stomps)

    afresh = average((), pool, opening)

    def with_luck(faces):
        return afresh if afresh[:2] > opening(faces)[:2] else opening(faces)

    land, safe, clean = average((), pool, with_luck) if lucky else afresh
    return float(land), float(clean), float(-safe)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["trick"])
def test_each_worked_case_has_its_odds(case):
    trick = read_trick(case["trick"])
    sequence, pool = Book().sequence(trick), trick.pool(case["flip"], case["grind"])
    assert (list(sequence), pool) == (case["sequence"], case["pool"])
    found = odds(sequence, pool, case["tech"], case["rerolls"], lock_in=case["lock_in"])
    assert found == pytest.approx((case["land"], case["clean"], case["slam"]), abs=1e-9, rel=0)


@pytest.mark.parametrize(("sequence", "pool"), CALLS)
def test_the_odds_match_brute_force(sequence, pool):
    for terms in product((0, 1, 2, 4), (0, 1, 2), (False, True), (False, True)):
        tech, rerolls, lock_in, lucky = terms
        found = odds(sequence, pool, tech, rerolls, lock_in=lock_in, lucky=lucky)
        assert found == pytest.approx(brute_odds(sequence, pool, *terms), abs=1e-12, rel=0), terms


@pytest.mark.parametrize(("sequence", "pool"), CALLS)
def test_the_best_reroll_is_as_good_as_any_and_empty_when_none_helps(sequence, pool):
    for faces, tech, rerolls in product(combinations_with_replacement(range(1, 7), pool), (0, 1, 2, 4), (0, 1, 2)):
        any_stomp, jumbled = (1, 2, 3, 4, 5, 6), faces[1:] + faces[:1]
        land, safe = worth = best(sequence, faces, tech, rerolls, any_stomp)
        assert chances(sequence, jumbled, tech, rerolls) == pytest.approx((float(land), float(-safe)))
        dice = best_reroll(sequence, jumbled, tech, rerolls)
        assert bool(dice) is (worth > stop(sequence, faces, any_stomp))
        if dice:
            kept = tuple(sorted(face for die, face in enumerate(jumbled) if die not in dice))
            assert len(dice) <= tech
            assert after_reroll(sequence, kept, len(dice), tech, rerolls - 1) == worth


@pytest.mark.parametrize("pool", [1, 2])
def test_a_sequence_longer_than_the_pool_is_never_rolled_so_neither_lands_nor_slams(pool):
    assert odds((2, 5, 4), pool, tech=2) == (0, 0, 0)


def test_with_tech_to_spare_it_can_pay_to_throw_a_wanted_die_again():
    assert best_reroll((2, 3, 3, 3, 4), (2, 5, 5, 6, 6, 6), tech=6, rerolls=2) == (0, 1, 2, 3, 4, 5)
    assert best_reroll((2, 3, 3, 3, 4), (2, 5, 5, 6, 6, 6), tech=5, rerolls=2) == (1, 2, 3, 4, 5)
