"""`osrad list`."""

import json
from argparse import Namespace

from osrad_desktop.store.savefile import default_path, read_shelf


def run(options: Namespace) -> int:
    games = sorted(read_shelf(options.file or default_path()).games)
    if options.json:
        print(json.dumps([game._asdict() for game in games]))
    else:
        print("\n".join(f"{game.id:4}  {game.title}  ({game.progress})" for game in games) or "No saved games.")
    return 0
