"""How a goal stands, in a few words."""

from osrad_desktop.engine.osrad.season.goals import target
from osrad_desktop.engine.osrad.state import Weekend


def standing(weekend: Weekend, index: int) -> str:
    """ "2 of 5"."""
    assert weekend.outing
    goal = weekend.outing.fixture.goals[index]
    progress = weekend.outing.progress[index]
    if progress.met:
        return "Met"
    if progress.spoiled:
        return "Not today"
    return "Not yet" if target(goal) == 1 else f"{progress.count} of {target(goal)}"
