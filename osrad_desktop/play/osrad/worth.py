"""What a call is worth to a skater's part. The coach's suggestions and the bots' calls both come from here."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, OLLIE, STOMP, Approach, Book, Kind, Trick, every_trick
from osrad_desktop.engine.osrad.call import REROLLS, elven_grace, terms
from osrad_desktop.engine.osrad.gnar import slam_damage
from osrad_desktop.engine.osrad.odds import Odds, odds
from osrad_desktop.engine.osrad.score import (
    CLEAN_BONUS,
    FRESH_BONUS,
    UNEARNED,
    for_the_setting,
    for_the_trick,
    total,
    unearned,
)
from osrad_desktop.engine.osrad.skater import STATS, Profile, Temper
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, DAYS, FULL_CLOCK, Weekend
from osrad_desktop.play.chances import percent


class Nerve(NamedTuple):
    """`bar` is the score that a clip must beat to be worth filming on the first morning; it sinks as time runs out.

    `fear` is how much GNAR at risk counts against a call, and `caution` how much a likely landing counts for one.
    """

    bar: float
    fear: float
    caution: float = 0


# Bold is the coach's own nerve. In simulated weekends, bars of 6 to 9 and fears of 0.3 to 1 all score about as well.
NERVES = {Temper.CAREFUL: Nerve(0, 2, 2), Temper.BOLD: Nerve(8, 0.8), Temper.RECKLESS: Nerve(10, 0, -0.8)}


class Family(NamedTuple):
    """Tricks that take the same pool and have the same odds, because their sequences repeat faces in the same way."""

    length: int
    kinds: tuple[Kind, ...]
    tricks: tuple[Trick, ...]


@lru_cache(maxsize=12)
def families(book: Book, approach: Approach) -> tuple[Family, ...]:
    """Shortest first, and within a length the easiest first: the fewer repeats the better."""
    found: dict[tuple[int, tuple[Kind, ...], tuple[int, ...], bool], list[Trick]] = {}
    for trick in every_trick(approach):
        sequence = book.sequence(trick)
        kinds = tuple(sorted(part.kind for part in trick.parts))
        wanted = [sequence.count(face) - (face == STOMP) for face in range(1, 7)]
        repeats = (*sorted(wanted, reverse=True), wanted[0])
        found.setdefault((len(sequence), kinds, repeats, OLLIE in trick.parts), []).append(trick)
    return tuple(Family(length, kinds, tuple(tricks)) for (length, kinds, *_), tricks in sorted(found.items()))


def easiest(among: Iterable[Family]) -> Iterator[Family]:
    """The first family of each length and kind. The rest score the same, and land less often."""
    last = None
    for family in among:
        if last != (last := (family.length, family.kinds)):
            yield family


class Stakes:
    """What a skater stands to win and lose on one feature, whatever the trick."""

    def __init__(self, state: Weekend, seat: int, feature: int, line: bool, temper: Temper = Temper.BOLD) -> None:
        self.state = state
        self.seat = seat
        skater = state.skaters[seat]
        nerve = NERVES[temper]
        self._terms = terms(state, seat, feature, line)
        self._legend = terms(state, state.sk8.legend, feature) if state.sk8 else None
        self._bonus = total(for_the_setting(state, feature, line))
        full = len(skater.clips) >= state.clip_slots
        to_beat = min(clip.points for clip in skater.clips[:CLIP_SLOTS]) if full else 0
        time_left = max(0, 1 - ((state.day - 1) * FULL_CLOCK + state.daylight) / (DAYS * FULL_CLOCK))
        # A Freestyle call shows only a short example, which the bar would write off as a clip that cannot last.
        self._bar = to_beat if state.freestyle else max(to_beat, nerve.bar * time_left**0.5)
        self._fear = nerve.fear / max(1, skater.gnar)
        self._caution = nerve.caution
        self._hurt = slam_damage(skater, state.spot.feature(feature), 1)

    def merit(self, trick: Trick, chance: Odds) -> float:
        """The gain that is likely to last until the credits, shrunk by the GNAR that it puts at risk."""
        at_risk = self._terms.fee + chance.slam * self._hurt
        lasting = self._gain(trick, chance) + chance.land / 100
        return lasting * math.pow(chance.land or 1, self._caution) / (1 + self._fear * at_risk) ** 2

    def _gain(self, trick: Trick, chance: Odds) -> float:
        """The points over the bar, on average. In S.K.8., the chance that it gives the Legend a letter."""
        state = self.state
        if self._legend:
            theirs = self._legend.trick_odds(state, state.game.legend, trick)
            return chance.land * (1 - theirs.land)
        if unearned(state, trick):
            return max(0, UNEARNED - self._bar)
        points = self._bonus + total(for_the_trick(state, self.seat, trick)) - self._bar
        return (chance.land - chance.clean) * max(0, points) + chance.clean * max(0, points + CLEAN_BONUS)


@lru_cache(maxsize=512)
def best_points(profile: Profile, book: Book, tech_penalty: int = 0, bonus: int = 0) -> float:
    """What a skater's best call scores on average, when it is fresh and no gift is spent on it."""

    def points(family: Family) -> float:
        trick = family.tricks[0]
        chance = odds(book.sequence(trick), trick.pool(profile.flip, profile.grind), tech, REROLLS)
        return chance.land * (family.length + FRESH_BONUS + bonus) + chance.clean * CLEAN_BONUS

    tech = max(0, profile.tech - tech_penalty + elven_grace(profile.species, tech_penalty))
    return max(points(family) for family in easiest(families(book, Approach.NORMAL)) if family.length > 1)


def point_buys(profile: Profile, stat: str, book: Book) -> str:
    """What one more point of a stat does for a trick that tests it. At the stat's cap, what the last point did."""
    trick = Trick({"flip": (FLIPS[4],), "grind": (GRINDS[5],), "tech": (FLIPS[1], GRINDS[5])}[stat])

    def lands(value: int) -> str:
        flip, grind, tech = (value if other == stat else profile.stat(other) for other in STATS)
        return percent(odds(book.sequence(trick), trick.pool(flip, grind), tech).land)

    now = profile.stat(stat)
    other = now + 1 if now < profile.build.cap(stat) else now - 1
    return f"{trick.name} lands {lands(now)}; at {other}, {lands(other)}"
