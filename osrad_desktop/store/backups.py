"""Copies of the save file, in a folder beside it: making, thinning and restoring them."""

import os
import shutil
import sqlite3
import time
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from osrad_desktop.store.errors import Damaged, StoreError
from osrad_desktop.store.savefile import backup_folder, connect, explain

HOUR, DAY = 3600, 24 * 3600
# The oldest backup under each of these ages is kept, besides the newest few.
AGES, NEWEST = (HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY), 3
BUDGET, FEWEST = 10**9, 2
EVERY = 600
# A big file is copied less often, so that backups write no more than this on average.
_BYTES_A_SECOND = 100_000
# A backup never takes the last of the room that play needs.
_SPARE_ROOM = 50 * 10**6
_STAMP, _UPGRADE = "%Y-%m-%dT%H%M%SZ", "-before-upgrade"


class Backup(NamedTuple):
    made: float
    size: int
    path: Path


def backups_of(path: Path) -> list[Backup]:
    """The newest first. Anything else in the folder is left alone."""
    found = []
    for file in backup_folder(path).glob("*.sqlite"):
        with suppress(ValueError, OSError):
            made = datetime.strptime(file.stem.removesuffix(_UPGRADE), _STAMP).replace(tzinfo=UTC)
            found.append(Backup(made.timestamp(), file.stat().st_size, file))
    return sorted(found, reverse=True)


def worth_keeping(backups: Sequence[Backup], now: float) -> list[Backup]:
    """The last from before an upgrade stays whatever its age and size."""
    by_age = sorted(backups, key=lambda one: abs(now - one.made))
    upgrades = [one for one in by_age if one.path.stem.endswith(_UPGRADE)]
    rolling = [one for one in by_age if one not in upgrades]
    oldest = {bisect(AGES, abs(now - one.made)): one for one in rolling}
    oldest.pop(len(AGES), None)
    kept = [one for one in rolling if one in rolling[:NEWEST] or one in oldest.values()]
    while len(kept) > FEWEST and sum(one.size for one in kept) > BUDGET:
        # The newest and the oldest are the last to go: between them they cover the most.
        del kept[1]
    return kept + upgrades[:1]


@contextmanager
def _checked_copy(source: sqlite3.Connection, to: Path, stop: Callable[[], bool] = bool) -> Iterator[None]:
    """Copy to a draft, which takes its name if it is sound and the block ends well."""

    def between_steps(*_: int) -> None:
        if stop():
            raise InterruptedError
        # A little at a time, or a save would queue behind all of it.
        _flush(draft)

    draft = to.with_name(f"{to.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        with closing(connect(draft, "rwc")) as copy:
            # Otherwise the last step would wait for the disk while it holds the source.
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            source.backup(copy, pages=256, progress=between_steps, sleep=0.01)
            copy.set_progress_handler(stop, 100_000)
            version = copy.execute("PRAGMA user_version").fetchone()[0]
            if not version or copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged("Part of the save file is damaged.")
        _flush(draft)
        yield
        draft.replace(to)
    except (sqlite3.Error, OSError) as error:
        raise explain(to, error, writing=True) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def copy_to(source: sqlite3.Connection, to: Path) -> None:
    if os.path.lexists(to):
        raise StoreError(f"{to.name} is already there. Choose a new name.")
    with _checked_copy(source, to):
        pass


def back_up(source: sqlite3.Connection, path: Path, *, upgrade: bool = False, stop: Callable[[], bool] = bool) -> None:
    """Older backups are thinned only once the new one has been found sound."""
    folder, now = backup_folder(path), time.time()
    try:
        folder.mkdir(exist_ok=True)
        for left_by_a_crash in folder.glob("*.sqlite.draft"):
            left_by_a_crash.unlink()
        with _checked_copy(source, folder / f"{_stamp(now)}{_UPGRADE * upgrade}.sqlite", stop):
            pass
        backups = backups_of(path)
        for backup in set(backups) - set(worth_keeping(backups, now)):
            backup.path.unlink()
    except OSError as error:
        raise explain(folder, error, writing=True) from error


def replace_damaged(path: Path, backup: Backup | None) -> Path:
    """Put a backup in the file's place, or with None leave the place empty. Returns the damaged file's new name."""
    path = path.resolve()
    aside = path.with_stem(f"{path.stem}-damaged-{_stamp(time.time())}")
    while aside.exists():
        aside = aside.with_stem(f"{aside.stem}+")

    def set_aside(*endings: str) -> None:
        for ending in endings:
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")

    try:
        if backup:
            with closing(connect(backup.path, "ro")) as source, _checked_copy(source, path):
                set_aside("", "-journal")
        else:
            # The backups go with it, or those of the new file would push them out.
            set_aside("", "-journal", ".backups")
    except (sqlite3.Error, OSError) as error:
        raise explain(path, error, writing=True) from error
    return aside


def _stamp(moment: float) -> str:
    return time.strftime(_STAMP, time.gmtime(moment))


class Roller:
    """Makes backups on a thread, through the connection that plays: a copy through another restarts at each save."""

    def __init__(self) -> None:
        self.found_damage = False
        self._due = 0.0
        self._stop = Event()
        self._thread: Thread | None = None

    def roll(self, source: sqlite3.Connection, path: Path) -> None:
        if time.time() >= self._due and not (self._thread and self._thread.is_alive()):
            self._due = time.time() + EVERY
            self._thread = Thread(target=self._back_up, args=(source, path))
            self._thread.start()

    def finish(self, patience: float = 0.3) -> None:
        """A backup that takes longer than that is dropped."""
        if self._thread:
            self._thread.join(patience)
            self._stop.set()
            self._thread.join()
            self._stop.clear()
        self._due, self._thread = 0, None

    def _back_up(self, source: sqlite3.Connection, path: Path) -> None:
        try:
            size = path.stat().st_size
            lately = max(EVERY, size / _BYTES_A_SECOND)
            if recent := [one.made for one in backups_of(path) if 0 <= time.time() - one.made < lately]:
                self._due = recent[0] + lately
            elif shutil.disk_usage(path).free > size + _SPARE_ROOM:
                back_up(source, path, stop=self._stop.is_set)
        except Damaged:
            self.found_damage = True
        except (StoreError, OSError):
            # It is tried again later, and if the disk is at fault the next save says so.
            return
