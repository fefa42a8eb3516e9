"""Getting all that a store has into another file, when its own has failed."""

from contextlib import closing, suppress
from pathlib import Path

from osrad_desktop.store import backups
from osrad_desktop.store.errors import Damaged, Gone, StoreError
from osrad_desktop.store.store import Store


def copy_to(store: Store, path: Path) -> bool:
    """Write all that we have to a new file.

    False if the old file was out of reach, so that it had to be made from the last backup and the held games.
    """
    backups.require_free(path)
    try:
        store.connection.copy_to(path)
    except (Damaged, Gone):
        piece_together(store, path)
    except StoreError:
        if not store.connection.gone:
            raise
        piece_together(store, path)
    else:
        return True
    return False


def move_to(store: Store, path: Path) -> bool:
    """Go on in a new file. Returns what `copy_to` does."""
    whole = copy_to(store, path)
    store.connection.switch_to(path)
    return whole


def put_back(store: Store, aside: Path) -> bool:
    """Go on in a new file in the old one's place. Whatever is there now is renamed to `aside`."""
    with backups.scratch_file(store.path) as ours:
        whole = copy_to(store, ours)
        if not store.connection.gone:
            # It has been overwritten, and Windows will not rename a file that is open.
            store.connection.close()
        backups.put_in_place(store.path, ours, aside)
    store.connection.switch_to(store.path)
    return whole


def piece_together(store: Store, path: Path) -> None:
    """Write the last sound backup to a new file, with the held games as they are now."""
    with backups.scratch_file(path) as draft:
        for backup in backups.own_backups(store.path, store.connection.mark):
            with suppress(Damaged):
                backups.copy_file(backup.path, draft)
                break
        with closing(Store(draft)) as new:
            for held in store.held():
                new.bring(held, same_file=True)
            new.connection.copy_to(path)
