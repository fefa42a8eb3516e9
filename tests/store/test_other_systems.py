"""The save file and scratch folders under what Windows and macOS do, which is stood in for here."""

import errno
import os
import sqlite3
import sys
import time
from collections import defaultdict
from contextlib import closing
from threading import get_ident

import pytest

from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.files import whole
from osrad_desktop.store import backups
from osrad_desktop.store.backup_thread import BackupThread
from osrad_desktop.store.disk import ScratchFolder
from osrad_desktop.store.errors import Unsaved
from osrad_desktop.store.mark import Mark
from osrad_desktop.store.store import Store
from osrad_desktop.ui.stream.folder import Folder
from tests.store.files import sql
from tests.store.mishaps import up_to_date

posix = pytest.mark.skipif(os.name != "posix", reason="it stands in for another system by POSIX's means")


@pytest.fixture
def path(tmp_path):
    return up_to_date(tmp_path / "osrad.sqlite")


@pytest.fixture
def denied(tmp_path, monkeypatch):
    """A folder that Windows calls writable, and in which it lets nothing be made. Returns it, and each try."""
    (folder := tmp_path / "Program Files").mkdir()
    tries = []

    def denying(make):
        def deny(name, *rest, **options):
            if not str(name).startswith(f"{folder}{os.sep}") and not (make.__name__ == "open" and name == str(folder)):
                return make(name, *rest, **options)
            tries.append(name)
            raise PermissionError(errno.EACCES, "Access is denied")

        return deny

    class WindowsOs:
        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    monkeypatch.setattr(os, "mkdir", denying(os.mkdir))
    monkeypatch.setattr(os, "open", denying(os.open))
    monkeypatch.setattr("tempfile._os", WindowsOs())
    # On Windows it is 2,147,483,647.
    monkeypatch.setattr("tempfile.TMP_MAX", 50)
    return folder, tries


def test_a_draft_that_is_denied_is_tried_once(denied):
    folder, tries = denied
    with pytest.raises(Unsaved, match="read-only"), backups.scratch_file(folder / "osrad.sqlite"):
        pass
    assert len(tries) == 1


def test_a_stream_folder_that_is_denied_is_tried_once(denied):
    folder, tries = denied
    with pytest.raises(Refusal, match="Access is denied"):
        Folder(folder)
    assert len(tries) == 1


@pytest.mark.parametrize(("system", "private"), [("win32", False), ("darwin", True), ("linux", True)])
def test_windows_is_never_asked_for_the_mode_that_shuts_others_out_of_files(tmp_path, monkeypatch, system, private):
    modes = []
    mkdir = os.mkdir
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(os, "mkdir", lambda name, mode: (modes.append(mode), mkdir(name, mode)))
        patch.setattr(sys, "platform", system)
        folders = ScratchFolder(parent=tmp_path), ScratchFolder()
    assert modes == [0o777, 0o700 if private else 0o777]
    for folder in folders:
        with folder as place:
            (place / "draft").touch()
        assert not place.exists()


def test_each_connection_keeps_to_one_thread_and_asks_for_full_syncs(path, monkeypatch):
    threads = defaultdict(set)
    full = []

    class Watched(sqlite3.Connection):
        def execute(self, *query):
            threads[self].add(get_ident())
            return super().execute(*query)

        def backup(self, *to, **options):
            threads[self].add(get_ident())
            super().backup(*to, **options)

        def close(self):
            if self not in closed:
                closed.add(self)
                full.extend(self.execute("PRAGMA fullfsync").fetchone())
            super().close()

    closed = set()
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *file, **options: connect(*file, factory=Watched, **options))
    with closing(Store(path, alarm=print)) as store:
        store.keep_setting("volume", "10")
        store.connection.backup_thread.finish(patience=60)
    assert len(backups.backups_of(path)) == 1
    assert {len(users) for users in threads.values()} == {1}
    assert set(full) == {1}


def test_a_backup_waits_out_busy_play_and_then_has_all_of_it(path, monkeypatch):
    sql(path, "CREATE TABLE ballast AS SELECT zeroblob(5000000)")
    steps = []
    monkeypatch.setattr(backups, "flush", lambda draft, **how: (steps.append(draft), time.sleep(0.02)))
    monkeypatch.setattr("osrad_desktop.store.backup_thread._SHORTEST_LULL", 60)
    with closing(Store(path, alarm=print)) as store:
        for volume in range(40):
            store.keep_setting("volume", str(volume))
            time.sleep(0.005)
        # One whole copy is six, and each save would cost another.
        assert len(steps) <= 12
        store.connection.back_up_last(patience=60)
        assert backups.mark_of(backups.backups_of(path)[0].path) == store.connection.mark


def test_a_file_that_has_taken_the_place_of_ours_is_not_backed_up(path):
    BackupThread().make_last(path, Mark("ours", 1), patience=60)
    assert backups.backups_of(path) == []


@posix
@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_copies_and_exports_are_flushed_past_the_drives_cache(path, monkeypatch, supported):
    calls = []

    def control(file, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda file: calls.append("fsync"))
    monkeypatch.setattr("osrad_desktop.store.disk.sys", type("MacSys", (), {"platform": "darwin"}))
    ending = [51] if supported else [51, "fsync"]
    backups.copy_file(path, path.with_name("copy.sqlite"))
    assert calls[calls.index(51) :] == ending
    calls.clear()
    with whole(path.with_name("story.md")):
        pass
    assert calls == ending
