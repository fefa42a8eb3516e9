"""Prints what a settled window does, or how much memory weekends leave behind."""

# ruff: noqa: E402

import json
import sys
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

from osrad_desktop.cli.import_hook import unhook_imports

# Before anything else loads, as at a launch.
unhook_imports()

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.engine.osrad.state import DAYS
from osrad_desktop.export.osrad.film.footage import SUNSET
from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from osrad_desktop.ui.osrad.turn.screen import PlayScreen
from tests.person import Person, is_font_cache
from tests.story import at_spot


class Tally(QObject):
    def __init__(self, ignored):
        super().__init__()
        self.counts, self.ignored = Counter(), ignored

    def eventFilter(self, target, event):
        self.counts["sweep" if is_font_cache(target) else event.type()] += target is not self.ignored
        return False


def run_for(seconds):
    loop, timer = QEventLoop(), QTimer(singleShot=True, interval=seconds * 1000)
    timer.timeout.connect(loop.quit)
    timer.start()
    QApplication.instance().installEventFilter(tally := Tally(timer))
    began = time.process_time()
    loop.exec()
    QApplication.instance().removeEventFilter(tally)
    used = round((time.process_time() - began) * 1000)
    paints, timers, sweeps = (tally.counts[kind] for kind in (QEvent.Type.Paint, QEvent.Type.Timer, "sweep"))
    return f"{paints} repaints, {timers} timers of ours, {sweeps} of Qt's font cache, {used} ms of CPU"


def idle(you):
    def settled():
        run_for(3)
        while you.window.sounds.mixer.busy():
            run_for(3)
        return run_for(10)

    counts = {"on Home": settled()}
    you.sit_down_to(at_spot().ready()).press("Slash")
    counts["typing a call"] = settled()
    you.press("Return", "Space").wait_until_still().press("A")
    return counts | {"in an attempt": settled()}


def resident():
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) / 1024


def watch(you, table):
    """Bots play with every animation, forty times as fast. The film is wound through, once it has its sound."""
    loop = QEventLoop()
    in_film = []
    you.window.projector.speed = 40

    def wind():
        if playback := getattr(you.window.overlay, "playback", None):
            if not any(thread.name == "soundtrack" for thread in threading.enumerate()):
                playback.seek(playback.seconds + 0.8)
            in_film.append(resident())

    winder = QTimer(interval=20, timeout=wind)
    winder.start()
    PlayScreen(you.window, table).demonstrate(loop.quit)
    loop.exec()
    winder.stop()
    QTest.qWait(1000)
    sizes = {"after": resident(), "film": median(in_film), "peak": max(in_film)}
    print({what: round(size) for what, size in sizes.items()}, file=sys.stderr)
    return sizes


def memory(you):
    """One weekend, of which the window shows the last evening and the film."""
    table = bot_weekend(4, you.window.store, Random(3))
    while table.state.day < DAYS or table.state.daylight < SUNSET:
        play_step(table)
    return watch(you, table)


def weekends(you):
    return [watch(you, bot_weekend(4, you.window.store, you.window.dice))["after"] for _ in range(10)]


app = QApplication([])
person = Person(Path(sys.argv[1]), size=(1920, 1080), animated=True)
person.window.sounds.warm_up()
print(json.dumps({"idle": idle, "memory": memory, "weekends": weekends}[sys.argv[2]](person)))
