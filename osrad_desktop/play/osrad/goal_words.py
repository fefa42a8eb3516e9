"""How a goal stands, in a few words, and how to go about it."""

from osrad_desktop.engine.osrad.season.fixture import Fixture
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.goals import target
from osrad_desktop.engine.osrad.state import Weekend

# For the goals whose names do not say where to begin.
_TIPS = {
    Goal.SIGNATURE: "It is the {signature}. Type its name to call it.",
    Goal.TWEAKS: "After a throw, slide a spare die into the row on the deck. It makes the trick a longer one.",
    Goal.BOTH_WAYS: "Each line needs a switch trick and a fakie one. Press F at the call to change which way you ride.",
    Goal.GAPS: "Build one: it is a die whose sum is 15.",
    Goal.UNDER_GUARD: "It is a Vibe. Roll it on arriving, or go back on a later day to a spot that kicked you out.",
    Goal.FOUR_CONDITIONS: "Each die needs a different one. Its face and its neighbours' faces set it.",
    Goal.FIVE_FEATURES: "A clip is on the feature where its line starts. Two features of one name count once.",
}


def standing(weekend: Weekend, index: int) -> str:
    """ "2 of 5"."""
    goal = weekend.season_try.fixture.goals[index]
    progress = weekend.season_try.progress[index]
    if progress.met:
        return "Met"
    if progress.spoiled:
        return "Not today"
    return "Not yet" if target(goal) == 1 else f"{progress.count} of {target(goal)}"


def tip(weekend: Weekend, index: int) -> str:
    """Empty for a goal that is met, or that explains itself."""
    outing = weekend.season_try
    return "" if outing.progress[index].met else tip_for(outing.fixture, outing.fixture.goals[index])


def tip_for(fixture: Fixture, goal: Goal) -> str:
    return _TIPS.get(goal, "").format(signature=fixture.host.local.signature)
