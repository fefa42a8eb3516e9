"""Solo weekends by bots that differ only in how they choose a call."""

from dataclasses import replace
from random import Random

from osrad_desktop.engine.osrad.book import Approach
from osrad_desktop.engine.osrad.call import why_not_line
from osrad_desktop.engine.osrad.calling import Calling, SendIt
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.suggest import open_features, six_calls
from osrad_desktop.play.osrad.worth import merit
from osrad_desktop.play.table import Table


def cards(state, feature):
    line = not why_not_line(state, 0)
    return [Call(trick, feature, line) for trick in six_calls(state, 0, Approach.NORMAL, feature, line)]


def follows_the_coach(state, whim):
    calls = [call for feature in open_features(state, 0) for call in cards(state, feature)]
    return max(calls, key=lambda call: merit(state, 0, call), default=None)


def picks_any_card(state, whim):
    features = open_features(state, 0)
    calls = cards(state, whim.choice(features)) if features else []
    return whim.choice(calls) if calls else None


def solo(seed, choose=None, temper=Temper.BOLD):
    dice = Random(seed)
    weekend = roll_weekend(dice, 1, bots=[0])
    table = Table.start(OSRAD, weekend.with_skater(0, replace(weekend.skaters[0], temper=temper)), None, dice)
    while prompt := table.state.prompt:
        if choose and isinstance(prompt, Calling) and (call := choose(table.state, dice)):
            table.answer(SendIt(call))
        else:
            play_step(table)
    return table
