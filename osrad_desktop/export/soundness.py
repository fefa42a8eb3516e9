"""Anyone can work a checksum out, so an imported game may hold any nonsense. None of it is let into the save file."""

from typing import Any
from unicodedata import category

from osrad_desktop import games
from osrad_desktop.engine.bounds import records_in, require
from osrad_desktop.engine.flow import Faces, Rolled
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT, Malformed
from osrad_desktop.play.saves import WholeGame, WholeSeason

NUMBER_LIMIT = 100_000
_NAMES = ("name", "title", "crew_name", "video_name", "side_name", "sides", "place")
# Unicode's categories of control characters, and of line and paragraph breaks.
_BREAKS = ("Cc", "Zl", "Zp")


def check_limits(value: object, field: str = "") -> None:
    """Of JSON that has not yet been decoded."""
    if isinstance(value, dict):
        for name, inner in value.items():
            check_limits(inner, name)
    elif isinstance(value, list):
        for inner in value:
            check_limits(inner, field)
    elif isinstance(value, str):
        limit = NAME_LIMIT if field in _NAMES else NOTE_LIMIT
        require(len(value) <= limit, f"text of {len(value)} characters, where the limit is {limit}")
        require(value.isascii() or all(category(char) != "Cs" for char in value), "text that cannot be shown")
    elif isinstance(value, int | float) and not abs(value) <= NUMBER_LIMIT:
        raise Malformed(f"a number beyond the limit of {NUMBER_LIMIT:,}")


def check_game(whole: WholeGame[Any]) -> None:
    rules = whole.rules
    game = whole.game
    steps = whole.steps
    states = (game.state, *(move.before for move in game.undoable))
    log = tuple(whole.log)
    for state in states:
        rules.check(state, (state,))
    rules.check(game.state, log)
    # An answer holds its text as it was typed, and is never shown.
    for record in records_in((*states, *log)):
        _check_one_line(tuple(vars(record).values()))
    for answer, _ in steps:
        require(not isinstance(answer, Faces) or min(answer.faces, default=1) > 0, "a die with no such face")
    for roll in (event for event in log if isinstance(event, Rolled)):
        dice = zip(roll.faces, roll.sides, strict=True)
        require(all(1 <= face <= sides for face, sides in dice), "a die with no such face")
    require(game.take_backs >= 0, "fewer than no take-backs")
    _rehearse(whole)


def check_season(whole: WholeSeason[Any]) -> None:
    """Its games have been checked already."""
    rules = whole.rules
    require(all(game.rules.name == rules.name for game in whole.games), "a game of another kind")
    states = [state for _, game, *_ in whole.games for state in (game.state, *(move.before for move in game.undoable))]
    rules.season_rules.check(whole.season, states)
    for record in records_in(whole.season):
        _check_one_line(tuple(vars(record).values()))
    # It must be possible to list the season, and to save its games.
    rules.season_rules.headline(whole.season)
    for game in whole.games:
        rules.season_rules.with_game(whole.season, game.game.state)


def _check_one_line(value: object) -> None:
    if isinstance(value, tuple):
        for inner in value:
            _check_one_line(inner)
    elif isinstance(value, str) and not value.isprintable():
        require(all(category(char) not in _BREAKS for char in value), "text with a line break or a control character")


def _rehearse(whole: WholeGame[Any]) -> None:
    """It must be possible to list the game, and to tell it."""
    rules = whole.rules
    state = whole.game.state
    rules.headline(state)
    rules.bots_turn(state)
    games.load(rules.name).story(whole)
