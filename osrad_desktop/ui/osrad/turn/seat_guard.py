"""Nobody plays your turn: presses that run on from the last seat's do nothing."""

from time import monotonic

# A press this soon after the change of seat, or after one that was held back, belongs to the same run.
QUIET = 0.7
# Whoever is still pressing after this long means it.
PATIENCE = 4.0
# Nobody has read a new question this soon after an animation ends: the press was meant to skip it.
LATE_SKIP = 0.35


class SeatGuard:
    def __init__(self) -> None:
        self._seat: int | None = None
        self._changed: float | None = None
        self._latest = 0.0
        self._presses = 0
        self._late_until = 0.0

    def follow(self, seat: int | None) -> None:
        """A question for the whole table changes no seat."""
        if seat is None or seat == self._seat:
            return
        if self._seat is not None:
            self.watch()
        self._seat = seat

    def watch(self) -> None:
        """From this moment, a run of presses is held back."""
        self._changed = self._latest = monotonic()
        self._presses = 0

    def expect_late_skip(self) -> None:
        self._late_until = monotonic() + LATE_SKIP

    @property
    def late_skip(self) -> bool:
        return monotonic() < self._late_until

    def count_press(self) -> None:
        self._presses += 1

    def holds_back(self) -> bool:
        """Whether to drop the answer that has just been pressed. Picking something first shows who is playing."""
        if self._changed is None:
            return False
        now = monotonic()
        picked_something = self._presses > 1
        if picked_something or now - self._latest > QUIET or now - self._changed > PATIENCE:
            self._changed = None
            return False
        self._latest = now
        self._presses = 0
        return True
