from dataclasses import dataclass

from osrad_desktop.engine import flow
from osrad_desktop.engine.bounds import require
from osrad_desktop.engine.record import replace
from osrad_desktop.play.saves import Rules

GOAL = 21


@dataclass(frozen=True)
class Added(flow.Event):
    points: int


@dataclass(frozen=True)
class Choose(flow.Prompt):
    """Yes throws the die, and No takes one point."""

    def take(self, play, answer):
        if flow.agreed(answer):
            play.then(ThrowDie())
        else:
            add(play, 1)


@dataclass(frozen=True)
class ThrowDie(flow.Throw):
    def roll(self, state):
        return flow.Roll("Points", (6,))

    def land(self, play, faces):
        add(play, faces[0])


@dataclass(frozen=True, kw_only=True)
class Climb(flow.GameState):
    total: int = 0


def add(play, points):
    play.state = replace(play.state, total=play.state.total + points)
    play.tell(Added(points))
    if play.state.total < GOAL:
        play.then(Choose())


def new_climb(dice):
    return Climb(agenda=(Choose(),))


RULES = Rules(
    "toy",
    Climb,
    headline=lambda state: ("The climb", f"{state.total} of {GOAL}"),
    bots_turn=lambda state: False,
    check=lambda state, records: require(state.total >= 0, "fewer than no points"),
)
