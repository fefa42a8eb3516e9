"""Keeps a folder's text files up to date, and says when it cannot."""

import math
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.alerts import Sighting
from osrad_desktop.play.obs_files import off_air
from osrad_desktop.ui.app.game_screen import GameScreen
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.stream.folder import Folder

# On Windows a file cannot be replaced while it is being read, so one failure is not worth telling of.
_TELL_AT = 2
_REST_AT = 4


class TextFiles(QObject):
    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.folder: Folder | None = None
        self.trouble = ""
        self._ui = ui
        self._failures = 0
        self._shown: Mapping[str, str] = {}
        self._told_of: Path | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._write)
        ui.sighted.connect(self._record)
        # A signal ends the app without closing its window.
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._leave)

    def use(self, folder: Folder | None) -> None:
        """The folder before is left off air."""
        self._timer.stop()
        if self.folder:
            if not folder or folder.path != self.folder.path:
                screen = self._ui.showing
                self.folder.want(off_air(self._shown, isinstance(screen, GameScreen) and screen.played_out))
            try:
                self.folder.finish()
            except Refusal as refusal:
                print("osrad:", refusal, file=sys.stderr)
        self.folder = folder
        self.trouble = ""
        self._failures = 0

    def show(self, files: Mapping[str, str]) -> None:
        if self.folder:
            self._shown = files
            self.folder.want(files)
            self._plan()

    def _leave(self) -> None:
        self.use(None)

    def _record(self, sighting: Sighting) -> None:
        if self.folder and (line := sighting.line(time.time())):
            self.folder.events.add(line)
            self._plan()

    def _plan(self) -> None:
        if self.folder and (wait := self.folder.wait) is not None:
            self._timer.start(math.ceil(wait * 1000))

    def _write(self) -> None:
        assert self.folder
        try:
            self.folder.write()
        except Refusal as refusal:
            self._failures += 1
            if self._failures == _TELL_AT:
                self.trouble = str(refusal)
                self._ui.tell(f"{refusal} Play goes on.")
        else:
            if self.folder.wait is None:
                self._failures = 0
                self.trouble = ""
        if (theirs := self.folder.events.in_the_way) and theirs != self._told_of:
            self._told_of = theirs
            self._ui.tell(f"No events are written for scripts, since OSRad did not write {theirs}. Play goes on.")
        # A folder that goes on failing is tried again only when play moves on.
        if self._failures < _REST_AT or not self.trouble:
            self._plan()
