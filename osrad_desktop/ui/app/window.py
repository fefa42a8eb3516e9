"""The main window: the shell, with its parts joined up."""

import sys
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from osrad_desktop.store.savefile import Shelf
from osrad_desktop.ui.app.faults.alarm import Alarm
from osrad_desktop.ui.app.home import Home
from osrad_desktop.ui.app.navigation import AppNavigation
from osrad_desktop.ui.app.open_file import OpenFile
from osrad_desktop.ui.app.quitting import Quitting
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.window_place import fill_screen, remember_place


class Window(Shell):
    def __init__(self, path: Path, shelf: Shelf, dice: Random) -> None:
        alarm = Alarm(self)
        navigation = AppNavigation(self)
        super().__init__(OpenFile(path, alarm.ring), shelf.settings, navigation, dice)
        self.quitting = Quitting(self, alarm)
        self.setWindowTitle("OSRad Desktop")
        # On Windows this gives it a class of its own. OBS there falls back on any window of the stream's class.
        self.setWindowFlag(Qt.WindowType.MSWindowsOwnDC, sys.platform == "win32")
        # A blinking cursor would be the one thing that wakes an idle window.
        QApplication.setCursorFlashTime(0)
        self.setMinimumSize(960, 540)
        if not remember_place(self, self, "place"):
            fill_screen(self)
        self.showing = Home(self, shelf, navigation)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.quitting.request())
