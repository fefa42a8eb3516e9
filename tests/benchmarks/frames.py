"""Prints how long frames take in the real window: all the work from a tick or a pointer move to the flush."""

import json
import math
import sys
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from osrad_desktop.cli.import_hook import unhook_imports
from osrad_desktop.cli.window import _load_the_rest
from osrad_desktop.engine.osrad.arrange import buildable
from osrad_desktop.engine.osrad.book import Approach, every_trick
from osrad_desktop.ui.kit.motion import Motion
from osrad_desktop.ui.kit.pan import SECONDS
from tests.benchmarks.bare import Bare
from tests.person import LEFT, NO_KEY, Person
from tests.story import HUGE, MIXED, at_spot, dwarf, elf, goblin, human, new_game

ROUNDS = 10
SWING = round(SECONDS * 60)
whim = Random()
taken = {}


def timed(what, work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    QApplication.processEvents()
    taken.setdefault(what, []).append((time.perf_counter() - began) * 1000)


def crew():
    return [human(flip=3, grind=3, tech=2), goblin(), elf(), dwarf()]


def a_combo():
    """Seven dice, on a feature and a trick that change from run to run."""
    trick = whim.choice([trick for trick in every_trick(Approach.NORMAL) if trick.combo])
    return at_spot(whim.choice((MIXED, HUGE, "1 3 55 / . 4 2")), crew=crew(), fame=4).call(
        trick.name, on=whim.randrange(3)
    )


def play_cues(you, what):
    """Each moving cue's frames at 60 a second, with any swing of the camera over them, and then the rest."""
    projector = you.window.projector
    pan = you.screen.camera.pan
    while (cue := projector.cue) and cue.frame:
        projector.pause(True)
        pan.motion.stop()
        steps = round(cue.seconds * 60)
        for step in range(steps):
            if pan.isVisible():
                pan.swing(step / SWING) if step < SWING else pan.end()
            timed(what, cue.frame, step / steps)
        pan.end()
        projector.pause(False)
        while projector.cue is cue:
            projector.findChild(Motion).setCurrentTime(10**6)
    while projector.cue and not projector.cue.holds:
        projector.skip()


def swing(you):
    pan = you.screen.camera.pan
    assert pan.isVisible()
    pan.motion.stop()
    for step in range(SWING):
        timed("a camera move", pan.swing, step / SWING)
    pan.end()
    you.wait_until_still()


def carry(you, what, die, middle, reach):
    """Loops at about 900 design units a second, over every slot or cell."""
    # A die that already lies in the middle must still be moved far enough to be picked up.
    you.hold(die, middle + QPoint(0, 60))
    zoom = you.window.height() / 1080
    for step in range(150):
        offset = QPoint(round(reach[0] * zoom * math.sin(step / 24)), round(reach[1] * zoom * math.sin(step / 15)))
        at = QPointF(middle + offset)
        move = QMouseEvent(QEvent.Type.MouseMove, at, you.window.mapToGlobal(at), Qt.MouseButton.NoButton, LEFT, NO_KEY)
        timed(what, QApplication.sendEvent, you.window.windowHandle(), move)
        assert you.window.hand.held is not None
        # As with a real mouse, the next move comes 8 ms after this one, and whatever is done in between is a frame too.
        next_move = time.perf_counter() + 0.008 - taken[what][-1] / 1000
        while time.perf_counter() < next_move:
            timed(what, int)
            if taken[what][-1] < 0.3:
                taken[what].pop()
    you.press("Escape").let_go().wait_until_still()


def attempt(you):
    you.sit_down_to(game := a_combo()).wait_until_still()
    carry(you, "shaking seven dice", 0, you.die(3) + QPoint(100, 0), (360, 40))
    sequence = game.attempt.sequence
    you.dice.next = [*sequence, *[3] * (7 - len(sequence))]
    timed("wait from Space to a throw's first frame", you.press, "Space")
    play_cues(you, "throwing seven dice")
    you.wait_until_still()
    carry(you, "dragging a die over the board", 0, you.slot(1) + QPoint(0, 80), (360, 130))
    you.press("A").wait_until_still()
    timed("wait from Stomp to a trick's first frame", you.press, "Return")
    play_cues(you, "a trick")
    swing(you)


def builder(you):
    while not buildable(faces := tuple(whim.randint(1, 6) for _ in range(7))):
        pass
    you.sit_down_to(new_game(crew()).roll(*faces)).press("1").wait_until_still()
    carry(you, "dragging a die in the builder", 0, you.cell((2, 3)), (360, 220))


def main(saves, *size):
    QApplication([])
    if size == ("prepare",):
        Person(Path(saves)).sit_down_to(a_combo().roll(1, 2, 3, 4, 5, 6, 6)).quit()
        return None
    size = tuple(map(int, size))
    # As a launch leaves it.
    unhook_imports()
    _load_the_rest()
    for _ in range(2):
        bare = Bare(*size)
        bare.show()
        QTest.qWaitForWindowExposed(bare)
        for bare.step in range(500):
            timed("baseline", bare.update)
        bare.close()
        you = Person(Path(saves), size=size, animated=True)
        for _ in range(ROUNDS // 2):
            attempt(you)
            builder(you)
        you.quit()
    return {what: sorted(times)[int(len(times) * 0.99)] for what, times in taken.items()}


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
