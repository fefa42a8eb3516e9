"""A pose of a skater and their board, and a reel of keyframes that gives one for any moment."""

from bisect import bisect_right
from typing import NamedTuple

DECK_HEIGHT = 15
_INSTANT = 1e-4
_PINS = 6


class RidePose(NamedTuple):
    """Angles are degrees, anticlockwise, or for a turn about the vertical, with the lead end going away from us.

    The lead side is the one that the skater is `heading` for: 1 is the right of the picture, and -1 the left, which
    mirrors all but the places, the `slope` and the `bank`. Between the two, the body shifts its weight across.
    """

    # The points of the ride line that are under the skater and under the board. They part when a trick fails.
    x: float = 0
    y: float = 0
    board_x: float = 0
    board_y: float = 0
    heading: float = 1
    # At 1 the tail is the lead end.
    fakie: float = 0
    # The feet follow the board's `slope` and `pitch`, but not its `yaw`, `roll`, `wrap`, `drift` or `tumble`.
    deck: float = DECK_HEIGHT
    slope: float = 0
    pitch: float = 0
    yaw: float = 0
    roll: float = 0
    wrap: float = 0
    drift: float = 0
    tumble: float = 0
    # On an edge, board and feet `swing` round and `tip` up together, and `shift` along it and back in `depth`.
    swing: float = 0
    tip: float = 0
    shift: float = 0
    depth: float = 0
    capsize: float = 0
    # At 1 the edge hides the end of the board that hangs down beyond it.
    hidden: float = 0
    # The body `bank`s about the feet, `spin`s about the hips and `turn`s about its spine: at 180 its back is to us.
    hover: float = 0
    crouch: float = 0.2
    bank: float = 0
    spin: float = 0
    turn: float = 0
    lean: float = -5
    squash: float = 1
    nod: float = 0
    gaze: float = 1
    # The feet are `spread` about the place where they `stand` along the deck. The rest are in lengths of a leg.
    spread: float = 1
    stand: float = 0
    hips: float = 0
    lead_reach: float = 0
    lead_lift: float = 0
    rear_reach: float = 0
    rear_lift: float = 0
    rear_knee: float = -0.45
    # An arm at 0 hangs down, and at 90 is held out to its own side.
    lead_arm: float = 32
    lead_elbow: float = 30
    rear_arm: float = 40
    rear_elbow: float = -25
    # At 1 the back hand holds the nose.
    grab: float = 0
    # How much of their own way of standing a skater adds to all this.
    steez: float = 0


class _Track:
    """One number over time. It flows through keys that go the same way, and never overshoots one."""

    def __init__(self, value: float) -> None:
        self.times = [0.0]
        self.values = [value]

    def key(self, time: float, value: float) -> None:
        while self.times and self.times[-1] > time - _INSTANT:
            self.times.pop()
            self.values.pop()
        self.times.append(time)
        self.values.append(value)

    def at(self, time: float) -> float:
        times = self.times
        values = self.values
        if time >= times[-1]:
            return values[-1]
        after = max(1, bisect_right(times, time))
        start = values[after - 1]
        rise = values[after] - values[after - 1]
        if not rise:
            return start
        span = times[after] - times[after - 1]
        u = max(0.0, time - times[after - 1]) / span
        leaving = self._rate(after - 1) * span
        arriving = self._rate(after) * span
        return start + rise * u * u * (3 - 2 * u) + u * (1 - u) * (leaving * (1 - u) - arriving * u)

    def cut(self, time: float) -> None:
        """Stops at `time`. The move that was under way is pinned, or it would bend towards its new end."""
        last = self.times[max(0, bisect_right(self.times, time) - 1)]
        pins = _PINS if self.at(last) != self.at(time) else 1
        moments = [last + (time - last) * pin / pins for pin in range(1, pins + 1)]
        for moment, value in [(moment, self.at(moment)) for moment in moments]:
            self.key(moment, value)

    def _rate(self, key: int) -> float:
        times = self.times
        values = self.values
        if not 0 < key < len(times) - 1:
            return 0
        before = (values[key] - values[key - 1]) / (times[key] - times[key - 1])
        after = (values[key + 1] - values[key]) / (times[key + 1] - times[key])
        return 2 * before * after / (before + after) if before * after > 0 else 0


class Reel:
    """Keys name the fields of a RidePose. A key replaces any later keys of the same field."""

    def __init__(self, first: RidePose) -> None:
        self._tracks = {name: _Track(value) for name, value in zip(RidePose._fields, first, strict=True)}

    def key(self, time: float, **values: float) -> None:
        """Reaches the values at `time`, moving from the key before."""
        for name, value in values.items():
            self._tracks[name].key(time, value)

    def ease(self, start: float, end: float, **values: float) -> None:
        """Reaches the values at `end`, and does not set out for them before `start`."""
        self.key(start, **{name: self._tracks[name].at(start) for name in values})
        self.key(end, **values)

    def cut(self, time: float) -> None:
        """Drops all that comes after `time`, and leaves what comes before as it was."""
        for track in self._tracks.values():
            track.cut(time)

    @property
    def last(self) -> RidePose:
        """Where the keys so far lead."""
        return RidePose(*[track.values[-1] for track in self._tracks.values()])

    def place_at(self, time: float) -> tuple[float, float]:
        return self._tracks["x"].at(time), self._tracks["y"].at(time)

    def at(self, time: float) -> RidePose:
        return RidePose(*[track.at(time) for track in self._tracks.values()])
