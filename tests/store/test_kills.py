"""The real window, killed as it plays. OSRAD_KILLS=200 is the long run."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from random import Random

from osrad_desktop.engine.flow import advance
from osrad_desktop.games import rules_of
from osrad_desktop.store import codec
from osrad_desktop.store.backups import backups_of
from osrad_desktop.store.savefile import backup_folder
from osrad_desktop.store.store import Store
from tests.store.files import sql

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


def play_and_kill(path, name, whim):
    demo = ["demo", "--fast", "--exit", "--game", name, "--seed", str(whim.randrange(10**6)), "--file", path]
    with subprocess.Popen([sys.executable, "-c", WATCHED, *demo], stdout=subprocess.PIPE) as window:
        lines = [window.stdout.readline() for _ in range(whim.randint(1, 60 if name == "osrad" else 12))]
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
        shown = play_and_kill(path, name, whim)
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
