"""A season, as the store sees it."""

from collections.abc import Sequence
from random import Random

from osrad_desktop.engine.osrad.season.bounds import check
from osrad_desktop.engine.osrad.season.fixture import WEEKENDS, Star
from osrad_desktop.engine.osrad.season.history import with_weekend
from osrad_desktop.engine.osrad.season.merging import merged
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import replace
from osrad_desktop.play.osrad.season_progress import SeasonProgress
from osrad_desktop.play.saves import SeasonRules


def _season_of(weekend: Weekend) -> str | None:
    return weekend.outing.season if weekend.outing else None


def _headline(season: Season) -> tuple[str, str]:
    reached = max(fixture.number for fixture in season.fixtures if season.is_open(fixture.number))
    stage = "Won" if season.over else f"Weekend {reached} of {WEEKENDS}"
    stars = f"{season.stars} of {WEEKENDS * len(Star)} stars"
    next_host = "" if season.over else f"Next: {season.fixtures[reached - 1].host.name}"
    return season.name, SeasonProgress(season.skater.name, stage, stars, next_host).line


def _begun_again(weekends: Sequence[Weekend]) -> Season:
    """The goals of the weekends that are not among these are drawn afresh, and alike each time."""
    from osrad_desktop.play.osrad.season import new_season

    latest = weekends[-1]
    season_id = latest.season_try.season
    drawn = new_season(latest.skaters[0].profile, Random(season_id))
    known = {weekend.season_try.fixture.number: weekend.season_try.fixture for weekend in weekends}
    fixtures = tuple(known.get(fixture.number, fixture) for fixture in drawn.fixtures)
    return replace(drawn, id=season_id, name=latest.crew_name, fixtures=fixtures)


SEASONS = SeasonRules(Season, _season_of, _headline, with_weekend, merged, _begun_again, check, "outing.fixture.number")
