import pkgutil
import subprocess
import sys
from collections import Counter
from dataclasses import is_dataclass
from importlib import import_module
from random import Random

import pytest

from osrad_desktop.engine.flow import Answer, Event, Step
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import Record
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.store import codec

GAMES = ("osrad", "ouroboros", "osric")
SAVED_BY_NAME = (Step, Answer, Event)


def engine_classes(game):
    package = import_module(f"osrad_desktop.engine.{game}")
    names = [module.name for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    modules = map(import_module, [*names, "osrad_desktop.engine.flow", "osrad_desktop.engine.referee"])
    return {
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
    }


@pytest.mark.parametrize("game", GAMES)
def test_no_two_saved_classes_share_a_name(game):
    names = Counter(kind.__name__ for kind in engine_classes(game) if issubclass(kind, SAVED_BY_NAME))
    assert names["Faces"] == 1
    assert [name for name, uses in names.items() if uses > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_dataclass_of_the_engine_is_a_record_and_so_refuses_a_renamed_field(game):
    assert [kind for kind in engine_classes(game) if is_dataclass(kind) and not issubclass(kind, Record)] == []


@pytest.mark.parametrize("game", GAMES)
def test_importing_the_rules_is_enough_to_find_every_saved_class(game):
    script = (
        "from osrad_desktop.games import rules_of; from osrad_desktop.store import codec;"
        f"print(*codec.saved_classes(rules_of({game!r}).state_type.__module__))"
    )
    found = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert set(found) == {kind.__name__ for kind in engine_classes(game) if issubclass(kind, SAVED_BY_NAME)}


def test_an_answer_is_saved_as_its_class_name_and_its_fields():
    text = '[["Faces",{"faces":[2,4],"typed":false}]]'
    (answer,) = codec.load_records(Weekend, Answer, text)
    assert (answer.faces, codec.dump_records([answer])) == ((2, 4), text)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_every_state_and_event_of_a_weekend_comes_back_the_same(players):
    table = bot_weekend(players, None, Random(players))
    while table.state.prompt:
        play_step(table)
        assert codec.load_state(Weekend, codec.dump_state(table.state)) == table.state
    assert codec.load_records(Weekend, Event, codec.dump_records(table.log)) == tuple(table.log)
