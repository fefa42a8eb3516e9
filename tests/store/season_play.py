"""A season's weekend that is played once, and can then be put into any save file at any step."""

from functools import cache
from random import Random

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import SavedGame, WholeGame
from osrad_desktop.play.table import Table
from osrad_desktop.store import seasons
from tests.seasons import begun, play_out, season_at

SEASON = season_at(2)
# Both endings have these steps in common.
SHARED = 20


class Recording:
    """`states` has the state before each step, and the last."""

    def __init__(self, first, answers, seed):
        self.states = [first]
        self.steps = []
        for answer in answers:
            self.answer(answer)
        table = Table(OSRAD, SavedGame(0, self.states[-1]), self, Random(seed))
        play_out(table)
        self.stars = stars(table.state)

    def record(self, rules, game, answer, events):
        self.states.append(game.state)
        self.steps.append((answer, tuple(events)))

    def answer(self, answer):
        state, beats = advance(self.states[-1], answer)
        self.record(OSRAD, SavedGame(0, state), answer, (beat.event for beat in beats))

    def put_in(self, store, at=-1):
        """With its season. By default, one answer is left to give."""
        steps = self.steps[:at]
        seasons.add(store, SEASON)
        game_id = store.add_whole(WholeGame(OSRAD, SavedGame(0, self.states[len(steps)], len(steps)), steps))
        return Table.resume(OSRAD, game_id, store, Random(1))

    def go_on(self, table, to=None):
        for answer, _ in self.steps[table.game.steps : to]:
            table.answer(answer)
        return table

    def finished_in(self, store):
        return self.go_on(self.put_in(store))


@cache
def weekend():
    """A try at the second weekend that wins some stars, and leaves some."""
    tries = (Recording(begun(None, SEASON, 2, seed).state, (), seed) for seed in range(20))
    return next(one for one in tries if 0 < len(one.stars) < 4)


@cache
def other_ending():
    """The same try, played another way, for a star that the first did not win."""
    first = weekend()
    shared = [answer for answer, _ in first.steps[:SHARED]]
    tries = (Recording(first.states[0], shared, seed) for seed in range(100, 140))
    return next(one for one in tries if set(one.stars) - set(first.stars))


def banked(store):
    """The stars of each try at the second weekend."""
    return [result.stars for result in seasons.load(store, SEASON.id).results if result.number == 2]
