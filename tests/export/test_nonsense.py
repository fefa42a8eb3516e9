"""Imports whose checksum is right, and whose contents are not."""

import json
import os
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.osrad.attempt import WorkPool
from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.game_file import _checksum, game_json, read_export
from osrad_desktop.export.osrad.film.film import Film
from osrad_desktop.export.osrad.paper.poster import poster
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.digest import digest_of
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.play.table import Table
from osrad_desktop.store.store import Store
from osrad_desktop.ui.app.faults.crash_handler import CrashHandler
from osrad_desktop.ui.app.faults.crash_screen import CrashScreen
from osrad_desktop.ui.app.home import Home
from tests.refereed import refereed
from tests.seasons import play_out

FILES = int(os.environ.get("NONSENSE_FILES", 30))
NONSENSE = (None, True, -1, 0, 7, 99, 9999, 10**30, 0.5, float("nan"), float("inf"), "", "x" * 999, "\udc80", [], {})


@cache
def exported(name):
    with TemporaryDirectory() as folder, closing(Store(Path(folder, "osrad.sqlite"))) as store:
        if name == "finished":
            table = bot_weekend(1, store, Random(3))
            play_out(table)
        elif name == "osrad":
            table = Table.start(OSRAD, roll_weekend(Random(1), 2), store, Random(1))
            while not isinstance(table.state.prompt, WorkPool):
                play_step(table)
        else:
            game = refereed(name)
            table = Table.start(game.rules, game.new(Random(1)), store, Random(1))
            for _, answer in zip(range(12), game.scene(lambda: table.state), strict=False):
                table.answer(answer)
                while isinstance(table.state.prompt, Throw):
                    table.roll()
        return game_json(store.whole(table.rules, 1))


def forged(folder, name, spoil):
    document = json.loads(exported(name))
    spoil(document["contents"])
    document["checksum"] = _checksum(document["contents"])
    (file := folder / "forged.json").write_text(json.dumps(document))
    return file


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda game: game["state"].update(crew_name="x" * 41), "limit is 40"),
        (lambda game: game["state"]["spots"][0].update(description="x" * 281), "limit is 280"),
        (lambda game: game["state"].update(crew_name="\udc80"), "cannot be shown"),
        (lambda game: game.update(take_backs=10**30), "limit of 100,000"),
        (lambda game: game.update(tray=[[float("nan"), 0, 0]]), "limit of 100,000"),
        (lambda game: game["state"].update(skaters=[]), "could have put there|crew of nobody"),
        (lambda game: game["state"].update(crew_name="Moat\nRats"), "a line break"),
        (lambda game: game["state"]["skaters"][0]["profile"].update(name="Pip\u2028"), "a line break"),
        (lambda game: game["state"]["attempt"]["faces"].__setitem__(0, 9), "9 in “faces”"),
        (lambda game: game["state"]["book"]["flips"][1].append(9), "9 in “flips”"),
        (lambda game: game["steps"][0][1][1]["faces"].__setitem__(0, 9), "9 in “faces”"),
        (lambda game: game["state"]["attempt"]["call"].update(feature=7), "a feature that its spot does not have"),
    ],
)
def test_what_is_past_a_limit_or_cannot_be_told_is_refused(tmp_path, spoil, cause):
    with pytest.raises(Refusal, match=cause):
        read_export(forged(tmp_path, "osrad", spoil))


def spoiler(whim):
    def spoil(game):
        holder, key = whim.choice(list(places_in(whim.choice([game, game["state"], game["state"]]))))
        alike = [one for one in NONSENSE if type(one) is type(holder[key])]
        holder[key] = whim.choice(alike if alike and whim.random() < 0.8 else NONSENSE)

    return spoil


def test_a_weekend_that_is_let_in_has_a_poster_a_film_and_records(qapp, tmp_path):
    let_in = 0
    for seed in range(FILES * 2):
        try:
            whole = read_export(forged(tmp_path, "finished", spoiler(Random(seed))))
        except Refusal:
            continue
        let_in += 1
        assert not poster(whole.game.state, whole.log).isNull()
        assert Film(whole.game.state, whole.log).seconds > 0
        assert digest_of(whole.game.state, whole.steps).finished
    assert let_in


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("name", ["osrad", "ouroboros", "osric"])
def test_nonsense_is_refused_or_played_or_owned_up_to_and_home_still_works(you, tmp_path, monkeypatch, name):
    for hook in ("sys.excepthook", "threading.excepthook"):
        monkeypatch.setattr(hook, None)
    CrashHandler(you.window).install()
    you.window.resize(960, 540)
    let_in = []

    @settings(
        derandomize=True,
        deadline=None,
        max_examples=FILES,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.integers(0, 10**6).map(Random))
    def import_one(whim):
        try:
            whole = read_export(forged(tmp_path, name, spoiler(whim)))
        except Refusal:
            return
        let_in.append(you.window.store.add_whole(whole))
        you.window.navigation.home()
        you.breathe().click("Continue" if whole.game.state.prompt else "Past weekends").breathe()
        if isinstance(you.screen, CrashScreen):
            you.click("Home")
        else:
            you.window.navigation.home()
        assert isinstance(you.breathe().screen, Home)

    import_one()
    assert let_in
