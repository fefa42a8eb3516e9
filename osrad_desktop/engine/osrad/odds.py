"""Exact odds of an attempt, with the best Rerolls.

Once a Reroll is spent any spare die can be the stomp, so an attempt lands when the pool holds the rest of its sequence.
Which face is which makes no difference, only how many are wanted and held; 1s count apart, because they Slam. That
leaves few enough positions to work each out once. Chances are whole numbers of `WHOLE`, so equal plays tie exactly.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import STOMP

# Divisible by 6 once for each die that one attempt can throw: a pool of nine, four times over.
WHOLE = 6**36


class Odds(NamedTuple):
    land: float
    clean: float
    slam: float


_Want = tuple[int, int]
"""For one face other than 1: how many more are wanted, and how many of those wanted are held."""


class _Position(NamedTuple):
    """`junk` counts the spare dice that are not 1s."""

    wants: tuple[_Want, ...]
    ones_wanted: int
    ones: int
    junk: int

    @property
    def lands(self) -> bool:
        return self.ones >= self.ones_wanted and not (self.wants and self.wants[-1][0])


_Worth = tuple[int, int]
"""The chance to land, and minus the chance to Slam: the best play is the greatest."""


def _wants(wanted: Sequence[int], faces: Sequence[int]) -> list[tuple[_Want, int]]:
    """Each want with its face, in the order that positions keep them."""
    held = {face: min(wanted.count(face), faces.count(face)) for face in set(wanted) - {1}}
    return sorted(((wanted.count(face) - have, have), face) for face, have in held.items())


def _position(wanted: Sequence[int], faces: Sequence[int]) -> _Position:
    wants = tuple(want for want, _ in _wants(wanted, faces))
    ones = faces.count(1)
    return _Position(wants, wanted.count(1), ones, len(faces) - ones - sum(held for _, held in wants))


@lru_cache(maxsize=2048)
def _throws(at: _Position, dice: int) -> dict[_Position, int]:
    """Where throwing some more dice leads, and in how many ways."""
    if dice == 0:
        return {at: 1}
    ways: dict[_Position, int] = {}
    for position, so_far in _throws(at, dice - 1).items():
        for after, faces in _one_more(position):
            ways[after] = ways.get(after, 0) + so_far * faces
    return ways


@cache
def _one_nearer(wants: tuple[_Want, ...]) -> list[tuple[_Want, ...]]:
    """What is left to want, after each face that would help."""
    return [
        tuple(sorted((*wants[:index], (short - 1, held + 1), *wants[index + 1 :])))
        for index, (short, held) in enumerate(wants)
        if short
    ]


@cache
def _one_more(at: _Position) -> list[tuple[_Position, int]]:
    wants, wanted, ones, junk = at
    after = [(_Position(nearer, wanted, ones, junk), 1) for nearer in _one_nearer(wants)]
    return [
        *after,
        (_Position(wants, wanted, ones + 1, junk), 1),
        (_Position(wants, wanted, ones, junk + 1), 5 - len(after)),
    ]


# Only a step on the way to a best play, which is kept. Kept for good, these would come to 20 MB.
@lru_cache(maxsize=4096)
def _thrown(kept: _Position, dice: int, tech: int, rerolls: int) -> _Worth:
    land = safe = 0
    for position, ways in _throws(kept, dice).items():
        worth = _worth(position, tech, rerolls)
        land += ways * worth[0]
        safe += ways * worth[1]
    return land // 6**dice, safe // 6**dice


@cache
def _keepings(wants: tuple[_Want, ...], spare_tech: int) -> list[tuple[tuple[_Want, ...], int, tuple[int, ...]]]:
    """Each way to give up wanted dice: the wants that it leaves, how many dice go, and how many of each want stay."""
    found = []
    for keeps in product(*(range(max(0, held - spare_tech), held + 1) for _, held in wants)):
        if (given_up := sum(held for _, held in wants) - sum(keeps)) <= spare_tech:
            pairs = zip(wants, keeps, strict=True)
            found.append((tuple(sorted((short + held - kept, kept) for (short, held), kept in pairs)), given_up, keeps))
    return found


@lru_cache(maxsize=4096)
def _last_throw(wants: tuple[_Want, ...], ones_wanted: int, ones: int, dice: int) -> _Worth:
    """With no Reroll to follow, all that counts is what is missing and whether a 1 shows."""
    missing = tuple((short, 0) for short, _ in wants if short)
    return _thrown(_Position(missing, ones_wanted, min(ones, max(ones_wanted, 1)), 0), dice, 0, 0)


def _plays(at: _Position, tech: int, rerolls: int) -> Iterator[tuple[_Worth, int, int, tuple[int, ...]]]:
    """Each Reroll worth a thought: its worth, how many 1s and junk dice it throws, and how many of each want it keeps.

    With TECH to spare, throwing a wanted die can pay: it is one more chance at a face of which several are missing.
    """
    for ones in range(min(at.ones, tech) + 1):
        for junk in range(min(at.junk, tech - ones) + 1):
            spare_tech = tech - ones - junk if junk == at.junk else 0
            for wants, given_up, keeps in _keepings(at.wants, spare_tech):
                dice = ones + junk + given_up
                if rerolls == 1:
                    worth = _last_throw(wants, at.ones_wanted, at.ones - ones, dice)
                else:
                    kept = _Position(wants, at.ones_wanted, at.ones - ones, at.junk - junk)
                    worth = _thrown(kept, dice, tech, rerolls - 1)
                yield worth, ones, junk, keeps


@cache
def _best_play(at: _Position, tech: int, rerolls: int) -> tuple[_Worth, int, int, tuple[int, ...]]:
    return max(_plays(at, tech, rerolls))


@cache
def _worth(at: _Position, tech: int, rerolls: int) -> _Worth:
    if at.lands:
        return WHOLE, 0
    if rerolls == 0:
        return 0, -WHOLE if at.ones else 0
    return _best_play(at, tech, rerolls)[0]


def _besides_stomp(sequence: Sequence[int]) -> list[int]:
    wanted = list(sequence)
    wanted.remove(STOMP)
    return wanted


def _holds(wanted: Sequence[int], pool: int) -> int:
    return _thrown(_position(wanted, ()), pool, 0, 0)[0]


def odds(
    sequence: Sequence[int], pool: int, tech: int, rerolls: int = 2, *, lock_in: bool = False, lucky: bool = False
) -> Odds:
    """The odds before the opening roll: odds((2, 2, 5, 4), pool=5, tech=3).

    A sequence longer than its pool is never rolled, so it neither lands nor Slams.
    """
    if len(sequence) > pool:
        return Odds(0.0, 0.0, 0.0)
    return _odds(tuple(sorted(_besides_stomp(sequence))), pool, min(tech, pool), rerolls, lock_in, lucky)


@cache
def _odds(wanted: tuple[int, ...], pool: int, tech: int, rerolls: int, lock_in: bool, lucky: bool) -> Odds:
    def outright(extra: tuple[int, ...]) -> int:
        """The chance that the opening roll holds the whole sequence, and these faces too."""
        hands = [((STOMP,), 1), ((2,), 1), ((STOMP, 2), -1)] if lock_in else [((STOMP,), 1)]
        return sum(sign * _holds((*wanted, *extra, *stomp), pool) for stomp, sign in hands)

    clean = outright(())
    if rerolls == 0:
        # With no Reroll to spend there is no free 4, and any other pool that shows a 1 Slams.
        slam = _holds((1,), pool) - outright(() if 1 in wanted else (1,))
        if lucky:
            missed = WHOLE - clean
            clean = clean + missed * clean // WHOLE
            slam = missed * slam // WHOLE
        return Odds(clean / WHOLE, clean / WHOLE, slam / WHOLE)
    start = _position(wanted, ())
    afresh = land, safe = _thrown(start, pool, tech, rerolls)
    if lucky:
        again = land = safe = 0
        for position, ways in _throws(start, pool).items():
            worth = _worth(position, tech, rerolls)
            again += ways if afresh > worth else 0
            land += ways * max(worth, afresh)[0]
            safe += ways * max(worth, afresh)[1]
        land = land // 6**pool
        safe = safe // 6**pool
        clean = clean + clean * again // 6**pool
    return Odds(land / WHOLE, clean / WHOLE, -safe / WHOLE)


def chances(sequence: Sequence[int], faces: Sequence[int], tech: int, rerolls: int) -> tuple[float, float]:
    """The chances to land and to Slam from a pool that has been rolled."""
    land, safe = _worth(_position(_besides_stomp(sequence), faces), tech, rerolls)
    return land / WHOLE, -safe / WHOLE


def chances_keeping(
    sequence: Sequence[int], kept: Sequence[int], thrown: int, tech: int, rerolls: int
) -> tuple[float, float]:
    """The same, when some dice are about to be thrown beside those `kept`, and `rerolls` will then be left."""
    land, safe = _thrown(_position(_besides_stomp(sequence), kept), thrown, tech, rerolls)
    return land / WHOLE, -safe / WHOLE


def best_reroll(sequence: Sequence[int], faces: Sequence[int], tech: int, rerolls: int) -> tuple[int, ...]:
    """Which dice to throw: the likeliest to land, then the least likely to Slam. Empty if none would help."""
    wanted = _besides_stomp(sequence)
    at = _position(wanted, faces)
    if at.lands or rerolls == 0 or _worth(at, tech, rerolls) == _worth(at, tech, 0):
        return ()
    _, ones, junk, keeps = _best_play(at, tech, rerolls)

    def showing(face: int) -> list[int]:
        return [die for die, shown in enumerate(faces) if shown == face]

    spare = [die for face in (2, 3, 5, 6, STOMP) for die in showing(face)[wanted.count(face) :]]
    spare.sort(key=lambda die: (faces[die] == STOMP, die))
    pairs = zip(_wants(wanted, faces), keeps, strict=True)
    given_up = [die for ((_, held), face), kept in pairs for die in showing(face)[kept:held]]
    return tuple(sorted(showing(1)[::-1][:ones] + spare[:junk] + given_up))
