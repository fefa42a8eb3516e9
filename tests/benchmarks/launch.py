"""Prints the time at which a window has been painted. It imports nothing that the program would not."""

import os
import sys
import time

KIND = sys.argv[1]
if KIND in ("home", "resume"):
    # The program loads these before PySide, whose hook would make each import dearer.
    import osrad_desktop.cli.main
    import osrad_desktop.cli.window
    import osrad_desktop.export.drafts  # noqa: F401

from PySide6.QtCore import QEvent, QObject, Qt, QTimer  # noqa: E402
from PySide6.QtGui import QKeyEvent  # noqa: E402
from PySide6.QtWidgets import QApplication, QMainWindow  # noqa: E402

run_loop = QApplication.exec


class FirstFrame(QObject):
    def __init__(self, window, then, sign=QEvent.Type.Paint):
        super().__init__(window)
        self.sign = sign
        self.then = then
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() == self.sign:
            window.removeEventFilter(self)
            QTimer.singleShot(0, self.then)
        return False


def done():
    print(time.time(), flush=True)
    os._exit(0)


def watch(app):
    window = next(widget for widget in app.topLevelWidgets() if widget.isVisible())

    def resume():
        app.sendEvent(window, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier))
        assert window.showing.stage.prompt
        # The game covers the whole window, which is then not painted itself.
        FirstFrame(window, done, QEvent.Type.UpdateRequest)

    FirstFrame(window, resume if KIND == "resume" else done)
    return run_loop()


QApplication.exec = watch
if KIND in ("home", "resume"):
    from osrad_desktop.cli.main import main

    main([])
else:
    if KIND == "sqlmodel":
        import sqlmodel  # noqa: F401
    application = QApplication([])
    empty = QMainWindow()
    empty.resize(1920, 1080)
    empty.show()
    application.exec()
