"""The open save file: transactions, and getting it back when it fails.

It keeps SQLite's default journal, since a copy of a live WAL file can miss its rows.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from osrad_desktop.store import backups, migrations
from osrad_desktop.store.errors import Damaged, StoreError, Unsaved
from osrad_desktop.store.savefile import check, connect, explain

Alarm = Callable[[Unsaved | Damaged], object]


class Link:
    """A window gives an `alarm`, which hears of each failure before it is raised. Only then are backups rolled."""

    _file: sqlite3.Connection

    def __init__(self, path: Path, alarm: Alarm | None = None) -> None:
        self.path, self._alarm, self.roller = path, alarm, backups.Roller()
        self._engine = create_engine("sqlite://", creator=lambda: self._file, poolclass=StaticPool)
        with self._explained(writing=True):
            check(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file, self._identity = _open(path), path.stat()
        try:
            self._upgrade()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.roller.finish()
        self._engine.dispose()
        self._file.close()

    @property
    def gone(self) -> bool:
        """A file that has been deleted can still be read and written by whoever has it open."""
        try:
            return not os.path.samestat(self.path.stat(), self._identity)
        except OSError:
            return True

    def require_present(self) -> None:
        with self._explained(writing=True):
            self._present()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """Keep it short: a save in another process waits for it."""
        with self._explained(writing=False), self._transaction("DEFERRED") as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._explained(writing=True):
            self._present()
            with self._transaction("IMMEDIATE") as session:
                yield session
        if self._alarm:
            self.roller.roll(self._file, self.path)

    def reopen(self, played: Mapping[int, float]) -> None:
        """Ours may be the last copy, so another file at the path is taken only if its games were `played` as ours."""
        with self._explained(writing=True):
            if self.gone:
                theirs = {}
                with suppress(sqlite3.Error), closing(connect(self.path, "ro")) as other:
                    theirs = dict(other.execute("SELECT id, played FROM game"))
                if not theirs or not played.items() <= theirs.items():
                    self._present()
        self.switch_to(self.path)

    def move_to(self, path: Path) -> None:
        """Go on in a copy of the whole file."""
        self.roller.finish(0)
        backups.copy_to(self._file, path)
        self.switch_to(path)

    def switch_to(self, path: Path) -> None:
        with self._explained(writing=True):
            file, identity = _open(path), path.stat()
        self.close()
        self.path, self._file, self._identity = path, file, identity

    def _present(self) -> None:
        if self.gone:
            raise Unsaved(f"{self.path} has gone: it or its folder was moved, deleted or unplugged.")
        if not self.path.stat().st_size:
            raise Damaged(f"{self.path} is damaged: it is empty.")

    def _upgrade(self) -> None:
        with self._explained(writing=True):
            version = self._file.execute("PRAGMA user_version").fetchone()[0]
            if version < len(migrations.MIGRATIONS):
                if version:
                    backups.back_up(self._file, self.path, upgrade=True)
                with self._transaction("IMMEDIATE") as session:
                    migrations.migrate(session.connection())

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[Session]:
        try:
            with Session(self._engine) as session, session.begin():
                # Left to itself, sqlite3 would let CREATE TABLE and user_version survive a rollback.
                session.connection().exec_driver_sql(f"BEGIN {kind}")
                yield session
        finally:
            # A commit that a reader has held up leaves its transaction open. After Ctrl+C the file is already closed.
            with suppress(sqlite3.ProgrammingError):
                self._file.rollback()

    @contextmanager
    def _explained(self, *, writing: bool) -> Iterator[None]:
        try:
            try:
                yield
            except (DBAPIError, sqlite3.Error, OSError) as error:
                raise explain(self.path, getattr(error, "orig", error), writing=writing) from error
        except (Unsaved, Damaged) as error:
            if self._alarm:
                self._alarm(error)
            raise


def _open(path: Path) -> sqlite3.Connection:
    file = connect(path, "rwc")
    try:
        file.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        file.close()
        raise
    return file
