"""Files from the first release open for ever. If one of these fails, write a migration: never make the files anew."""

from contextlib import closing
from random import Random

import pytest

from osrad_desktop.engine.osrad.attempt import WorkPool
from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.referee import Note
from osrad_desktop.export.game_file import read_export
from osrad_desktop.games import rules_of
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store import keepsakes, migrations
from osrad_desktop.store.backups import backups_of
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import VERSION, backup_folder, read_shelf
from osrad_desktop.store.store import Store
from tests.seasons import play_out
from tests.store.files import FORMAT_1, GAMES, dump, sql, thaw, whole_games

RENAMES = ("ALTER TABLE game ADD COLUMN stars INTEGER", "UPDATE setting SET value = '50' WHERE name = 'volume'")


@pytest.fixture
def path(tmp_path):
    return thaw(tmp_path / "osrad.sqlite")


@pytest.fixture
def next_release(monkeypatch):
    return lambda *later: monkeypatch.setattr(migrations, "MIGRATIONS", migrations.MIGRATIONS + later)


def test_it_opens_whole(path):
    games = whole_games(path)
    sizes = [(len(whole.steps), len(whole.log), len(whole.game.undoable)) for whole in games]
    assert sizes == [(678, 704, 5), (12, 12, 1), (47, 54, 4), (29, 27, 1)]
    assert OSRAD.headline(games[0].game.state)[1] == "Last Part: Moss, 46 points"
    assert isinstance(games[1].game.state.prompt, WorkPool)
    assert games[1].game.tray == ((0.25, 0.5, 30), (0.5, 0.25, 0))
    assert dict(read_shelf(path).settings) == {"volume": "40", "pace": "FAST"}
    with closing(Store(path)) as store:
        assert [kept.name for kind in (Book, Profile) for kept in keepsakes.kept(store.connection, kind)] == [
            "Ours",
            "Borr",
        ]


def test_its_games_can_be_undone_and_played_on(path):
    with closing(Store(path)) as store:
        weekend, *others = (Table.resume(rules_of(GAMES[number]), number, store, Random(1)) for number in (2, 3, 4))
        for table in (weekend, *others):
            table.undo()
        play_out(weekend)
        for table in others:
            table.answer(Note("Years later"))
    assert [whole.game.state for whole in whole_games(path)[1:]] == [table.state for table in (weekend, *others)]


def test_its_exported_game_is_the_one_in_the_file(path):
    exported, saved = read_export(FORMAT_1 / "weekend.json"), whole_games(path)[1]
    assert (exported.game._replace(id=2), exported.steps) == (saved.game, saved.steps)


def test_a_migration_is_backed_up_first_and_keeps_every_game(path, next_release, monkeypatch):
    before, games = dump(path), whole_games(thaw(path.with_name("twin")))
    next_release(RENAMES)
    monkeypatch.setattr("osrad_desktop.store.savefile.VERSION", VERSION + 1)
    assert whole_games(path) == games
    assert sql(path, "PRAGMA user_version") == [(VERSION + 1,)]
    assert dict(read_shelf(path).settings)["volume"] == "50"
    (backup,) = backups_of(path)
    assert (dump(backup.path), sql(backup.path, "PRAGMA user_version")) == (before, [(1,)])


def test_a_migration_that_fails_half_way_changes_nothing(path, next_release):
    before = path.read_bytes()
    next_release(RENAMES, ("DELETE FROM step", "DROP TABLE nowhere"))
    with pytest.raises(StoreError, match="nowhere"):
        Store(path)
    assert path.read_bytes() == before
    assert dump(backups_of(path)[0].path) == dump(path)


def test_there_is_no_migration_without_its_backup(path, next_release):
    before = path.read_bytes()
    backup_folder(path).write_text("in the way")
    next_release(RENAMES)
    with pytest.raises(StoreError, match="backups cannot be written"):
        Store(path)
    assert path.read_bytes() == before
