import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from sqlmodel import SQLModel

from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import APPLICATION_ID, VERSION, Shelf, default_path, read_shelf
from osrad_desktop.store.store import Store
from tests.store.files import sql

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def text(path):
    path.write_text("Milk, eggs, grip tape.\n")


def foreign(path):
    sql(path, "CREATE TABLE game (name)")


def foreign_with_a_live_wal(path):
    """As a crash leaves it. SQLite would fold the WAL into the file merely by opening it."""
    source = path.with_name("source")
    with closing(sqlite3.connect(source, isolation_level=None)) as file:
        file.execute("PRAGMA journal_mode = WAL")
        file.execute("CREATE TABLE recipe (name)")
        for suffix in ("", "-wal"):
            shutil.copy(f"{source}{suffix}", f"{path}{suffix}")


def newer(path):
    Store(path).close()
    sql(path, f"PRAGMA user_version = {VERSION + 1}")


def cut_short(path):
    Store(path).close()
    os.truncate(path, 5000)


def folder(path):
    path.mkdir()


def pipe(path):
    os.mkfifo(path)


@pytest.mark.parametrize("opener", [Store, read_shelf])
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (text, "is not an OSRad save file"),
        (foreign, "is not an OSRad save file"),
        (foreign_with_a_live_wal, "is not an OSRad save file"),
        (newer, "was saved by a newer OSRad Desktop"),
        (cut_short, "cut short"),
        (folder, "is a folder"),
        pytest.param(pipe, "a pipe", marks=not_on_windows),
    ],
)
def test_a_file_that_we_cannot_use_is_refused_and_left_as_it_was(tmp_path, opener, make, words):
    path = tmp_path / "saves"
    make(path)
    before = contents(tmp_path)
    with pytest.raises(StoreError, match=words) as refusal:
        opener(path)
    assert str(refusal.value).startswith(str(path))
    assert contents(tmp_path) == before


def test_listing_a_file_that_is_not_there_does_not_make_it(tmp_path):
    assert read_shelf(tmp_path / "new" / "saves") == Shelf()
    assert contents(tmp_path) == {}


def test_an_empty_file_becomes_a_save_file(tmp_path):
    path = tmp_path / "saves"
    path.touch()
    Store(path).close()
    assert sql(path, "SELECT * FROM pragma_application_id, pragma_user_version") == [(APPLICATION_ID, VERSION)]


def test_opening_a_save_file_does_not_change_it(tmp_path):
    Store(tmp_path / "saves").close()
    before = contents(tmp_path)
    Store(tmp_path / "saves").close()
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "name",
    ["my saves", "#1", "100%20", "滑板 Ёж 🛹", *(pytest.param(n, marks=not_on_windows) for n in ("a?b=c", ":memory:"))],
)
def test_any_name_will_do_for_the_file_and_its_folder(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    path = (tmp_path / name / name).relative_to(tmp_path)
    with closing(Store(path)) as store:
        store.keep_setting("sound", "off")
    assert read_shelf(path).settings == (("sound", "off"),)
    assert set(contents(tmp_path)) == {tmp_path / name, tmp_path / name / name}


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own folder")
def test_the_file_lives_in_the_user_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert default_path() == tmp_path / "OSRad" / "osrad.sqlite"


def test_the_migrations_make_the_tables_that_the_models_describe(tmp_path):
    path = tmp_path / "saves"
    Store(path).close()
    made = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    assert {name for (name,) in made} == set(SQLModel.metadata.tables)
    for name, table in SQLModel.metadata.tables.items():
        columns = sql(path, f"""SELECT name, type, "notnull" OR pk, pk > 0 FROM pragma_table_info('{name}')""")
        assert columns == [
            (column.name, str(column.type).replace("VARCHAR", "TEXT"), not column.nullable, column.primary_key)
            for column in table.columns
        ]
        links = sql(path, f"""SELECT "from", "table" || '.' || "to" FROM pragma_foreign_key_list('{name}')""")
        assert set(links) == {(key.parent.name, key.target_fullname) for key in table.foreign_keys}
