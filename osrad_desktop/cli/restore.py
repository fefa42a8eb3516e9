"""`osrad restore`."""

from argparse import Namespace
from contextlib import closing

from osrad_desktop.play.direction import in_order
from osrad_desktop.store import seasons
from osrad_desktop.store.bin import restore_game
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.savefile import check, default_path
from osrad_desktop.store.season_listing import season_number
from osrad_desktop.store.store import Store


def run(options: Namespace) -> int:
    path = options.file or default_path()
    if not check(path):
        raise StoreError(f"There are no saved games in {path}.")
    with closing(Store(path)) as store:
        if isinstance(options.id, str):
            name = seasons.restore(store, seasons.id_of(store, season_number(options.id), deleted=True))
            print(in_order(f"Restored season {options.id}: {name}"))
        else:
            print(in_order(f"Restored game {options.id}: {restore_game(store.connection, options.id)}"))
    return 0
