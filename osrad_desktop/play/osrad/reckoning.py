"""What a finished weekend did for its season, and where the season goes from there."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.season.fixture import GOAL_STARS, Fixture, Outing, Star
from osrad_desktop.engine.osrad.season.goals import target
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON, Season
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import count, replace
from osrad_desktop.play.osrad.goal_words import tip_for


def star_tasks(fixture: Fixture) -> dict[Star, str]:
    """What each star asks for."""
    named = {star: str(star) for star in Star} | {Star.LAST_PART: f"{Star.LAST_PART}: outscore the host"}
    return named | dict(zip(GOAL_STARS, fixture.goals, strict=True))


def star_tips(fixture: Fixture) -> dict[Star, str]:
    """For somebody who has not played yet. A goal that explains itself has an empty one."""
    return {
        Star.SK8: "You take turns to set a trick, which the other must match or take a letter. Three letters lose.",
        Star.LAST_PART: "Your part is the clips that you film. The part with more points closes the video.",
    } | {star: tip_for(fixture, goal) for star, goal in zip(GOAL_STARS, fixture.goals, strict=True)}


def star_standings(weekend: Weekend) -> dict[Star, str]:
    """How near each came, now that the weekend is over."""
    outing = weekend.season_try
    standings = {
        Star.SK8: "Won" if outing.host_beaten else "Lost",
        Star.LAST_PART: f"{weekend.skaters[0].total} to {outing.host_total}",
    }
    for star, goal, progress in zip(GOAL_STARS, outing.fixture.goals, outing.progress, strict=True):
        near = f"{progress.count} of {target(goal)}" if 0 < progress.count < target(goal) else "Missed"
        standings[star] = "Met" if progress.met else near
    return standings


class Reckoning(NamedTuple):
    """The season just `before` and `after` a try at the fixture, and as it is `today`, which may be much later."""

    fixture: Fixture
    host_beaten: bool
    before: Season
    after: Season
    today: Season

    @property
    def following(self) -> Fixture | None:
        """The next weekend. After a rematch, it is the one that the season has got to."""
        later = self.today.fixtures[self.fixture.number :]
        reached = [one for one in later if self.today.is_open(one.number) and not self.today.over]
        return reached[-1] if reached else next(iter(later), None)

    @property
    def onward(self) -> Fixture | None:
        """The following weekend, or else this one again. There is none after a try that beat the last host."""
        if not (following := self.following):
            return None if self.host_beaten else self.fixture
        return following if self.today.is_open(following.number) else self.fixture

    @property
    def news(self) -> str:
        """Of the way ahead."""
        if not (following := self.following):
            return "The season is yours" if self.today.over else "Beat him at S.K.8. to end the season"
        if not self.today.is_open(following.number):
            return f"{count(STARS_TO_GO_ON, 'star')} in one try open weekend {following.number}"
        opened = self.after.is_open(following.number) and not self.before.is_open(following.number)
        return f"You opened weekend {following.number}" if opened else f"Weekend {following.number} is open"

    @property
    def standing(self) -> str:
        """Of the stars."""
        gained = self.after.stars - self.before.stars
        if not self.before.best(self.fixture.number):
            return f"{count(self.after.stars, 'star')} this season"
        if gained:
            return f"{gained} better than before: {self.after.stars} this season"
        return f"Your best here stays at {len(self.after.stars_of(self.fixture.number))}"


def reckon(season: Season, outing: Outing) -> Reckoning:
    tries = [result.outing for result in season.results]
    place = tries.index(outing.id) if outing.id in tries else len(tries)
    before = replace(season, results=season.results[:place])
    after = replace(season, results=season.results[: place + 1])
    return Reckoning(outing.fixture, outing.host_beaten, before, after, season)
