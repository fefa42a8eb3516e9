"""Undo and redo, in any game."""

from typing import Any

from osrad_desktop.art import controls
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns


def undo_buttons(ui: Shell, presenter: Presenter[Any], room: Rect) -> None:
    def undo() -> None:
        if ui.hand.held is None:
            presenter.undo()
        else:
            ui.put_dice_back()

    left, right = columns(room, 2, 6)
    table = presenter.table
    # An enabled Undo would give away that no roll has been made and saved, so it is disabled while events play.
    why_not_undo = "" if presenter.busy else table.why_not_undo()
    why_not_redo = "" if presenter.busy else table.why_not_redo()
    redo = Command("Redo", presenter.redo, "Ctrl+Y", why_not_redo, other_keys=("Ctrl+Shift+Z",))
    ui.press(left, Command("Undo", undo, "Ctrl+Z", why_not_undo), controls.small_button)
    ui.press(right, redo, controls.small_button)
