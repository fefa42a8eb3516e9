"""Seasons: listed, opened, added and deleted. They are the front game's, and its games' saves keep them up to date."""

import sqlite3
import time
from collections.abc import Callable
from typing import Any, NamedTuple, cast

from sqlmodel import Session, col, func, select, update

from osrad_desktop import games
from osrad_desktop.play.saves import Rules, WholeSeason
from osrad_desktop.store.bin import clear_out
from osrad_desktop.store.bin_listing import BIN_DAYS
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.season_listing import ListedSeason, seasons_in
from osrad_desktop.store.season_rows import merge_season, revive_season, season_or_remains, season_row, write_season
from osrad_desktop.store.store import Store
from osrad_desktop.store.tables import GameRow, PositionRow, SeasonRow


class UnderWay(NamedTuple):
    """A season's unfinished game: its id, and its number in the season."""

    game: int
    number: int


def _rules() -> Rules[Any]:
    return games.rules_of(games.FRONT)


def seasons(store: Store) -> list[ListedSeason]:
    """The last played first."""
    with store.connection.read() as session:
        return seasons_in(cast(sqlite3.Connection, session.connection().connection.driver_connection))


def under_way(store: Store, season_id: str) -> UnderWay | None:
    """SQLite picks the number out, which saves decoding the game's state."""
    if not (game := next((one.unfinished for one in seasons(store) if one.id == season_id), None)):
        return None
    field = select(func.json_extract(PositionRow.state, f"$.{_rules().season_rules.number_field}"))
    with store.connection.read() as session:
        number = session.exec(field.where(PositionRow.game_id == game, func.json_valid(PositionRow.state))).first()
    return UnderWay(game, number) if isinstance(number, int) else None


def load(store: Store, season_id: str) -> Any:
    with store.connection.read() as session:
        return _season(store, session, season_id)


def _season(store: Store, session: Session, season_id: str) -> Any:
    if season := season_or_remains(session, _rules(), season_id):
        return season
    if row := season_row(session, season_id):
        raise StoreError(f"Season S{row.number} in {store.path} is damaged, and cannot be opened.")
    raise StoreError(f"{store.path} has no such season.")


def add(store: Store, season: Any) -> None:
    """If the file has it already, the two are merged."""
    with store.connection.write() as session:
        merge_season(session, _rules(), season)
        revive_season(session, season.id)


def change(store: Store, season_id: str, edit: Callable[[Any], Any]) -> Any:
    """Edit the season as the file has it, and return that."""
    with store.connection.write() as session:
        season = edit(_season(store, session, season_id))
        write_season(session, _rules(), season)
        return season


def id_of(store: Store, number: int, *, deleted: bool = False) -> str:
    with store.connection.read() as session:
        row = session.get(SeasonRow, number)
        if not row or (row.deleted and not deleted):
            kept = f" A deleted season is kept for {BIN_DAYS} days." if deleted else ""
            raise StoreError(f"{store.path} has no season S{number}.{kept}")
        return row.id


def whole(store: Store, season_id: str) -> WholeSeason[Any]:
    """The season is read last, so that it has all that its games have won, even while a window plays on."""
    rules = _rules()
    its_games = select(GameRow.id).where(GameRow.season == season_id, col(GameRow.deleted).is_(None))
    with store.connection.read() as session:
        ids = session.exec(its_games.order_by(col(GameRow.played), col(GameRow.id))).all()
    played = [store.whole(rules, game_id or 0, with_season=False) for game_id in ids]
    return WholeSeason(rules, load(store, season_id), played)


def delete(store: Store, season_id: str) -> None:
    """Its games go to Recently deleted with it."""
    with store.connection.write() as session:
        if (row := season_row(session, season_id)) and row.deleted is None:
            row.deleted = time.time()
            its_games = update(GameRow).where(col(GameRow.season) == season_id, col(GameRow.deleted).is_(None))
            session.connection().execute(its_games.values(deleted=row.deleted))
        clear_out(session)


def restore(store: Store, season_id: str) -> str:
    """Returns its name."""
    with store.connection.write() as session:
        if not (row := season_row(session, season_id)):
            raise StoreError("That is no longer in Recently deleted.")
        if not revive_season(session, season_id):
            raise StoreError(f"Season S{row.number} in {store.path} is not deleted.")
        return row.name
