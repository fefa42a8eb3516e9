"""A save file of many weekends, and how the records and plots behave over it.

`python -m tests.benchmarks.library FILE` makes the file if it is missing, and prints JSON.
"""

import gc
import json
import sqlite3
import sys
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store import keepsakes
from osrad_desktop.store.store import Store


def play_weekend(store, players, seed, **changes):
    """The seats are people's, so they count for records, though a bot makes their choices."""
    dice = Random(seed)
    table = Table.start(OSRAD, replace(roll_weekend(dice, players), **changes), store, dice)
    while table.state.prompt:
        play_step(table)
    return table


def make_library(path, weekends=1000, played=4):
    """Plays a few weekends, for crews of one to four, and copies their rows. The first skater of each is kept."""
    with closing(Store(path)) as store:
        crews = [play_weekend(store, 1 + seed % 4, seed).state.skaters for seed in range(played)]
        for crew in crews:
            keepsakes.keep(store.connection, crew[0].profile)
    with closing(sqlite3.connect(path)) as file, file:
        for copy in range(played + 1, weekends + 1):
            ids = copy, 1 + (copy - 1) % played
            file.execute(
                "INSERT INTO game SELECT ?1, game, title, progress, finished, steps, played - ?1 * 3600, deleted,"
                " take_backs, season FROM game WHERE id = ?2",
                ids,
            )
            file.execute("INSERT INTO position SELECT ?, state, tray FROM position WHERE game_id = ?", ids)
            file.execute("INSERT INTO step SELECT ?, number, answer, events FROM step WHERE game_id = ?", ids)


def watched(act, done=lambda: True):
    """Runs the event loop until `done`, timing the gaps between the ticks of a 1 ms timer."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, timer = QEventLoop(), QTimer(timerType=Qt.TimerType.PreciseTimer, interval=1)
    ticks, finished = [time.perf_counter()], []

    def tick():
        ticks.append(time.perf_counter())
        if done():
            finished.append(ticks[-1])
        # The last picture is painted after the work is done.
        if len(finished) == 3:
            loop.quit()

    timer.timeout.connect(tick)
    act()
    timer.start()
    loop.exec()
    stall = max(after - before for before, after in pairwise(ticks))
    return {"longest_stall_ms": round(stall * 1000), "seconds": round(ticks[-1] - ticks[0], 2)}


def probe(path):
    """`cold` has no digests, and loads pyqtgraph. `warm` opens the records again."""
    from PySide6.QtWidgets import QApplication

    from osrad_desktop.ui.osrad.records.lab import TrickLab
    from osrad_desktop.ui.osrad.records.records import Records
    from osrad_desktop.ui.osrad.records.weekend import WeekendPlots
    from tests.person import Person

    with closing(sqlite3.connect(path)) as file, file:
        file.execute("DELETE FROM digest")
    QApplication([])
    you = Person(path, size=(1920, 1080))
    window = you.window
    table = Table.resume(OSRAD, 4, window.store, window.dice)
    # As a launch leaves it.
    gc.freeze()

    def ready():
        return (window.overlay or window.showing).work.done

    found = {name: watched(lambda: window.go(Records(window)), ready) for name in ("cold", "warm")}
    found["weekends"] = window.showing.library.book.weekends
    for tab in ("Checklist", "Dice", "Landing rate", "Careers"):
        found[tab] = watched(partial(you.click, tab))
    found["one weekend"] = watched(lambda: window.open(WeekendPlots(window, table)), ready)
    found["trick lab"] = watched(lambda: window.go(TrickLab(window)), ready)
    you.quit()
    return found


if __name__ == "__main__":
    library = Path(sys.argv[1])
    if not library.exists():
        make_library(library)
    print(json.dumps(probe(library)))
