"""Saving what only the window has, when it must end and cannot ask where."""

from contextlib import suppress
from pathlib import Path

from osrad_desktop.store import rescue
from osrad_desktop.store.backups import name_beside
from osrad_desktop.store.errors import Replaced, StoreError
from osrad_desktop.store.moves import RESCUED, usual_path
from osrad_desktop.ui.app.faults.damaged import Broken
from osrad_desktop.ui.app.faults.not_saved import NotSaved
from osrad_desktop.ui.app.shell import Shell


def save_somewhere(ui: Shell) -> Path | None:
    """Returns the file that had to be made, if one had. The next launch opens it, or offers to."""
    if isinstance(ui.rescue, Broken):
        return None if ui.rescue.usable else _beside_the_damage(ui)
    if not isinstance(ui.rescue, NotSaved):
        return None
    saved = None
    try:
        ui.store.mend()
    except StoreError:
        if not ui.file.loss() or not (saved := _in_a_new_file(ui)):
            return None
    for retry in ui.end_rescue():
        if retry.halts:
            retry.action()
    ui.keep_typing()
    with suppress(StoreError):
        ui.settings.catch_up()
    return saved


def _beside_the_damage(ui: Shell) -> Path | None:
    if ui.store.connection.has_saved and ui.store.held():
        with suppress(StoreError):
            rescue.piece_together(ui.store, rescued := name_beside(ui.file.path, RESCUED))
            return rescued
    return None


def _in_a_new_file(ui: Shell) -> Path | None:
    store = ui.store
    if isinstance(ui.file.loss(), Replaced):
        # Somebody may have meant to replace it, so the choice is left for the next launch.
        with suppress(StoreError):
            rescue.move_to(store, name_beside(ui.file.path, RESCUED))
            ui.file.path = store.path
            return ui.file.path
    elif not store.connection.unplugged:
        with suppress(StoreError):
            rescue.put_back(store, name_beside(ui.file.path, "replaced"))
            ui.file.follow(ui.file.path)
            return ui.file.path
    for folder in (usual_path().parent, Path.home()):
        with suppress(StoreError, OSError):
            folder.mkdir(parents=True, exist_ok=True)
            rescue.move_to(store, name_beside(folder / "osrad.sqlite", "moved"))
            ui.file.follow(store.path)
            return ui.file.path
    return None
