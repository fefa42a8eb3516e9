"""Setting up a pickup game of S.K.8., at a spot that is found for it."""

from random import Random

from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.pickup import new_pickup
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import RuleSet, Spot, Weekend
from osrad_desktop.engine.osrad.weekend import new_weekend
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import Saves
from osrad_desktop.play.table import Table


def pickup_game(skater: Profile, legend: Legend, saves: Saves | None, dice: Random) -> Table[Weekend]:
    return Table.start(OSRAD, new_pickup(skater, legend, _found_spot(skater, dice)), saves, dice)


def _found_spot(skater: Profile, dice: Random) -> Spot:
    scout = Table.start(OSRAD, new_weekend("Scouts", "Scouting", [skater], rule_set=RuleSet.STREET), None, dice)
    while not scout.state.spots:
        play_step(scout)
    return scout.state.spots[0]
