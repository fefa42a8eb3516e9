"""The plain read that lists deleted games, without loading sqlmodel or writing to the file."""

import time
from pathlib import Path
from typing import NamedTuple

from osrad_desktop.store.ages import DAY
from osrad_desktop.store.savefile import LISTED, Listing, has_seasons, plain_read

BIN_DAYS = 30


class DeletedGame(NamedTuple):
    """`deleted` is in seconds since 1970."""

    game: Listing
    deleted: float


def bin_cutoff() -> float:
    """Whatever was deleted before this moment has had its time."""
    return time.time() - BIN_DAYS * DAY


def days_left(deleted: float) -> int:
    """A part of a day counts as one."""
    days_gone = int(max(0, time.time() - deleted) // DAY)
    return max(1, BIN_DAYS - days_gone)


def deleted_games(path: Path) -> list[DeletedGame]:
    """The last deleted first. Those that went with their season are left out, since they come back with it."""
    with plain_read(path) as file:
        if not file:
            return []
        with_season = "SELECT 1 FROM season WHERE season.id = game.season AND season.deleted = game.deleted"
        alone = f"NOT EXISTS ({with_season})" if has_seasons(file) else "1"
        rows = file.execute(
            f"SELECT {LISTED}, min(CAST(deleted AS REAL), 1e10) FROM game"
            f" WHERE deleted >= ? AND {alone} ORDER BY deleted DESC, id DESC",
            (bin_cutoff(),),
        )
        return [DeletedGame(Listing.of(row), deleted) for *row, deleted in rows]
