"""A folder of text files, written at a pace that OBS can follow."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from osrad_desktop.engine.record import Refusal

# OBS compares a file's time in whole seconds. The extra is for file systems whose clocks are coarse.
SPACING = 1.05


def _refusal(path: Path, error: OSError | ValueError) -> Refusal:
    why = "it is not a folder" if isinstance(error, FileExistsError) else getattr(error, "strerror", None) or error
    return Refusal(f"The stream's text files cannot be written in {path}: {why}.")


class Folder:
    def __init__(self, path: Path) -> None:
        """Makes the folder if need be, and refuses one that cannot be written."""
        try:
            self.path = path.absolute()
            path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path).close()
        except (OSError, ValueError) as error:
            raise _refusal(path, error) from error
        self._wanted: dict[str, bytes] = {}
        self._written: dict[str, bytes] = {}
        self._due: dict[str, float] = {}

    def want(self, files: Mapping[str, str]) -> None:
        for name in files.keys() - self._wanted.keys():
            self._take_over(name)
        self._wanted = {name: words.encode(errors="replace") for name, words in files.items()}

    @property
    def wait(self) -> float | None:
        """The seconds until there is something to write, or None if every file is up to date."""
        return min((max(0, self._due[name] - time.monotonic()) for name in self._behind()), default=None)

    def write(self) -> None:
        """Write the files whose turn has come. One that fails does not hold up the others."""
        failure = None
        for name in self._behind():
            if self._due[name] <= time.monotonic():
                try:
                    self._replace(name)
                except OSError as error:
                    failure = error
                self._due[name] = time.monotonic() + SPACING
        if failure:
            raise _refusal(self.path, failure)

    def finish(self) -> None:
        """Wait for the last files' turn, which is a second at most, and write them."""
        last = max((self._due[name] for name in self._behind()), default=0)
        while (left := last - time.monotonic()) > 0:
            time.sleep(left)
        self.write()

    def _behind(self) -> list[str]:
        return [name for name, content in self._wanted.items() if content != self._written.get(name)]

    def _take_over(self, name: str) -> None:
        """The last launch may have left this file, and only a moment ago."""
        self._due[name], file = 0, self.path / name
        with suppress(OSError):
            if file.is_file():
                self._due[name] = time.monotonic() + SPACING - max(0, time.time() - file.stat().st_mtime)
                self._written[name] = file.read_bytes()

    def _replace(self, name: str) -> None:
        draft = self.path / f".{name}.{os.getpid()}.tmp"
        try:
            if not self.path.exists():
                self.path.mkdir(parents=True)
                self._written = {}
            draft.write_bytes(self._wanted[name])
            draft.replace(self.path / name)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        self._written[name] = self._wanted[name]
