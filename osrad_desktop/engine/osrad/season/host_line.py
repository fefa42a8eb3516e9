"""One of the host's turns, played out off screen with dice that have already been thrown."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, islice
from math import prod
from typing import NamedTuple

from osrad_desktop.engine.osrad import board, odds
from osrad_desktop.engine.osrad.book import OLLIE, Approach, Book, Trick, every_trick
from osrad_desktop.engine.osrad.call import LINK_REROLLS, REROLLS, terms
from osrad_desktop.engine.osrad.features import Feature
from osrad_desktop.engine.osrad.layout import Area, lines_through
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.score import FRESH_BONUS, LINE_BONUS, score, stale_parts
from osrad_desktop.engine.osrad.skater import Landing
from osrad_desktop.engine.osrad.state import LONGEST_LINE, Attempt, Call, Weekend
from osrad_desktop.engine.record import replace

# The dice in the tricks that a host thinks of.
_LENGTHS = range(2, 6)


class _Plan(NamedTuple):
    """A line to try: each trick's feature and length, the chance of them all, and about what it would score."""

    steps: tuple[tuple[int, int], ...]
    chance: float
    points: int


def dice_for_a_turn(host: Legend) -> int:
    """The most that a turn can throw."""
    return LONGEST_LINE * (1 + host.flip + host.grind) + (REROLLS + (LONGEST_LINE - 1) * LINK_REROLLS) * host.tech


def skate(scene: Weekend, host: Legend, dice: Iterator[int], to_beat: int) -> tuple[Landing, ...]:
    """The line that is rolled away from, or none after a bail. The scene's skater holds the host's clips.

    The host tries the line that is likely to add most to a part whose weakest clip is worth `to_beat`.
    """
    plans = _plans(host, scene.book, scene.spot.areas)
    plan = max(plans, key=lambda plan: (plan.chance * max(0, plan.points - to_beat), plan.points))
    for feature, length in plan.steps:
        stale = stale_parts(scene, 0)
        tricks = _tricks(host, scene.book, length)
        trick = next((trick for trick in tricks if stale.isdisjoint(trick.parts)), tricks[0])
        landing = _attempt(scene, host, Call(trick, feature, line=bool(scene.line)), dice)
        if not landing:
            return ()
        scene = replace(scene, line=(*scene.line, landing))
    return scene.line


def _attempt(scene: Weekend, host: Legend, call: Call, dice: Iterator[int]) -> Landing | None:
    sequence = scene.book.sequence(call.trick)
    pool = call.trick.pool(host.flip, host.grind)
    tech = terms(scene, host, call.feature).tech
    rerolls = LINK_REROLLS if call.line else REROLLS
    faces = list(islice(dice, pool))
    spent = 0
    while thrown := odds.best_reroll(sequence, faces, tech, rerolls - spent):
        spent += 1
        for die in thrown:
            faces[die] = next(dice)
    slots = (None,) * len(sequence)
    attempt = Attempt(host, call, sequence, pool, tech, rerolls - spent, slots, faces=tuple(faces), spent=spent)
    if not board.can_land(attempt):
        return None
    clean = board.is_clean(replace(attempt, slots=board.laid_out(attempt)))
    return replace(attempt, score=score(scene, 0, call, clean=clean)).landing


@cache
def _tricks(host: Legend, book: Book, length: int) -> tuple[Trick, ...]:
    """The host's likeliest of this length: those with the biggest pool, which want no face twice."""
    pools = {
        trick: trick.pool(host.flip, host.grind)
        for trick in every_trick(Approach.NORMAL)
        if OLLIE not in trick.parts and len(sequence := book.sequence(trick)) == len(set(sequence)) == length
    }
    biggest = max([length, *pools.values()])
    return tuple(trick for trick, pool in pools.items() if pool == biggest)


def _chance(host: Legend, book: Book, feature: Feature, length: int, rerolls: int) -> float:
    trick = _tricks(host, book, length)[0]
    tech = max(0, host.tech - feature.technical)
    return odds.odds(book.sequence(trick), trick.pool(host.flip, host.grind), tech, rerolls).land


@lru_cache(maxsize=16)
def _plans(host: Legend, book: Book, areas: tuple[Area, ...]) -> list[_Plan]:
    features = {index: area.feature for index, area in enumerate(areas) if area.feature}
    lengths = [length for length in _LENGTHS if _tricks(host, book, length)]
    chances = {
        (index, length, link): _chance(host, book, feature, length, LINK_REROLLS if link else REROLLS)
        for index, feature in features.items()
        for length in lengths
        for link in (False, True)
    }
    plans = []
    for path in lines_through([area.touches for area in areas]):
        setting = sum(features[index].bonus + FRESH_BONUS for index in path) + LINE_BONUS * (len(path) - 1)
        for rising in combinations(lengths, len(path)):
            steps = tuple(zip(path, rising, strict=True))
            chance = prod(chances[index, length, place > 0] for place, (index, length) in enumerate(steps))
            plans.append(_Plan(steps, chance, setting + sum(rising)))
    return plans
