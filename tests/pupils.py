"""Solo weekends by bots that differ only in how they choose a call."""

from dataclasses import replace
from random import Random

from osrad_desktop.engine.osrad.calling import Calling, SendIt
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.play.osrad.bets import Bookmaker
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.suggest import open_features
from osrad_desktop.play.table import Table


def follows_the_coach(state, whim):
    best = Bookmaker(state, 0).best()
    return best and best.call


def picks_any_card(state, whim):
    features = open_features(state, 0)
    bets = Bookmaker(state, 0).cards(whim.choice(features)) if features else []
    return whim.choice(bets).call if bets else None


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
