"""Things that happen to save files."""

import shutil

from osrad_desktop.store.savefile import backup_folder
from osrad_desktop.store.store import Store
from tests.store.files import thaw


def up_to_date(path):
    """The frozen sample in today's format, with no backups."""
    Store(thaw(path)).close()
    shutil.rmtree(backup_folder(path), ignore_errors=True)
    return path


def copy_in_place(older, path):
    shutil.copyfile(older, path)


def copy_by_rename(older, path):
    shutil.copyfile(older, draft := path.with_name("incoming"))
    draft.replace(path)


def ruin_page(path, page):
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)
