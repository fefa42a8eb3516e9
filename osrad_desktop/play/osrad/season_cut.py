"""Which clips go in a season's film."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.season.season import Place, Season
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.record import count

CLIPS_OF_A_WEEKEND = 2


class Pick(NamedTuple):
    """A clip from the weekend of this `number`."""

    number: int
    clip: Clip
    place: Place


def best_clips(season: Season) -> list[Pick]:
    """Each weekend's best, from any try at it, in the season's order and building up."""
    places = {place.id: place for place in season.places}
    picks: list[Pick] = []
    for fixture in season.fixtures:
        filmed = [
            Pick(fixture.number, clip, places[result.places[clip.spot]])
            for result in season.results
            if result.number == fixture.number
            for clip in result.clips
        ]
        picks += sorted(filmed, key=lambda pick: pick.clip.points)[-CLIPS_OF_A_WEEKEND:]
    return picks


def why_no_film(season: Season) -> str | None:
    return None if season.over else f"A season has its film once {season.hosts[-1].name} is beaten."


def tally(season: Season) -> str:
    return "  ·  ".join(
        (
            count(season.stars, "star"),
            f"{count(len(season.places), 'spot')} built",
            f"{count(len(season.beaten), 'Legend')} beaten",
        )
    )


def film_title(season: Season) -> str:
    return f"{season.skater.name} in Glimmerhold"
