"""Prints what a settled window does, or how much memory weekends leave behind."""

import json
import sys
import time
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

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


def memory(you):
    """Bots play with every animation, forty times as fast, and the film is wound through."""
    sizes, loop = [], QEventLoop()
    you.window.projector.speed = 40

    def wind():
        if playback := getattr(you.window.overlay, "playback", None):
            playback.seek(playback.seconds + 0.8)

    winder = QTimer(interval=20, timeout=wind)
    winder.start()
    for _ in range(10):
        PlayScreen(you.window, bot_weekend(4, you.window.store, you.window.dice)).demonstrate(loop.quit)
        loop.exec()
        QTest.qWait(1000)
        status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
        sizes.append(int(status["VmRSS"].split()[0]) / 1024)
        print(f"After weekend {len(sizes)}: {sizes[-1]:.0f} MB", file=sys.stderr)
    return sizes[0], sizes[-1]


app = QApplication([])
person = Person(Path(sys.argv[1]), size=(1920, 1080), animated=True)
person.window.sounds.warm_up()
print(json.dumps({"idle": idle, "memory": memory}[sys.argv[2]](person)))
