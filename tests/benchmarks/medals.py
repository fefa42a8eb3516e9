"""Prints the totals for each medal: python -m tests.benchmarks.medals [WEEKENDS]"""

import sys
from dataclasses import replace
from random import Random
from statistics import mean, quantiles

from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import Medal, RuleSet
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.medals import medal_points
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from tests.seasons import play_out

WEEKENDS = 300
# The share of a bold bot's solo weekends that earn each.
SHARES = {Medal.BRONZE: 0.9, Medal.SILVER: 0.5, Medal.GOLD: 0.15, Medal.PLATINUM: 0.02}


def total(rule_set, seed):
    dice = Random(seed)
    weekend = roll_weekend(dice, 1, [0], rule_set)
    table = Table.start(OSRAD, weekend.with_skater(0, replace(weekend.skaters[0], temper=Temper.BOLD)), None, dice)
    play_out(table)
    return medal_points(table.state.skaters[0])


if __name__ == "__main__":
    for rule_set in RuleSet:
        totals = [total(rule_set, seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else WEEKENDS)]
        cuts = quantiles(totals, n=100)
        needed = {str(medal): round(cuts[round(100 * (1 - share)) - 1]) for medal, share in SHARES.items()}
        print(f"{rule_set}: mean {mean(totals):.1f}, {needed}", flush=True)
