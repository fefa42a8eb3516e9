"""Weekends that set themselves up: Quick start, and a whole one played by bots."""

from dataclasses import replace
from random import Random

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.state import RuleSet, Weekend
from osrad_desktop.engine.osrad.weekend import SPOTS_ON_DECK
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.identity import with_new_id
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import Saves
from osrad_desktop.play.table import Table


def quick_start(
    players: int, saves: Saves, dice: Random, book: Book, rule_set: RuleSet = RuleSet.STREET
) -> Table[Weekend]:
    """A rolled crew with all but one of its first spots on deck. That one is theirs to build."""
    scouts = Table.start(OSRAD, roll_weekend(dice, players, rule_set=rule_set), None, dice)
    while len(scouts.state.spots) < SPOTS_ON_DECK[rule_set] - 1:
        play_step(scouts)
    skaters = tuple(replace(one, profile=with_new_id(one.profile)) for one in scouts.state.skaters)
    return Table.start(OSRAD, replace(scouts.state, skaters=skaters, book=book), saves, dice)


def bot_weekend(players: int, saves: Saves | None, dice: Random, rule_set: RuleSet = RuleSet.BOOK) -> Table[Weekend]:
    return Table.start(OSRAD, roll_weekend(dice, players, range(players), rule_set), saves, dice)
