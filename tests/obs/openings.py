"""Launches the game, opens windows in the order given, and prints each one's title, id and class as JSON."""

import json
import subprocess
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from osrad_desktop.cli.main import main
from osrad_desktop.ui.kit.file_dialog import choose_file
from osrad_desktop.ui.stream.choices import Piece
from osrad_desktop.ui.stream.studio import studio_of


def _open_each(steps):
    (ui,) = (window for window in QApplication.topLevelWidgets() if window.windowTitle() == "OSRad Desktop")
    studio = studio_of(ui)
    field = QLineEdit(ui)
    actions = {
        "on": lambda: studio.switch(True),
        "off": lambda: studio.switch(False),
        "pieces": lambda: [studio.want(piece, True) for piece in Piece],
        "see-through": lambda: studio.choose("background", "Transparent"),
        "dialog": lambda: choose_file(ui, "Open", "*", print),
        "menu": lambda: field.createStandardContextMenu().popup(ui.pos()),
    }
    seen = {}
    for step in steps:
        actions[step]()
        QApplication.sync()
        for window in QApplication.topLevelWidgets():
            if window.isVisible() and (native := window.winId()) not in seen:
                said = subprocess.check_output(["xprop", "-id", str(native), "WM_CLASS"], text=True)
                seen[native] = window in studio.windows, window.windowTitle(), native, said.split('"')[1]
    print(json.dumps(list(seen.values())))


def _run_once(app):
    QTimer.singleShot(0, lambda: (_open_each(sys.argv[1].split()), app.exit()))
    return _EXEC()


if __name__ == "__main__":
    _EXEC = QApplication.exec
    QApplication.exec = _run_once
    sys.exit(main(sys.argv[2:]))
