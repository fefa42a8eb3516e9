"""`osrad list`."""

import json
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from osrad_desktop.engine.record import count
from osrad_desktop.play.direction import in_order
from osrad_desktop.store.bin_listing import BIN_DAYS, bin_cutoff, days_left, deleted_games
from osrad_desktop.store.savefile import Listing, default_path, read_shelf
from osrad_desktop.store.season_listing import read_seasons


def run(options: Namespace) -> int:
    path = options.file or default_path()
    seasons = sorted(read_seasons(path, bin_cutoff() if options.deleted else None))
    games = [] if options.seasons else _games(path, deleted=options.deleted)
    if options.json and options.seasons:
        print(json.dumps([season._asdict() for season in seasons]))
    elif options.json:
        print(json.dumps([game._asdict() | ({"deleted": deleted} if deleted else {}) for game, deleted in games]))
    else:
        lines = [
            *(_line(str(game.id), game.title, game.progress, deleted) for game, deleted in games),
            *(_line(f"S{one.number}", one.name, one.progress, one.deleted) for one in seasons),
        ]
        what = "seasons" if options.seasons else "games"
        nothing = f"No {what} deleted in the last {BIN_DAYS} days." if options.deleted else f"No saved {what}."
        print("\n".join(lines) or nothing)
    return 0


def _games(path: Path, *, deleted: bool) -> Sequence[tuple[Listing, float | None]]:
    """Each with when it was deleted."""
    return sorted(deleted_games(path)) if deleted else [(game, None) for game in sorted(read_shelf(path).games)]


def _line(label: str, title: str, progress: str, deleted: float | None) -> str:
    line = in_order(f"{label:>4}  {title}  ({progress})")
    return f"{line}  {count(days_left(deleted), 'day')} left" if deleted else line
