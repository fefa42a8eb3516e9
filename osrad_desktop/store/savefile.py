"""Finding the save file, checking that it is ours, and the plain read that lists games without loading sqlmodel."""

import sqlite3
import stat
import struct
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from osrad_desktop.store.errors import StoreError

APPLICATION_ID = int.from_bytes(b"OSRd")
VERSION = 1


class Listing(NamedTuple):
    """`played` is in seconds since 1970."""

    id: int
    game: str
    title: str
    progress: str
    finished: bool
    steps: int
    played: float


class Shelf(NamedTuple):
    """Some of the saved games, the last played first; how many there are in all; and the settings."""

    games: tuple[Listing, ...] = ()
    total: int = 0
    settings: tuple[tuple[str, str], ...] = ()


def default_path() -> Path:
    from platformdirs import user_data_path

    return user_data_path("OSRad", appauthor=False) / "osrad.sqlite"


def check(path: Path) -> bool:
    """Whether the file holds anything yet. Raises if it is not ours to write to.

    The header is read as bytes, because SQLite may write to a file that it merely opens, to finish a journal.
    """
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise StoreError(f"{path} is {'a folder' if path.is_dir() else 'a device or a pipe'}, not a save file.")
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise StoreError(f"{path} cannot be read: {error.strerror}.") from error
    if not header:
        return False
    version, application = struct.unpack_from(">I4xI", header.ljust(100), 60)
    if not header.startswith(b"SQLite format 3\0") or application != APPLICATION_ID:
        raise StoreError(f"{path} is not an OSRad save file. It has been left as it was.")
    if version > VERSION:
        raise StoreError(
            f"{path} was saved by a newer OSRad Desktop, so update to open it. It has been left as it was."
        )
    return True


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """With `isolation_level=None`, nothing begins or commits a transaction unasked."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):
        # SQLite takes a Windows share's server only as part of the path.
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?mode={mode}", uri=True, isolation_level=None)


def read_shelf(path: Path, skip: int = 0, most: int = -1, *, unfinished_first: bool = False, only: str = "") -> Shelf:
    """With `only`, the games are all of that name."""
    if not check(path):
        return Shelf()
    try:
        with closing(connect(path, "rw")) as file:
            # A first launch that was cut short is rolled back to an empty file here.
            if not file.execute("PRAGMA user_version").fetchone()[0]:
                return Shelf()
            rows = file.execute(
                "SELECT id, game, title, progress, finished, steps, played FROM game WHERE deleted IS NULL"
                " AND ? IN ('', game)"
                f" ORDER BY {'finished, ' * unfinished_first}played DESC, id DESC LIMIT ? OFFSET ?",
                (only, most, skip),
            )
            games = tuple(Listing(*row)._replace(finished=bool(row[4])) for row in rows)
            total = file.execute("SELECT count(*) FROM game WHERE deleted IS NULL").fetchone()[0]
            return Shelf(games, total, tuple(file.execute("SELECT name, value FROM setting")))
    except sqlite3.Error as error:
        raise StoreError(f"{path} cannot be read: {error}.") from error
