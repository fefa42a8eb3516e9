"""A pickup game: S.K.8. on its own, with no weekend round it. It is our own addition."""

from dataclasses import dataclass

from osrad_desktop.engine.flow import Answer, Prompt, Yes, out_of_turn
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.sk8 import begin_sk8
from osrad_desktop.engine.osrad.skater import Profile, seated
from osrad_desktop.engine.osrad.state import Playing, RuleSet, Spot, Vibe, Visit, Weekend
from osrad_desktop.engine.osrad.weekend import usual_house
from osrad_desktop.engine.record import replace


@dataclass(frozen=True)
class SquareUp(Prompt[Weekend]):
    def take(self, play: Playing, answer: Answer) -> None:
        if not isinstance(answer, Yes):
            out_of_turn()
        assert play.state.pickup
        begin_sk8(play, play.state.pickup)


def new_pickup(skater: Profile, legend: Legend, spot: Spot) -> Weekend:
    return Weekend(
        "S.K.8.",
        f"Against {legend.name}",
        (seated(skater, ()),),
        spots=(replace(spot, day=1, vibe=Vibe.QUIET),),
        day=1,
        daylight=3,
        visit=Visit(0),
        house=usual_house(RuleSet.STREET),
        rule_set=RuleSet.STREET,
        pickup=legend,
        agenda=(SquareUp(),),
    )
