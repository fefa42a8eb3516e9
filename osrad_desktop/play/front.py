"""What the game that Home belongs to gives the window. `W` is the window, which this layer does not know."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

W = TypeVar("W")


class Entrance(NamedTuple, Generic[W]):
    label: str
    key: str
    enter: Callable[[W], object]
    caption: str = ""


class Front(NamedTuple, Generic[W]):
    """Each painter takes a painter and a rectangle. `starts` are Home's big buttons, and `extras` its small ones."""

    says: str
    credit: str
    paint_title: Callable[..., None]
    paint_night: Callable[..., None]
    paint_scene: Callable[..., None]
    paint_backdrop: Callable[..., None]
    # It is given how many are playing, from 1 to `most_players`.
    quick_start: Callable[[W, int], object]
    quick_start_caption: str
    players_label: str
    most_players: int
    starts: tuple[Entrance[W], ...]
    extras: tuple[Entrance[W], ...]
    # The modules to load in the background once Home is up.
    preload: tuple[str, ...]
