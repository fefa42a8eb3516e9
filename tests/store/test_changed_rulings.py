"""Weekends from the first release go on under today's rulings, and keep the medals that they had won."""

import json
from contextlib import closing

import pytest

from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.kudos import kudos_earned
from osrad_desktop.engine.osrad.state import Medal, RuleSet
from osrad_desktop.play.osrad.medals import medal_of
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store.store import Store
from tests.store.files import sql
from tests.store.frozen import FIRST_RELEASE
from tests.story import Story

# Finished weekends, by their ids. The corrected one has 60 points, from Freestyle, and a copy takes the spare's place.
BRONZE = 34
TOO_FEW = 58
CORRECTED = 82
PAIR = 106
SPARE = 10


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = FIRST_RELEASE.thaw(tmp_path_factory.mktemp("frozen"))
    # As the first release would have saved it with no correction, and with a Kickflip of its own.
    ((text,),) = sql(path, f"SELECT state FROM position WHERE game_id = {CORRECTED}")
    fields = json.loads(text) | {"corrected": False}
    fields["book"]["flips"][1] = [6, 6]
    quoted = json.dumps(fields).replace("'", "''")
    sql(path, f"UPDATE position SET state = '{quoted}' WHERE game_id = {SPARE}")
    with closing(Store(path)) as store:
        yield lambda game: store.load(OSRAD, FIRST_RELEASE.games[game]["id"] if isinstance(game, str) else game).state


def test_the_upgrade_records_each_medal_that_was_won(load):
    states = map(load, (BRONZE, TOO_FEW, CORRECTED, PAIR, "osrad default Calling"))
    assert [state.medal for state in states] == [Medal.BRONZE, None, None, None, None]
    assert medal_of(load(BRONZE)) is Medal.BRONZE


def test_a_medal_is_kept_by_a_weekend_that_would_not_win_one_today(load):
    state = load(SPARE)
    assert (state.freestyled, state.book_edited, medal_of(state)) == (True, True, Medal.PLATINUM)
    assert (load(BRONZE).freestyled, load(BRONZE).book_edited) == (False, False)


def test_a_weekend_that_was_between_rounds_is_at_its_next_call_by_the_book(load):
    state = load("osrad default BetweenRounds")
    assert (state.prompt, state.between_rounds, state.rule_set) == (Calling(0), True, RuleSet.BOOK)


def test_it_goes_on_under_the_changed_rulings(load):
    game = Story(load("osrad default BetweenRounds")).lands("ollie")
    assert (game.attempt.points >= 4, kudos_earned(game.state)) == (True, 1)
    here = game.state.here.spot
    assert game.next_morning(here, fame=4).spot.fame == 4
