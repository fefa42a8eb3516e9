"""The price of a link, against trying every throw and every Reroll."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from osrad_desktop.engine.osrad.line import next_features
from osrad_desktop.engine.osrad.trick_names import read_trick
from osrad_desktop.play.osrad.bets import Bookmaker, price_link
from tests.story import HUGE, MIXED, PLAIN, TRICKY, elf, human, on_the_street, orc


def expected_total(sequence, pool, tech, clean_total, rerolled_total):
    """Of a skater who has one Reroll, and plays to land. Knows nothing of the engine's odds."""
    whole = Counter(sequence)
    body = whole - Counter([4])

    @cache
    def rerolled(kept):
        throws = list(product(range(1, 7), repeat=pool - len(kept)))
        return Fraction(sum(not body - Counter(kept + throw) for throw in throws), len(throws))

    @cache
    def worth(faces):
        if not whole - Counter(faces):
            return clean_total
        keeps = (kept for size in range(max(0, pool - tech), pool + 1) for kept in combinations(faces, size))
        return rerolled_total * max(map(rerolled, keeps))

    return sum(worth(tuple(sorted(faces))) for faces in product(range(1, 7), repeat=pool)) / 6**pool


@pytest.mark.parametrize("seed", range(12))
def test_a_link_is_priced_exactly(seed):
    whim = Random(seed)
    skater = whim.choice([human(flip=3, grind=2), orc(flip=3, grind=2, tech=2), elf(flip=4, grind=1)])
    layout = (PLAIN, MIXED, TRICKY, HUGE)[seed % 4]

    def in_a_line():
        return on_the_street(layout, crew=[skater]).lands("kickflip", on=1)

    state = in_a_line().state
    bookmaker = Bookmaker(state, 0)
    trick = read_trick(whim.choice(["tre flip", "double flip", "fakie heelflip", "gazelle flip", "shuvit to 5-0"]))
    bet = bookmaker.bet(bookmaker.call(trick, whim.choice(next_features(state))))

    def filmed(rerolls):
        """What the engine gives for the line, and the attempt that it dealt."""
        game = in_a_line().link(trick.name, bet.call.feature)
        game.roll(*bet.dice, *[3] * (game.attempt.pool - len(bet.dice)))
        attempt = game.attempt
        return (game.reroll() if rerolls else game).land().state.line_points, attempt

    clean_total, attempt = filmed(rerolls=False)
    rerolled_total, _ = filmed(rerolls=True)
    deal = bet.dice, attempt.pool, attempt.tech
    price = price_link(state, bet)
    assert (price.at_stake, price.if_landed) == (state.line[0].score, rerolled_total)
    assert price.chance == pytest.approx(float(expected_total(*deal, 1, 1)), abs=1e-12)
    assert price.expected == pytest.approx(float(expected_total(*deal, clean_total, rerolled_total)), abs=1e-12)
