"""Prints what phones cost the window: from a press to its first frame, and the frames of a throw and a trick.

The phones are real sockets on loopback. They run in this process, so their own work is counted against us.
"""

import json
import sys
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.ui.phones.switch import phones_of
from tests.benchmarks.frames import crew, play_cues, taken, timed
from tests.person import Person
from tests.phones.phone import Phone, seat_phones
from tests.story import MIXED, at_spot

ROUNDS = 4


def press_main(you, phones, label):
    """With the mouse if there are no phones."""
    you.wait_until_still()
    QTest.qWait(100)
    steps = you.screen.table.game.steps
    if not phones:
        timed(f"click, {label}", you.click_at, you.find(label).geometry().center())
        assert you.screen.table.game.steps > steps
        return
    phone = phones[you.screen.table.turn.seat]
    message = phone.message(label)

    def tap():
        phone.send(message)
        deadline = QTimer()
        deadline.setSingleShot(True)
        deadline.start(5000)
        while you.screen.table.game.steps == steps:
            assert deadline.isActive(), phone.refusals
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        you.breathe()

    timed(f"tap, {label}", tap)


def turn(you, phones):
    kind = "with" if phones else "without"
    game = at_spot(MIXED, crew=crew(), fame=4).call("kickflip")
    you.sit_down_to(game)
    sequence = game.attempt.sequence
    you.dice.next = [*sequence, *[3] * (7 - len(sequence))]
    press_main(you, phones, "Throw")
    play_cues(you, f"{kind}, a throw")
    you.wait_until_still().press("A")
    press_main(you, phones, "Stomp it")
    play_cues(you, f"{kind}, a trick")


def main(saves):
    QApplication([])
    you = Person(Path(saves), size=(1920, 1080), animated=True)
    turn(you, [])
    taken.clear()
    phones = seat_phones(you, 0, 1, 2, 3)
    for _ in range(ROUNDS):
        phones_of(you.window).switch(False)
        turn(you, [])
        phones = [Phone(you, token=phone.token) for phone in phones]
        turn(you, phones)
    you.quit()
    return {what: (median(times), sorted(times)[int(len(times) * 0.99)]) for what, times in taken.items()}


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
