import sqlite3
from contextlib import ExitStack, closing
from random import Random

import pytest

from osrad_desktop.engine.flow import Faces, Throw, Yes
from osrad_desktop.engine.osrad.building import Describe, Place, PutOnDeck, SpotBuilt
from osrad_desktop.engine.osrad.layout import parse_layout
from osrad_desktop.engine.record import Illegal
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.store import Store

FACES, CELLS = parse_layout("1 3 55 / . 4 2")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves.sqlite"


@pytest.fixture
def launch(path):
    """Each call opens the file anew. Earlier ones stay open, so only what they committed can be seen."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Store(path)))


@pytest.fixture
def table(launch):
    """Three skaters who have just rolled their first spot."""
    table = Table.start(OSRAD, roll_weekend(Random(1), 3), launch(), Random(1))
    table.answer(Faces(FACES))
    return table


@pytest.fixture
def restart(launch):
    return lambda table: Table.resume(OSRAD, table.game.id, launch(), Random(99))


def build(table):
    for answer in (Place(CELLS), PutOnDeck(), Describe("Eel Wharf")):
        table.answer(answer)


def fill_the_disk(path, from_step):
    with closing(sqlite3.connect(path)) as file:
        file.execute(
            f"CREATE TRIGGER no_room BEFORE INSERT ON step WHEN new.number >= {from_step}"
            " BEGIN SELECT raise(ABORT, 'disk is full'); END"
        )


def free_the_disk(path):
    with closing(sqlite3.connect(path)) as file:
        file.execute("DROP TRIGGER no_room")


@pytest.fixture
def after_a_bot(launch):
    """A table where a bot has answered since a person last chose, and how the game and log stood before that choice."""
    for seed in range(50):
        table = Table.start(OSRAD, roll_weekend(Random(seed), 2, bots=[1]), None, Random(seed))
        while table.state.prompt:
            play_step(table)
            moves = table.game.undoable[-2:]
            if [OSRAD.bots_turn(move.before) for move in moves] == [False, True]:
                table = Table.start(OSRAD, moves[0].before, launch(), Random(seed))
                for move in moves:
                    table.answer(move.answer)
                return table, moves[0].before
    pytest.fail("no bot ever answered straight after a person")


def test_every_answer_of_a_weekend_is_in_the_file_as_soon_as_it_is_given(launch):
    table, onlooker = Table.start(OSRAD, roll_weekend(Random(3), 1), launch(), Random(3)), launch()
    while table.state.prompt:
        play_step(table)
        assert onlooker.load(OSRAD, table.game.id) == table.game
    assert Table.resume(OSRAD, table.game.id, onlooker, Random()).log == table.log


def test_resuming_shows_the_same_prompt_dice_and_tray(table, restart):
    half_built, tray = (*CELLS[:2], *[None] * 4), ((0.1, 0.25, 33.3),) * 6
    table.answer(Place(half_built))
    table.keep_tray(tray)
    resumed = restart(table)
    assert resumed.state.prompt == table.state.prompt
    assert (resumed.state.draft.faces, resumed.state.draft.cells, resumed.game.tray) == (FACES, half_built, tray)


def test_quitting_never_earns_a_new_roll(table, restart):
    build(table)
    rolled = table.roll()[0].event.faces
    resumed = restart(table)
    assert resumed.state.draft.faces == rolled
    with pytest.raises(Illegal, match="nothing to roll"):
        resumed.roll()
    with pytest.raises(Illegal, match="undo stops at a roll"):
        resumed.undo()


def test_a_refused_answer_leaves_no_trace(table, path):
    game, saved = table.game, path.read_bytes()
    with pytest.raises(Illegal):
        table.answer(Yes())
    assert (table.game, path.read_bytes()) == (game, saved)


def test_an_answer_that_cannot_be_saved_does_not_happen_and_can_be_given_again(table, path, restart):
    game = table.game
    fill_the_disk(path, from_step=2)
    with pytest.raises(StoreError, match="disk is full"):
        table.answer(Place(CELLS))
    assert table.game == restart(table).game == game
    free_the_disk(path)
    table.answer(Place(CELLS))
    assert restart(table).state.draft.cells == CELLS


def test_a_new_game_has_nothing_to_undo_or_redo():
    table = Table.start(OSRAD, roll_weekend(Random(1), 1), None, Random(1))
    assert (table.why_not_undo(), table.why_not_redo()) == ("Nothing to undo yet.", "Nothing has been undone.")


def test_undo_goes_back_as_far_as_the_roll_and_no_further(table):
    rolled = table.game
    build(table)
    for _ in range(3):
        table.undo()
    assert table.game == rolled
    with pytest.raises(Illegal, match="undo stops at a roll"):
        table.undo()


def test_undo_takes_back_the_state_and_the_log_together(table, restart):
    log = table.log
    build(table)
    assert table.log == [*log, SpotBuilt(0)]
    table.undo()
    for seen in (table, restart(table)):
        assert (seen.state.spots, seen.log) == ((), log)


def test_undo_survives_a_restart(table, restart):
    rolled, log = table.game, table.log
    build(table)
    for _ in range(3):
        table = restart(table)
        table.undo()
    assert (table.game, table.log) == (rolled, log)


def test_undo_skips_over_what_bots_did_and_redo_brings_it_back(after_a_bot, restart):
    table, before_the_choice = after_a_bot
    game, log = table.game, table.log
    table = restart(table)
    table.undo()
    assert (table.state, table.log) == (before_the_choice, [])
    beats = table.redo()
    assert (table.game, table.log, [beat.event for beat in beats]) == (game, log, log)


def test_a_crew_of_bots_has_nothing_to_undo():
    table = Table.start(OSRAD, roll_weekend(Random(1), 3, bots=range(3)), None, Random(1))
    table.answer(Faces(FACES))
    build(table)
    assert isinstance(table.state.prompt, Throw)
    assert table.why_not_undo()


def test_redo_retraces_each_undo_and_is_saved(table, restart):
    build(table)
    built, log = table.game, table.log
    for step in (table.undo, table.undo, table.redo, table.redo):
        step()
    resumed = restart(table)
    assert (resumed.game, resumed.log) == (built, log)
    with pytest.raises(Illegal, match="Nothing has been undone"):
        table.redo()


def test_a_new_answer_ends_redo(table):
    build(table)
    table.undo()
    table.answer(Describe("Moth Yard"))
    assert table.why_not_redo()


def test_a_redo_that_is_only_half_saved_is_not_offered_again(after_a_bot, path, restart):
    table, _ = after_a_bot
    table.undo()
    fill_the_disk(path, from_step=2)
    with pytest.raises(StoreError):
        table.redo()
    assert table.game == restart(table).game
    assert table.why_not_redo()


def test_a_window_that_has_fallen_behind_is_refused(table, restart):
    ahead = restart(table)
    build(ahead)
    with pytest.raises(StoreError, match="another window"):
        table.answer(Place(CELLS))
    assert restart(table).game == ahead.game


@pytest.mark.parametrize("stale_move", [Table.undo, Table.roll])
def test_a_window_is_refused_when_another_has_undone_a_step_and_taken_a_different_one(table, restart, stale_move):
    build(table)
    other = restart(table)
    other.undo()
    other.answer(Describe("Moth Yard"))
    with pytest.raises(StoreError, match="another window"):
        stale_move(table)
    assert restart(table).game == other.game
