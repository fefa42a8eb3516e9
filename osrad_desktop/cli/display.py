"""Finding out whether a window can open. Left to find out for itself, Qt aborts the process."""

import ctypes
import os
import re
import sys
from importlib import import_module
from pathlib import Path

from osrad_desktop.engine.record import Refusal

_ADVICE = "Run osrad on a desktop, or over `ssh -X`. Every command but demo works with no display."


def require_display() -> None:
    """Raise a `Refusal` unless a QApplication can start. Call it before importing anything that imports Qt."""
    if sys.platform in ("win32", "darwin"):
        return
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise Refusal(_cannot_load(error)) from error
    reasons = []
    for platform in _platforms():
        reason = _why_not_platform(platform)
        if not reason:
            return
        reasons.append(reason)
    raise Refusal(reasons[0] if reasons else f"There is no display to open the window on. {_ADVICE}")


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    if asked := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].lower() for entry in asked.split(";") if entry]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return [name for name, offered in (("wayland", wayland), ("xcb", os.environ.get("DISPLAY"))) if offered]


def _why_not_platform(name: str) -> str | None:
    from PySide6.QtCore import QCoreApplication

    files = f"libq{name}.so", f"libq{name}-generic.so"
    paths = (Path(folder, "platforms", file) for folder in QCoreApplication.libraryPaths() for file in files)
    plugin = next(filter(Path.exists, paths), None)
    if not plugin:
        return f"Qt has no platform called {name}. Unset QT_QPA_PLATFORM, or set it to xcb or wayland."
    try:
        # Qt is about to load it anyway. Through it, ctypes finds the functions of the libraries that it links to.
        library = ctypes.CDLL(str(plugin))
    except OSError as error:
        return _cannot_load(error)
    if name == "xcb" and not _x_answers(library):
        return _no_answer("DISPLAY")
    if name.startswith("wayland") and not _wayland_answers(library):
        return _no_answer("WAYLAND_DISPLAY")
    return None


def _x_answers(xcb: ctypes.CDLL) -> bool:
    # The connection stays open: an X server resets when its last client leaves, and could turn Qt away meanwhile.
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _wayland_answers(wayland: ctypes.CDLL) -> bool:
    # A socket that the compositor has handed down can be taken only once, so it is left for Qt.
    if "WAYLAND_SOCKET" in os.environ:
        return True
    wayland.wl_display_connect.restype = ctypes.c_void_p
    if connection := wayland.wl_display_connect(None):
        wayland.wl_display_disconnect(ctypes.c_void_p(connection))
    return bool(connection)


def _no_answer(variable: str) -> str:
    if value := os.environ.get(variable):
        return f"No display answers at {variable}={value}. {_ADVICE}"
    return f"There is no display to open the window on: {variable} is not set. {_ADVICE}"


def _cannot_load(error: Exception) -> str:
    if library := re.search(r"\b(lib(?!Qt|pyside|shiboken)[\w+.-]+\.so[.\d]*): ", str(error)):
        return (
            f"The window needs the system library {library[1]}. Install it with your package manager."
            " On Debian or Ubuntu, packaging/play installs all that is needed."
        )
    return f"Qt cannot be loaded ({error}). Install OSRad Desktop again."
