"""The games that share the table, by the names that they are saved under."""

from typing import Any

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.saves import Rules


def rules_of(name: str) -> Rules[Any]:
    """Only the game that is asked for is loaded."""
    if name != "osrad":
        return refereed(name).rules
    from osrad_desktop.play.osrad.rules import OSRAD

    return OSRAD


def refereed(name: str) -> RefereedGame[Any]:
    match name:
        case "ouroboros":
            from osrad_desktop.play.ouroboros.game import OUROBOROS

            return OUROBOROS
        case "osric":
            from osrad_desktop.play.osric.game import OSRIC

            return OSRIC
    raise Refusal(f"This version knows no game called “{name[:40]}”.")
