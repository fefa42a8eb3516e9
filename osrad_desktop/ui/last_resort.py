"""Saving what only the window has, when it must end and cannot ask where."""

from contextlib import suppress
from pathlib import Path

from osrad_desktop.store.backups import name_beside
from osrad_desktop.store.errors import Replaced, StoreError
from osrad_desktop.store.moves import RESCUED, usual_path
from osrad_desktop.ui.damaged import Broken
from osrad_desktop.ui.file_window import FileWindow
from osrad_desktop.ui.rescue import NotSaved


def save_somewhere(ui: FileWindow) -> Path | None:
    """Returns the file that had to be made, if one had. The next launch opens it, or offers to."""
    if isinstance(ui.rescue, Broken):
        return None if ui.rescue.usable else _beside_the_damage(ui)
    if not isinstance(ui.rescue, NotSaved):
        return None
    errors = ui.rescue.errors
    saved = None
    try:
        ui.store.mend()
    except StoreError:
        if not ui.loss() or not (saved := _in_a_new_file(ui)):
            return None
    ui.end_rescue()
    for error in errors:
        if error.retry and error.halts:
            error.retry()
    ui.keep_typing()
    with suppress(StoreError):
        ui.keep_settings()
    return saved


def _beside_the_damage(ui: FileWindow) -> Path | None:
    if ui.store.link.has_saved and ui.store.held():
        with suppress(StoreError):
            ui.store.piece_together(rescued := name_beside(ui.path, RESCUED))
            return rescued
    return None


def _in_a_new_file(ui: FileWindow) -> Path | None:
    store = ui.store
    if isinstance(ui.loss(), Replaced):
        # Somebody may have meant to replace it, so the choice is left for the next launch.
        with suppress(StoreError):
            store.move_to(name_beside(ui.path, RESCUED))
            ui.path = store.path
            return ui.path
    elif not store.link.unplugged:
        with suppress(StoreError):
            store.put_back(name_beside(ui.path, "replaced"))
            ui.follow(ui.path)
            return ui.path
    for folder in (usual_path().parent, Path.home()):
        with suppress(StoreError, OSError):
            folder.mkdir(parents=True, exist_ok=True)
            store.move_to(name_beside(folder / "osrad.sqlite", "moved"))
            ui.follow(store.path)
            return ui.path
    return None
