"""Finding the save file, checking that it is ours, and the plain read that lists games without loading sqlmodel."""

import errno
import sqlite3
import stat
import struct
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from osrad_desktop.store import mark
from osrad_desktop.store.errors import Damaged, Missing, StoreError, Unsaved
from osrad_desktop.store.moves import moved_to, usual_path, was_moved_to
from osrad_desktop.store.upgrades.settings import upgraded_setting
from osrad_desktop.store.version import VERSION

APPLICATION_ID = int.from_bytes(b"OSRd")
# SQLite's default, which every save file has. The first byte of a page says whether it is a table's branch or leaf.
PAGE_SIZE = 4096
BRANCH = b"\x05"
LEAF = b"\x0d"

_FULL = "the disk is full"
_READ_ONLY = "it is read-only, or its folder is"
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_IOERR: "the disk has failed to answer, and may be full or unplugged",
    sqlite3.SQLITE_CANTOPEN: "its folder is read-only, full or not there",
}
_SYSTEM_CAUSES: dict[int | None, str] = {errno.ENOSPC: _FULL, errno.EROFS: _READ_ONLY, errno.EACCES: _READ_ONLY}
# Whatever has become of one game's row, it is listed and so are the others.
LISTED = """id, CAST(game AS TEXT), CAST(title AS TEXT), CAST(progress AS TEXT), finished, CAST(steps AS INTEGER),
    max(0, min(CAST(played AS REAL), 1e10))"""
# The first format that has seasons.
_SEASONS_SINCE = 3
_SEASONS = "SELECT CAST(progress AS TEXT) FROM season WHERE deleted IS NULL ORDER BY played DESC, number DESC"


class Listing(NamedTuple):
    """`played` is in seconds since 1970."""

    id: int
    game: str
    title: str
    progress: str
    finished: bool
    steps: int
    played: float

    @classmethod
    def of(cls, row: Sequence[Any]) -> "Listing":
        """From the columns of `LISTED`."""
        listing = cls._make(row)
        return listing._replace(finished=bool(listing.finished))


class Shelf(NamedTuple):
    """Some of the saved games, the last played first; how many there are in all; and the settings."""

    games: tuple[Listing, ...] = ()
    total: int = 0
    settings: tuple[tuple[str, str], ...] = ()
    # The progress of the season that was last played.
    season: str = ""


def default_path() -> Path:
    usual = usual_path()
    return moved_to(usual) or usual


def backup_folder(path: Path) -> Path:
    return Path(f"{path.resolve()}.backups")


def explain(path: Path, error: BaseException, *, writing: bool) -> StoreError:
    """An error of SQLite's or the system's, in a player's words."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(f"{path} is damaged: it has been cut short or overwritten.")
    if isinstance(error, OSError):
        cause = _SYSTEM_CAUSES.get(error.errno, error.strerror)
    else:
        cause = _CAUSES.get(code, str(error))
    return Unsaved(f"{path} cannot be written: {cause}.") if writing else StoreError(f"{path} cannot be read: {cause}.")


def check(path: Path) -> bool:
    """Whether the file holds anything yet. Raises if it is not ours to write to.

    The header is read as bytes, because SQLite may write to a file that it merely opens, to finish a journal.
    """
    try:
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise StoreError(f"{path} is {'a folder' if path.is_dir() else 'a device or a pipe'}, not a save file.")
        with path.open("rb") as file:
            header = file.read(100)
            file.seek(PAGE_SIZE)
            has_tables = file.read(1) in (BRANCH, LEAF) and not status.st_size % PAGE_SIZE
    except FileNotFoundError:
        if _has_backups(path) or was_moved_to(path):
            raise Missing(f"{path} is not there: it has been moved, deleted or unplugged.") from None
        return False
    except OSError as error:
        raise StoreError(f"{path} cannot be read: {error.strerror}.") from error
    if (len(header) < 100 or not header.startswith(b"SQLite format 3\0")) and (has_tables or _has_backups(path)):
        raise Damaged(f"{path} is damaged: {'its beginning is unreadable' if header else 'it is empty'}.")
    if not header:
        return False
    version, application = struct.unpack_from(">I4xI", header.ljust(100), 60)
    if not header.startswith(b"SQLite format 3\0") or application != APPLICATION_ID:
        raise StoreError(f"{path} is not an OSRad save file. It has been left as it was.")
    if version > VERSION:
        raise StoreError(
            f"{path} was saved by a newer OSRad Desktop, so update to open it. It has been left as it was."
        )
    # SQLite reads the lost end of a page as zeros. With a journal beside it, that is only a write to be rolled back.
    if status.st_size % max(512, int.from_bytes(header[16:18])) and not Path(f"{path.resolve()}-journal").exists():
        raise Damaged(f"{path} is damaged: it has been cut short.")
    return True


def _has_backups(path: Path) -> bool:
    return any(backup_folder(path).glob("*.sqlite"))


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """With `isolation_level=None`, nothing begins or commits a transaction unasked. Only this thread may use it."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):
        # SQLite takes a Windows share's server only as part of the path.
        uri = uri.replace("file://", "file:////", 1)
    file = sqlite3.connect(f"{uri}?mode={mode}", uri=True, isolation_level=None)
    # On macOS a commit would otherwise stop at the drive's cache. Other systems ignore it.
    file.execute("PRAGMA fullfsync = ON")
    # One bad byte in one game would otherwise fail every query that comes across it.
    file.text_factory = lambda data: data.decode(errors="replace")
    return file


def version_of(file: sqlite3.Connection) -> int:
    """Its format, or 0 if it has no tables yet."""
    return int(file.execute("PRAGMA user_version").fetchone()[0])


def has_seasons(file: sqlite3.Connection) -> bool:
    return version_of(file) >= _SEASONS_SINCE


@contextmanager
def plain_read(path: Path) -> Iterator[sqlite3.Connection | None]:
    """The file, in whatever format it has. None if it holds nothing yet."""
    if not check(path):
        yield None
        return
    try:
        with closing(connect(path, "rw")) as file:
            # A first launch that was cut short is rolled back to an empty file here.
            yield file if version_of(file) else None
    except sqlite3.Error as error:
        raise explain(path, error, writing=False) from error


def read_shelf(path: Path, skip: int = 0, most: int = -1, *, unfinished_first: bool = False, only: str = "") -> Shelf:
    """With `only`, the games are all of that name."""
    with plain_read(path) as file:
        return shelf_in(file, skip, most, unfinished_first=unfinished_first, only=only) if file else Shelf()


def shelf_in(file: sqlite3.Connection, skip: int, most: int, *, unfinished_first: bool, only: str = "") -> Shelf:
    order = "finished, played DESC, id DESC" if unfinished_first else "played DESC, id DESC"
    rows = file.execute(
        f"SELECT {LISTED} FROM game WHERE deleted IS NULL AND ? IN ('', game) ORDER BY {order} LIMIT ? OFFSET ?",
        (only, most, skip),
    )
    games = tuple(map(Listing.of, rows))
    total = file.execute("SELECT count(*) FROM game WHERE deleted IS NULL").fetchone()[0]
    version = version_of(file)
    settings = file.execute(
        "SELECT name, value FROM setting WHERE name != ? AND typeof(value) = 'text'", (mark.SETTING,)
    )
    upgraded = tuple((name, upgraded_setting(version, name, value)) for name, value in settings)
    latest = file.execute(f"{_SEASONS} LIMIT 1").fetchone() if has_seasons(file) else None
    return Shelf(games, total, upgraded, latest[0] if latest else "")
