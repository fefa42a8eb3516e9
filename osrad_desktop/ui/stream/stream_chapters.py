"""Keeps the times of a stream's highlights, and `chapters.txt` with them."""

import time
from collections.abc import Callable

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.alerts import Sighting
from osrad_desktop.play.chapters import SHORTEST, chapters_of, timestamps
from osrad_desktop.play.stream_marks import StreamMarks
from osrad_desktop.ui.stream.text_files import TextFiles


class StreamChapters:
    def __init__(self, files: TextFiles) -> None:
        self.clock: Callable[[], float] = time.time
        # When the recording started. It is None until the stream has been on, or this has been said.
        self.start: float | None = None
        self.trouble = ""
        self._files = files
        self._seen = StreamMarks()
        self._on_air = False
        self._said = False
        self._ended = 0.0
        self._written_at = 0.0

    @property
    def text(self) -> str:
        """Nothing, until there are enough."""
        if self.start is None:
            return ""
        marks = (mark._replace(seconds=mark.seconds - self.start) for mark in self._seen.marks)
        length = (self.clock() if self._on_air else self._ended) - self.start
        return timestamps(chapters_of(marks, length, "On air"))

    def air(self, on: bool) -> None:
        """Going on air starts the clock again, unless a recording has been said to be running."""
        if on and not self._on_air and not self._said:
            self.start = self.clock()
        elif self._on_air and not on:
            self._ended = self.clock()
            self._said = False
        self._on_air = on

    def start_recording(self) -> None:
        self.start = self.clock()
        self._said = True

    def move_start(self, seconds: float) -> None:
        if self.start is not None:
            self.start = min(self.start + seconds, self.clock())
            self.write()

    def see(self, sighting: Sighting) -> None:
        if self._on_air and (alert := sighting.alert()):
            self._seen.see(alert, self.clock())
            if abs(self.clock() - self._written_at) >= SHORTEST:
                self.write()

    def write(self) -> None:
        """The last stream's file stays until this one has chapters of its own."""
        self._written_at = self.clock()
        self.trouble = ""
        if self._files.folder and (text := self.text):
            try:
                self._files.folder.write_chapters(text)
            except Refusal as refusal:
                self.trouble = str(refusal)
