"""Every call in a book, for any stats."""

from collections.abc import Iterator
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Approach, Book, Trick, every_trick
from osrad_desktop.engine.osrad.call import REROLLS
from osrad_desktop.engine.osrad.odds import Odds, odds


class Setup(NamedTuple):
    book: Book
    flip: int = 2
    grind: int = 2
    tech: int = 3
    rerolls: int = REROLLS
    lock_in: bool = False
    lucky: bool = False


class Bet(NamedTuple):
    """What many calls have in common. `points` is one for each die, before any bonus."""

    kind: str
    points: int
    odds: Odds


def bets(setup: Setup) -> Iterator[tuple[Trick, Bet]]:
    """Each call that fits its pool."""
    for approach in Approach:
        for trick in every_trick(approach):
            sequence = setup.book.sequence(trick)
            pool = trick.pool(setup.flip, setup.grind)
            if len(sequence) <= pool:
                chances = odds(sequence, pool, setup.tech, setup.rerolls, lock_in=setup.lock_in, lucky=setup.lucky)
                yield trick, Bet(trick.kind_name, len(sequence), chances)
