"""What the table needs from a place that keeps games."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from osrad_desktop.engine.flow import Answer, Event, S
from osrad_desktop.engine.record import Record

Tray = tuple[tuple[float, float, float], ...]
"""How each die lies in the tray: across and down, as fractions of the tray, and its turn in degrees."""

# The label of a game in which undo has crossed a roll.
TAKE_BACKS = "take-backs"


class Rules(NamedTuple, Generic[S]):
    """One of the games, as the table and the store see it. `headline` gives a title and a line about its progress."""

    name: str
    state_type: type[S]
    headline: Callable[[S], tuple[str, str]]
    bots_turn: Callable[[S], bool]
    # Raises `Malformed` at anything in a state, or in the events that led to it, that no play could have put there.
    check: Callable[[S, tuple[Record, ...]], None]
    # Whether the waiting roll is made with real dice, and whether undo may cross a roll that the app made.
    real_dice: Callable[[S], bool] = lambda state: False
    take_backs: Callable[[S], bool] = lambda state: False
    # The faces of the waiting roll, if they are not left to the dice.
    fated: Callable[[S], tuple[int, ...] | None] = lambda state: None


class Undoable(NamedTuple, Generic[S]):
    """An answer that can still be undone, and the state that it was given to."""

    before: S
    answer: Answer


class SavedGame(NamedTuple, Generic[S]):
    id: int
    state: S
    steps: int = 0
    undoable: tuple[Undoable[S], ...] = ()
    tray: Tray = ()
    take_backs: int = 0


class WholeGame(NamedTuple, Generic[S]):
    """A game, and each answer that led to it with its events."""

    rules: Rules[S]
    game: SavedGame[S]
    steps: Sequence[tuple[Answer, tuple[Event, ...]]]
    # When it was finished, in seconds since 1970, if that is known.
    ended: float | None = None

    @property
    def log(self) -> list[Event]:
        return [event for _, events in self.steps for event in events]


class Saves(Protocol):
    """Each call is one transaction: it happens whole, or raises and changes nothing."""

    def add(self, rules: Rules[S], state: S) -> int: ...

    def load(self, rules: Rules[S], game_id: int) -> SavedGame[S]: ...

    def record(self, rules: Rules[S], game: SavedGame[S], answer: Answer, events: Sequence[Event]) -> None:
        """Keep the answer that has just led to `game`."""

    def rewind(self, rules: Rules[S], game: SavedGame[S], undone: int) -> None:
        """Drop the `undone` steps that came after `game`."""

    def keep_tray(self, game_id: int, tray: Tray) -> None: ...

    def events(self, rules: Rules[Any], game_id: int) -> list[tuple[Event, ...]]:
        """The events of each step."""
