"""Long work on a save file, done on a thread while the window says so and takes no other command."""

import gc
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer

from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.faults.rescue_panel import compose_rescue
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen

T = TypeVar("T")
# Milliseconds.
_LOOK_EVERY = 20


class Errand(Screen, Generic[T]):
    """`work` may touch no widget, and no connection but those that it opens. The window's thread calls the others."""

    def __init__(
        self,
        ui: Shell,
        heading: str,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[StoreError], object],
    ) -> None:
        self.ui = ui
        self._heading = heading
        self._work = work
        self._done = done
        self._failed = failed
        self._under = ui.rescue
        self._closing = False
        self._began = time.monotonic()
        self._seconds = 0
        self._was_collecting = gc.isenabled()
        self._timer = QTimer(ui)

    def start(self) -> None:
        ui = self.ui
        ui.rescue = self
        ui.file.errand = self
        ui.announce(self._heading)
        ui.refresh()
        # Paused, the collector cannot destroy Qt's objects on that thread.
        gc.disable()
        pool = ThreadPoolExecutor(1, "errand")
        self._outcome = pool.submit(self._work)
        pool.shutdown(wait=False)
        self._timer.timeout.connect(self._look)
        self._timer.start(_LOOK_EVERY)

    def compose(self) -> None:
        comfort = "The window closes when this is done." if self._closing else "A big file takes a while."
        compose_rescue(self.ui, self._heading, comfort, f"Seconds so far: {self._seconds}", "", [])

    def close_afterwards(self) -> None:
        self._closing = True
        self.ui.refresh()

    def finish(self) -> None:
        """Wait for the work, and go on from it."""
        ui = self.ui
        error = self._outcome.exception()
        if self._was_collecting:
            gc.enable()
        self._timer.stop()
        self._timer.deleteLater()
        ui.file.errand = None
        ui.rescue = self._under
        if isinstance(error, StoreError):
            self._failed(error)
            return
        self._done(self._outcome.result())
        if self._closing:
            ui.close()

    def _look(self) -> None:
        seconds = int(time.monotonic() - self._began)
        if self._outcome.done():
            self.finish()
        elif seconds != self._seconds:
            self._seconds = seconds
            self.ui.refresh()
