"""The one list of games. Each is loaded only when it is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from osrad_desktop.engine.record import Refusal

if TYPE_CHECKING:
    from osrad_desktop.play.front import Front
    from osrad_desktop.play.game import Game
    from osrad_desktop.play.saves import Rules


class Listed(NamedTuple):
    """The module that has a game's record as `GAME`, and what Home calls it under Other games."""

    module: str
    mention: str = ""


# By the names that they are saved under.
GAMES = {
    "osrad": Listed("osrad_desktop.ui.osrad.game"),
    "ouroboros": Listed("osrad_desktop.ui.ouroboros.game", "Ouroboros d12"),
    "osric": Listed("osrad_desktop.ui.osric.game", "bonus dice for OSRIC"),
}
# The game that Home belongs to.
FRONT = "osrad"


def load(name: str) -> "Game[Any, Any]":
    if name not in GAMES:
        raise Refusal(f"This version knows no game called “{name[:40]}”.")
    game: Game[Any, Any] = import_module(GAMES[name].module).GAME
    return game


def rules_of(name: str) -> "Rules[Any]":
    return load(name).rules


def front() -> "Front[Any]":
    """It loads no rules."""
    record: Front[Any] = import_module(f"osrad_desktop.ui.{FRONT}.front").FRONT
    return record
