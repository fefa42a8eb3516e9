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
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import NamedTuple

from osrad_desktop.store.errors import Damaged, StoreError
from osrad_desktop.store.mark import Mark, read_mark
from osrad_desktop.store.savefile import backup_folder, connect, explain

HOUR = 3600
DAY = 24 * 3600
# The oldest backup under each of these ages is kept, besides the newest few.
AGES = (HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY)
NEWEST = 3
BUDGET = 10**9
FEWEST = 2
EVERY = 600
# A big file is copied less often, so that backups write no more than this on average.
_BYTES_A_SECOND = 100_000
# A backup never takes the last of the room that play needs.
_SPARE_ROOM = 50 * 10**6
_STAMP = "%Y-%m-%dT%H%M%SZ"
_UPGRADE = "-before-upgrade"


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


def require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise StoreError(f"{path.name} is already there. Choose a new name.")


def copy_to(source: sqlite3.Connection, to: Path) -> None:
    require_free(to)
    with _checked_copy(source, to):
        pass


def copy_file(path: Path, to: Path) -> None:
    try:
        with closing(connect(path, "ro")) as source:
            copy_to(source, to)
    except sqlite3.Error as error:
        raise explain(path, error, writing=False) from error


def mark_of(path: Path) -> Mark:
    """A file that cannot be read has none."""
    with suppress(sqlite3.Error, OSError):
        if path.is_file():
            with closing(connect(path, "ro")) as file:
                return read_mark(file)
    return Mark()


def own_backups(path: Path, mark: Mark) -> list[Backup]:
    """Those of the file with this mark, and not of another that has had its name. The newest first."""
    return [backup for backup in backups_of(path) if mark.follows(mark_of(backup.path))]


def back_up(source: sqlite3.Connection, path: Path, *, upgrade: bool = False, stop: Callable[[], bool] = bool) -> None:
    """Older backups of the same file are thinned, but only once the new one has been found sound."""
    folder = backup_folder(path)
    now = time.time()
    ending = f"{_UPGRADE}.sqlite" if upgrade else ".sqlite"
    try:
        folder.mkdir(exist_ok=True)
        for left_by_a_crash in folder.glob("*.sqlite.draft"):
            left_by_a_crash.unlink()
        while (copy := folder / f"{_stamp(now)}{ending}").exists():
            now += 1
        with _checked_copy(source, copy, stop):
            pass
        backups = own_backups(path, mark_of(copy))
        for backup in set(backups) - set(worth_keeping(backups, now)):
            backup.path.unlink()
    except OSError as error:
        raise explain(folder, error, writing=True) from error


def name_beside(path: Path, why: str) -> Path:
    """A free name such as osrad-damaged-TIME.sqlite."""
    path = path.resolve()
    beside = path.with_stem(f"{path.stem}-{why}-{_stamp(time.time())}")
    while beside.exists() or backup_folder(beside).exists():
        beside = beside.with_stem(f"{beside.stem}+")
    return beside


def put_in_place(path: Path, sound: Path | None, aside: Path) -> None:
    """Put a copy of a sound file at `path`, or with None an empty one. What was there is renamed to `aside`."""
    path = path.resolve()

    def set_aside(*endings: str) -> None:
        for ending in endings:
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if sound:
            with closing(connect(sound, "ro")) as source, _checked_copy(source, path):
                set_aside("", "-journal")
        else:
            # The backups go with it, or they would be offered for the new file.
            set_aside("", "-journal", ".backups")
            path.touch()
    except (sqlite3.Error, OSError) as error:
        raise explain(path, error, writing=True) from error


@contextmanager
def scratch_file(beside: Path) -> Iterator[Path]:
    """A name to build a file under, on the disk that it is meant for. It is cleared away afterwards."""
    try:
        beside.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=f"{beside.name}.draft-", dir=beside.parent) as folder:
            yield Path(folder, beside.name)
    except (sqlite3.Error, OSError) as error:
        raise explain(beside, error, writing=True) from error


def _stamp(moment: float) -> str:
    return time.strftime(_STAMP, time.gmtime(moment))


class BackupThread:
    """Makes backups on a thread, through the connection that plays: a copy through another restarts at each save."""

    def __init__(self) -> None:
        self.found_damage = False
        self._due = 0.0
        self._stop = Event()
        self._thread: Thread | None = None

    def make_if_due(self, source: sqlite3.Connection, path: Path, mark: Mark) -> None:
        if time.time() >= self._due and not (self._thread and self._thread.is_alive()):
            self._due = time.time() + EVERY
            self._start(source, path, mark, last=False)

    def make_last(self, source: sqlite3.Connection, path: Path, mark: Mark, patience: float) -> None:
        """Back up now, unless the newest backup has everything already."""
        self.finish()
        self._start(source, path, mark, last=True)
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

    def _start(self, source: sqlite3.Connection, path: Path, mark: Mark, *, last: bool) -> None:
        self._thread = Thread(target=self._back_up, args=(source, path, mark, last))
        self._thread.start()

    def _back_up(self, source: sqlite3.Connection, path: Path, mark: Mark, last: bool) -> None:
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
                back_up(source, path, stop=self._stop.is_set)
        except Damaged:
            self.found_damage = True
        except (StoreError, OSError):
            # It is tried again later, and if the disk is at fault the next save says so.
            return
