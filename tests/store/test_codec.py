import pkgutil
import subprocess
import sys
from collections import Counter
from dataclasses import is_dataclass
from importlib import import_module
from random import Random

import pytest

from osrad_desktop.engine import osrad
from osrad_desktop.engine.flow import Answer, Event
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import Record
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.store import codec


def engine_classes():
    names = [module.name for module in pkgutil.iter_modules(osrad.__path__, f"{osrad.__name__}.")]
    modules = map(import_module, [*names, "osrad_desktop.engine.flow"])
    return {
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
    }


def test_no_two_saved_classes_share_a_name():
    names = Counter(kind.__name__ for kind in engine_classes() if issubclass(kind, Record))
    assert names["Faces"] == names["RollSpot"] == 1
    assert [name for name, uses in names.items() if uses > 1] == []


def test_every_dataclass_of_the_engine_is_a_record_and_so_refuses_a_renamed_field():
    assert [kind for kind in engine_classes() if is_dataclass(kind) and not issubclass(kind, Record)] == []


def test_importing_the_rules_is_enough_to_find_every_saved_class():
    script = (
        "from osrad_desktop.play.osrad.rules import OSRAD; from osrad_desktop.store import codec;"
        "print(*codec._classes(OSRAD.state_type.__module__))"
    )
    found = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert set(found) == {kind.__name__ for kind in engine_classes() if issubclass(kind, Record)}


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
