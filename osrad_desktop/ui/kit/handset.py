"""What one seat's phone shows, and what it may do. A screen describes it; the page only draws it."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

from osrad_desktop.ui.kit.commands import Command

Cell = tuple[int, int]


class Seat(NamedTuple):
    """`colour` is "#rrggbb". No phone can take one that is not `open`, such as a bot's."""

    name: str
    colour: str
    open: bool = True


class Note(NamedTuple):
    words: str
    large: bool = False


class Portrait(NamedTuple):
    png: bytes
    says: str


class Press(NamedTuple):
    """A button, or with `dice` or `chance` a card. One that is only switched on and off has a `tick` box.

    The `main` one stays at the foot of the page, and a second goes above it.
    """

    command: Command
    detail: str = ""
    main: bool = False
    chosen: bool = False
    dice: tuple[int, ...] = ()
    chance: float | None = None
    points: str = ""
    tick: bool = False


class Row(NamedTuple):
    presses: tuple[Press, ...]
    heading: str = ""


class TextBox(NamedTuple):
    """`draft` is given the words so far, while they are being typed."""

    prompt: str
    text: str
    limit: int
    enter: Callable[[str], object]
    draft: Callable[[str], object] | None = None


class PoolDie(NamedTuple):
    """One that has not been thrown has no `face`. The `board` die has the seat's colour."""

    face: int | None
    marked: bool = False
    board: bool = False


class Pool(NamedTuple):
    """Dice in the hand, under a deck that `wants` some faces and holds the dice of `row`, by their index.

    `flick` is given the dice and their speed across and down, in widths of the phone a second.
    """

    dice: tuple[PoolDie, ...]
    wants: tuple[int, ...] = ()
    row: tuple[int, ...] = ()
    flick: Callable[[tuple[int, ...], float, float], object] | None = None
    tap: Callable[[int], object] | None = None
    lay: Callable[[tuple[int, ...]], object] | None = None


class GridDie(NamedTuple):
    """With no `cell` it is still in the hand. Only one that is `live` can be placed or tapped."""

    face: int
    cell: Cell | None
    live: bool = False
    chosen: bool = False
    colour: str = ""
    badge: str = ""
    says: str = ""


class Grid(NamedTuple):
    rows: int
    columns: int
    dice: tuple[GridDie, ...]
    place: Callable[[int, Cell | None], object] | None = None
    tap: Callable[[int], object] | None = None


class Download(NamedTuple):
    """A file that the app has made for this weekend."""

    label: str
    file: Path


Control = Note | Portrait | Press | Row | TextBox | Pool | Grid | Download


class Handset(NamedTuple):
    """What was pressed for one `question` is stale once that has changed. The phone buzzes when it comes to be `up`."""

    question: Hashable
    title: str
    controls: tuple[Control, ...] = ()
    up: bool = False
    # A line that is always in sight, such as the seat's health and score.
    standing: str = ""
