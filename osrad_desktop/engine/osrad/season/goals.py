"""A weekend's goals, judged as play goes."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.legend import TONY
from osrad_desktop.engine.osrad.season.fixture import Fixture, Twist
from osrad_desktop.engine.osrad.season.goal import Goal, Moment, Progress
from osrad_desktop.engine.osrad.season.goal_table import ASKS
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Playing, Weekend

# What a twist leaves no way to do, or no way to avoid.
_RULED_OUT: dict[Twist, tuple[Goal, ...]] = {
    Twist.ACTIVE_GUARDS: (Goal.UNDER_GUARD, Goal.KICKED_OUT, Goal.LOCAL),
    Twist.NO_TRESPASSING: (Goal.UNDER_GUARD,),
    Twist.SECRET_LINE: (Goal.UNDER_GUARD, Goal.KICKED_OUT),
    Twist.WORD_GOT_AROUND: (Goal.KICKED_OUT, Goal.LOCAL),
    Twist.BRUISED_EGO: (Goal.FAKIE_ON_GNARLY, Goal.TECHNICAL),
}


@dataclass(frozen=True)
class GoalMet(Event):
    """`index` is its place among the fixture's goals."""

    index: int
    goal: Goal


def target(goal: Goal) -> int:
    return ASKS[goal].target


def can_do(goal: Goal, profile: Profile, fixture: Fixture) -> bool:
    """Wherever the weekend starts: a skater may always move on, and build another spot."""
    needs = ASKS[goal].needs
    if needs and Book().why_not_fit(needs(fixture.host), profile.flip, profile.grind):
        return False
    if goal is Goal.EARLY_WIN and fixture.host.number == TONY:
        return False
    return goal not in _RULED_OUT.get(fixture.twist, ())


def counted(goal: Goal, so_far: Progress, state: Weekend, moment: Moment) -> Progress:
    """Where a goal stands after this moment."""
    ask = ASKS[goal]
    if so_far.met or moment not in ask.counting:
        return so_far
    now = ask.counting[moment](state, so_far)
    return Progress(ask.target, met=True) if now.count >= ask.target else now


def judge_goals(play: Playing, moment: Moment) -> None:
    if not play.state.outing:
        return
    for index, goal in enumerate(play.state.outing.fixture.goals):
        outing = play.state.season_try
        now = counted(goal, outing.progress[index], play.state, moment)
        if now != outing.progress[index]:
            progress = (*outing.progress[:index], now, *outing.progress[index + 1 :])
            play.state = play.state.with_outing(progress=progress)
            if now.met:
                play.tell(GoalMet(index, goal))
