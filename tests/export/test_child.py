"""The process that makes the window's exports, under conda's Python and on other systems, which are stood in for."""

import subprocess
import sys
from importlib import import_module

import pytest
from PySide6 import QtGui

from osrad_desktop.export import request
from osrad_desktop.export.request import ExportRequest
from osrad_desktop.ui.app.export_job import ExportJob

AS_CONDA = """
import sys

class Conda:
    def find_spec(self, name, *rest):
        if name == "_sqlite3" and "PySide6" in sys.modules:
            raise ImportError("libstdc++.so.6: version `CXXABI_1.3.15' not found")

sys.meta_path.insert(0, Conda())
import {}, PySide6.QtCore, sqlite3
"""


@pytest.mark.parametrize("first", ["export.child", "export.drafts", "cli.window"])
def test_sqlite_is_loaded_before_qt(first):
    run = subprocess.run([sys.executable, "-c", AS_CONDA.format(f"osrad_desktop.{first}")], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


class Unloadable:
    def __reduce__(self):
        return import_module, ("a_missing_library",)


def test_a_child_that_cannot_load_has_its_cause_shown_and_logged(you, tmp_path, qtbot):
    wanted = ExportRequest(tmp_path / "sheets.pdf", you.path, None, options=Unloadable())
    you.window.export_job = ExportJob(you.window, wanted)
    qtbot.waitUntil(lambda: not you.window.export_job, timeout=30_000)
    log = you.path.with_name("osrad.sqlite.log")
    assert you.sees("No module named 'a_missing_library'")
    assert you.sees(str(log))
    assert "in _export" in log.read_text()


@pytest.mark.parametrize(("system", "offscreen"), [("darwin", True), ("linux", True), ("win32", False)])
def test_only_windows_exports_through_its_desktop(monkeypatch, system, offscreen):
    """On macOS it is Qt's desktop platform that puts a process in the Dock."""

    class Application(list):
        instance = staticmethod(lambda: None)

    with monkeypatch.context() as patch:
        patch.setattr(QtGui, "QGuiApplication", Application)
        patch.setattr(sys, "platform", system)
        arguments = request._start_qt.__wrapped__()
    assert ("offscreen" in arguments) == offscreen
