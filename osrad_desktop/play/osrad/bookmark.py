"""A reader's place in a log that grows, and that an undo may cut back."""

from collections.abc import Iterator, Sequence

from osrad_desktop.engine.flow import Event


class Bookmark:
    def __init__(self) -> None:
        self._read = 0
        self._latest: Event | None = None

    def is_in(self, log: Sequence[Event]) -> bool:
        """By identity, since two events can be equal."""
        return self._read <= len(log) and (not self._read or log[self._read - 1] is self._latest)

    def read_on(self, log: Sequence[Event]) -> Iterator[Event]:
        for event in log[self._read :]:
            yield event
            self._latest = event
            self._read += 1
