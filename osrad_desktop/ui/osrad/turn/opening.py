"""What a weekend that has just been made opens with."""

from functools import partial

from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.osrad.turn.premise import show_premise
from osrad_desktop.ui.osrad.turn.screen import play


def open_weekend(ui: Shell, table: Table[Weekend]) -> None:
    show_premise(ui, table, partial(play, ui, table))
