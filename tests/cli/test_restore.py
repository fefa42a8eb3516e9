import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.store.bin import delete_game
from osrad_desktop.store.store import Store
from tests.store.files import thaw

DAY = 24 * 3600


@pytest.fixture
def path(tmp_path):
    return thaw(tmp_path / "osrad.sqlite")


@pytest.fixture
def osrad(path, capsys):
    def run(*arguments, status=0):
        assert main([*arguments, "--file", str(path)]) == status
        said = capsys.readouterr()
        return said.err if status else said.out

    return run


def backdate(path, game_id, days):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("UPDATE game SET deleted = ? WHERE id = ?", (time.time() - days * DAY, game_id))


def test_a_deleted_game_is_listed_and_restored_whole(osrad, path, tmp_path):
    before = json.loads(osrad("list", "--json"))
    osrad("export", "1", str(tmp_path / "before.json"))
    assert osrad("list", "--deleted") == "No games deleted in the last 30 days.\n"
    with closing(Store(path)) as store:
        delete_game(store.connection, 1)
    (deleted,) = json.loads(osrad("list", "--deleted", "--json"))
    assert deleted == before[0] | {"deleted": pytest.approx(time.time(), abs=DAY)}
    assert osrad("list", "--deleted").endswith("30 days left\n")
    assert osrad("restore", "1") == f"Restored game 1: {deleted['title']}\n"
    assert (json.loads(osrad("list", "--json")), osrad("list", "--deleted", "--json")) == (before, "[]\n")
    osrad("export", "1", str(tmp_path / "after.json"))
    assert (tmp_path / "after.json").read_bytes() == (tmp_path / "before.json").read_bytes()


def test_a_game_is_listed_for_thirty_days(osrad, path):
    backdate(path, 1, 29.9)
    assert osrad("list", "--deleted").endswith("1 day left\n")
    backdate(path, 1, 30.1)
    assert osrad("list", "--deleted", "--json") == "[]\n"


@pytest.mark.parametrize(("game", "cause"), [("1", "is not deleted"), ("99", "has no game 99"), ("x", "whole number")])
def test_what_cannot_be_restored_is_told_why(osrad, game, cause):
    assert cause in osrad("restore", game, status=2)


def test_a_file_that_is_not_there_is_not_made(osrad, path):
    path.unlink()
    assert osrad("list", "--deleted", "--json") == "[]\n"
    assert "no saved games" in osrad("restore", "1", status=2)
    assert not path.exists()


def test_a_read_only_file_of_the_first_format_is_listed_without_sqlmodel(path):
    backdate(path, 1, 2.5)
    path.chmod(0o444)
    before = path.read_bytes()
    script = "import sys; from osrad_desktop.cli.main import main; main(sys.argv[1:]); print('sqlmodel' in sys.modules)"
    command = [sys.executable, "-c", script, "list", "--deleted", "--file", path]
    assert subprocess.run(command, capture_output=True, text=True).stdout.endswith("28 days left\nFalse\n")
    assert path.read_bytes() == before
