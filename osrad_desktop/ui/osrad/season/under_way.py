"""The weekend of a season that was left unfinished."""

from typing import NamedTuple

from osrad_desktop.store import seasons
from osrad_desktop.store.store import Store


class UnderWay(NamedTuple):
    """Its saved game, and its fixture's number."""

    game: int
    number: int


def under_way(store: Store, season_id: str) -> UnderWay | None:
    game = next((one.unfinished for one in seasons.seasons(store) if one.id == season_id), None)
    number = game and store.glance(game, "outing.fixture.number")
    return UnderWay(game, number) if game and isinstance(number, int) else None
