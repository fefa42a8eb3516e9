"""Prints how long frames take with a 1080p stream of the whole table beside the window, and the same without."""

import json
import sys
from pathlib import Path
from random import randrange

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.ui.stream.studio import studio_of
from tests.benchmarks import frames
from tests.person import Person

ROUNDS = 5

app = QApplication([])
you = Person(Path(sys.argv[1]), size=(1920, 1080), animated=True)
studio = studio_of(you.window)
studio.choose("size", "1080p")
taken = {"with": {}, "without": {}}
for _ in range(ROUNDS):
    seed = randrange(10**9)
    for kind, frames.taken in taken.items():
        studio.switch(kind == "with")
        if studio.window:
            studio.window.move(1920, 0)
            assert QTest.qWaitForWindowExposed(studio.window)
        frames.whim.seed(seed)
        frames.attempt(you)
        frames.builder(you)
you.quit()
figures = {
    kind: {
        what: [sorted(times)[int(len(times) * share)] for share in (0.5, 0.99)]
        for what, times in parts.items()
        if not what.startswith("wait")
    }
    for kind, parts in taken.items()
}
print(json.dumps(figures))
