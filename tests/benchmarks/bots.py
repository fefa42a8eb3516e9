"""Prints what a thousand solo weekends score, for each way of choosing calls."""

import json
from functools import partial
from multiprocessing import Pool

from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.skater import Temper
from tests.pupils import follows_the_coach, picks_any_card, solo

WEEKENDS = 1000


def outcome(how, seed):
    table = solo(seed, **how)
    tries = [isinstance(one, Landed) for one in table.log if isinstance(one, Landed | Bailed) and one.rider == 0]
    return table.state.skaters[0].total, sum(tries), len(tries)


if __name__ == "__main__":
    ways = {"Follows the coach": {"choose": follows_the_coach}, "Picks any card": {"choose": picks_any_card}}
    ways |= {temper: {"temper": temper} for temper in Temper}
    with Pool() as pool:
        print(json.dumps({name: pool.map(partial(outcome, how), range(WEEKENDS)) for name, how in ways.items()}))
