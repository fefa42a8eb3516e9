"""Prints how long a player waits, from an input to the painted answer, the first time that each thing is done."""

import gc
import json
import sys
import time
from importlib import import_module
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.play.osrad.bot import play_step
from osrad_desktop.play.osrad.starts import bot_weekend
from tests.person import Person
from tests.story import at_spot, elf, human


def main(saves):
    QApplication([])
    you, waits = Person(Path(saves), size=(1920, 1080), animated=True), {}
    window = you.window
    # As a launch leaves it.
    for module in ("osrad_desktop.store.store", "osrad_desktop.ui.osrad.turn.screen", "pymunk"):
        import_module(module)
    gc.freeze()

    def wait(what, act, *arguments):
        began = time.perf_counter()
        act(*arguments)
        you.breathe()
        waits[what] = (time.perf_counter() - began) * 1000
        QTest.qWait(50)

    for door in ("Past weekends", "New weekend", "Challenge", "Other games", "Rules", "Trick books"):
        wait(door, you.click, door)
        window.navigation.home()
    for game in ("ouroboros", "osric"):
        wait(f"A new game of {game}", window.navigation.open_game, game)
    wait("A call, with the coach", you.sit_down_to, at_spot(crew=[human(flip=3, grind=3, tech=2), elf()]).ready())
    wait("The same in switch", you.press, "F")
    wait("The camera's move from the call to the tray", you.press("F", "F").wait_until_still().press, "Space")
    you.dice.next = [*you.state.trying.sequence, *[3] * (you.state.trying.pool - len(you.state.trying.sequence))]
    you.wait_until_still().press("Space").wait_until_still()
    wait("The camera's move from the tray to the trick", you.press, "Return")
    QTest.qWait(400)
    wait("The camera's move on from a skipped trick", you.press, "Space")
    table = bot_weekend(4, window.store, Random())
    while table.state.prompt:
        play_step(table)
    wait("Opening a finished weekend", window.navigation.open_game, "osrad", table.game.id)
    wait("Log", you.press, "G")
    window.shut()
    for door in ("Timeline", "Export"):
        wait(door, you.click, door)
        if door == "Export":
            wait("Copying the poster", you.click, "Copy it")
            QApplication.clipboard().clear()
        window.shut()
    wait("Starting the film", you.click, "Watch the film")
    frames, playback = [], window.overlay.playback
    playback.moved.connect(lambda: frames.append(time.perf_counter()))
    QTimer.singleShot(20_000, (loop := QEventLoop()).quit)
    loop.exec()
    you.quit()
    return {"waits": waits, "film frames a second": len(frames) / 20}


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1])))
