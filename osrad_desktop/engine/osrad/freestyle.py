"""The Freestyle house rule: any trick of the kind called lands, if the dice spell it.

An attempt is always aimed at one such trick, so that the board has slots. The skater may aim it at any other.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from osrad_desktop.engine.osrad.book import OLLIE, STOMP, Approach, Book, Kind, Trick, every_trick
from osrad_desktop.engine.osrad.odds import WHOLE, Odds
from osrad_desktop.engine.osrad.state import BASIC_TRICKS, Weekend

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
        if advanced or all(part.number <= BASIC_TRICKS for part in trick.parts)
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
    hand, wants = _hand(attempt.faces), options(state, attempt.call.trick, attempt.pool)
    return min(wants, key=lambda trick: (_short(wants[trick], hand), sum(wants[trick])))


class Spelling:
    """Exact odds of spelling any of several tricks. Unlike one trick's, they depend on which face is which."""

    def __init__(self, wants: frozenset[_Hand], pool: int, tech: int) -> None:
        self._wants = [want for want in wants if not any(other != want and not _short(other, want) for other in wants)]
        self._pool, self._tech = pool, tech
        self.worth, self._thrown = cache(self._worth), cache(self._throw)

    def _holds(self, hand: _Hand, spare: int = 0) -> bool:
        left = tuple(have - (face == spare) for face, have in enumerate(hand, start=1))
        return min(left) >= 0 and any(not _short(want, left) for want in self._wants)

    def _worth(self, hand: _Hand, rerolls: int) -> tuple[int, int]:
        """The chance to land and minus the chance to Slam, in whole numbers."""
        if self._holds(hand):
            return WHOLE, 0
        return max(self._plays(hand, rerolls))[0] if rerolls else (0, -WHOLE * (hand[0] > 0))

    def _plays(self, hand: _Hand, rerolls: int) -> list[tuple[tuple[int, int], int, _Hand]]:
        keeps = (kept for kept in product(*(range(have + 1) for have in hand)) if sum(kept) >= self._pool - self._tech)
        return [(self._thrown(kept, rerolls - 1), sum(kept), kept) for kept in keeps]

    def _throw(self, kept: _Hand, rerolls: int) -> tuple[int, int]:
        if sum(kept) == self._pool:
            return self.worth(kept, rerolls)
        worths = [self._thrown((*kept[:face], kept[face] + 1, *kept[face + 1 :]), rerolls) for face in range(6)]
        return sum(land for land, _ in worths) // 6, sum(safe for _, safe in worths) // 6

    def chances(self, faces: Sequence[int], rerolls: int) -> tuple[float, float]:
        land, safe = self.worth(_hand(faces), rerolls)
        return land / WHOLE, -safe / WHOLE

    def best_reroll(self, faces: Sequence[int], rerolls: int) -> tuple[int, ...]:
        hand = _hand(faces)
        if not rerolls or self.worth(hand, rerolls) == self.worth(hand, 0):
            return ()
        # Of equal plays, the one that throws most dice now: keeping them all would waste the Reroll.
        kept = max(self._plays(hand, rerolls), key=lambda play: (play[0], -play[1]))[2]
        return tuple(die for die, face in enumerate(faces) if faces[:die].count(face) >= kept[face - 1])

    def odds(self, rerolls: int, lock_in: bool, lucky: bool) -> Odds:
        afresh, throws = self._thrown((0,) * 6, rerolls), _throws(self._pool)
        clean = again = land = safe = 0
        for hand, ways in throws.items():
            worth = self.worth(hand, rerolls)
            clean += ways * (self._holds(hand, STOMP) or (lock_in and self._holds(hand, 2)))
            if lucky and afresh > worth:
                again, worth = again + ways, afresh
            land, safe = land + ways * worth[0], safe + ways * worth[1]
        every = 6**self._pool
        return Odds(land / every / WHOLE, clean / every * (1 + again / every), -safe / every / WHOLE)


@cache
def _throws(dice: int) -> dict[_Hand, int]:
    ways: dict[_Hand, int] = {} if dice else {(0,) * 6: 1}
    for (hand, so_far), face in product(_throws(dice - 1).items() if dice else (), range(6)):
        more = (*hand[:face], hand[face] + 1, *hand[face + 1 :])
        ways[more] = ways.get(more, 0) + so_far
    return ways


_spelling = lru_cache(maxsize=16)(Spelling)


def spelling(state: Weekend, like: Trick, pool: int, tech: int) -> Spelling:
    return _spelling(frozenset(options(state, like, pool).values()), pool, tech)
