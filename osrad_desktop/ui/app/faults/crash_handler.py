"""Catches what nothing else has. What it needs to log and show a fault is loaded only when there is one."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

if TYPE_CHECKING:
    from osrad_desktop.ui.app.window import Window


class CrashHandler:
    """With nobody at the window to read about a fault, `give_up` is called instead."""

    def __init__(self, window: "Window", give_up: Callable[[], object] | None = None) -> None:
        self._window = window
        self._give_up = give_up
        self._due = False

    def install(self) -> None:
        sys.excepthook = self._catch
        # Other threads only load code and make sound, so play goes on without them.
        threading.excepthook = lambda raised: raised.exc_value and self._log(raised.exc_value)

    def _log(self, error: BaseException) -> str:
        from osrad_desktop.ui.app.faults.fault_log import log_fault

        sys.__excepthook__(type(error), error, error.__traceback__)
        return log_fault(self._window.file.path, error)

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        from osrad_desktop.ui.app.faults.crash_screen import CrashScreen

        logged = self._log(error)
        screen = self._window.showing
        # A fault in showing a fault would otherwise go round for ever.
        if not self._due and not (isinstance(screen, CrashScreen) and not screen.answered):
            self._due = True
            self._window.projector.stop()
            # Widgets cannot be changed in the middle of painting.
            QTimer.singleShot(0, self._window, self._give_up or (lambda: self._show(error, logged)))

    def _show(self, error: BaseException, logged: str) -> None:
        from osrad_desktop.ui.app.faults.crash_screen import CrashScreen

        window = self._window
        self._due = False
        # It is up before anything else is tried, so that a second fault finds it there.
        window.showing = crash_screen = CrashScreen(window, error, logged)
        # The screen that failed is told that its die has been let go, and may well fail again.
        with suppress(Exception):
            window.put_dice_back()
        window.go(crash_screen)
        window.announce(crash_screen.heading)
