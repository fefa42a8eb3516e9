"""Prints how long a player waits, from a press to its painted answer, the first time that each thing is done.

Each route starts from Home in a process of its own, so that it pays for its own imports and scenery.
"prepare" adds the games that the routes open, "delete" leaves one to restore, and "bare" times the baseline's frame.
"""

import json
import sys
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.cli.import_hook import unhook_imports
from osrad_desktop.cli.window import _load_the_rest
from osrad_desktop.store.bin import delete_game
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.store.store import Store
from osrad_desktop.ui.kit.pieces import Button
from tests.benchmarks.bare import Bare
from tests.person import Person
from tests.seasons import begun, play_out, season_at
from tests.story import at_spot, elf, human

FOUR_SKATERS = 4
clock = time.perf_counter


class Stopwatch(QObject):
    """`waits` has the milliseconds to the first frame of each answer: and to the last, if pictures follow it."""

    def __init__(self, you):
        super().__init__()
        self.you = you
        self.waits = {}
        self._answered = False
        self._painted = None
        self._more = False
        you.window.installEventFilter(self)
        you.window.refreshed.connect(self._on_answer)

    def _on_answer(self):
        self._answered = True

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest or not self._answered or self._painted:
            return False
        window.event(event)
        self._painted = clock()
        self._more = bool(window._backlog.waiting)
        return True

    def time(self, what, act, *arguments, until=None):
        self._answered = False
        self._painted = None
        began = clock()
        act(*arguments)
        self.you.breathe()
        assert self._answered, f"{what} did nothing"
        while not self._painted or self.you.window._backlog.waiting or (until and not until()):
            assert clock() < began + 30, f"{what} was never painted"
            QTest.qWait(1)
        self.you.breathe()
        self.waits[what] = (self._painted - began) * 1000, bool(self._more or until) and (clock() - began) * 1000
        QTest.qWait(30)

    def press(self, what, key):
        self.time(what, self.you.press, key)

    def click(self, what, name):
        self.time(what, self.you.click, name)

    def open(self, what, *game):
        self.time(what, self.you.window.navigation.open_game, *game)

    def home(self):
        self.you.window.navigation.home()
        self.you.breathe()


def tools(you, watch):
    doors = {"Tools": "X", "Past weekends": "P", "Rules": "R", "Trick books": "T", "Printables": "I", "Settings": "S"}
    for what, key in (doors | {"Records": "E", "Trick lab": "L"}).items():
        watch.press(what, key)
        watch.home()


def party(you, watch):
    watch.press("Game night", "M")
    watch.press("Game night: four skaters", "4")
    watch.press("Game night: the lobby", "N")
    watch.press("Phones", "J")
    watch.press("Phones on", "Space")
    you.press("O", "Escape")
    watch.press("Game night: starting the weekend", "Space")
    for what, key in {"New weekend": "N", "Challenge code": "C"}.items():
        watch.home()
        watch.press(what, key)


def solo(you, watch):
    watch.press("The daily challenge", "D")
    watch.press("Starting the daily", "Space")
    watch.home()
    watch.press("S.K.8.", "K")
    while not you.screen.work.done:
        QTest.qWait(20)
    legend = next(
        key for key in "12345678" if any(one.look.key == key and one.look.enabled for one in you.widgets(Button))
    )
    watch.press("Starting S.K.8.", legend)
    assert you.screen.playing()


def season(you, watch):
    watch.press("The season's map", "A")
    watch.press("A spot on the map", "Down")
    watch.press("The locker", "L")
    you.press("Escape", "Escape")
    watch.press("A season's next weekend", "Space")


def reckoning(you, watch):
    """It must come first, while the season's weekend is the last that was played."""
    watch.open("The reckoning", "osrad", read_shelf(you.path, most=1).games[0].id)
    assert type(you.screen.stage).__name__ == "ReckoningStage"


def turn(you, watch):
    watch.time("A call, with the coach", you.sit_down_to, at_spot(crew=[human(flip=3, grind=3, tech=2), elf()]).ready())
    watch.press("The same in switch", "F")
    you.press("F", "F").wait_until_still()
    watch.press("The camera's move from the call to the tray", "Space")
    attempt = you.state.trying
    you.dice.next = [*attempt.sequence, *[3] * (attempt.pool - len(attempt.sequence))]
    you.wait_until_still().press("Space").wait_until_still()
    watch.press("The camera's move from the tray to the trick", "Return")
    QTest.qWait(400)
    watch.press("The camera's move on from a skipped trick", "Space")


def stream(you, watch):
    watch.press("The stream's panel", "O")
    watch.click("Stream on", "On")
    you.click("Off")


def ending(you, watch):
    watch.open("Opening a finished weekend", "osrad", FOUR_SKATERS)
    for what, key in {"Log": "G", "Timeline": "T", "Export": "E"}.items():
        you.window.shut()
        you.breathe()
        watch.press(what, key)
    watch.click("Export: an upright film", "Upright")
    watch.time("Copying the poster", you.click, "Copy it", until=lambda: you.sees("Copied"))
    QApplication.clipboard().clear()
    you.press("Escape")
    watch.click("Starting the film", "Watch the film")


def refereed(you, watch):
    watch.press("Other games", "G")
    for game in ("ouroboros", "osric"):
        watch.open(f"A new game of {game}", game)
        watch.press(f"Its first step, in {game}", "Space")


ROUTES = {route.__name__: route for route in (reckoning, tools, party, solo, season, turn, stream, ending, refereed)}


def prepare(saves):
    with closing(Store(saves)) as store:
        play_out(begun(store, season_at(5, places=30), 5))


def bare():
    widget = Bare(1920, 1080)
    widget.show()
    assert QTest.qWaitForWindowExposed(widget)
    taken = []
    for widget.step in range(300):
        began = time.perf_counter()
        widget.update()
        QApplication.processEvents()
        taken.append((time.perf_counter() - began) * 1000)
    return sorted(taken)[int(len(taken) * 0.99)]


def main(saves, route):
    QApplication([])
    if route == "prepare":
        return prepare(Path(saves))
    if route == "delete":
        with closing(Store(Path(saves))) as store:
            return delete_game(store.connection, 1)
    if route == "bare":
        return bare()
    you = Person(Path(saves), size=(1920, 1080), animated=True)
    # As a launch leaves it.
    unhook_imports()
    _load_the_rest()
    watch = Stopwatch(you)
    ROUTES[route](you, watch)
    you.quit()
    return watch.waits


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
