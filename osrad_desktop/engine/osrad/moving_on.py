"""Leaving a spot, or calling it a day. Staying is not a question."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Action, Event
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.rounds import EndTurn, follow_plan
from osrad_desktop.engine.osrad.state import Plan, Playing, Weekend
from osrad_desktop.engine.record import forbid, replace


@dataclass(frozen=True)
class PlanMade(Event):
    """For when the round ends. With no `plan`, the crew has changed its mind, and stays."""

    plan: Plan | None


def why_not_plan(state: Weekend) -> str | None:
    in_a_round = isinstance(state.prompt, Calling) and not state.sk8 and not state.dusk
    return None if in_a_round else "The crew decides that between turns."


def at_once(state: Weekend, plan: Plan) -> bool:
    """Or else when this round ends. Nobody moves on from a spot at which no round has ended."""
    return state.between_rounds and (plan is Plan.CALL_IT_A_DAY or state.here.rounds > 0)


def _decide(play: Playing, plan: Plan) -> None:
    forbid(why_not_plan(play.waiting))
    if at_once(play.state, plan):
        play.skip_past(EndTurn)
        follow_plan(play, plan)
    else:
        play.state = replace(play.state, plan=None if play.state.plan is plan else plan)
        play.tell(PlanMade(play.state.plan))


@dataclass(frozen=True)
class MoveOn(Action[Weekend]):
    """Leave for another spot. Given again before the round ends, it is called off."""

    def apply(self, play: Playing) -> None:
        _decide(play, Plan.MOVE_ON)


@dataclass(frozen=True)
class CallItADay(Action[Weekend]):
    """End the day early. Given again before the round ends, it is called off."""

    def apply(self, play: Playing) -> None:
        _decide(play, Plan.CALL_IT_A_DAY)
