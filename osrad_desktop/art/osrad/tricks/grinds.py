"""The twenty grinds, each as one held position."""

from osrad_desktop.art.osrad.tricks import board_moves
from osrad_desktop.art.osrad.tricks.take import Take
from osrad_desktop.engine.osrad.book import Book, Part

# The air that the way in needs before a grind, and the way out after it.
WAY_IN = 0.3
WAY_OUT = 0.24


def grind(take: Take, part: Part, start: float, end: float) -> None:
    """Holds the position from `start` to `end`, with what touches on the point that `take.follow` rides.

    The caller keys the path, `slope`, `bank` and the sound, and calls this after the `flip` in and before the `flip`
    out, which may overlap the ways in and out. The skater leaves the way round that they came.
    """
    board_moves.grind(take, Book().body(part)[0], start, end)
