"""What a weekend leaves in its season: places on the map, and stars."""

from zlib import crc32

from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.season import Place, Result, Season
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import replace


def with_weekend(season: Season, weekend: Weekend) -> Season:
    """Nothing is ever taken away, and nothing is added twice."""
    if not weekend.outing or weekend.outing.season != season.id:
        return season
    places = {place.id: place for place in season.places}
    for index, place_id in enumerate(place_ids(weekend)):
        places[place_id] = _place(weekend, index, place_id, places.get(place_id))
    results = {result.outing: result for result in season.results}
    if weekend.prompt is None:
        results[weekend.outing.id] = _result(weekend, results.get(weekend.outing.id))
    return replace(season, places=tuple(places.values()), results=tuple(results.values()))


def place_ids(weekend: Weekend) -> tuple[str, ...]:
    """The place of each spot. One that is undone and built another way is another place."""
    outing = weekend.season_try
    layouts = (repr((spot.faces, spot.cells)).encode() for spot in weekend.spots)
    built = [f"{outing.id}-{index}-{crc32(layout):08x}" for index, layout in enumerate(layouts)]
    return (outing.started_at, *built[1:]) if outing.started_at else tuple(built)


def _place(weekend: Weekend, index: int, place_id: str, known: Place | None) -> Place:
    outing = weekend.season_try
    spot = weekend.spots[index]
    place = known or Place(place_id, outing.fixture.number, spot.name, spot.description, spot.faces, spot.cells)
    if place_id != outing.started_at:
        place = replace(place, name=spot.name, story=spot.description)
    best = place.best
    for clip in weekend.skaters[0].clips:
        if clip.spot == index and _outdoes(clip, best):
            best = clip
    return replace(place, best=best, legendary=place.legendary or index in outing.legendary)


def _outdoes(clip: Clip, best: Clip | None) -> bool:
    """The same clip with another caption takes its own place."""
    return best is None or clip.points > best.points or clip == replace(best, note=clip.note)


def _result(weekend: Weekend, banked: Result | None) -> Result:
    outing = weekend.season_try
    skater = weekend.skaters[0]
    won = (*stars(weekend), *(banked.stars if banked else ()))
    kept = tuple(star for star in Star if star in won)
    number = outing.fixture.number
    return Result(outing.id, number, kept, skater.total, outing.host_total, skater.clips, place_ids(weekend))
