"""Scratch folders, and writes that outlast a power cut, on every system."""

import os
import shutil
import sys
import weakref
from contextlib import suppress
from pathlib import Path


class ScratchFolder:
    """A folder that goes at `remove`, or at the latest when the process ends. With no `parent` it is the user's alone.

    tempfile's will not do on Windows. Before Python 3.13 it takes "access denied" for a name in use, and tries two
    thousand million more. From 3.12.4 whatever is made in it is its owner's alone, even after it has been moved out.
    """

    def __init__(self, prefix: str = "osrad-", parent: Path | None = None) -> None:
        from tempfile import gettempdir

        self.path = Path(parent or gettempdir(), f"{prefix}{os.urandom(8).hex()}")
        # Windows gives each user a temporary folder of their own.
        self.path.mkdir(0o777 if parent or sys.platform == "win32" else 0o700)
        self._removal = weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *error: object) -> None:
        self.remove()

    def remove(self) -> None:
        self._removal()


def flush(path: Path, *, fully: bool = True) -> None:
    """On macOS, fsync leaves the bytes in the drive's own cache. Emptying that is slow, and is what `fully` adds."""
    with path.open("rb+") as file:
        if sys.platform == "darwin" and fully:
            import fcntl

            # Not every file system can.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
                return
        os.fsync(file.fileno())
