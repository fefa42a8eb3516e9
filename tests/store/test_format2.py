"""Games that format 2's own code saved and exported. If one of these fails, write an upgrade: never make them anew."""

import json
import tarfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from osrad_desktop.engine.osrad.book import Book
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.referee import Note
from osrad_desktop.export.game_file import game_json, read_export
from osrad_desktop.games import rules_of
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.digest import Digest
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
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
from tests.store.test_every_prompt import play_out, thaw

FORMAT_2 = Path(__file__).with_name("format2")
FROZEN = FORMAT_2 / "osrad.sqlite.xz"
FACTS = json.loads((FORMAT_2 / "games.json").read_text())


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(thaw(tmp_path_factory.mktemp("frozen"), FROZEN))) as store:
        yield store


@pytest.mark.parametrize("name", FACTS)
def test_it_opens_plays_on_and_exports(store, tmp_path, name):
    facts, rules, file = FACTS[name], rules_of(name.split()[0]), tmp_path / "game.json"
    saved = store.whole(rules, facts["id"])
    assert facts == {
        "id": saved.game.id,
        "prompt": type(saved.game.state.prompt).__name__,
        "steps": len(saved.steps),
        "events": len(saved.log),
        "undo": len(saved.game.undoable),
        "totals": [skater.total for skater in getattr(saved.game.state, "skaters", ())],
    }
    with tarfile.open(FORMAT_2 / "exports.tar.xz") as exports:
        file.write_bytes(exports.extractfile(f"{facts['id']}.json").read())
    assert f"Already here as game {facts['id']}, so" in import_game(store, read_export(file)).news

    table = Table.resume(rules, facts["id"], store, Random(1))
    table.undo()
    assert table.state in [move.before for move in saved.game.undoable]
    if isinstance(table.state, Weekend):
        for _ in range(4):
            if table.state.prompt:
                play_step(table)
    else:
        play_out(table)
        table.answer(Note("Years later"))
    file.write_bytes(game_json(store.whole(rules, facts["id"])))
    exported = read_export(file)
    assert (exported.game.state, exported.log) == (table.state, table.log)


def test_it_is_listed_as_it_is_and_keeps_everything_through_its_upgrade(tmp_path):
    path = thaw(tmp_path, FROZEN)
    before = read_shelf(path)
    assert (before.total, read_seasons(path), deleted_games(path)) == (len(FACTS), [], [])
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
