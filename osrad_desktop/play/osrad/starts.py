"""Weekends that set themselves up: Quick start, Game night, the same crew's next, and a whole one played by bots."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import RuleSet, Weekend
from osrad_desktop.engine.osrad.weekend import SPOTS_ON_DECK, new_weekend
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import CREWS, VIDEOS, roll_weekend
from osrad_desktop.play.osrad.identity import with_new_id
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.saves import Saves
from osrad_desktop.play.table import Table


def quick_start(players: int, saves: Saves, dice: Random, book: Book) -> Table[Weekend]:
    weekend = _scouted(roll_weekend(dice, players, rule_set=RuleSet.STREET), dice)
    skaters = tuple(replace(one, profile=with_new_id(one.profile)) for one in weekend.skaters)
    return Table.start(OSRAD, replace(weekend, skaters=skaters, book=book), saves, dice)


def game_night(crew: Sequence[Profile], saves: Saves, dice: Random, book: Book) -> Table[Weekend]:
    weekend = new_weekend(dice.choice(CREWS), dice.choice(VIDEOS), crew, rule_set=RuleSet.STREET)
    return Table.start(OSRAD, replace(_scouted(weekend, dice), book=book), saves, dice)


def same_again(last: Weekend, saves: Saves, dice: Random) -> Table[Weekend]:
    """Those who were skating at its end, in the same hands and under the same rules, with another video to film."""
    crew = [last.skaters[seat] for seat in last.active]
    weekend = new_weekend(
        last.crew_name,
        dice.choice([name for name in VIDEOS if name != last.video_name]),
        [one.profile for one in crew],
        {seat: one.temper for seat, one in enumerate(crew) if one.bot},
        [seat for seat, one in enumerate(crew) if one.real_dice],
        last.rule_set,
    )
    skaters = tuple(replace(now, chat=before.chat) for now, before in zip(weekend.skaters, crew, strict=True))
    weekend = replace(
        _scouted(weekend, dice), skaters=skaters, book=last.book, house=last.house, real_dice=last.real_dice
    )
    return Table.start(OSRAD, weekend, saves, dice)


def _scouted(weekend: Weekend, dice: Random) -> Weekend:
    """With all but one of its first spots on deck. That one is the crew's to build."""
    scouts = Table.start(OSRAD, weekend, None, dice)
    while len(scouts.state.spots) < SPOTS_ON_DECK[weekend.rule_set] - 1:
        play_step(scouts)
    return scouts.state


def bot_weekend(players: int, saves: Saves | None, dice: Random, rule_set: RuleSet = RuleSet.BOOK) -> Table[Weekend]:
    return Table.start(OSRAD, roll_weekend(dice, players, range(players), rule_set), saves, dice)
