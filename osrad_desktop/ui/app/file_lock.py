"""One window to a save file. A second launch knocks by touching the lock, and the first comes forward."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, Qt
from PySide6.QtWidgets import QApplication, QWidget


class FileLock:
    def __init__(self) -> None:
        self._lock: QLockFile | None = None
        self._watcher: QFileSystemWatcher | None = None

    def take(self, path: Path) -> bool:
        """False if another window has the file, and then the one that we had is still ours.

        Where no lock can be written, play goes on without one.
        """
        name = f"{path.resolve()}.lock"
        if self._lock and Path(self._lock.fileName()) == Path(name):
            self.release()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(name)
        lock.setStaleLockTime(0)
        # The system will not let a living process's lock be removed, whatever process id is written in it.
        if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
            self.release()
            self._lock = lock
            self._watch()
        elif lock.error() == QLockFile.LockError.LockFailedError and os.access(path.resolve().parent, os.W_OK):
            with suppress(OSError):
                os.utime(lock.fileName())
            return False
        else:
            self.release()
        return True

    def come_forward_when_asked(self, window: QWidget) -> None:
        self._watcher = QFileSystemWatcher(window)
        self._watcher.fileChanged.connect(lambda: _come_forward(window))
        self._watch()

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = None

    def _watch(self) -> None:
        if self._lock and self._watcher:
            self._watcher.addPath(self._lock.fileName())


def _come_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    QApplication.alert(window)
