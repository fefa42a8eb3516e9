"""Long work, done between frames."""

import sys
import time
from collections.abc import Iterator
from threading import Thread

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QTimer

from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.loading import load_off_thread
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen

# Seconds.
_SLICE = 0.008
_SHOW_PROGRESS = 0.12
_PLOT = "osrad_desktop.ui.osrad.records.plot"


class SlicedWork:
    """Runs `work` from one yield to the next, for as long as its screen is up. It leaves no timer behind."""

    def __init__(self, ui: Shell, screen: Screen, work: Iterator[object]) -> None:
        self._ui = ui
        self._screen = screen
        self._work = work
        self.done = False
        self._shown = time.monotonic()
        self._timer: QTimer | None = QTimer(ui)
        self._timer.timeout.connect(self._slice)
        self._timer.start(0)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer.deleteLater()
            self._timer = None

    def _slice(self) -> None:
        ui = self._ui
        began = time.monotonic()
        if self._screen not in (ui.showing, ui.overlay) or not ui.isVisible():
            self.stop()
            return
        if began - self._shown > _SHOW_PROGRESS:
            self._shown = began
            ui.refresh()
            return
        try:
            for _ in self._work:
                if time.monotonic() - began > _SLICE:
                    return
        except StoreError as error:
            ui.notice = str(error)
        self.done = True
        self.stop()
        ui.refresh()


def plots_are_loaded() -> bool:
    return hasattr(sys.modules.get(_PLOT), "Plot")


def load_plots() -> Iterator[None]:
    """Importing pyqtgraph takes a quarter of a second, so it is done on another thread."""
    if plots_are_loaded():
        return
    # It names every class of Qt's, and PySide makes each when it is first named: that is for this thread to do.
    for module in (QtCore, QtGui, QtWidgets):
        for name in dir(module):
            getattr(module, name)
            yield
    loading = Thread(target=load_off_thread, args=(_PLOT,))
    loading.start()
    while loading.is_alive():
        loading.join(_SLICE)
        yield
