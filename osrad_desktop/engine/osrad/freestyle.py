"""The Freestyle house rule: any trick of the kind called lands, if the dice spell it.

An attempt is always aimed at one such trick, so that the board has slots. The skater may aim it at any other.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import mul

from osrad_desktop.engine.osrad.book import OLLIE, STOMP, Approach, Book, Kind, Trick, every_trick
from osrad_desktop.engine.osrad.odds import WHOLE, Odds
from osrad_desktop.engine.osrad.state import Weekend

_Hand = tuple[int, ...]
"""How many dice show each face, from 1 to 6."""


def kinds_of(trick: Trick) -> tuple[Kind, ...]:
    return tuple(sorted(part.kind for part in trick.parts))


@lru_cache(maxsize=32)
def _options(book: Book, approach: Approach, kinds: tuple[Kind, ...], pool: int, advanced: bool) -> dict[Trick, _Hand]:
    return {
        trick: _hand(book.sequence(trick), without=STOMP)
        for trick in every_trick(approach)
        if kinds_of(trick) == kinds and OLLIE not in trick.parts and len(book.sequence(trick)) <= pool
        if advanced or trick.basic
    }


def options(state: Weekend, like: Trick, pool: int) -> dict[Trick, _Hand]:
    """The tricks that a Freestyle call of this kind can land, with the faces that each needs besides its stomp."""
    return _options(state.book, like.approach, kinds_of(like), pool, state.house.advanced)


def _hand(faces: Sequence[int], without: int = 0) -> _Hand:
    return tuple(faces.count(face) - (face == without) for face in range(1, 7))


def _short(wanted: _Hand, hand: _Hand) -> int:
    return sum(want - have for want, have in zip(wanted, hand, strict=True) if want > have)


def spelt(state: Weekend) -> list[Trick]:
    attempt = state.trying
    hand = _hand(attempt.faces)
    return [one for one, wanted in options(state, attempt.call.trick, attempt.pool).items() if not _short(wanted, hand)]


def nearest(state: Weekend) -> Trick:
    """The shortest of the tricks that the pool is nearest to."""
    attempt = state.trying
    hand = _hand(attempt.faces)
    wants = options(state, attempt.call.trick, attempt.pool)
    return min(wants, key=lambda trick: (_short(wants[trick], hand), sum(wants[trick])))


# For speed, `Spelling` packs a hand into one number, with a hexadecimal digit for each face.
_DIE = tuple(16**face for face in range(6))
# It packs a worth too: this much for each chance to land, less one for each chance to Slam.
_LAND = 2 * WHOLE


def _packed(faces: Iterable[int]) -> int:
    return sum(_DIE[face - 1] for face in faces)


def _chances(worth: int) -> tuple[float, float]:
    land = -(-worth // _LAND)
    return land / WHOLE, (land * _LAND - worth) / WHOLE


class Spelling:
    """Exact odds of spelling any of several tricks. Unlike one trick's, they depend on which face is which."""

    def __init__(self, wants: frozenset[_Hand], pool: int, tech: int) -> None:
        self._pool = pool
        self._fewest = max(0, pool - tech)
        # For each number of dice, the hands that hold a trick besides its stomp.
        self._holding: list[set[int]] = []
        for dice in range(pool + 1):
            exact = {sum(map(mul, want, _DIE)) for want in wants if sum(want) == dice}
            self._holding.append(exact | {hand + die for hand in (self._holding[-1] if dice else ()) for die in _DIE})
        self._worths = cache(self._work_out)

    def _work_out(self, rerolls: int) -> dict[int, int]:
        """The worth of every hand with the best play. One that is short of the pool throws the dice that it lacks."""
        if rerolls:
            thrown = self._worths(rerolls - 1)
            worths = {hand: thrown[hand] for hand in _throws(self._fewest)}
            for dice in range(self._fewest, self._pool):
                fewer = worths
                worths = {hand: thrown[hand] for hand in _throws(dice + 1)}
                for (hand, worth), die in product(fewer.items(), _DIE):
                    if worth > worths[hand + die]:
                        worths[hand + die] = worth
        else:
            lands = self._holding[-1]
            worths = {h: WHOLE * _LAND if h in lands else -WHOLE if h % 16 else 0 for h in _throws(self._pool)}
        for dice in reversed(range(self._pool)):
            for hand in _throws(dice):
                worths[hand] = sum([worths[hand + die] for die in _DIE]) // 6
        return worths

    def chances(self, faces: Sequence[int], rerolls: int) -> tuple[float, float]:
        """To land and to Slam. If there are fewer faces than the pool has dice, the others are about to be thrown."""
        return _chances(self._worths(rerolls)[_packed(faces)])

    def _clean(self, hand: int, lock_in: bool) -> bool:
        return hand - _DIE[STOMP - 1] in self._holding[-2] or (lock_in and hand - _DIE[1] in self._holding[-2])

    def clean(self, faces: Sequence[int], lock_in: bool) -> bool:
        return self._clean(_packed(faces), lock_in)

    def best_reroll(self, faces: Sequence[int], rerolls: int) -> tuple[int, ...]:
        if not rerolls or self._worths(rerolls)[_packed(faces)] == self._worths(0)[_packed(faces)]:
            return ()
        thrown = self._worths(rerolls - 1)
        keeps = (kept for kept in product(*(range(have + 1) for have in _hand(faces))) if sum(kept) >= self._fewest)
        # Of equal plays, the one that throws most dice now: keeping them all would waste the Reroll.
        kept = max(keeps, key=lambda kept: (thrown[sum(map(mul, kept, _DIE))], -sum(kept)))
        return tuple(die for die, face in enumerate(faces) if faces[:die].count(face) >= kept[face - 1])

    def odds(self, rerolls: int, lock_in: bool, lucky: bool) -> Odds:
        worths = self._worths(rerolls)
        throws = _throws(self._pool)
        every = 6**self._pool
        afresh = worths[0]
        clean = sum(ways for hand, ways in throws.items() if self._clean(hand, lock_in))
        again = {hand: ways for hand, ways in throws.items() if afresh > worths[hand]} if lucky else {}
        land, slam = _chances(afresh + sum(ways * (afresh - worths[hand]) for hand, ways in again.items()) // every)
        return Odds(land, clean / every * (1 + sum(again.values()) / every), slam)


@cache
def _throws(dice: int) -> dict[int, int]:
    """Every packed hand of so many dice, and in how many ways it can be thrown."""
    ways: dict[int, int] = {} if dice else {0: 1}
    for (hand, so_far), die in product(_throws(dice - 1).items() if dice else (), _DIE):
        ways[hand + die] = ways.get(hand + die, 0) + so_far
    return ways


spelling_of = lru_cache(maxsize=32)(Spelling)


def spelling(state: Weekend, like: Trick, pool: int, tech: int) -> Spelling:
    return spelling_of(frozenset(options(state, like, pool).values()), pool, tech)
