"""Two copies of one season, which may each have been played on, as one."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.season import Place, Result, Season
from osrad_desktop.engine.record import replace

T = TypeVar("T")


def merged(ours: Season, theirs: Season) -> Season:
    """Each try and each place is there once, with the best that either copy knows of it."""
    # Goals differ only where a lost season has been drawn again. Those that have been played for are kept.
    only_theirs = {result.number for result in theirs.results} - {result.number for result in ours.results}
    pairs = zip(ours.fixtures, theirs.fixtures, strict=True)
    return replace(
        ours,
        fixtures=tuple(other if one.number in only_theirs else one for one, other in pairs),
        results=_once_each((*ours.results, *theirs.results), lambda result: result.outing, _result),
        places=_once_each((*ours.places, *theirs.places), lambda place: place.id, _place),
    )


def _once_each(records: Iterable[T], id_of: Callable[[T], str], join: Callable[[T, T], T]) -> tuple[T, ...]:
    by_id: dict[str, T] = {}
    for record in records:
        key = id_of(record)
        by_id[key] = join(by_id[key], record) if key in by_id else record
    return tuple(by_id.values())


def _result(ours: Result, theirs: Result) -> Result:
    """As when a weekend is undone and ended another way, it keeps the stars of both endings."""
    better = theirs if theirs.total > ours.total else ours
    return replace(better, stars=tuple(star for star in Star if star in (*ours.stars, *theirs.stars)))


def _place(ours: Place, theirs: Place) -> Place:
    if (ours.faces, ours.cells) != (theirs.faces, theirs.cells):
        return ours
    told = theirs if theirs.story and not ours.story else ours
    best = max(filter(None, (ours.best, theirs.best)), key=lambda clip: clip.points, default=None)
    return replace(told, best=best, legendary=ours.legendary or theirs.legendary)
