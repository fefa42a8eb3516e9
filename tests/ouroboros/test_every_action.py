"""Whole adventures of random answers, of every class that the game can save."""

import pkgutil
import subprocess
import sys
from collections import Counter
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from random import Random
from types import NoneType, UnionType
from typing import get_args, get_origin

from osrad_desktop.engine import ouroboros
from osrad_desktop.engine.flow import Answer, Faces, No, Throw, Yes, advance
from osrad_desktop.engine.ouroboros import creation, ending, exploring, fight, montage, sheet
from osrad_desktop.engine.ouroboros.character import Advantage, Health, Stat, Ware
from osrad_desktop.engine.ouroboros.state import Adventure, new_adventure
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.ouroboros.story import story
from osrad_desktop.play.ouroboros.game import OUROBOROS
from osrad_desktop.play.ouroboros.scene import obvious_answer
from osrad_desktop.play.saves import SavedGame, WholeGame
from osrad_desktop.store import codec
from tests.ouroboros.test_rules import maud

ANSWERS = [
    kind
    for name, kind in sorted(codec.saved_classes(Adventure.__module__).items())
    if issubclass(kind, Answer) and is_dataclass(kind) and kind not in (Yes, No) and not name.startswith("_")
]
FIGHTERS = ("who", "target", "to", "source", "beside")


def some(kind, name, state, whim):
    if name == "advantages":
        return tuple(Advantage("Knack", stat) for stat in Stat)
    if get_origin(kind) is UnionType:
        return some(whim.choice(get_args(kind)), name, state, whim)
    if get_origin(kind) is tuple:
        inner = get_args(kind)
        inner = inner[:1] * whim.randint(0, 2) if inner[-1] is ... else inner
        return tuple(some(one, name, state, whim) for one in inner)
    if is_dataclass(kind):
        given = (field for field in fields(kind) if field.default is MISSING or whim.random() < 0.6)
        return kind(**{one.name: some(one.type, one.name, state, whim) for one in given if one.name != "dents"})
    if issubclass(kind, Enum):
        return whim.choice(list(kind))
    if kind is str:
        return "2d6" if name == "dice" else whim.choice(("Osk", "Rations", "Ely", "“Ünï” *x*", ""))
    if kind is int:
        among = (*state.fighters, *state.at_large) if name in FIGHTERS else state.ledger if name == "entry" else ()
        return whim.choice(among).id if among and whim.random() < 0.8 else whim.choice((0, 0, 1, 1, 2, 3, 7))
    return None if kind is NoneType else whim.random() < 0.5


def the_obvious(state, whim):
    if isinstance(state.prompt, Throw):
        return Faces(tuple(whim.randint(1, sides) for sides in state.prompt.roll(state).sides))
    return obvious_answer(state)


def way_out(state, whim):
    """A step towards the next turn of exploring, or None if it can be taken."""
    if not state.idle:
        return the_obvious(state, whim)
    if state.ended:
        return ending.PlayOn()
    if state.fight:
        return fight.EndFight()
    if not state.living:
        return sheet.SetHealth(state.party[0].id, Health.WELL) if state.party else creation.Recruit("Edda")
    return montage.MakeCamp() if state.healing_due else None


def assert_not_stuck(state, whim):
    for _ in range(80):
        if not (answer := way_out(state, whim)):
            break
        state = advance(state, answer).state
    assert advance(state, exploring.Explore(search=True)).state != state


def play(seed, taken):
    """What has been taken least is tried first, so that the rare answers all occur."""
    whim = Random(seed)
    state, log = maud(*[Ware.GEAR] * 6).state if seed % 2 else new_adventure("Tale"), []
    for step in range(350):
        assert state.prompt
        kinds = sorted(ANSWERS, key=lambda kind: taken[kind] * whim.random() ** 2)
        answers = (some(kind, "", state, whim) for kind in kinds for _ in range(2 if taken[kind] else 12))
        if not state.idle and whim.random() < 0.7:
            answers = [the_obvious(state, whim)]
        elif not way_out(state, whim) and whim.random() < 0.2:
            answers = [whim.choice((exploring.Explore(search=True), montage.Montage()))]
        for answer in answers:
            try:
                state, beats = advance(state, answer)
                break
            except Refusal:
                continue
        else:
            raise AssertionError(f"nothing answers {state.prompt}")
        taken[type(answer)] += 1
        log += [beat.event for beat in beats]
        assert all(OUROBOROS.bulletin(beat.state).moment for beat in beats)
        assert_not_stuck(state, whim)
        if step % 10 == 0:
            OUROBOROS.rules.check(state, (state,))
            assert codec.load_state(Adventure, codec.dump_state(state)) == state
    return state, log


def test_random_play_of_every_action_never_gets_stuck_and_stays_within_bounds():
    taken = Counter()
    for seed in range(20):
        if seed >= 3 and all(taken[kind] for kind in ANSWERS):
            break
        state, log = play(seed, taken)
        OUROBOROS.rules.check(state, tuple(log))
        assert codec.load_records(Adventure, object, codec.dump_records(log)) == tuple(log)
        told = story(WholeGame(OUROBOROS.rules, SavedGame(0, state), [(Yes(), tuple(log))]))
        assert "## Day 1" in told
        next_one = ending.sequel(state, "Next")
        OUROBOROS.rules.check(next_one, (next_one,))
        assert_not_stuck(next_one, Random(seed))
    assert [kind.__name__ for kind in ANSWERS if not taken[kind]] == []


def test_every_rule_is_loaded_with_the_game_so_that_the_store_knows_its_classes():
    listing = "import sys, osrad_desktop.play.ouroboros.game; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", listing], capture_output=True, text=True, check=True).stdout.split()
    rules = [module.name for module in pkgutil.iter_modules(ouroboros.__path__, f"{ouroboros.__name__}.")]
    assert [name for name in rules if name not in loaded] == []
