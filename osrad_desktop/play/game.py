"""All that the shared screens, the store and the exports know of a game.

A game builds its record in `ui/<game>/game.py`, which must load no Qt until a painter or a screen is called for.
`W` is the window, which this layer does not know.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, Protocol

from osrad_desktop.engine.flow import S
from osrad_desktop.play.front import W
from osrad_desktop.play.saves import Rules, Saves, WholeGame
from osrad_desktop.play.table import Table

Progress = Callable[[float], bool]
"""Told how much is done, from 0 to 1. It says whether to go on."""


class Playable(Protocol):
    """A game's screen."""

    def begin(self) -> None: ...

    def demonstrate(self, after: Callable[[], object] | None) -> None: ...


class Demo(NamedTuple):
    """The options of `osrad demo`, which a game heeds if they mean anything to it."""

    players: int
    rules: str


class Pitch(NamedTuple, Generic[S]):
    """A game's box under Other games, and how it starts from there. `preload` names its screen's module."""

    tagline: str
    blurb: str
    credit: str
    new: Callable[[Random], S]
    preload: tuple[str, ...] = ()


class LookBack(NamedTuple, Generic[S, W]):
    """A tile beside a saved game. `icon` is the path of a line drawing."""

    label: str
    icon: str
    show: Callable[[W, Table[S]], object]


class KeepsakeKind(NamedTuple):
    """Something that outlives a game, in Recently deleted. `paint` takes a painter, a rectangle and the keepsake."""

    saved_class: type[Any]
    label: str
    key: str
    none_left: str
    about: Callable[[Any], str]
    paint: Callable[..., None]


class Game(NamedTuple, Generic[S, W]):
    rules: Rules[S]
    title: str
    screen: Callable[[W, Table[S]], Playable]
    # A new table for `osrad demo`.
    demo: Callable[[Demo, Saves, Random], Table[S]]
    # In Markdown.
    story: Callable[[WholeGame[S]], str]
    # It takes a painter and a rectangle, and for a saved game's thumbnail its id and whether it is finished.
    paint_cover: Callable[..., None]
    pitch: Pitch[S] | None = None
    # Writers by suffix, beyond .json and .md. Each is given the game, if any, a draft to write, and its own options.
    exports: Mapping[str, Callable[[WholeGame[S] | None, Path, Any, Progress], None]] = {}
    # Writers of a whole season by suffix, beyond .json. Each is given the season, a draft and the same options.
    season_exports: Mapping[str, Callable[[Any, Path, Any, Progress], None]] = {}
    # Opens a saved game's own export dialog, in place of the plain one.
    open_exports: Callable[[W, int], object] | None = None
    # Opens the front page of a season, by its id.
    open_season: Callable[[W, str], object] | None = None
    look_backs: tuple[LookBack[S, W], ...] = ()
    keepsakes: Callable[[], tuple[KeepsakeKind, ...]] = tuple
