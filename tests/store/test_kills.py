"""The real window, killed as it plays. OSRAD_KILLS=200 is the long run."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from random import Random

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.osrad.season.history import with_weekend
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.games import rules_of
from osrad_desktop.store import codec, seasons
from osrad_desktop.store.backups import backups_of
from osrad_desktop.store.savefile import backup_folder
from osrad_desktop.store.store import Store
from tests.store.files import sql
from tests.store.season_play import SEASON, banked, weekend

KILLS = int(os.environ.get("OSRAD_KILLS", "4"))
# `osrad`, printing each event as it is handed to the screen.
WATCHED = """
import json, sys
from osrad_desktop.cli.main import main
from osrad_desktop.store.codec import tagged
from osrad_desktop.ui.osrad.turn.screen import PlayScreen
from osrad_desktop.ui.referee.screen import RefereeScreen

for screen in (PlayScreen, RefereeScreen):
    def perform(self, beat, show=screen.perform):
        print(json.dumps([self.table.game.id, self.table.game.steps, *tagged([beat.event])]), flush=True)
        return show(self, beat)
    screen.perform = perform
sys.exit(main(sys.argv[1:]))
"""
# The same, but its demo has a bot carry on the weekend that is game 1.
CARRYING_ON = f"""
from osrad_desktop.play.table import Table
from osrad_desktop.ui.osrad import game

game.GAME = game.GAME._replace(demo=lambda demo, saves, dice: Table.resume(game.OSRAD, 1, saves, dice))
{WATCHED}
"""


def play_and_kill(path, name, whim, script=WATCHED, most=60, options=()):
    demo = ["demo", "--fast", "--exit", "--game", name, "--seed", str(whim.randrange(10**6)), "--file", path]
    with subprocess.Popen([sys.executable, "-c", script, *demo, *options], stdout=subprocess.PIPE) as window:
        lines = [window.stdout.readline() for _ in range(whim.randint(1, most if name == "osrad" else 12))]
        time.sleep(whim.uniform(0, 0.03))
        window.kill()
        lines += window.stdout
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def test_a_window_killed_at_any_moment_leaves_a_sound_file_with_every_answer_it_showed(tmp_path):
    path, whim, counts, mid_write = tmp_path / "osrad.sqlite", Random(8), {}, 0
    for kill in range(KILLS):
        name = ("osrad", "ouroboros", "osrad", "osric")[kill % 4]
        # So that a backup is being made too.
        shutil.rmtree(backup_folder(path), ignore_errors=True)
        shown = play_and_kill(path, name, whim, options=("--rules", "street") if kill % 4 == 2 else ())
        assert shown, "the last crash has kept this launch out"
        mid_write += path.with_name("osrad.sqlite-journal").exists()
        with closing(Store(path)) as store:
            _, game, steps, *_ = store.whole(rules_of(name), shown[0][0])
        assert game.steps == len(steps) >= shown[-1][1]
        for _, step, event in shown:
            assert event in codec.tagged(steps[step - 1][1])
        for before, answer in game.undoable[-1:]:
            assert (answer, advance(before, answer)[0]) == (steps[-1][0], game.state)
        counts[game.id] = game.steps
        assert dict(sql(path, "SELECT game_id, count(*) FROM step GROUP BY 1")) == counts
        for file in (path, *(backup.path for backup in backups_of(path))):
            assert sql(file, "PRAGMA integrity_check") == [("ok",)]
    print(f"{KILLS} kills, {mid_write} of them in the middle of a write; {sum(counts.values())} answers kept")


def test_a_window_killed_in_a_season_leaves_it_with_just_what_its_weekend_has_won(tmp_path):
    whim, finished = Random(8), 0
    for kill in range(max(2, KILLS // 2)):
        # By turns, once the stars are banked, as the first spot joins the map, and as the stars are being banked.
        at, most = ((-1, 1), (0, 4), (-2, 2))[kill % 3]
        path = tmp_path / f"{kill}.sqlite"
        with closing(Store(path)) as store:
            seasons.add(store, SEASON)
            state = weekend().states[len(weekend().steps[:at])]
            state = state.with_skater(0, replace(state.skaters[0], bot=True))
            store.add(rules_of("osrad"), state)
            season = seasons.load(store, SEASON.id)
        shown = play_and_kill(path, "osrad", whim, CARRYING_ON, most)
        assert sql(path, "PRAGMA integrity_check") == [("ok",)]
        with closing(Store(path)) as store:
            whole = store.whole(rules_of("osrad"), 1)
            assert whole.game.steps >= shown[-1][1]
            for answer, _ in whole.steps:
                state = advance(state, answer).state
                season = with_weekend(season, state)
            assert (whole.game.state, whole.season) == (state, season)
            assert banked(store) == ([] if state.prompt else [stars(state)])
            finished += not state.prompt
    print(f"{finished} had finished their weekend")
