"""The plain read that lists seasons, without loading sqlmodel or reading a season itself."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from osrad_desktop.store.savefile import has_seasons, plain_read

_LISTED = """
    SELECT number, CAST(id AS TEXT), CAST(name AS TEXT), CAST(progress AS TEXT),
        max(0, min(1e10, max(CAST(played AS REAL), coalesce(
            (SELECT max(CAST(game.played AS REAL)) FROM game WHERE game.season = season.id), 0)))) AS latest,
        (SELECT game.id FROM game INDEXED BY game_season
            WHERE game.season = season.id AND game.deleted IS NULL AND NOT game.finished
            ORDER BY game.played DESC, game.id DESC),
        min(CAST(deleted AS REAL), 1e10)
    FROM season"""


class ListedSeason(NamedTuple):
    """`number` is this file's own. `unfinished` is the id of a game to carry on. Times are in seconds since 1970."""

    number: int
    id: str
    name: str
    progress: str
    played: float
    unfinished: int | None
    deleted: float | None


def season_number(label: str) -> int:
    """Of a season as the command line names it, such as S1."""
    return int(label.removeprefix("S"))


def seasons_in(file: sqlite3.Connection, deleted_since: float | None = None) -> list[ListedSeason]:
    """The last played first. With `deleted_since`, those in the bin instead, the last deleted first."""
    if not has_seasons(file):
        return []
    if deleted_since is None:
        rows = file.execute(f"{_LISTED} WHERE deleted IS NULL ORDER BY latest DESC, number DESC")
    else:
        rows = file.execute(f"{_LISTED} WHERE deleted >= ? ORDER BY deleted DESC, number DESC", (deleted_since,))
    return list(map(ListedSeason._make, rows))


def read_seasons(path: Path, deleted_since: float | None = None) -> list[ListedSeason]:
    with plain_read(path) as file:
        return seasons_in(file, deleted_since) if file else []
