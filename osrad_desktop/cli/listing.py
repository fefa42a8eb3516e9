"""`osrad list`."""

import json
from argparse import Namespace
from pathlib import Path

from osrad_desktop.engine.record import count
from osrad_desktop.play.direction import in_order
from osrad_desktop.store.bin_listing import BIN_DAYS, days_left, deleted_games
from osrad_desktop.store.savefile import Listing, default_path, read_shelf


def run(options: Namespace) -> int:
    show = _deleted if options.deleted else _saved
    print(show(options.file or default_path(), options.json))
    return 0


def _saved(path: Path, as_json: bool) -> str:
    games = sorted(read_shelf(path).games)
    if as_json:
        return json.dumps([game._asdict() for game in games])
    return "\n".join(map(_line, games)) or "No saved games."


def _deleted(path: Path, as_json: bool) -> str:
    games = sorted(deleted_games(path))
    if as_json:
        return json.dumps([game._asdict() | {"deleted": deleted} for game, deleted in games])
    lines = (f"{_line(game)}  {count(days_left(deleted), 'day')} left" for game, deleted in games)
    return "\n".join(lines) or f"No games deleted in the last {BIN_DAYS} days."


def _line(game: Listing) -> str:
    return in_order(f"{game.id:4}  {game.title}  ({game.progress})")
