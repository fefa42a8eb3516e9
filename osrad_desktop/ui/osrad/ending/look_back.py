"""The ways to look back on a weekend, from any screen. Each is imported when it is wanted."""

from typing import TYPE_CHECKING

from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.table import Table

if TYPE_CHECKING:
    from osrad_desktop.ui.app.shell import Shell


def film(ui: "Shell", table: Table[Weekend]) -> None:
    from osrad_desktop.ui.osrad.ending.cinema import play_film

    play_film(ui, table)


def timeline(ui: "Shell", table: Table[Weekend], *, latest: bool = False) -> None:
    from osrad_desktop.ui.osrad.ending.timeline import open_timeline

    open_timeline(ui, table, latest=latest)


def plots(ui: "Shell", table: Table[Weekend]) -> None:
    from osrad_desktop.ui.osrad.records.weekend import WeekendPlots

    if table.state.pickup:
        ui.tell("A pickup game of S.K.8. has no parts to plot. Its timeline has every attempt.")
    else:
        ui.open(WeekendPlots(ui, table))
