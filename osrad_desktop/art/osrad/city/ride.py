"""The frame in which a feature is drawn, and the line that a skater rides through it.

The frame runs from x = 0 to WIDTH, with y up from the ground. A skater is about 95 tall in it.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from osrad_desktop.art.ink import Point

WIDTH = 250
HEIGHT = 160


class Ride(NamedTuple):
    """A skater rolls in at the height `run_up`, pops at `take_off`, grinds along `edge` and lands on `landing`.

    `approach` is the surface between the flat run-up and the take-off, where there is a bank or a curve to climb.
    A run-up above the ground is reached with a hop, which comes down at x = `entry`.
    The take-off and the landing may lie outside the frame, so that a whole board clears the feature.
    """

    run_up: float
    take_off: Point
    edge: tuple[Point, ...]
    landing: Point
    approach: tuple[Point, ...] = ()
    entry: float = 10


class Drawing(NamedTuple):
    """`body` is the outline that can crack or be marble. `floor` is where there is room to stand something.

    `surface` is what gets wet or waxed, where that is not just the edge that is ground along.
    """

    paint: Callable[[QPainter], None]
    body: str
    ride: Ride
    floor: Point = (230, 0)
    surface: tuple[Point, ...] = ()

    @property
    def top(self) -> tuple[Point, ...]:
        return self.surface or self.ride.edge


def frame_in(plot: QRectF, largest: float = 1) -> QTransform:
    """Maps the frame to the middle of the plot's bottom edge, as big as fits, up to `largest` times life size."""
    scale = min(largest, plot.width() / (WIDTH + 14), plot.height() / HEIGHT)
    return QTransform(scale, 0, 0, -scale, plot.center().x() - scale * WIDTH / 2, plot.bottom())
