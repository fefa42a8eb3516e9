"""What a season's records can hold, whatever has been played."""

from collections.abc import Sequence

from osrad_desktop.engine.bounds import Bounds, check_numbers, require
from osrad_desktop.engine.osrad import bounds
from osrad_desktop.engine.osrad.season.fixture import WEEKENDS
from osrad_desktop.engine.osrad.season.season import Place, Result, Season
from osrad_desktop.engine.osrad.skater import Skater, seated, why_not_stats
from osrad_desktop.engine.osrad.state import Spot, Weekend
from osrad_desktop.engine.record import Record, replace

_NUMBERS = range(1, WEEKENDS + 1)
_BOUNDS: Bounds = {"number": _NUMBERS, "total": range(1000), "host_total": range(1000)}


def check(season: Season, weekends: Sequence[Weekend]) -> None:
    require(season.id and season.name, "a season with no name")
    require([one.number for one in season.fixtures] == list(_NUMBERS), f"a season without its {WEEKENDS} weekends")
    require(len({one.host for one in season.fixtures}) == WEEKENDS, "a host with two weekends")
    require(season.skater.name and not why_not_stats(season.skater), "a skater who cannot be made")
    scene = _Scene(season)
    scene.check((), (season.skater, *season.fixtures))
    places = {place.id: place for place in season.places}
    require(len(places) == len(season.places), "the same place twice")
    require(len({result.outing for result in season.results}) == len(season.results), "the same weekend twice")
    for place in season.places:
        _check_place(scene, place)
    for result in season.results:
        _check_result(scene, result, places)
    for weekend in weekends:
        outing = weekend.outing
        require(outing and outing.season == season.id, "a weekend of another season")
        require(weekend.season_try.fixture.number in _NUMBERS, "a weekend that its season does not have")
        require(weekend.season_try.started_at in ("", *places), "a weekend that starts off the map")
        if start := places.get(weekend.season_try.started_at):
            layouts = [(spot.faces, spot.cells) for spot in weekend.spots[:1]]
            require(layouts == [(start.faces, start.cells)], "a start at a place that is built another way")


class _Scene:
    """Records are checked as a weekend's own are, as if the skater were at these places."""

    def __init__(self, season: Season) -> None:
        self._skaters: tuple[Skater, ...] = (seated(season.skater, ()),)

    def check(self, places: Sequence[Place], records: tuple[Record, ...]) -> None:
        spots = tuple(Spot(place.name, place.faces, place.cells) for place in places)
        weekend = Weekend(crew_name="", video_name="", skaters=self._skaters, spots=spots)
        bounds.check(weekend, (weekend, *records))


def _check_place(scene: _Scene, place: Place) -> None:
    check_numbers(place, _BOUNDS)
    require(place.id and place.name, "a place with no name")
    # A best clip's `spot` counts through the weekend that it was filmed in.
    scene.check((place,), (replace(place.best, spot=0),) if place.best else ())


def _check_result(scene: _Scene, result: Result, places: dict[str, Place]) -> None:
    check_numbers(result, _BOUNDS)
    require(len(set(result.stars)) == len(result.stars), "the same star twice")
    require(all(place in places for place in result.places), "a weekend at a place that is not on the map")
    scene.check([places[place] for place in result.places], result.clips)
