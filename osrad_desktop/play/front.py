"""What the game that Home belongs to gives the window. `W` is the window, which this layer does not know."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

W = TypeVar("W")


class Entrance(NamedTuple, Generic[W]):
    label: str
    key: str
    enter: Callable[[W], object]
    caption: str = ""
    # On a card: what it remembers of the player, and a painter with its data.
    news: str = ""
    emblem: tuple[Any, ...] = ()


class Recall(NamedTuple):
    """What Home knows of the player: the settings, and the latest season's progress, if there is one."""

    settings: Mapping[str, str]
    season: str


class Front(NamedTuple, Generic[W]):
    """Each painter takes a painter and a rectangle."""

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
    # For one player, and for several: cards, and the buttons under them.
    solo_cards: Callable[[Recall], tuple[Entrance[W], ...]]
    solo_starts: tuple[Entrance[W], ...]
    party_card: Entrance[W]
    party_starts: tuple[Entrance[W], ...]
    tools: tuple[Entrance[W], ...]
    # The modules to load in the background once Home is up.
    preload: tuple[str, ...]
