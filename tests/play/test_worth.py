from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.call import is_freestyle
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.state import Call, HouseRules
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.coach import best_call
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.suggest import plain_feature, rated, six_calls
from osrad_desktop.play.osrad.worth import Stakes, gain
from osrad_desktop.play.table import Table


@pytest.mark.parametrize("seed", range(3))
def test_in_freestyle_a_bot_rates_the_cards_as_the_coach_does_and_neither_writes_off_a_short_example(seed):
    dice = Random(seed)
    table = Table.start(OSRAD, replace(roll_weekend(dice, 1, bots=[0]), house=HouseRules(freestyle=True)), None, dice)
    while not isinstance(table.state.prompt, Calling):
        play_step(table)
    state = table.state
    feature = plain_feature(state, 0)
    calls = [Call(one, feature, freestyle=is_freestyle(state, one)) for one in six_calls(state, 0, Approach.NORMAL)]
    bots = max(calls, key=lambda call: rated(Stakes(state, 0, feature, False), call.trick).merit)
    assert bots == best_call(state, 0, calls) == max(calls, key=lambda call: gain(state, 0, call))
    assert bots.freestyle
