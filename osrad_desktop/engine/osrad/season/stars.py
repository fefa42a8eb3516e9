"""The five stars of a season's weekend."""

from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.season.fixture import GOAL_STARS, Star
from osrad_desktop.engine.osrad.state import Weekend


def stars(weekend: Weekend) -> tuple[Star, ...]:
    """Those won so far. Last Part is nobody's until the last night has fallen."""
    outing = weekend.outing
    if not outing:
        return ()
    won = {Star.SK8: outing.host_beaten, Star.LAST_PART: weekend.filmed and bool(last_part(weekend))}
    won |= {star: progress.met for star, progress in zip(GOAL_STARS, outing.progress, strict=True)}
    return tuple(star for star in Star if won[star])
