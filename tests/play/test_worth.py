from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.score import CLEAN_BONUS
from osrad_desktop.engine.osrad.state import HouseRules
from osrad_desktop.play.osrad.bets import Bookmaker
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.suggest import plain_feature
from osrad_desktop.play.table import Table


@pytest.mark.parametrize("seed", range(3))
def test_in_freestyle_the_coach_does_not_write_off_a_short_example(seed):
    dice = Random(seed)
    table = Table.start(OSRAD, replace(roll_weekend(dice, 1, bots=[0]), house=HouseRules(freestyle=True)), None, dice)
    while not isinstance(table.state.prompt, Calling):
        play_step(table)
    state = table.state
    bets = Bookmaker(state, 0).cards(plain_feature(state, 0))
    best = max(bets, key=lambda bet: bet.merit)
    assert best == max(bets, key=lambda bet: bet.odds.land * bet.points + bet.odds.clean * CLEAN_BONUS)
    assert best.call.freestyle
