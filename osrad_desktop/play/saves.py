"""What the table needs from a place that keeps games."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from osrad_desktop.engine.flow import Answer, Event, S
from osrad_desktop.engine.record import Record

Tray = tuple[tuple[float, float, float], ...]
"""How each die lies in the tray: across and down, as fractions of the tray, and its turn in degrees."""

# The label of a game in which undo has crossed a roll.
TAKE_BACKS = "take-backs"


class SeasonRules(NamedTuple, Generic[S]):
    """How a game's seasons are kept. A season is a record with an `id`, which outlives the games played in it."""

    season_type: type[Any]
    # The id of a game's season, if it has one.
    season_of: Callable[[S], str | None]
    headline: Callable[[Any], tuple[str, str]]
    # The season with all that a game has added to it. Adding a game twice changes nothing.
    with_game: Callable[[Any, S], Any]
    # Two copies as one, which has all that either has won. The first has its way where they are level.
    merged: Callable[[Any, Any], Any]
    # A season that has been lost, as it began, as far as its games show that.
    begun_again: Callable[[Sequence[S]], Any]
    # Raises `Malformed` at anything that no play could have put in a season, or at a game that is not one of its own.
    check: Callable[[Any, Sequence[S]], None]
    # The fields that lead from a game's state to its number in the season, joined by dots.
    number_field: str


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
    seasons: SeasonRules[S] | None = None
    # Settings that outlive the game, by name. They are saved with its step, and the first value of each stands.
    lasting: "Callable[[SavedGame[S]], Sequence[tuple[str, str]]]" = lambda game: ()
    # The little of a game that its records need, if it keeps any.
    digest: "Callable[[WholeGame[S]], Record] | None" = None

    @property
    def season_rules(self) -> SeasonRules[S]:
        assert self.seasons, "only a game that has seasons is played in one"
        return self.seasons

    def season_of(self, state: S) -> str | None:
        return self.seasons.season_of(state) if self.seasons else None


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
    # The season that it is played in, which goes wherever it does.
    season: Any = None

    @property
    def log(self) -> list[Event]:
        return [event for _, events in self.steps for event in events]


class WholeSeason(NamedTuple, Generic[S]):
    """A season, and those of its games that have not been deleted."""

    rules: Rules[S]
    season: Any
    games: Sequence[WholeGame[S]]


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
