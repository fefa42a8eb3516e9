"""A save file of many weekends, and how the records and plots behave over it.

`python -m tests.benchmarks.library FILE` makes the file if it is missing, and prints JSON.
"""

import gc
import json
import math
import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

from osrad_desktop.engine.osrad.state import RuleSet
from osrad_desktop.engine.osrad.weekend import WriteCaption
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.crew import roll_weekend
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.table import Table
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.app.open_file import OpenFile


def play_weekend(store, players, seed, steps=math.inf, rule_set=RuleSet.BOOK, **changes):
    """The seats are people's, so they count for records, though a bot makes their choices."""
    dice = Random(seed)
    table = Table.start(OSRAD, replace(roll_weekend(dice, players, rule_set=rule_set), **changes), store, dice)
    while table.state.prompt and table.game.steps < steps:
        play_step(table)
    return table


@contextmanager
def launched(path):
    """The save file, opened and closed as a window does it."""
    with closing(OpenFile(path, failed=print)) as file:
        yield file.store


def make_library(path, weekends=1000, played=4):
    """Plays a few weekends, for crews of one to four, and copies whatever rows they left. Their first skaters are kept.

    The fifth and sixth are under Street rules. The fifth gets a caption on a later day, and the sixth is abandoned.
    """
    with launched(path) as store:
        for seed in range(played):
            rule_set = RuleSet.BOOK if seed < 4 else RuleSet.STREET
            table = play_weekend(store, 1 + seed % 4, seed, 100 if seed == 5 else math.inf, rule_set)
            keepsakes.keep(store.connection, table.state.skaters[0].profile)
    if played >= 5:
        with launched(path) as store:
            Table.resume(OSRAD, 5, store, Random(1)).answer(WriteCaption(0, 0, "First try"))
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
            file.execute("INSERT INTO digest SELECT ?1, played - ?1 * 3600, fields FROM digest WHERE game_id = ?2", ids)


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
    return {"longest_stall_ms": round(stall * 1000), "seconds": round(ticks[-1] - ticks[0], 3)}


def probe(path):
    """An opening runs from the key at Home to the painted bests. The first has to import Records too."""
    from PySide6.QtWidgets import QApplication

    from tests.person import Person

    QApplication([])
    you = Person(path, size=(1920, 1080))
    window = you.window
    # As a launch leaves it.
    gc.freeze()

    def ready():
        return (window.overlay or window.showing).work.done

    def opening():
        window.navigation.home()
        you.breathe()
        return watched(partial(you.press, "E"), lambda: window.showing.has_read)

    found = {"first opening": opening()}
    found["loading the plots, behind it"] = watched(lambda: None, ready)
    found["later openings"] = {"seconds": median(opening()["seconds"] for _ in range(5))}
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("DELETE FROM digest WHERE game_id <= 100")
    found["opening when 100 have no digest"] = opening()
    watched(lambda: None, ready)

    from osrad_desktop.ui.osrad.records.lab import TrickLab
    from osrad_desktop.ui.osrad.records.weekend import WeekendPlots

    table = Table.resume(OSRAD, 4, window.store, window.dice)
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
        # In a process of its own, so that this one has read no game yet.
        maker = get_context("spawn").Process(target=make_library, args=(library, 1000, 6))
        maker.start()
        maker.join()
        assert not maker.exitcode
    print(json.dumps(probe(library)))
