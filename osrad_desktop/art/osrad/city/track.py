"""A surface seen from the side, and where a board stands on it. Here y is up."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, groupby, pairwise
from math import atan2, degrees, dist
from typing import NamedTuple

from osrad_desktop.art.ink import Point


class Stand(NamedTuple):
    """The point half way between a board's wheels, and the slope from one pair to the other in degrees."""

    x: float
    y: float
    slope: float = 0


class Track:
    """Its corners run left to right, and it goes on level past both ends. A `mark` is a distance along it."""

    def __init__(self, corners: Iterable[Point]) -> None:
        self.corners = [corner for corner, _ in groupby(corners)]
        self._xs = [x for x, _ in self.corners]
        self._marks = list(accumulate((dist(a, b) for a, b in pairwise(self.corners)), initial=0.0))

    @property
    def length(self) -> float:
        return self._marks[-1]

    def mark(self, x: float) -> float:
        after = bisect_right(self._xs, x)
        if not 0 < after < len(self._xs):
            end = max(0, after - 1)
            return self._marks[end] + x - self._xs[end]
        share = (x - self._xs[after - 1]) / (self._xs[after] - self._xs[after - 1])
        return self._marks[after - 1] + share * (self._marks[after] - self._marks[after - 1])

    def point(self, mark: float) -> Point:
        after = bisect_right(self._marks, mark)
        if not 0 < after < len(self._marks):
            end = max(0, after - 1)
            return self._xs[end] + mark - self._marks[end], self.corners[end][1]
        share = (mark - self._marks[after - 1]) / (self._marks[after] - self._marks[after - 1])
        left, low = self.corners[after - 1]
        right, high = self.corners[after]
        return left + (right - left) * share, low + (high - low) * share

    def height(self, x: float) -> float:
        return self.point(self.mark(x))[1]

    def stand(self, mark: float, reach: float) -> Stand:
        """With wheels `reach` ahead and behind, so that a board bridges a hollow and rocks over a ridge."""
        left, low = self.point(mark - reach)
        right, high = self.point(mark + reach)
        return Stand((left + right) / 2, (low + high) / 2, degrees(atan2(high - low, right - left)))
