"""Whatever befalls a season or its file, no star is lost and none is earned twice."""

import shutil
from contextlib import closing

import pytest

from osrad_desktop.engine.osrad.season.history import with_weekend
from osrad_desktop.store import rescue, seasons
from osrad_desktop.store.ages import DAY
from osrad_desktop.store.bin import delete_game, restore_game
from osrad_desktop.store.bin_listing import BIN_DAYS, deleted_games
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.salvage import salvage
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from tests.seasons import begun, fresh_season, play_out, season_at
from tests.store.files import dump, scribble, sql
from tests.store.season_play import SEASON, SHARED, banked, weekend


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "saves" / "osrad.sqlite")) as store:
        yield store


def listed(store):
    return [game.id for game in read_shelf(store.path).games]


def test_seasons_are_listed_last_played_first_with_the_weekend_to_carry_on(store):
    table = weekend().put_in(store, -2)
    seasons.add(store, other := fresh_season())
    assert [(one.id, one.unfinished) for one in seasons.seasons(store)] == [(other.id, None), (SEASON.id, 1)]
    assert seasons.seasons(store)[1].progress.startswith("Wren · Weekend 2 of 8 · 3 of 40 stars")
    weekend().go_on(table)
    assert [(one.id, one.unfinished) for one in seasons.seasons(store)] == [(SEASON.id, None), (other.id, None)]
    assert f"{3 + len(weekend().stars)} of 40 stars" in seasons.seasons(store)[0].progress


def test_the_last_answer_banks_the_stars_and_undo_neither_takes_nor_doubles_them(store):
    table = weekend().put_in(store, -12)
    # So that undo reaches the last choice, whatever has been rolled since.
    table.rules = table.rules._replace(take_backs=lambda state: True)
    assert banked(store) == []
    weekend().go_on(table)
    won = seasons.load(store, SEASON.id)
    assert won == with_weekend(SEASON, table.state)
    assert banked(store) == [weekend().stars]
    table.undo()
    assert table.state.prompt
    assert seasons.load(store, SEASON.id) == won
    weekend().go_on(table)
    assert seasons.load(store, SEASON.id) == won


def test_a_press_that_adds_nothing_to_the_season_neither_reads_nor_writes_it(store):
    season = season_at(2, places=200)
    table = begun(store, season, 2)
    statements = []
    store.connection._file.set_trace_callback(statements.append)
    changes = []
    for step in range(1, 20):
        statements.clear()
        play_out(table, lambda _, step=step: table.game.steps == step)
        before, season = season, with_weekend(season, table.state)
        changes.append(season != before)
        assert any("season" in statement.partition("'")[0] for statement in statements) == changes[-1]
    assert 0 < sum(changes) < 10
    assert seasons.load(store, season.id) == season


@pytest.mark.parametrize("refused", ["UPDATE ON season", "INSERT ON step"])
def test_if_either_cannot_be_saved_neither_is_and_trying_again_banks_once(store, refused):
    table = weekend().put_in(store)
    sql(store.path, f"CREATE TRIGGER fault BEFORE {refused} BEGIN SELECT raise(ABORT, 'no room'); END")
    before = dump(store.path)
    with pytest.raises(StoreError, match="no room"):
        weekend().go_on(table)
    assert dump(store.path) == before
    sql(store.path, "DROP TRIGGER fault")
    weekend().go_on(table)
    assert banked(store) == [weekend().stars]


def test_deleting_restoring_and_clearing_out_a_weekend_leave_its_stars_and_places(store):
    weekend().finished_in(store)
    won = seasons.load(store, SEASON.id)
    delete_game(store.connection, 1)
    assert seasons.load(store, SEASON.id) == won
    restore_game(store.connection, 1)
    assert seasons.load(store, SEASON.id) == won
    sql(store.path, "UPDATE game SET deleted = 1")
    delete_game(store.connection, 1)
    assert (sql(store.path, "SELECT id FROM game"), seasons.load(store, SEASON.id)) == ([], won)


def test_a_deleted_weekend_is_not_one_to_carry_on(store):
    weekend().put_in(store, SHARED)
    delete_game(store.connection, 1)
    assert seasons.seasons(store)[0].unfinished is None


def test_a_season_goes_to_the_bin_and_comes_back_with_the_weekends_that_went_with_it(store):
    weekend().finished_in(store)
    begun(store, SEASON)
    delete_game(store.connection, 2)
    won = seasons.load(store, SEASON.id)
    seasons.delete(store, SEASON.id)
    assert (seasons.seasons(store), listed(store)) == ([], [])
    assert [game.id for game, _ in deleted_games(store.path)] == [2]
    assert seasons.restore(store, SEASON.id) == SEASON.name
    assert (seasons.load(store, SEASON.id), listed(store)) == (won, [1])
    with pytest.raises(StoreError, match=r"S1 .* is not deleted"):
        seasons.restore(store, SEASON.id)
    seasons.delete(store, SEASON.id)
    restore_game(store.connection, 2)
    assert (len(seasons.seasons(store)), sorted(listed(store))) == (1, [1, 2])


def test_a_deleted_season_has_its_time_like_any_game(store):
    begun(store, SEASON)
    seasons.delete(store, SEASON.id)
    for table in ("season", "game"):
        sql(store.path, f"UPDATE {table} SET deleted = deleted - {BIN_DAYS * DAY + 1}")
    delete_game(store.connection, 1)
    assert sql(store.path, "SELECT id FROM season UNION SELECT id FROM game") == []


@pytest.mark.parametrize("readable", [True, False], ids=["deleted", "unplugged"])
@pytest.mark.parametrize("finished", [True, False])
def test_another_file_has_every_star(store, tmp_path, readable, finished):
    table = weekend().finished_in(store) if finished else weekend().put_in(store)
    with store.path.open("rb+") as file:
        shutil.rmtree(store.path.parent)
        if not readable:
            file.truncate(0)
    assert rescue.move_to(store, tmp_path / "another.sqlite") == readable
    weekend().go_on(table)
    assert seasons.load(store, SEASON.id) == with_weekend(SEASON, table.state)


def test_going_back_to_a_backup_brings_the_stars_won_since(store, tmp_path):
    table = weekend().put_in(store)
    shutil.copy(store.path, backup := tmp_path / "backup.sqlite")
    weekend().go_on(table)
    with closing(Store(backup)) as older:
        for held in store.held() * 2:
            older.bring(held, same_file=True)
        assert (seasons.load(older, SEASON.id), listed(older)) == (seasons.load(store, SEASON.id), [1])


@pytest.mark.parametrize(("table", "left"), [("game", 1), ("position", 0)])
def test_salvage_keeps_a_season_whatever_becomes_of_its_weekends(store, tmp_path, table, left):
    weekend().finished_in(store)
    sql(store.path, "DELETE FROM undo")
    won = seasons.load(store, SEASON.id)
    scribble(store.path, table)
    games, *_ = salvage(store.path, tmp_path / "sound")
    with closing(Store(tmp_path / "sound")) as sound:
        assert seasons.load(sound, SEASON.id) == won
        assert len(seasons.whole(sound, SEASON.id).games) == games == left


def test_salvage_makes_a_lost_season_again_from_its_weekends(store, tmp_path):
    table = weekend().finished_in(store)
    scribble(store.path, "season")
    salvage(store.path, tmp_path / "sound")
    with closing(Store(tmp_path / "sound")) as sound:
        assert [one.name for one in seasons.seasons(sound)] == [SEASON.name]
        assert banked(sound) == [weekend().stars]
        assert seasons.load(sound, SEASON.id).fixtures[1] == SEASON.fixtures[1]
        # The window still holds the season, with the first weekend's stars, whose game the file never had.
        sound.bring(*store.held(), same_file=True)
        again = seasons.load(sound, SEASON.id)
    assert set(again.results) == set(with_weekend(SEASON, table.state).results)
    assert again.fixtures[:2] == SEASON.fixtures[:2]


def test_an_unreadable_season_with_no_weekend_is_listed_and_says_so(store):
    seasons.add(store, SEASON)
    sql(store.path, "UPDATE season SET fields = '{'")
    with pytest.raises(StoreError, match=r"Season S1 .* is damaged"):
        seasons.load(store, seasons.seasons(store)[0].id)
    seasons.add(store, SEASON)
    assert seasons.load(store, SEASON.id) == SEASON
