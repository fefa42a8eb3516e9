"""Copies of the save file, in a folder beside it: making, thinning and restoring them."""

import os
import sqlite3
import time
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from osrad_desktop.store.ages import DAY, HOUR
from osrad_desktop.store.disk import ScratchFolder, flush
from osrad_desktop.store.errors import Damaged, StoreError
from osrad_desktop.store.mark import Mark, read_mark
from osrad_desktop.store.savefile import backup_folder, connect, explain, version_of

# The oldest backup under each of these ages is kept, besides the newest few.
AGES = (HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY)
NEWEST = 3
BUDGET = 10**9
FEWEST = 2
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
def _checked_copy(
    source: sqlite3.Connection, to: Path, stop: Callable[[], bool] = bool, pause: Callable[[], object] = bool
) -> Iterator[Path]:
    """Copy to a draft, which takes its name if it is sound and the block ends well. `pause` is called between steps."""

    def between_steps(status: int, *pages: int) -> None:
        if status != sqlite3.SQLITE_DONE:
            pause()
        if stop():
            raise InterruptedError
        # A little at a time, or a save would queue behind all of it.
        flush(draft, fully=False)

    draft = to.with_name(f"{to.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        with closing(connect(draft, "rwc")) as copy:
            # Otherwise the last step would wait for the disk while it holds the source.
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            source.backup(copy, pages=256, progress=between_steps, sleep=0.01)
            copy.set_progress_handler(stop, 100_000)
            if not version_of(copy) or copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged("Part of the save file is damaged.")
        flush(draft)
        yield draft
        draft.replace(to)
    except (sqlite3.Error, OSError) as error:
        raise explain(to, error, writing=True) from error
    finally:
        with suppress(OSError):
            draft.unlink()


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
            # This gives up on a file that is locked, where the copy would wait for ever.
            read_mark(source)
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


def back_up(
    source: sqlite3.Connection,
    path: Path,
    *,
    upgrade: bool = False,
    of: Mark | None = None,
    stop: Callable[[], bool] = bool,
    pause: Callable[[], object] = bool,
) -> None:
    """Older backups of the same file are thinned, but only once the new one has been found sound.

    With `of`, a file that does not follow that mark is not backed up.
    """
    folder = backup_folder(path)
    now = time.time()
    ending = f"{_UPGRADE}.sqlite" if upgrade else ".sqlite"
    try:
        folder.mkdir(exist_ok=True)
        for left_by_a_crash in folder.glob("*.sqlite.draft"):
            left_by_a_crash.unlink()
        while (copy := folder / f"{_stamp(now)}{ending}").exists():
            now += 1
        with _checked_copy(source, copy, stop, pause) as draft:
            if of and not mark_of(draft).follows(of):
                raise StoreError(f"Another file has taken the place of {path}.")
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
        with ScratchFolder(f"{beside.name}.draft-", beside.parent) as folder:
            yield folder / beside.name
    except (sqlite3.Error, OSError) as error:
        raise explain(beside, error, writing=True) from error


def _stamp(moment: float) -> str:
    return time.strftime(_STAMP, time.gmtime(moment))
