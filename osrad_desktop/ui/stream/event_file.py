"""events.jsonl: whole lines, each written once, in a file that does not grow without end."""

import os
from collections import deque
from pathlib import Path

from osrad_desktop.engine.record import Refusal
from osrad_desktop.export.files import read_up_to
from osrad_desktop.play.alerts import id_in

EVENTS = "events.jsonl"
EARLIER = "events.old.jsonl"
# Bytes.
LARGEST = 250_000
_LONGEST_LINE = 20_000
# Undo reaches back a hundred answers, which hold fewer lines than this.
_REMEMBERED = 1000


class EventFile:
    def __init__(self, folder: Path) -> None:
        self.waiting: deque[bytes] = deque(maxlen=_REMEMBERED)
        # A file of the user's own that kept the last lines from being written.
        self.in_the_way: Path | None = None
        self._file = folder / EVENTS
        self._earlier = folder / EARLIER
        lines = [line for file in (self._earlier, self._file) for line in _lines(file, LARGEST)]
        self._told = deque(map(id_in, lines[-_REMEMBERED:]), _REMEMBERED)

    def add(self, line: bytes) -> None:
        if (its_id := id_in(line)) not in self._told:
            self._told.append(its_id)
            self.waiting.append(line + b"\n")

    def write(self) -> None:
        """What cannot be written is dropped: an alert is no use late."""
        lines = b"".join(self.waiting)
        self.waiting.clear()
        full = self._file.is_file() and self._file.stat().st_size + len(lines) > LARGEST
        needed = (self._file, self._earlier) if full else (self._file,)
        self.in_the_way = next(filter(_is_anothers, needed), None)
        if self.in_the_way:
            return
        if full:
            # Cutting it down in place would have a script that follows it read the rest again.
            self._file.replace(self._earlier)
        with self._file.open("a+b", buffering=0) as file:
            if size := file.seek(0, os.SEEK_END):
                file.seek(size - 1)
                # A power cut may have left half a line.
                lines = lines if file.read(1) == b"\n" else b"\n" + lines
            if file.write(lines) != len(lines):
                file.truncate(size)
                raise OSError("the disk is full")


def _lines(file: Path, size: int) -> list[bytes]:
    try:
        return read_up_to(file, size).splitlines()
    except Refusal:
        return []


def _is_anothers(file: Path) -> bool:
    if not os.path.lexists(file):
        return False
    return file.is_symlink() or not file.is_file() or not all(map(id_in, _lines(file, _LONGEST_LINE)[:1]))
