"""What an actor's rolls have in common: who may make one, its odds, its tally, and calling it off."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from osrad_desktop.engine.flow import Action, Event, Play, Step
from osrad_desktop.engine.osric.bonus import Use, begun, why_no_room
from osrad_desktop.engine.osric.state import Deed, Fight, Tally, Term
from osrad_desktop.engine.record import forbid, replace
from osrad_desktop.engine.referee import AwaitReferee, why_not_now


@dataclass(frozen=True)
class Tallied(Event):
    tally: Tally


def chance(modifier: int, needed: int, counted: tuple[Use, ...] = ()) -> Fraction:
    """That a d20, the modifier and these bonus dice reach the number needed."""
    ways = Counter(range(1 + modifier, 21 + modifier))
    for use in counted:
        before = ways
        ways = Counter()
        for total, many in before.items():
            for face in range(1, use.die.sides + 1):
                ways[total + use.worth(face)] += many
    return Fraction(sum(many for total, many in ways.items() if total >= needed), ways.total())


def why_not_act(state: Fight, deed: Deed) -> str | None:
    if state.actor_id is None:
        return "Nobody is standing." if state.combatants else "Add some combatants first."
    if state.target_id is None and deed in (Deed.CREATE, Deed.ATTACK):
        return "Pick a target first."
    return why_not_now(state) or (why_no_room(state) if deed is Deed.CREATE else None)


def add_tally(play: Play[Fight], tally: Tally) -> bool:
    play.state = replace(play.state, tallies=(*play.state.tallies, tally))
    play.tell(Tallied(tally))
    return tally.success


def d20_terms(face: int, modifier: int) -> list[Term]:
    return [Term(face, "d20"), *([Term(modifier, "modifier")] if modifier else [])]


def open_with(play: Play[Fight], *steps: Step[Fight]) -> None:
    play.state = replace(play.state, tallies=())
    play.then(*steps)


def why_not_call_off(state: Fight) -> str | None:
    if state.idle:
        return "There is no roll to call off."
    return "It has struck home, so its damage must be rolled." if begun(state) else None


@dataclass(frozen=True)
class CallOff(Action[Fight]):
    def apply(self, play: Play[Fight]) -> None:
        forbid(why_not_call_off(play.waiting))
        play.skip_to(AwaitReferee)
