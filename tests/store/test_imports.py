"""A game that is imported is in the save file once."""

from contextlib import closing
from random import Random

import pytest

from osrad_desktop.cli.main import main
from osrad_desktop.engine.osrad.weekend import WriteCredit
from osrad_desktop.engine.referee import Note
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.table import Table
from osrad_desktop.store.bin import delete_game
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from tests.refereed import refereed
from tests.store.files import FORMAT_1, sql, thaw


@pytest.fixture
def osrad(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words):
        assert main(words.split()) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "here.sqlite")) as store:
        yield store


def played(table, steps):
    for _ in range(steps):
        if table.state.prompt:
            play_step(table)
    return table


@pytest.mark.parametrize("steps", [0, 3, 40, 9999])
def test_a_game_that_is_already_here_is_recognised_and_nothing_is_added(osrad, store, steps):
    played(bot_weekend(1, store, Random(1)), steps)
    osrad("export 1 game.json --file here.sqlite")
    before = read_shelf(store.path)
    assert "Already here as game 1, so nothing was added" in osrad("import game.json --file here.sqlite")
    assert read_shelf(store.path) == before


def test_so_is_an_export_of_the_first_release(osrad, tmp_path):
    thaw(tmp_path / "old.sqlite")
    (tmp_path / "game.json").write_bytes((FORMAT_1 / "weekend.json").read_bytes())
    assert "Already here as game 2" in osrad("import game.json --file old.sqlite")


def test_so_is_one_that_has_been_played_on_here(osrad, store):
    table = played(bot_weekend(1, store, Random(1)), 20)
    osrad("export 1 game.json --file here.sqlite")
    played(table, 20)
    assert "played on since" in osrad("import game.json --file here.sqlite")
    assert [game.steps for game in read_shelf(store.path).games] == [40]


def test_one_that_was_played_on_elsewhere_takes_the_place_of_its_earlier_self(osrad, store, tmp_path):
    table = played(bot_weekend(1, store, Random(1)), 20)
    osrad("export 1 early.json --file here.sqlite")
    played(table, 20)
    osrad("export 1 late.json --file here.sqlite")
    osrad("import early.json --file there.sqlite")
    assert "earlier copy is in Recently deleted" in osrad("import late.json --file there.sqlite")
    assert [game.steps for game in read_shelf(tmp_path / "there.sqlite").games] == [40]


def test_a_deleted_one_comes_back(osrad, store):
    played(bot_weekend(1, store, Random(1)), 20)
    osrad("export 1 game.json --file here.sqlite")
    delete_game(store.connection, 1)
    assert "restored" in osrad("import game.json --file here.sqlite")
    assert [game.id for game in read_shelf(store.path).games] == [1]


def test_games_that_began_alike_and_parted_are_two_games(osrad, store, tmp_path):
    game = refereed("osric")
    with closing(Store(tmp_path / "there.sqlite")) as there:
        for saves, last in ((store, "Left"), (there, "Right")):
            table = Table.start(game.rules, game.new(Random(1)), saves, Random(1))
            for words in (*"abcdefghij", last):
                table.answer(Note(words))
    osrad("export 1 game.json --file there.sqlite")
    assert "Imported as game 2" in osrad("import game.json --file here.sqlite")
    assert read_shelf(store.path).total == 2


def test_a_damaged_copy_does_not_keep_a_sound_one_out(osrad, store):
    played(bot_weekend(1, store, Random(1)), 20)
    osrad("export 1 game.json --file here.sqlite")
    sql(store.path, "UPDATE position SET state = 'nonsense'")
    assert "Imported as game 2" in osrad("import game.json --file here.sqlite")


def test_a_finished_weekend_keeps_its_date(osrad, store, tmp_path):
    played(bot_weekend(1, store, Random(1)), 9999)
    sql(store.path, "UPDATE game SET played = 1700000000")
    osrad("export 1 game.json --file here.sqlite")
    osrad("import game.json --file there.sqlite")
    assert [game.played for game in read_shelf(tmp_path / "there.sqlite").games] == [1700000000]


def test_a_late_caption_does_not_change_the_date_either(store):
    played(bot_weekend(1, store, Random(1)), 9999)
    sql(store.path, "UPDATE game SET played = 1700000000")
    table = Table.resume(OSRAD, 1, store, Random(1))
    for words in ("Thanks", "Thanks, mum"):
        table.answer(WriteCredit(0, words))
    assert [round(game.played) for game in read_shelf(store.path).games] == [1700000000]
