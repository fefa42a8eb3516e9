"""The rows in a damaged file, found page by page, so that one bad page hides only the rows that were on it.

SQLite does the reading. A copy of the file is given a new first page, with one table, whose root is moved to each leaf.
"""

import shutil
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO

from osrad_desktop.store.savefile import APPLICATION_ID, LEAF, PAGE_SIZE, connect

# No table has more columns. Those that a row lacks are read as None.
WIDTH = 16
# Where the header keeps the count of pages, the first list of free pages, and the file's version.
_PAGE_COUNT = 28
_FREE_LIST = 32
_VERSION = 60


def stated_version(path: Path) -> int | None:
    """None if the header has been overwritten."""
    with path.open("rb") as file:
        return _version(file)


def loose_rows(path: Path, scratch: Path) -> Iterator[tuple[int, tuple[object, ...]]]:
    """Each row's rowid and values, of whatever table."""
    with closing(connect(scratch, "rwc")) as blank:
        blank.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        blank.execute(f"CREATE TABLE leaf ({', '.join(f'c{at}' for at in range(WIDTH))})")
    first_page = bytearray(scratch.read_bytes()[:PAGE_SIZE])
    shutil.copyfile(path, scratch)
    with scratch.open("rb+") as file:
        count = max(2, -(-path.stat().st_size // PAGE_SIZE))
        file.truncate(count * PAGE_SIZE)
        free = _free_pages(file)
        leaves = [page for page in range(2, count + 1) if page not in free and _read(file, page, 1) == LEAF]
        struct.pack_into(">I", first_page, _PAGE_COUNT, count)
        file.seek(0)
        file.write(first_page)
    with closing(connect(scratch, "rw")) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cell_size_check = ON")
        for page in leaves:
            copy.execute("PRAGMA writable_schema = ON")
            copy.execute("UPDATE sqlite_master SET rootpage = ?", (page,))
            copy.execute("PRAGMA writable_schema = RESET")
            yield from _rows_of_leaf(copy)


def _rows_of_leaf(copy: sqlite3.Connection) -> Iterator[tuple[int, tuple[object, ...]]]:
    """One at a time, since a long row goes on in other pages, and one of those may be the bad one."""
    rowids = []
    with suppress(sqlite3.DatabaseError):
        rowids = copy.execute("SELECT rowid FROM leaf").fetchall()
    for (rowid,) in rowids:
        with suppress(sqlite3.DatabaseError):
            for values in copy.execute("SELECT * FROM leaf WHERE rowid = ?", (rowid,)).fetchall():
                yield rowid, values


def _read(file: BinaryIO, page: int, size: int = PAGE_SIZE) -> bytes:
    file.seek((page - 1) * PAGE_SIZE)
    return file.read(size).ljust(size, b"\0")


def _version(file: BinaryIO) -> int | None:
    version, application = struct.unpack_from(">I4xI", _read(file, 1), _VERSION)
    return version if application == APPLICATION_ID else None


def _free_pages(file: BinaryIO) -> set[int]:
    """They may still hold rows that were deleted."""
    free: set[int] = set()
    (trunk,) = struct.unpack_from(">I", _read(file, 1), _FREE_LIST) if _version(file) else (0,)
    while trunk and trunk not in free:
        free.add(trunk)
        trunk, count, *pages = struct.unpack(f">{PAGE_SIZE // 4}I", _read(file, trunk))
        if count > len(pages):
            break
        free.update(pages[:count])
    return free
