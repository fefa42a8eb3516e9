"""Undo and redo, in any game."""

from typing import Any

from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command


def undo_commands(ui: Shell, presenter: Presenter[Any]) -> tuple[Command, Command]:
    def undo() -> None:
        if ui.hand.held is None:
            presenter.undo()
        else:
            ui.put_dice_back()

    table = presenter.table
    # An enabled Undo would give away that no roll has been made and saved, so it is disabled while events play.
    why_not_undo = "" if presenter.busy else table.why_not_undo()
    why_not_redo = "" if presenter.busy else table.why_not_redo()
    redo = Command("Redo", presenter.redo, "Ctrl+Y", why_not_redo, other_keys=("Ctrl+Shift+Z",))
    return Command("Undo", undo, "Ctrl+Z", why_not_undo), redo
