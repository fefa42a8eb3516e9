"""Long work, done between frames."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QTimer

from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen

# Seconds.
SLICE = 0.008
_SHOW_PROGRESS = 0.12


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
                if time.monotonic() - began > SLICE:
                    return
        except StoreError as error:
            ui.notice = str(error)
        self.done = True
        self.stop()
        ui.refresh()
