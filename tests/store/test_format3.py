"""Format 3, stopped at every prompt of every game and variant. `freezing.py` made the files, and every figure here.

If one of these fails, write an upgrade: never make the files anew.
"""

from contextlib import closing
from datetime import date
from random import Random

import pytest

from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.play.osrad.challenge_code import code_for, under
from osrad_desktop.play.osrad.daily import daily_skater
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store import seasons
from osrad_desktop.store.bin import restore_game
from osrad_desktop.store.imports import import_whole
from osrad_desktop.store.store import Store
from tests.store.frozen import Frozen, assert_plays_to_its_end_and_exports, challenge_rolls, play_on, undone
from tests.store.holdings import HOLDINGS, fields_of

FROZEN = Frozen("format3")
HELD = FROZEN.recorded("holdings")
# For each game and variant, the one with the least left to play but for those that have ended.
FURTHEST = {
    tuple(name.split()[:2]): name
    for name, facts in sorted(FROZEN.games.items(), key=lambda game: game[1]["steps"])
    if facts["prompt"] != "NoneType"
}


def as_far_as(recorded, found):
    """What is found, without the fields that later formats have added."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return {name: as_far_as(recorded[name], value) for name, value in found.items() if name in recorded}
    if isinstance(recorded, list) and isinstance(found, list) and len(recorded) == len(found):
        return list(map(as_far_as, recorded, found))
    return found


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    """Its games are played on."""
    with closing(Store(FROZEN.thaw(tmp_path_factory.mktemp("played")))) as store:
        yield store


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    with closing(Store(FROZEN.thaw(tmp_path_factory.mktemp("untouched")))) as store:
        yield store


@pytest.fixture
def lasting_bin(monkeypatch):
    """The files grow older than Recently deleted keeps anything."""
    monkeypatch.setattr("osrad_desktop.store.bin_listing.BIN_DAYS", 100 * 365)


@pytest.mark.parametrize("name", FROZEN.games)
def test_it_opens_undoes_and_plays_on(store, tmp_path, name):
    saved = FROZEN.opened(store, name, tmp_path)
    if (undoes_to := FROZEN.games[name]["undoes to"]) is None:
        table = Table.resume(saved.rules, saved.game.id, store, Random(1))
        assert table.why_not_undo()
    else:
        table = undone(store, saved)
        assert table.game.steps == undoes_to
    before = table.game.steps
    play_on(table, most=2)
    assert table.game.steps > before or not table.state.prompt
    assert store.load(saved.rules, saved.game.id) == table.game


@pytest.mark.parametrize("name", FURTHEST.values())
def test_it_plays_to_its_end_and_exports(untouched, tmp_path, name):
    assert_plays_to_its_end_and_exports(FROZEN.opened(untouched, name, tmp_path), tmp_path)


@pytest.mark.parametrize("part", HELD)
def test_all_else_in_the_file_is_as_recorded(untouched, lasting_bin, part):
    assert HELD[part]
    assert as_far_as(HELD[part], list(HOLDINGS[part](untouched))) == HELD[part]


def test_each_exported_season_imports_as_the_one_in_the_file(untouched, tmp_path):
    for season_id in (season["id"] for season in HELD["seasons"]):
        exported = FROZEN.export(f"season-{season_id}", tmp_path)
        _, season, games = seasons.whole(untouched, season_id)
        assert exported.season == season
        assert [one[1:3] for one in exported.games] == [(one.game._replace(id=0), one.steps) for one in games]
    with closing(Store(tmp_path / "other.sqlite")) as other:
        assert import_whole(other, exported).added
        assert seasons.load(other, season_id) == season


def test_a_deleted_game_and_season_come_back(store, lasting_bin):
    (game_id,) = HELD["bin"][0]["games"]
    (season_id,) = HELD["bin"][1]["seasons"]
    restore_game(store.connection, game_id)
    seasons.restore(store, season_id)
    its_weekend = seasons.under_way(store, season_id).game
    assert {game_id, its_weekend} <= {game.id for game in store.filed(OSRAD)}
    assert all(store.load(OSRAD, restored).state.prompt for restored in (game_id, its_weekend))


@pytest.mark.parametrize(("challenge", "rolls"), FROZEN.recorded("challenges").items())
def test_a_released_challenge_keeps_its_code_and_its_rolls(challenge, rolls):
    day, rules, code = challenge.split()
    assert under(code_for(date.fromisoformat(day)), RuleSet[rules]) == code
    assert challenge_rolls(code, RuleSet[rules]) == rolls


@pytest.mark.parametrize(("day", "skater"), FROZEN.recorded("dailies").items())
def test_a_day_keeps_its_skater(day, skater):
    assert as_far_as(skater, fields_of(daily_skater(date.fromisoformat(day)))) == skater
