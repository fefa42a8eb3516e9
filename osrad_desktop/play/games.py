"""The games that share the table, by the names that they are saved under."""

from typing import Any

from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.saves import Rules


def rules_of(name: str) -> Rules[Any]:
    """Only the game that is asked for is loaded."""
    match name:
        case "osrad":
            from osrad_desktop.play.osrad.rules import OSRAD

            return OSRAD
    raise Refusal(f"This version knows no game called “{name[:40]}”.")
