"""The open save file: transactions, and getting it back when it fails.

It keeps SQLite's default journal, since a copy of a live WAL file can miss its rows.
"""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from sqlalchemy import StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from osrad_desktop.store import backups, migrations
from osrad_desktop.store.backup_thread import BackupThread
from osrad_desktop.store.errors import Damaged, Gone, Replaced, StoreError, Unsaved
from osrad_desktop.store.mark import Mark, read_mark, write_mark
from osrad_desktop.store.savefile import Shelf, check, connect, explain, shelf_in, version_of

Alarm = Callable[[Unsaved | Damaged], object]


class Connection:
    """A window gives an `alarm`, which hears of each failure before it is raised. Only a window marks and backs up."""

    _file: sqlite3.Connection

    def __init__(self, path: Path, alarm: Alarm | None = None) -> None:
        self.path = path
        self._alarm = alarm
        self.backup_thread = BackupThread()
        self._engine = create_engine("sqlite://", creator=lambda: self._file, poolclass=StaticPool)
        with self._explained(writing=True):
            check(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = _open(path)
            self._identity = path.stat()
        self.mark = backups.mark_of(path)
        self.has_saved = False
        self._overwritten = False
        try:
            self._upgrade()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.backup_thread.finish()
        self._engine.dispose()
        self._file.close()

    @property
    def watched(self) -> bool:
        return self._alarm is not None

    @property
    def gone(self) -> bool:
        """A file that has been deleted can still be read and written by whoever has it open."""
        try:
            return not os.path.samestat(self.path.stat(), self._identity)
        except OSError:
            return True

    @property
    def unplugged(self) -> bool:
        """Whether its path now leads to another disk, where a file would be hidden once its own disk is back."""
        nearest = next((folder for folder in self.path.resolve().parents if os.path.lexists(folder)), None)
        return not nearest or nearest.stat().st_dev != self._identity.st_dev

    def trouble(self) -> Gone | Damaged | None:
        """What a glance shows to be wrong with the file. It waits for no lock, and the alarm does not hear of it."""
        try:
            self._present()
            if self._overwritten:
                return self._replaced()
            with self._impatiently():
                self._unchanged()
        except (Gone, Damaged) as error:
            return error
        except (sqlite3.Error, OSError) as error:
            explained = explain(self.path, error, writing=False)
            return explained if isinstance(explained, Damaged) else None
        return None

    def loss(self) -> Gone | None:
        """What has become of the file, if the one at its path is no longer ours."""
        trouble = self.trouble()
        return trouble if isinstance(trouble, Gone) else None

    def front(self) -> Shelf:
        """What Home shows, from the file that we have open, if that can still be read."""
        with suppress(Gone, Damaged, sqlite3.Error):
            self._unchanged()
            return shelf_in(self._file, 0, 1, unfinished_first=True)
        return Shelf()

    def overwritten(self) -> Replaced:
        """Note that what we have open is no longer what we saved."""
        self._overwritten = True
        return self._replaced()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """Keep it short: a save in another process waits for it."""
        with self._explained(writing=False), self._transaction("DEFERRED") as session:
            self._unchanged()
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._explained(writing=True):
            self._present()
            if self._stand_in:
                raise PermissionError(errno.EACCES, "read-only")
            with self._transaction("IMMEDIATE") as session:
                self._unchanged()
                changes = self._file.total_changes
                yield session
                session.flush()
                marking = self.watched and self._file.total_changes != changes
                if marking:
                    mark = self._next_mark()
                    write_mark(self._file, mark)
        if marking:
            self.mark = mark
            self.has_saved = True
            self.backup_thread.after_save(self.path, mark)

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """The alarm hears of no failure."""
        alarm = self._alarm
        self._alarm = alarm and (lambda error: None)
        try:
            yield
        finally:
            self._alarm = alarm

    def back_up_last(self, patience: float) -> None:
        """Before a window lets go of a file in which it has saved."""
        if self.has_saved and not self.trouble():
            self.backup_thread.make_last(self.path, self.mark, patience)

    def reopen(self, played: Mapping[int, float]) -> None:
        """Ours may be the last copy, so another file at the path is taken only if its games were `played` as ours."""
        with self._explained(writing=True):
            if self.loss() and not self._is_back(played):
                self._present()
                self._unchanged()
        self.switch_to(self.path)

    def copy_to(self, path: Path) -> None:
        """The whole file as we last saved it, even if it has been deleted since."""
        self.backup_thread.finish(0)
        try:
            self._unchanged()
        except sqlite3.Error as error:
            raise explain(self.path, error, writing=False) from error
        backups.copy_to(self._file, path)

    def switch_to(self, path: Path) -> None:
        with self._explained(writing=True):
            file = _open(path)
            identity = path.stat()
        self.close()
        self.path = path
        self._file = file
        self._identity = identity
        self._overwritten = False
        self.mark = backups.mark_of(path)
        self._upgrade()

    def _is_back(self, played: Mapping[int, float]) -> bool:
        if self.mark.line:
            return backups.mark_of(self.path).follows(self.mark)
        theirs = {}
        with suppress(sqlite3.Error), closing(connect(self.path, "ro")) as other:
            theirs = dict(other.execute("SELECT id, played FROM game"))
        return bool(theirs) and played.items() <= theirs.items()

    def _present(self) -> None:
        if self.gone:
            if not os.path.lexists(self.path):
                raise Gone(f"{self.path} has gone: it or its folder was moved, deleted or unplugged.")
            if not self.mark.line or backups.mark_of(self.path) != self.mark:
                raise self._replaced()
            # It has been plugged in again, or a program that syncs folders has put back the very same.
            self.switch_to(self.path)
        if not self.path.stat().st_size:
            raise Damaged(f"{self.path} is damaged: it is empty.")

    def _unchanged(self) -> None:
        """A file that is copied over ours in place keeps our identity, and only its mark gives it away."""
        if self._overwritten:
            raise self._replaced()
        if self.watched:
            found = read_mark(self._file)
            if self.mark.line and not found.follows(self.mark):
                if not self.gone:
                    self._present()
                raise self.overwritten()
            self.mark = found

    def _replaced(self) -> Replaced:
        return Replaced(f"Another file has been copied over {self.path} while it was open.")

    def _next_mark(self) -> Mark:
        """An older copy that is played on starts a line of its own, so that it thins none of the later backups."""
        line, saves = self.mark
        if not self.has_saved:
            marks = (backups.mark_of(backup.path) for backup in backups.backups_of(self.path))
            if any(other.follows(Mark(line, saves + 1)) for other in marks):
                line = uuid4().hex
        return Mark(line or uuid4().hex, saves + 1)

    def _upgrade(self) -> None:
        self._stand_in = False
        with self._explained(writing=True):
            version = version_of(self._file)
            if version < len(migrations.MIGRATIONS):
                if version and not all(os.access(one, os.W_OK) for one in (self.path, self.path.resolve().parent)):
                    self._use_stand_in()
                elif version:
                    backups.back_up(self._file, self.path, upgrade=True)
                with self._transaction("IMMEDIATE") as session:
                    migrations.migrate(session.connection())

    def _use_stand_in(self) -> None:
        """A read-only file of an older format is read through a temporary copy, which can be upgraded."""
        copy = sqlite3.connect("", isolation_level=None)
        copy.text_factory = self._file.text_factory
        self._file.backup(copy)
        self.close()
        self._file = copy
        self._stand_in = True

    @contextmanager
    def _impatiently(self) -> Iterator[None]:
        (patience,) = self._file.execute("PRAGMA busy_timeout").fetchone()
        self._file.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            self._file.execute(f"PRAGMA busy_timeout = {patience}")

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
