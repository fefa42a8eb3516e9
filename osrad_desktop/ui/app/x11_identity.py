"""Keeps private windows from being taken for the stream's, on X11.

OBS remembers a window by its id, and only then by its title and class. X11 gives a program the ids that the last one
to quit had, and xcb uses them in order, so any window could inherit a capture. The range is therefore shared out:

    first sixteenth   nothing that we show: other programs' windows are mostly here, as older releases' streams were
    up to half        the main window, its dialogs and its menus
    upper half        the stream's windows, with a band for each title

Qt takes the next id from xcb, which has no call to choose one, so its counter is set directly.
"""

import ctypes
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from zlib import crc32

from PySide6.QtWidgets import QApplication, QWidget

# The first half of WM_CLASS, which is the half that OBS compares.
PRIVATE_CLASS = "osrad-desktop"
STREAM_CLASS = "osrad"
_BANDS = 1000
_WM_CLASS = 67
_STRING = 31


class _Connection:
    """Qt's own connection to the X server. `counter` is None if this xcb keeps it in a way that we do not know."""

    def __init__(self, address: int) -> None:
        self._handle = ctypes.c_void_p(address)
        self._xcb = ctypes.CDLL("libxcb.so.1")
        self._xcb.xcb_get_setup.restype = ctypes.c_void_p
        base, mask = struct.unpack("12xII", ctypes.string_at(self._xcb.xcb_get_setup(self._handle), 20))
        self.ids = mask + 1
        self.used: dict[int, int] = {}
        self.counter = self._find_counter(address, base, mask)

    def _find_counter(self, address: int, base: int, mask: int) -> ctypes.c_uint32 | None:
        """It is known by its value, and by the base, limit and step that follow it."""
        last = self._xcb.xcb_generate_id(self._handle) & mask
        size = ctypes.CDLL(None).malloc_usable_size(self._handle)
        at = ctypes.string_at(address, size).rfind(struct.pack("4I", last, base, mask, 1))
        return ctypes.c_uint32.from_address(address + at) if at >= 0 else None

    def set_class(self, window: int, name: str) -> None:
        both = f"{name}\0{name}\0".encode()
        self._xcb.xcb_change_property(self._handle, 0, window, _WM_CLASS, _STRING, 8, len(both), both)


@cache
def _connection() -> _Connection | None:
    app = QApplication.instance()
    if not isinstance(app, QApplication) or app.platformName() != "xcb":
        return None
    return _Connection(app.nativeInterface().connection())  # type: ignore[attr-defined]


def band_of(title: str, ids: int) -> int:
    """Where a title's ids start, in a range of this many. The bands stop short of the top, so that any may overrun."""
    return ids // 2 + crc32(title.encode()) % _BANDS * (ids // 2048)


def keep_private_ids_apart() -> None:
    """To be called before any window is shown."""
    x11 = _connection()
    if x11 and x11.counter is not None:
        x11.counter.value = max(x11.counter.value, x11.ids // 16)


@contextmanager
def _ids_for(x11: _Connection, title: str) -> Iterator[None]:
    counter = x11.counter
    if counter is None:
        yield
        return
    band = band_of(title, x11.ids)
    private = counter.value
    # None is used twice in a run, since Qt keeps some of what it makes for a window after the window has gone.
    counter.value = x11.used.get(band, band)
    try:
        yield
    finally:
        x11.used[band] = counter.value
        counter.value = private


def create_for_capture(window: QWidget) -> None:
    """Make the native window of one that has its title, and is about to be shown."""
    if x11 := _connection():
        with _ids_for(x11, window.windowTitle()):
            native = window.winId()
        x11.set_class(native, STREAM_CLASS)
