"""Undo and redo, in any game."""

from typing import Any

from osrad_desktop.art import controls
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import columns


def undo_buttons(ui: Shell, presenter: Presenter[Any], room: Rect) -> None:
    def undo() -> None:
        if ui.hand.held is None:
            presenter.undo()
        else:
            ui.put_dice_back()

    (back, on) = columns(room, 2, 6)
    look = controls.small_button
    busy = presenter.busy
    table = presenter.table
    # Whether undo is open would give away that a roll has been made and saved, so it is closed while events play.
    ui.button(back, "Undo", undo, look, key="Ctrl+Z", why_not="" if busy else table.why_not_undo())
    why_not_redo = "" if busy else table.why_not_redo()
    ui.button(on, "Redo", presenter.redo, look, key="Ctrl+Y", why_not=why_not_redo)
    if why_not_redo is None:
        ui.on_key("Ctrl+Shift+Z", presenter.redo)
