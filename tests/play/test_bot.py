"""Bots play whole weekends, and play them like skaters."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.engine.flow import Yes
from osrad_desktop.engine.osrad.attempt import Called, Landed, Lucky, Reroll
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Temper
from osrad_desktop.engine.osrad.state import HouseRules
from osrad_desktop.engine.osrad.weekend import LastPart
from osrad_desktop.play.osrad.bot import decide, play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.table import Table
from tests.engine.test_random_play import random_book
from tests.pupils import solo
from tests.story import at_spot, goblin, halfling


def played(seed):
    table = bot_weekend(1 + seed % 4, None, Random(seed))
    for _ in range(5000):
        if table.state.prompt:
            play_step(table)
    return table


@pytest.fixture(scope="module")
def tables():
    return [played(seed) for seed in range(12)]


def by_skaters(tables, kind):
    return [one for table in tables for one in table.log if isinstance(one, kind) and isinstance(one.rider, int)]


def choice(game):
    return decide(game.state, Random(0))


def test_bots_finish_their_weekends_with_clips_to_show(tables):
    assert all(isinstance(table.log[-1], LastPart) for table in tables)
    for skater in (skater for table in tables for skater in table.state.skaters):
        assert len(skater.clips) >= (1 if skater.temper is Temper.RECKLESS else 3)


def test_bots_call_varied_tricks_and_do_not_live_on_the_ollie(tables):
    calls = [event.call for event in by_skaters(tables, Called)]
    names = Counter(call.trick.name for call in calls)
    assert names["Ollie"] < 0.02 * len(calls)
    assert max(names.values()) < 0.15 * len(calls)
    assert len(names) > 50
    assert {call.trick.approach for call in calls} == {"normal", "switch", "fakie"}
    assert {call.trick.combo for call in calls} == {call.line for call in calls} == {False, True}


def test_bots_land_most_of_what_they_call(tables):
    assert len(by_skaters(tables, Landed)) > 0.5 * len(by_skaters(tables, Called))


def test_the_careful_land_more_than_the_bold_and_the_bold_more_than_the_reckless():
    played = [[solo(seed, temper=temper) for seed in range(15)] for temper in Temper]
    careful, bold, reckless = (len(by_skaters(some, Landed)) / len(by_skaters(some, Called)) for some in played)
    assert careful - 0.05 > bold > reckless + 0.05


def test_the_same_seed_plays_the_same_weekend(tables):
    assert played(0).log == tables[0].log


def test_a_bot_keeps_what_the_trick_needs_and_rerolls_the_rest():
    game = at_spot().call("smith").roll(6, 5, 1, 3)
    assert choice(game.answer(choice(game))) == Reroll((0, 2, 3))


def test_a_halfling_bot_uses_lucky_on_a_bad_roll_and_lands_a_good_one():
    assert choice(at_spot(crew=[halfling()]).call("smith").roll(6, 6, 6, 6)) == Lucky()
    game = at_spot(crew=[halfling()]).call("smith").roll(4, 5, 2, 6)
    assert game.answer(choice(game)).answer(choice(game)).attempt.landed


def test_a_goblin_bot_shrugs_off_a_slam_that_would_end_its_day():
    assert choice(at_spot(crew=[goblin()]).bails(ones=2)) == Yes()


@pytest.mark.parametrize("seed", range(16))
def test_bots_finish_under_any_house_rules_and_any_book(seed):
    whim = Random(seed)
    weekend = roll_weekend(whim, 1 + seed % 3, bots=range(3))
    house = HouseRules(*(bool(seed >> bit & 1) for bit in range(4)))
    table = Table.start(
        OSRAD, replace(weekend, house=house, book=random_book(whim) if seed % 3 else Book()), None, whim
    )
    while table.state.prompt and table.game.steps < 4000:
        play_step(table)
    assert table.state.prompt is None
    assert any(skater.clips for skater in table.state.skaters)
