"""Prints the coach's worst times, in milliseconds, for seven dice. Every cache is emptied first.

These are the sums alone: frames.py times the painting that goes with them.
"""

import gc
import json
import sys
import time
from dataclasses import replace
from random import Random

from osrad_desktop.engine.osrad.arrange import Goal, buildable
from osrad_desktop.engine.osrad.attempt import Arrange, WorkPool
from osrad_desktop.engine.osrad.book import Approach, every_trick
from osrad_desktop.engine.osrad.call import why_not_name
from osrad_desktop.engine.osrad.calling import SendIt
from osrad_desktop.engine.osrad.layout import read
from osrad_desktop.engine.osrad.state import Call
from osrad_desktop.play.osrad import advice, call_words, coach, placing
from osrad_desktop.play.osrad.call_choice import CallChoice
from osrad_desktop.play.osrad.suggest import arranged
from tests.story import MIXED, at_spot, dwarf, elf, goblin, halfling, human, in_sk8, new_game, on_the_street

whim = Random(1)


def cold(work, *arguments):
    """The middle of three goes, so that the worst case is the hardest one and not an interruption."""
    times = []
    for _ in range(3):
        for name, module in list(sys.modules.items()):
            for thing in vars(module).values() if name.startswith("osrad_desktop.") else ():
                getattr(thing, "cache_clear", int)()
        gc.collect(0)
        began = time.perf_counter()
        work(*arguments)
        times.append((time.perf_counter() - began) * 1000)
    return sorted(times)[1]


def marked_attempts(freestyle):
    skaters = [human(flip=3, grind=3, tech=2), human(flip=3, grind=3, tech=2), halfling(flip=3, grind=3, tech=1)]
    for _ in range(40 if freestyle else 150):
        game = at_spot(crew=[whim.choice(skaters)]).ready()
        game.with_state(house=replace(game.state.house, freestyle=freestyle))
        trick = whim.choice([trick for trick in every_trick(whim.choice(list(Approach))) if trick.combo])
        if not why_not_name(game.state, 0, trick):
            game.answer(SendIt(Call(trick, 0, freestyle=freestyle)))
            # Hyped and a known spot add up to 2 TECH.
            game.with_state(attempt=replace(game.attempt, tech=game.attempt.tech + whim.randrange(3)))
            if game.roll(*whim.choices(range(1, 7), k=7)).asks(WorkPool):
                dice = tuple(sorted(whim.sample(range(7), whim.randint(1, game.attempt.tech))))
                yield game.answer(Arrange(game.attempt.slots, dice)).state


def on_mark(state):
    return advice.prospects(state, settled=True), coach.best_choice(state)


def on_drag(state, prices, cells, die, cell):
    faces = state.draft.faces
    after = placing.dropped(faces, cells, die, cell)
    placing.welcome(faces, cells, die)
    placing.status(faces, after, die)
    placing.what_changes(faces, cells, die, cell)
    coach.layout_worth(state, prices, [area.feature for area in read(faces, after).areas if area.feature])


def calls():
    crew = [human(flip=3, grind=3, tech=2)]
    return {
        "a call by the book": at_spot(MIXED, crew=crew).state,
        "a call under Street rules": on_the_street(MIXED, crew=crew).state,
        "a link": on_the_street(MIXED, crew=crew).lands().state,
        "a set": in_sk8(MIXED, crew=crew).legend_calls(2).miss().state,
    }


def advise(state):
    return call_words.advice(CallChoice(state, 0))


def main():
    crew = [human(flip=3, grind=3, tech=2), goblin(), elf(flip=4, grind=1), dwarf(flip=2, grind=2, tech=3)]
    drags = []
    while len(drags) < 60:
        if buildable(faces := tuple(whim.choices(range(1, 7), k=7))):
            state, cells = new_game(crew).roll(*faces).state, arranged(faces, Goal.GNARLIEST)
            drags.append((state, cells, whim.randrange(7), whim.choice(placing.CELLS)))
    prices = coach.prices(state)
    return {
        "marking a die": max(cold(on_mark, state) for state in marked_attempts(False)),
        "marking a die in Freestyle": max(cold(on_mark, state) for state in marked_attempts(True)),
        "a spot's update during a drag": max(cold(on_drag, state, prices, *drag) for state, *drag in drags),
        **{f"the cards of {name}": cold(CallChoice, state, 0) for name, state in calls().items()},
        "advice on a call": max(cold(advise, state) for state in calls().values()),
        "pricing the crew, before any drag": cold(coach.prices, state),
    }


if __name__ == "__main__":
    print(json.dumps(main()))
