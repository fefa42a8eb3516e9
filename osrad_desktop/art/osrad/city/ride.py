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
Outline = tuple[Point, ...]
_TERRACE_STARTS = -430
_BANK_RUN = 2.5


class Ride(NamedTuple):
    """`profile` is the top of all that is solid, from left to right, and `edge` is what is ground along.

    A flip pops at the x `take_off` and comes down at `landing`. A grind pops `reach` before its edge.
    `hop` is the x at each end of a small jump on the way to the take-off: on to a ledge, or into a pipe.
    A `transition` is left at its lip, where the edge starts, and come back into. Its `landing` is its bottom.
    `run_up` and `roll_out` join the profile to the street, where its ends are above it.
    A first trick starts `run_in` before its first pop.
    """

    profile: Outline
    edge: Outline
    take_off: float
    landing: float
    reach: float = 130
    hop: tuple[float, float] | None = None
    transition: bool = False
    run_up: Outline = ()
    roll_out: Outline = ()
    run_in: float = 215

    @property
    def ground(self) -> Outline:
        return (*self.run_up, *self.profile, *self.roll_out)


def climb_to(x: float, height: float) -> Outline:
    """A bank up from the street, and a terrace from there to `x`."""
    return (_TERRACE_STARTS - _BANK_RUN * height, 0), (_TERRACE_STARTS, height), (x, height)


def descent(x: float, height: float, brink: float) -> Outline:
    """A terrace from `x` to `brink`, and a bank down to the street."""
    return (x, height), (brink, height), (brink + _BANK_RUN * height, 0)


def drop(profile: Outline, edge: Outline, take_off: float, landing: float) -> Ride:
    """Stairs or a roof, which are ridden from the top."""
    return Ride((*profile, (profile[-1][0], 0)), edge, take_off, landing, run_up=climb_to(*profile[0]))


def ledge(edge: Outline, before: Outline = (), after: Outline = ()) -> Ride:
    """It is popped on to, and flipped or ground off the end of. `before` and `after` are steps at its ends."""
    top = (*before, *edge, *after)
    left, height = edge[0]
    right = edge[-1][0]
    reach = 105 + height * 0.8
    profile = ((top[0][0], 0), *top, (top[-1][0], 0))
    return Ride(profile, edge, right - 34, right + 135, reach, (left + 26 - reach, left + 26), run_in=170)


class Drawing(NamedTuple):
    """`body` is the outline that can crack or be marble. `floor` is where there is room to stand something.

    `surface` is what gets wet or waxed, where that is not just the edge that is ground along.
    `terrace` paints the ride's run-up or its roll-out, given the top of it.
    """

    paint: Callable[[QPainter], None]
    body: str
    ride: Ride
    floor: Point = (230, 0)
    surface: Outline = ()
    terrace: Callable[[QPainter, Outline], None] | None = None

    @property
    def top(self) -> Outline:
        return self.surface or self.ride.edge


def frame_in(plot: QRectF, largest: float = 1) -> QTransform:
    """Maps the frame to the middle of the plot's bottom edge, as big as fits, up to `largest` times life size."""
    scale = min(largest, plot.width() / (WIDTH + 14), plot.height() / HEIGHT)
    return QTransform(scale, 0, 0, -scale, plot.center().x() - scale * WIDTH / 2, plot.bottom())
