"""The twenty tricks of a kind, in the order of a book's page."""

from collections.abc import Callable, Sequence

from osrad_desktop.engine.osrad.book import Part
from osrad_desktop.ui.kit.layout import Block, grid, row

ROWS = 10


def trick_grid(kind: Sequence[Part], entry: Callable[[Part], Block], gap: float) -> Block:
    return row(*(grid(map(entry, half), 1, ROWS, gap) for half in (kind[:ROWS], kind[ROWS:])), gap=gap)
