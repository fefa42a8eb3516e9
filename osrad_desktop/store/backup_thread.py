"""Backing up the save file while play goes on."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Event, Thread

from osrad_desktop.store.backups import back_up, mark_of, own_backups
from osrad_desktop.store.errors import Damaged, StoreError
from osrad_desktop.store.mark import Mark
from osrad_desktop.store.savefile import connect

EVERY = 600
# A big file is copied less often, so that backups write no more than this on average.
_BYTES_A_SECOND = 100_000
# A backup never takes the last of the room that play needs.
_SPARE_ROOM = 50 * 10**6
# Seconds without a save.
_SHORTEST_LULL = 0.2


class BackupThread:
    """It reads through a connection of its own, since Apple's SQLite lets no two threads use one at once."""

    def __init__(self) -> None:
        self.found_damage = False
        self._due = 0.0
        self._stop = Event()
        self._saved = Event()
        self._copying_since = 0.0
        self._thread: Thread | None = None

    def after_save(self, path: Path, mark: Mark) -> None:
        if self._thread and self._thread.is_alive():
            self._saved.set()
        elif time.time() >= self._due:
            self._due = time.time() + EVERY
            self._start(path, mark, last=False)

    def make_last(self, path: Path, mark: Mark, patience: float) -> None:
        """Back up now, unless the newest backup has everything already."""
        self.finish()
        self._start(path, mark, last=True)
        self.finish(patience)

    def finish(self, patience: float = 0.3) -> None:
        """A backup that takes longer than that is dropped."""
        if self._thread:
            self._thread.join(patience)
            self._stop.set()
            self._thread.join()
            self._stop.clear()
        self._due = 0
        self._thread = None

    def _start(self, path: Path, mark: Mark, *, last: bool) -> None:
        self._thread = Thread(target=self._back_up, args=(path, mark, last))
        self._thread.start()

    def _back_up(self, path: Path, mark: Mark, last: bool) -> None:
        try:
            backups = own_backups(path, mark)
            if last and backups and mark_of(backups[0].path) == mark:
                return
            size = path.stat().st_size
            lately = max(EVERY, size / _BYTES_A_SECOND)
            recent = [one.made for one in backups if abs(time.time() - one.made) < lately]
            if recent and not last:
                self._due = recent[0] + lately
            elif shutil.disk_usage(path).free > size + _SPARE_ROOM:
                self._copy(path, mark)
        except Damaged:
            self.found_damage = True
        except (StoreError, sqlite3.Error, OSError):
            # It is tried again later, and if the disk is at fault the next save says so.
            return

    def _copy(self, path: Path, mark: Mark) -> None:
        self._saved.clear()
        self._copying_since = time.monotonic()
        with closing(connect(path, "ro")) as source:
            # A locked file is then waited for between steps, where the thread can be stopped.
            source.execute("PRAGMA busy_timeout = 0")
            back_up(source, path, of=mark, stop=self._stop.is_set, pause=self._wait_for_a_lull)

    def _wait_for_a_lull(self) -> None:
        """Each save sends the copy back to its start, so in busy play a big file would be written without end."""
        lull = max(_SHORTEST_LULL, time.monotonic() - self._copying_since)
        while self._saved.is_set():
            self._saved.clear()
            self._stop.wait(lull)
            self._copying_since = time.monotonic()
