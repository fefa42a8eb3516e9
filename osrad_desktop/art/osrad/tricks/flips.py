"""The twenty flips, each as one motion."""

from osrad_desktop.art.osrad.tricks import board_moves
from osrad_desktop.art.osrad.tricks.take import Take
from osrad_desktop.engine.osrad.book import Book, Part


def air_seconds(part: Part) -> float:
    """The least time from the pop to the catch."""
    return 0.45 + 0.05 * len(Book().body(part))


def flip(take: Take, part: Part, start: float, end: float) -> None:
    """Keys all that board and body do from the pop, at `start`, to the catch, at `end`. An Ollie is any plain jump.

    The caller keys the path, `slope` and `bank`, the `footing` before it, the pop's sound and the landing.
    It ends tucked, level and with the feet on the bolts. `yaw` and `turn` may have gained half turns, and keep them.
    """
    for face in Book().body(part)[:1]:
        board_moves.flip(take, face, start, end)
