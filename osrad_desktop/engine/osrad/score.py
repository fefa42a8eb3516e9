"""What a landed trick is worth."""

from collections.abc import Iterable

from osrad_desktop.engine.osrad.book import OLLIE, Part, Trick
from osrad_desktop.engine.osrad.features import FEATURE_BONUS
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Skater
from osrad_desktop.engine.osrad.state import Call, Reason, Weekend

BIG_TRICK = 4
FRESH_BONUS = 1
LINE_BONUS = 2
CLEAN_BONUS = 3
UNEARNED = 1


def total(lines: Iterable[Reason]) -> int:
    return sum(line.amount for line in lines)


def on_film(skater: Skater) -> set[Part]:
    return {part for clip in skater.clips for landing in clip.landings for part in landing.trick.parts}


def stale_parts(state: Weekend, seat: int) -> set[Part]:
    """Those in the skater's clips, or earlier in this line."""
    return on_film(state.skaters[seat]) | {part for landing in state.line for part in landing.trick.parts}


def is_fresh(state: Weekend, seat: int, trick: Trick) -> bool:
    return stale_parts(state, seat).isdisjoint(trick.parts)


def is_plain_ollie(state: Weekend, trick: Trick) -> bool:
    """An Ollie that cannot fail."""
    return trick.parts == (OLLIE,) and len(state.book.sequence(trick)) == 1


def unearned(state: Weekend, trick: Trick) -> bool:
    return state.house.earn_it and is_plain_ollie(state, trick)


def for_the_trick(state: Weekend, seat: int, trick: Trick) -> tuple[Reason, ...]:
    fresh = is_fresh(state, seat, trick)
    return Reason(len(state.book.sequence(trick)), "dice"), Reason(FRESH_BONUS if fresh else 0, "fresh")


def for_the_setting(state: Weekend, feature_index: int, line: bool) -> tuple[Reason, ...]:
    feature = state.spot.feature(feature_index)
    return (
        Reason(FEATURE_BONUS if feature.gnarly else 0, "Gnarly"),
        Reason(FEATURE_BONUS if feature.technical else 0, "Technical"),
        Reason(LINE_BONUS if line else 0, "line"),
    )


def score(state: Weekend, seat: int, call: Call, *, clean: bool = False) -> tuple[Reason, ...]:
    if unearned(state, call.trick):
        return (Reason(UNEARNED, "plain Ollie"),)
    lines = *for_the_trick(state, seat, call.trick), *for_the_setting(state, call.feature, call.line)
    return tuple(line for line in (*lines, Reason(CLEAN_BONUS if clean else 0, "clean")) if line.amount)


def best_total(state: Weekend) -> int:
    return max(state.outing.host_total if state.outing else 0, *(skater.total for skater in state.skaters))


def last_part(state: Weekend) -> tuple[int, ...]:
    """The seats with the highest total. There are none if a season's host has more."""
    best = best_total(state)
    return tuple(seat for seat, skater in enumerate(state.skaters) if skater.total == best)


def closing_host(state: Weekend) -> Legend | None:
    """The season's host, if Last Part is theirs."""
    return None if last_part(state) else state.season_try.fixture.host


def last_part_names(state: Weekend) -> list[str]:
    host = closing_host(state)
    return [host.name] if host else [*map(state.name_of, last_part(state))]
