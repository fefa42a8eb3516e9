import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.table import Table
from osrad_desktop.store.bin import delete_game, restore_game
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import Shelf, read_shelf
from osrad_desktop.store.store import Store
from tests.store.files import sql


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "saves.sqlite")) as store:
        yield store


def started(store, steps=1, seed=1):
    table = bot_weekend(2, store, Random(seed))
    for _ in range(steps):
        play_step(table)
    return table


def listed(store, *page, **order):
    return [game.id for game in read_shelf(store.path, *page, **order).games]


def test_many_weekends_are_each_resumed_where_they_were_left(store):
    tables = [started(store, steps=seed % 5, seed=seed) for seed in range(30)]
    with closing(Store(store.path)) as reopened:
        assert [reopened.load(OSRAD, table.game.id) for table in tables] == [table.game for table in tables]


def test_weekends_are_listed_a_page_at_a_time_with_the_last_played_first(store):
    tables = [started(store) for _ in range(5)]
    play_step(tables[1])
    assert listed(store) == [2, 5, 4, 3, 1]
    assert listed(store, 1, 2) == [5, 4]
    assert read_shelf(store.path, 1, 2).total == 5


def test_unfinished_weekends_can_be_listed_first(store):
    started(store)
    store.add(OSRAD, replace(roll_weekend(Random(1), 1), agenda=()))
    assert (listed(store), listed(store, unfinished_first=True)) == ([2, 1], [1, 2])


def test_a_deleted_weekend_leaves_the_list_and_comes_back_whole(store):
    started(store)
    table = started(store, steps=5)
    delete_game(store.connection, 2)
    assert (listed(store), read_shelf(store.path).total) == ([1], 1)
    restore_game(store.connection, 2)
    resumed = Table.resume(OSRAD, 2, store, Random())
    assert (listed(store), resumed.game, resumed.log) == ([2, 1], table.game, table.log)


def test_a_weekend_that_is_played_on_after_another_window_deleted_it_comes_back(store):
    table = started(store)
    with closing(Store(store.path)) as other:
        delete_game(other.connection, 1)
    play_step(table)
    assert listed(store) == [1]


def test_a_weekend_deleted_over_a_month_ago_goes_for_good_and_its_id_is_not_reused(store):
    started(store, steps=3), started(store, steps=3)
    delete_game(store.connection, 2)
    sql(store.path, f"UPDATE game SET deleted = deleted - {30 * 24 * 3600 + 1}")
    delete_game(store.connection, 1)
    for table in ("position", "step", "undo"):
        assert sql(store.path, f"SELECT DISTINCT game_id FROM {table}") == [(1,)]
    with pytest.raises(StoreError, match="has no game 2"):
        store.load(OSRAD, 2)
    assert started(store).game.id == 3


def test_earlier_states_are_kept_only_as_far_back_as_undo_reaches(store):
    table = started(store, steps=4)
    assert sql(store.path, "SELECT number FROM undo") == [(2,), (3,), (4,)]
    table.roll()
    assert sql(store.path, "SELECT number FROM undo") == []


def test_a_setting_keeps_its_last_value(store):
    store.keep_setting("sound", "on")
    store.keep_setting("sound", "off")
    assert read_shelf(store.path) == Shelf(settings=(("sound", "off"),))


def test_names_in_any_script_come_back_as_they_were_typed(store):
    state = replace(roll_weekend(Random(1), 1), crew_name="滑板 🛹", video_name="""Ёж's "قط"; --""")
    assert store.load(OSRAD, store.add(OSRAD, state)).state == state
    assert read_shelf(store.path).games[0].title == f"{state.crew_name}: {state.video_name}"


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE position SET state = replace(state, '"daylight":', '"sunlight":')""",
        """UPDATE position SET state = replace(state, '"stance":', '"footing":')""",
        """UPDATE position SET state = replace(state, '"again":', '"anew":')""",
        """UPDATE position SET state = replace(state, '"Morning"', '"Brunch"')""",
        """UPDATE position SET state = replace(state, '"Morning"', '"Yes"')""",
        """UPDATE step SET answer = replace(answer, '"Place"', '"Put"')""",
        "UPDATE position SET state = substr(state, 1, 50)",
        "UPDATE position SET state = '[]'",
        "UPDATE position SET tray = '[[1]]'",
    ],
)
def test_a_renamed_field_an_unknown_step_or_other_damage_is_refused_and_spares_other_weekends(store, damage):
    started(store, steps=2)
    sound = started(store, steps=2)
    sql(store.path, f"{damage} WHERE game_id = 1")
    with pytest.raises(StoreError, match=r"Game 1 in .* is damaged"):
        store.load(OSRAD, 1)
    assert store.load(OSRAD, 2) == sound.game


def test_an_unknown_event_is_refused(store):
    started(store)
    sql(store.path, "UPDATE step SET events = replace(events, 'SpotRolled', 'SpotThrown')")
    with pytest.raises(StoreError, match="is damaged"):
        store.events(OSRAD, 1)


PLAYER = """
import sys
from pathlib import Path
from random import Random
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.store.store import Store
table = bot_weekend(4, Store(Path(sys.argv[1])), Random(5))
while table.state.prompt:
    play_step(table)
    print(table.game.steps, flush=True)
"""


def test_a_process_that_is_killed_loses_no_answer_that_it_had_shown(tmp_path):
    path = tmp_path / "saves.sqlite"
    with subprocess.Popen([sys.executable, "-c", PLAYER, path], stdout=subprocess.PIPE) as player:
        shown = [int(player.stdout.readline()) for _ in range(40)]
        player.kill()
        shown += map(int, player.stdout)
    with closing(Store(path)) as store:
        resumed = Table.resume(OSRAD, 1, store, Random())
        assert resumed.game.steps - shown[-1] in (0, 1)
        replayed = bot_weekend(4, None, Random(5))
        for _ in range(resumed.game.steps):
            play_step(replayed)
        assert (resumed.state, resumed.log) == (replayed.state, replayed.log)
