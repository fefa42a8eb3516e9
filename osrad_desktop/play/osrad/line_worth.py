"""What a line is worth to a part under Street rules, and so whether to link it. The coach and the bots both ask."""

from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from osrad_desktop.engine.osrad.book import Approach, Book
from osrad_desktop.engine.osrad.call import LINK_REROLLS, terms
from osrad_desktop.engine.osrad.gnar import slam_damage
from osrad_desktop.engine.osrad.odds import Odds, odds
from osrad_desktop.engine.osrad.rounds import DAWN
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, FRESH_BONUS, for_the_setting, score, total
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import CLIP_SLOTS, DAYS, FULL_CLOCK, LONGEST_LINE, Call, Weekend
from osrad_desktop.play.osrad.worth import families

_MOST_POINTS = 60
_USUAL_LINE = 16


class Daring(NamedTuple):
    """`hope` scales what later turns are expected to bring, and `fear` what GNAR at risk counts for."""

    hope: float
    fear: float


# Bold is the coach's own.
DARING = {Temper.CAREFUL: Daring(0.3, 2), Temper.BOLD: Daring(1, 1), Temper.RECKLESS: Daring(1.5, 0)}


def _beats(points: int) -> float:
    """About how often a turn's line scores more than this, in simulated weekends."""
    return max(0.0, min(0.5, 0.5 * (26 - points) / 18))


@lru_cache(maxsize=256)
def _lasting(clips: tuple[int, ...], slots: int, turns: int, hope: float) -> tuple[float, ...]:
    """For each score, how much of it is expected to be in the part at the credits.

    A line's nth point lasts if fewer than a part's worth of other lines, filmed or still to come, have one.
    """

    def lasts(point: int) -> float:
        room = slots - sum(clip > point for clip in clips)
        chance = min(0.95, hope * _beats(point))
        return sum(comb(turns, n) * chance**n * (1 - chance) ** (turns - n) for n in range(min(room, turns + 1)))

    # A line that will not last still earns Kudos.
    return tuple(accumulate((lasts(point) + 0.01 for point in range(_MOST_POINTS)), initial=0.0))


@lru_cache(maxsize=64)
def _easiest(book: Book, flip: int, grind: int, advanced: bool) -> tuple[tuple[tuple[int, ...], int], ...]:
    """A sequence and a pool for each length and kind of trick that a skater can call."""
    found: dict[tuple[int, int], tuple[int, ...]] = {}
    for approach in (Approach.NORMAL, Approach.SWITCH):
        for family in families(book, approach):
            pool = family.tricks[0].pool(flip, grind)
            if 1 < family.length <= pool and (advanced or any(trick.basic for trick in family.tricks)):
                found.setdefault((family.length, pool), book.sequence(family.tricks[0]))
    return tuple((sequence, pool) for (_, pool), sequence in found.items())


@lru_cache(maxsize=256)
def _links(repertoire: tuple[tuple[tuple[int, ...], int], ...], tech: int) -> tuple[tuple[int, Odds], ...]:
    """The odds of the likeliest link of each length."""
    every = sorted((odds(sequence, pool, tech, LINK_REROLLS), len(sequence)) for sequence, pool in repertoire)
    return tuple({length: chance for chance, length in every}.items())


class _Ground(NamedTuple):
    """A feature, as a link sees it."""

    tech: int
    fee: int
    hurt: int
    bonus: int


class LineWorth:
    """It looks ahead to the end of the line. Values are in points of the final part."""

    def __init__(self, state: Weekend, seat: int, temper: Temper = Temper.BOLD) -> None:
        self._state = state
        self._seat = seat
        skater = state.skaters[seat]
        daring = DARING[temper]
        today = max(0, FULL_CLOCK - state.daylight - 1)
        turns = today + (DAYS - state.day) * (FULL_CLOCK - DAWN[len(state.active)])
        swappable = tuple(sorted(clip.points for clip in skater.clips[:CLIP_SLOTS]))
        slots = CLIP_SLOTS + (state.clip_slots > max(CLIP_SLOTS, len(skater.clips)))
        self._lasting = _lasting(swappable, slots, turns, daring.hope)
        # With no GNAR, the rest of today's turns are lost.
        self._day_at_stake = daring.fear * today * _beats(_USUAL_LINE) * self.kept(_USUAL_LINE + 4)
        repertoire = _easiest(state.book, skater.profile.flip, skater.profile.grind, state.house.advanced)
        self._touches = [area.touches for area in state.spot.areas]
        self._grounds = [self._ground(index) for index in range(len(self._touches))]
        self._links_with = {ground.tech: _links(repertoire, ground.tech) for ground in self._grounds}
        self._known: dict[object, float] = {}

    def _ground(self, feature: int) -> _Ground:
        state = self._state
        deal = terms(state, self._seat, feature)
        hurt = slam_damage(state.skaters[self._seat], state.spot.feature(feature), 1)
        return _Ground(deal.tech, deal.fee, hurt, total(for_the_setting(state, feature, line=True)))

    def kept(self, points: int) -> float:
        """Of rolling away with a line of so many points."""
        return self._lasting[min(points, _MOST_POINTS)]

    def of_call(self, call: Call, chance: Odds) -> float:
        state = self._state
        length = len(state.book.sequence(call.trick))
        points = state.line_points + total(score(state, self._seat, call))
        return self._of_try(self._path(call.feature), length, chance, points, state.skaters[self._seat].gnar)

    def of_landing(self, length: int, points: int) -> float:
        """Of landing the attempt that is on the table, as a trick of this length and score."""
        state = self._state
        path = self._path(state.trying.call.feature)
        return self._of_line(path, length, state.line_points + points, state.skaters[self._seat].gnar)

    def _path(self, feature: int) -> tuple[int, ...]:
        return *(landing.feature for landing in self._state.line), feature

    def _cost(self, lost: int, gnar: int) -> float:
        return self._day_at_stake * (1 if lost >= gnar else 0.4 * lost / gnar) if lost else 0

    def _of_try(self, path: tuple[int, ...], length: int, chance: Odds, points: int, gnar: int) -> float:
        ground = self._grounds[path[-1]]
        left = gnar - ground.fee
        clean = chance.clean * self._of_line(path, length, points + CLEAN_BONUS, left)
        rerolled = (chance.land - chance.clean) * self._of_line(path, length, points, left)
        slammed = chance.slam * self._cost(ground.fee + ground.hurt, gnar)
        return clean + rerolled - slammed - (1 - chance.slam) * self._cost(ground.fee, gnar)

    def _of_line(self, path: tuple[int, ...], length: int, points: int, gnar: int) -> float:
        """The better of rolling away and the best link."""
        if len(path) == LONGEST_LINE or gnar <= 0:
            return self.kept(points)
        onward = [near for near in self._touches[path[-1]] if near not in path]
        # The last link of a line leads nowhere, so there only the kind of ground matters.
        last = len(path) == LONGEST_LINE - 1
        key = frozenset(self._grounds[near] for near in onward) if last else path, length, points, gnar
        if key not in self._known:
            links = (
                self._of_try((*path, near), longer, chance, points + longer + FRESH_BONUS + ground.bonus, gnar)
                for near in onward
                if (ground := self._grounds[near]).fee <= gnar
                for longer, chance in self._links_with[ground.tech]
                if longer > length
            )
            self._known[key] = max((self.kept(points), *links))
        return self._known[key]
