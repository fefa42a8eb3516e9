"""What a plot shows, as plain data."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QColor


class Form(Enum):
    DOTS = auto()
    LINE = auto()
    # A level that holds until the next mark, and from the last to the right edge.
    STEPS = auto()
    BARS = auto()


class DataPoint(NamedTuple):
    """`words` are shown when it is pointed at, and `tag` always. A `hollow` dot is an outline, and a bar striped."""

    x: float
    y: float
    words: str
    tag: str = ""
    hollow: bool = False


class Series(NamedTuple):
    """`shape` is a place in `art.osrad.panels.plots.SHAPES`."""

    form: Form
    marks: tuple[DataPoint, ...]
    colour: QColor
    shape: int = 0
    bar_width: float = 0.7


class Axis(NamedTuple):
    """Without `ticks`, it is marked in whole numbers. `upright` ticks are names, written up the page."""

    title: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...] | None = None
    upright: bool = False


class Chart(NamedTuple):
    """`empty` is said if there are no marks. `posts` are named places along x, and a `band` is low, middle and high."""

    title: str
    x: Axis
    y: Axis
    series: tuple[Series, ...]
    empty: str
    posts: tuple[tuple[float, str], ...] = ()
    band: tuple[float, float, float] | None = None


PERCENTS = tuple((step / 5, f"{step * 20}%") for step in range(6))
