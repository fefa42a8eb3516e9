"""Games that format 2's own code saved and exported. If one of these fails, write an upgrade: never make them anew."""

from contextlib import closing

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.export.game_file import game_json
from osrad_desktop.play.osrad.digest import Digest
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.store import codec, seasons
from osrad_desktop.store.backups import backups_of
from osrad_desktop.store.bin_listing import deleted_games
from osrad_desktop.store.imports import import_game
from osrad_desktop.store.keepsakes import kept
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.season_listing import read_seasons
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.preferences import Preferences
from tests.seasons import fresh_season
from tests.store.files import sql
from tests.store.frozen import Frozen, play_on, read_back, undone

FROZEN = Frozen("format2", "osrad.sqlite.xz")


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(FROZEN.thaw(tmp_path_factory.mktemp("frozen")))) as store:
        yield store


@pytest.mark.parametrize("name", FROZEN.games)
def test_it_opens_plays_on_and_exports(store, tmp_path, name):
    saved = FROZEN.opened(store, name, tmp_path)
    game_id = saved.game.id
    assert f"Already here as game {game_id}, so" in import_game(store, FROZEN.export(game_id, tmp_path)).news
    table = undone(store, saved)
    play_on(table, most=4 if saved.rules is OSRAD else None)
    exported = read_back(game_json(store.whole(saved.rules, game_id)), tmp_path)
    assert (exported.game.state, exported.log) == (table.state, table.log)


def test_it_is_listed_as_it_is_and_keeps_everything_through_its_upgrade(tmp_path):
    path = FROZEN.thaw(tmp_path)
    before = read_shelf(path)
    assert (before.total, read_seasons(path), deleted_games(path)) == (len(FROZEN.games), [], [])
    assert sql(path, "PRAGMA user_version") == [(2,)]
    with closing(Store(path)) as store:
        assert {one.name for one in kept(store.connection, Profile)} == {"Quiet", "“Ünï” 🛹"}
        assert [book.name for book in kept(store.connection, Book)] == ["Ours"]
        assert len([codec.load_record(Digest, game.digest) for game in store.filed(OSRAD)]) == 9
        assert read_shelf(path) == before
        seasons.add(store, season := fresh_season())
        assert seasons.load(store, season.id) == season
    chosen = ("Obsidian", "Reduced motion", "30", "20", "Muted", "TV size", "Odds and advice", "Never")
    assert Preferences.read(before.settings)[: len(chosen)] == chosen
    assert sql(backups_of(path)[0].path, "PRAGMA user_version") == [(2,)]
