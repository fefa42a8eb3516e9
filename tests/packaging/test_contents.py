"""The bundle's filter, given the names that PyInstaller uses on each system."""

import runpy
from pathlib import Path

import pytest

used = runpy.run_path(str(Path(__file__).parents[2] / "packaging/frozen/contents.py"))["used"]


@pytest.mark.parametrize(
    "entry",
    [
        # On macOS a library is found through a link to it at the top of the bundle.
        ("libavcodec.62.11.100.dylib", "av/.dylibs/libavcodec.62.11.100.dylib", "SYMLINK"),
        ("libswscale.9.1.100.dylib", "av/.dylibs/libswscale.9.1.100.dylib", "SYMLINK"),
        ("av/.dylibs/libavformat.62.3.100.dylib", "", "BINARY"),
        ("av.libs/avutil-60-0a1b2c3d.dll", "", "BINARY"),
        ("av.libs/libswresample-0a1b2c3d.so.6.1.100", "", "BINARY"),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "", "BINARY"),
        ("PySide6/plugins/platforms/qwindows.dll", "", "BINARY"),
    ],
)
def test_what_the_film_and_the_window_need_is_kept(entry):
    assert used([entry]) == [entry]


@pytest.mark.parametrize(
    "name", ["QtQuick", "PySide6/Qt6Qml.dll", "PySide6/opengl32sw.dll", "PySide6/Qt/plugins/platforms/libqvnc.so"]
)
def test_unused_parts_of_qt_are_left_out(name):
    assert used([(name, "", "BINARY")]) == []
