"""Whatever plays or imports a weekend leaves its digest, so Records has no steps to read."""

from contextlib import closing
from random import Random

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.weekend import WriteCaption
from osrad_desktop.export.game_file import game_json
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store.digests import leave_digests
from osrad_desktop.store.store import Store
from osrad_desktop.ui.osrad.records.library import Library
from tests.benchmarks.library import launched, play_weekend
from tests.store.files import sql
from tests.store.test_unsaved import full_disk


def digests(path):
    with closing(Store(path)) as store:
        return [game.digest for game in store.filed(OSRAD)]


def assert_all_are_left(path, weekends):
    """And they are what Records would have worked out."""
    left = digests(path)
    assert len(left) == weekends and all(left)
    sql(path, "DELETE FROM digest")
    with closing(Store(path)) as store:
        list(Library().read(store))
    assert digests(path) == left


@pytest.fixture
def path(tmp_path):
    return tmp_path / "osrad.sqlite"


def test_a_window_leaves_them_on_closing_and_not_at_a_press(qtbot, you):
    table = play_weekend(you.window.store, 1, 1, steps=30)
    assert table.state.prompt
    you.window.navigation.home()
    you.breathe().press("Q")
    assert digests(you.path) == [None, None]
    you.quit()
    assert_all_are_left(you.path, 2)
    you.launch()


def test_simulate_a_later_caption_and_an_import_each_leave_one(path, tmp_path):
    assert main(["simulate", "--players", "1", "--seed", "1", "--file", str(path)]) == 0
    assert_all_are_left(path, 1)
    with launched(path) as store:
        Table.resume(OSRAD, 1, store, Random(1)).answer(WriteCaption(0, 0, "First try"))
        (export := tmp_path / "weekend.json").write_bytes(game_json(store.whole(OSRAD, 1)))
    assert_all_are_left(path, 1)
    other = tmp_path / "other.sqlite"
    assert main(["import", str(export), "--file", str(other)]) == 0
    assert_all_are_left(other, 1)


def test_one_that_cannot_be_saved_raises_no_alarm(path):
    heard = []
    with closing(Store(path, heard.append)) as store:
        play_weekend(store, 1, 1, steps=5)
        store.connection.backup_thread.finish()
        with full_disk(path):
            leave_digests(store)
    assert (heard, digests(path)) == ([], [None])
