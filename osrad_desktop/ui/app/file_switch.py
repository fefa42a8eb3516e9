"""Going on in another save file."""

from contextlib import suppress
from pathlib import Path

from osrad_desktop.store.errors import Damaged, StoreError
from osrad_desktop.store.savefile import Shelf, read_shelf
from osrad_desktop.ui.app.shell import Shell


def switch_file(ui: Shell, path: Path) -> None:
    """Leave our file as it is, and go Home in another, with its settings."""
    shelf = Shelf()
    # Home finds the damage again, and offers the rescue.
    with suppress(Damaged):
        shelf = read_shelf(path, most=0)
    if not ui.file.lock(path):
        raise StoreError(f"{path} is already open in another window.")
    # So that no screen of the first file can write to the second.
    ui.go(None)
    ui.file.close()
    ui.file.path = path
    ui.file.told_of_loss = False
    ui.settings.values = dict(shelf.settings)
    ui.reread_drafts()
    ui.apply_preferences()
    ui.end_rescue()
    ui.navigation.home()
