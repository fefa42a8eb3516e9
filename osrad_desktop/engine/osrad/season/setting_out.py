"""The start of one of the season's weekends."""

from osrad_desktop.engine.osrad.building import RollSpot
from osrad_desktop.engine.osrad.season.fixture import Outing
from osrad_desktop.engine.osrad.season.host import RollHostDice
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON, Place, Season
from osrad_desktop.engine.osrad.season.twists import lasts
from osrad_desktop.engine.osrad.state import Consequence, RuleSet, Spot, Weekend
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.engine.record import forbid, replace


def why_not_set_out(season: Season, number: int, start_at: Place | None = None) -> str | None:
    if not 1 <= number <= len(season.fixtures):
        return f"A season has {len(season.fixtures)} weekends."
    if not season.is_open(number):
        return f"Win {STARS_TO_GO_ON} stars in weekend {number - 1} to open this one."
    if start_at and all(place.id != start_at.id for place in season.places):
        return "That place is not on this season's map."
    return None


def set_out(
    season: Season, number: int, outing_id: str, crew_name: str, video_name: str, start_at: Place | None = None
) -> Weekend:
    """A place on the map is put on deck unvisited, in place of the first spot that would be built."""
    forbid(why_not_set_out(season, number, start_at))
    outing = Outing(season.id, outing_id, season.fixtures[number - 1], started_at=start_at.id if start_at else "")
    weekend = replace(new_weekend(crew_name, video_name, [season.skater], rule_set=RuleSet.STREET), outing=outing)
    days = tuple(step for step in weekend.agenda if not isinstance(step, RollSpot))
    weekend = replace(weekend, cameo=lasts(weekend, Consequence.CAMEO))
    if not start_at:
        return replace(weekend, agenda=(RollSpot(), RollHostDice(), *days))
    spot = Spot(start_at.name, start_at.faces, start_at.cells, start_at.story)
    return replace(weekend, spots=(spot,), agenda=(RollHostDice(), *days))
