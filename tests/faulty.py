"""`python -m tests.faulty FILE GAME FAULT KEYS` is the real command, with a fault put in it and somebody at the keys.

It prints what they saw, as JSON.
"""

import json
import sys
from itertools import islice

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from osrad_desktop.cli.main import main
from osrad_desktop.engine.referee import Note
from osrad_desktop.ui.app.faults.crash_screen import CrashScreen
from osrad_desktop.ui.app.window import Window
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.motion import Motion
from osrad_desktop.ui.stream.studio import studio_of
from osrad_desktop.ui.stream.window import StreamWindow


def fail(*_):
    """Raised in C, and so never made into an object until it is caught."""
    return [][1]


def put_in(fault, window):
    screen = window.showing

    def add(extra):
        compose = screen.compose
        screen.compose = lambda: (compose(), extra())
        window.refresh()

    if fault == "key":
        add(lambda: window.offer(Command("Fail", fail, "J")))
        QTest.keyClick(window.windowHandle(), "j")
    elif fault == "paint":
        add(lambda: window.picture((0, 0, 99, 99), fail))
    elif fault == "signal":
        add(lambda: window.button((0, 0, 400, 400), "Faulty", fail))
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(50, 50))
    elif fault == "timer":
        QTimer.singleShot(0, fail)
    elif fault == "frame":
        Motion(window).play(0.2, fail)
    else:
        if fault == "stream":
            studio_of(window).switch(True)
            StreamWindow.show_play = fail
        else:
            compose = type(screen).compose
            type(screen).compose = lambda self: (compose(self), window.label((0, 0, 99, 99), "Litter"), fail())
        if fault == "everywhere":
            own_up = CrashScreen.compose
            CrashScreen.compose = lambda self: (own_up(self), window.picture((0, 0, 99, 99), fail))
        QTimer.singleShot(0, window.refresh)


def visit(game, fault, keys):
    (window,) = [one for one in QApplication.topLevelWidgets() if isinstance(one, Window)]
    window.hurry()
    window.resize(960, 540)
    window.navigation.quick_start(1) if game == "osrad" else window.navigation.open_game(game)
    table = window.showing.table
    yield
    if game == "osrad":
        QTest.keyClick(window.windowHandle(), " ")
    else:
        window.showing.send(Note("Before the fault"))
    yield
    state, seen = table.state, []
    put_in(fault, window)
    for key in (*keys, ""):
        yield
        yield
        now = getattr(window.showing, "table", None)
        words = [one.accessibleName() for one in window.findChildren(QWidget) if one.isVisible()]
        resumed = bool(now and now is not table and now.game.steps and now.state == state)
        seen.append({"screen": type(window.showing).__name__, "words": words, "resumed": resumed})
        if key:
            QTest.keyClick(window.windowHandle(), key)
    print(json.dumps(seen))
    window.close()


if __name__ == "__main__":
    file, *plan = sys.argv[1:]
    steps, run = visit(*plan), QApplication.exec

    def step():
        for _ in islice(steps, 1):
            QTimer.singleShot(30, step)

    QApplication.exec = lambda app: (QTimer.singleShot(0, step), run())[1]
    sys.exit(main(["--file", file]))
