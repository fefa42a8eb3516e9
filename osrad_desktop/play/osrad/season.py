"""Starting a season, and each of its weekends."""

from random import Random
from uuid import uuid4

from osrad_desktop.engine.osrad.season.fixture import Fixture
from osrad_desktop.engine.osrad.season.hosts import HOSTS
from osrad_desktop.engine.osrad.season.season import Place, Season
from osrad_desktop.engine.osrad.season.setting_out import set_out
from osrad_desktop.engine.osrad.skater import Profile, seated
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.crew import CREWS, VIDEOS
from osrad_desktop.play.osrad.goal_draw import draw_goals
from osrad_desktop.play.osrad.identity import with_new_id


def new_season(profile: Profile, dice: Random) -> Season:
    """Its name is that of the skater's crew. Ids are not drawn from the dice, which a seed repeats."""
    skater = seated(profile if profile.id else with_new_id(profile), ()).profile
    billing = [(host.legend, host.twist) for host in HOSTS]
    drawn = zip(billing, draw_goals(skater, billing, dice), strict=True)
    fixtures = tuple(
        Fixture(number, host, twist, tuple(goals)) for number, ((host, twist), goals) in enumerate(drawn, start=1)
    )
    return Season(uuid4().hex, dice.choice(CREWS), skater, fixtures)


def season_weekend(season: Season, number: int, dice: Random, start_at: Place | None = None) -> Weekend:
    """Refuses one that is not open."""
    return set_out(season, number, uuid4().hex, season.name, dice.choice(VIDEOS), start_at)
