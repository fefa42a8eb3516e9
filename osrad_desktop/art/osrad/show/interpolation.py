"""`numpy.interp` for one number, so that playing never waits for numpy to load."""

from bisect import bisect_right
from collections.abc import Sequence


def interpolated(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """The height at `x` of straight lines through the points, which are level beyond each end. `xs` never fall."""
    after = bisect_right(xs, x)
    if after == 0:
        return ys[0]
    if after == len(xs):
        return ys[-1]
    before = after - 1
    slope = (ys[after] - ys[before]) / (xs[after] - xs[before])
    return ys[before] + slope * (x - xs[before])
