"""Prints the season's targets: python -m tests.benchmarks.season [SEASONS]

A bold bot tries each weekend of each season once, whether or not it earned the one before. So every weekend is measured
on the same skaters, and the weak ones are not counted once for each of their tries.
"""

import sys
import time
from collections import defaultdict
from dataclasses import replace
from multiprocessing import Pool
from random import Random
from statistics import mean
from typing import NamedTuple

from osrad_desktop.engine.osrad.season.fixture import GOAL_STARS, WEEKENDS, Fixture, Star
from osrad_desktop.engine.osrad.season.goal import Goal
from osrad_desktop.engine.osrad.season.season import STARS_TO_GO_ON, Result
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.play.osrad.bot_season import play_fixture
from osrad_desktop.play.osrad.crew import roll_skater
from osrad_desktop.play.osrad.season import new_season

SEASONS = 300
FIRST = 0.85
LAST = 0.35
NEAR_ENOUGH = 0.07


class Try(NamedTuple):
    fixture: Fixture
    stars: tuple[Star, ...]
    seconds: float


def all_open(season):
    results = tuple(Result(str(one.number), one.number, GOAL_STARS, 0, 0) for one in season.fixtures)
    return replace(season, results=results)


def tries(seed):
    dice = Random(seed)
    season = all_open(new_season(roll_skater(dice), dice))
    found = []
    for fixture in season.fixtures:
        began = time.process_time()
        won = stars(play_fixture(season, fixture.number, None, dice).state)
        found.append(Try(fixture, won, time.process_time() - began))
    return found


def verdict(met):
    return "met" if met else "MISSED"


def print_weekend(number, played):
    share = mean(len(one.stars) >= STARS_TO_GO_ON for one in played)
    target = FIRST + (LAST - FIRST) * (number - 1) / (WEEKENDS - 1)
    sk8, last_part = (mean(star in one.stars for one in played) for star in (Star.SK8, Star.LAST_PART))
    goals = mean(star in one.stars for one in played for star in GOAL_STARS)
    print(
        f"{number}. {played[0].fixture.host.name:20} S.K.8. {sk8:4.0%}   Last Part {last_part:4.0%}   "
        f"goals {goals:4.0%}   three stars {share:4.0%}   "
        f"target {target:.0%} ± {NEAR_ENOUGH:.0%}: {verdict(abs(share - target) <= NEAR_ENOUGH)}"
    )


def print_goals(played):
    offers = defaultdict(list)
    for one in played:
        for goal, star in zip(one.fixture.goals, GOAL_STARS, strict=True):
            offers[goal].append(star in one.stars)
    for goal in Goal:
        if met := offers[goal]:
            print(f"{goal:42} {mean(met):4.0%} of {len(met):3}   target 10-90%: {verdict(0.1 <= mean(met) <= 0.9)}")
        else:
            print(f"{goal:42} never offered")


def main(count):
    with Pool() as pool:
        seasons = pool.map(tries, range(count), chunksize=1)
    for number, played in enumerate(zip(*seasons, strict=True), 1):
        print_weekend(number, played)
    every = [one for season in seasons for one in season]
    print_goals(every)
    print(f"{count} seasons, at {sum(one.seconds for one in every) / count:.2f} s of CPU each")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else SEASONS)
