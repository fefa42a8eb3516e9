"""Seasons at any stage.

season = season_at(3)                      # two weekends of three stars each, and the third open
season = season_at(8, stars=5, places=200)
table = begun(store, season, 3)            # saved, with its season; `store` may be None
play_out(table)                            # by the bot
"""

from dataclasses import replace
from random import Random

from osrad_desktop.engine.osrad.layout import parse_layout, why_not_layout
from osrad_desktop.engine.osrad.season.fixture import WEEKENDS, Star
from osrad_desktop.engine.osrad.season.season import Place, Result
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season import new_season, season_weekend
from osrad_desktop.play.table import Table
from osrad_desktop.store import seasons
from tests.story import clip, human

TRICKS = ("kickflip", "heelflip", "shuvit")


def fresh_season(skater=None, seed=1):
    return new_season(skater or human(), Random(seed))


def place(index, number=1):
    """The same for the same `index`. Its sum may be anything that four dice can make."""
    dice = Random(index)
    layout = None
    while not layout or why_not_layout(*layout):
        layout = parse_layout(" ".join(str(dice.randint(1, 6)) for _ in range(4)))
    best = clip(TRICKS[index % len(TRICKS)], dice.randint(3, 12))
    story = "The eel sellers hate it."
    return Place(f"place {index}", number, f"Spot {index + 1}", story, *layout, best, legendary=index % 7 == 3)


def with_result(season, number, stars=3):
    """One more try, at two more places. `stars` is those won, or how many: the first is for beating the host."""
    built = tuple(place(len(season.places) + index, number) for index in range(2))
    clips = tuple(replace(one.best, spot=index) for index, one in enumerate(built))
    won = tuple(Star)[:stars] if isinstance(stars, int) else tuple(stars)
    total = sum(one.points for one in clips)
    host_total = total - 2 if Star.LAST_PART in won else total + 2
    outing = f"try {len(season.results) + 1}"
    result = Result(outing, number, won, total, host_total, clips, tuple(one.id for one in built))
    return replace(season, results=(*season.results, result), places=season.places + built)


def season_at(number, stars=3, places=0, skater=None, seed=1):
    """Every weekend before this one has been played, for these stars. The map has at least so many `places`."""
    season = fresh_season(skater, seed)
    for played in range(1, number):
        season = with_result(season, played, stars)
    more = (place(index, 1 + index % max(1, number - 1)) for index in range(len(season.places), places))
    return replace(season, places=(*season.places, *more))


def won_season(stars=5, places=0, skater=None):
    return season_at(WEEKENDS + 1, stars, places, skater)


def begun(store, season, number=1, seed=1, start_at=None):
    dice = Random(seed)
    if store:
        seasons.add(store, season)
    return Table.start(OSRAD, season_weekend(season, number, dice, start_at), store, dice)


def play_out(table, until=lambda weekend: False):
    while table.state.prompt and not until(table.state):
        play_step(table)
    return table
