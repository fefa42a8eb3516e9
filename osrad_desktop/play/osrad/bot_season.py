"""A whole season, played by a bold bot."""

from collections.abc import Iterator
from random import Random

from osrad_desktop.engine.osrad.season.history import with_weekend
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import replace
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.season import season_weekend
from osrad_desktop.play.saves import Saves
from osrad_desktop.play.table import Table

TRIES = 10


def play_fixture(season: Season, number: int, saves: Saves | None, dice: Random) -> Table[Weekend]:
    weekend = season_weekend(season, number, dice)
    bot = replace(weekend.skaters[0], bot=True, temper=Temper.BOLD)
    table = Table.start(OSRAD, weekend.with_skater(0, bot), saves, dice)
    while table.state.prompt:
        play_step(table)
    return table


def play_season(season: Season, saves: Saves | None, dice: Random) -> Iterator[Table[Weekend]]:
    """Each try, once it is over. The bot gives up at a weekend that it cannot get past."""
    for fixture in season.fixtures:
        for _ in range(TRIES):
            table = play_fixture(season, fixture.number, saves, dice)
            yield table
            season = with_weekend(season, table.state)
            if season.over if fixture == season.fixtures[-1] else season.is_open(fixture.number + 1):
                break
        else:
            return
