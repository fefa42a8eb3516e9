"""A folder of text files, written at a pace that OBS can follow."""

import os
import stat
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.files import read_up_to
from osrad_desktop.play.obs_files import STATE, is_our_state, obs_files
from osrad_desktop.ui.stream.event_file import EVENTS, EventFile

# OBS compares a file's time in whole seconds. The extra is for file systems whose clocks are coarse.
SPACING = 1.05
# Bytes. No file of ours comes near it.
_LARGEST = 1_000_000
_CHAPTERS = "chapters.txt"
# Many people keep a file of that name, so ours is known by its last line.
_SIGNED = b"\nPlayed on OSRad Desktop\n"


def _refusal(path: Path, error: OSError | ValueError) -> Refusal:
    why = str(error)
    if isinstance(error, FileExistsError):
        why = "it is not a folder"
    elif isinstance(error, OSError) and error.strerror:
        why = error.strerror
    return Refusal(f"The stream's text files cannot be written in {path}: {why}.")


def _content(file: Path) -> bytes | None:
    try:
        return read_up_to(file, _LARGEST)
    except Refusal:
        return None


class Folder:
    def __init__(self, path: Path) -> None:
        """Makes the folder if need be, and refuses one that cannot be written or has another's files in the way."""
        try:
            self.path = path.absolute()
            path.mkdir(parents=True, exist_ok=True)
            probe = self._draft(STATE)
            probe.touch()
            probe.unlink()
        except (OSError, ValueError) as error:
            raise _refusal(path, error) from error
        self._wanted: dict[str, bytes] = {}
        self._written: dict[str, bytes] = {}
        self._due: dict[str, float] = {EVENTS: 0}
        self._refuse_to_overwrite()
        self.events = EventFile(self.path)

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
        due = [name for name in self._behind() if self._due[name] <= time.monotonic()]
        if not due:
            return
        try:
            self._refuse_to_overwrite()
            self._write(due)
        finally:
            self._due |= dict.fromkeys(due, time.monotonic() + SPACING)

    def _write(self, names: list[str]) -> None:
        # The state says whose folder this is, so no other file is ever there without it.
        if STATE in self._wanted and not self._is_ours():
            names = [STATE, *(name for name in names if name != STATE)]
            self._due[STATE] = time.monotonic() + SPACING
        failure = None
        for name in names:
            try:
                if name == EVENTS:
                    self.events.write()
                else:
                    self._replace(name, self._wanted[name])
            except OSError as error:
                failure = error
        if failure:
            raise _refusal(self.path, failure)

    def finish(self) -> None:
        """Wait for the last files' turn, which is a second at most, and write them."""
        last = max((self._due[name] for name in self._behind()), default=0)
        while (left := last - time.monotonic()) > 0:
            time.sleep(left)
        self.write()

    def write_chapters(self, text: str) -> None:
        """They outlast the stream, so they are not among the files that are wanted."""
        file = self.path / _CHAPTERS
        if not self._is_ours():
            return
        if os.path.lexists(file) and not (_content(file) or b"").endswith(_SIGNED):
            raise Refusal(f"The chapters are not being saved, since OSRad did not write {file}.")
        try:
            self._replace(_CHAPTERS, text.encode(errors="replace") + _SIGNED)
        except OSError as error:
            raise _refusal(self.path, error) from error

    def _is_ours(self) -> bool:
        return is_our_state(_content(self.path / STATE) or b"")

    def _refuse_to_overwrite(self) -> None:
        """Asked before every write, since the folder may have changed hands while we play."""
        if self._is_ours():
            return
        if theirs := [name for name in obs_files() if self._is_anothers(name)]:
            raise Refusal(
                f"The stream's text files cannot be written in {self.path}: that would overwrite {', '.join(theirs)},"
                " which OSRad did not write. Choose an empty folder."
            )

    def _is_anothers(self, name: str) -> bool:
        file = self.path / name
        if name in self._written and _content(file) == self._written[name]:
            return False
        # A folder of that name is in no danger, since a file cannot take its place.
        try:
            return not stat.S_ISDIR(file.lstat().st_mode)
        except OSError:
            return False

    def _behind(self) -> list[str]:
        changed = [name for name, content in self._wanted.items() if content != self._written.get(name)]
        return [*changed, EVENTS] if self.events.waiting else changed

    def _take_over(self, name: str) -> None:
        """The last launch may have left this file, and only a moment ago."""
        self._due[name] = 0
        file = self.path / name
        with suppress(OSError):
            if file.is_file() and self._is_ours():
                self._due[name] = time.monotonic() + SPACING - max(0, time.time() - file.stat().st_mtime)
                self._written[name] = file.read_bytes()

    def _draft(self, name: str) -> Path:
        return self.path / f".{name}.{os.urandom(8).hex()}.tmp"

    def _replace(self, name: str, content: bytes) -> None:
        draft = self._draft(name)
        try:
            if not self.path.exists():
                self.path.mkdir(parents=True)
                self._written = {}
            draft.write_bytes(content)
            draft.replace(self.path / name)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        self._written[name] = content
