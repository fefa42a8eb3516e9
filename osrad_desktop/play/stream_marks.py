"""The highlights of a stream, picked from the alerts that its scripts are given."""

from collections import deque

from osrad_desktop.play.alerts import Alert
from osrad_desktop.play.chapters import Mark

# Seconds. A highlight starts this long before the call that led to it.
_RUN_UP = 2
_MOST_CALLS = 4


class StreamMarks:
    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self._calls: deque[float] = deque(maxlen=_MOST_CALLS)

    def see(self, alert: Alert, time: float) -> None:
        if alert.is_call:
            self._calls.append(time)
        elif highlight := alert.highlight:
            calls = highlight.calls
            start = self._calls[-calls] - _RUN_UP if 0 < calls <= len(self._calls) else time
            self.marks.append(Mark(start, highlight.title, highlight.weight))
