"""Recently deleted: games and keepsakes stay in the file for 30 days, and can be restored."""

import time
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from sqlmodel import Session, col, delete, select

from osrad_desktop.play.free_name import free_name
from osrad_desktop.store import codec
from osrad_desktop.store.bin_listing import BIN_DAYS, bin_cutoff
from osrad_desktop.store.connection import Connection
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.season_rows import revive_season
from osrad_desktop.store.tables import BinnedKeepsakeRow, GameRow, KeepsakeRow, SeasonRow


class Keepsake(Protocol):
    """A record that outlives a game. The file knows its kind by the name of its class."""

    @property
    def name(self) -> str: ...


K = TypeVar("K", bound=Keepsake)


class Binned(NamedTuple, Generic[K]):
    """`deleted` is in seconds since 1970."""

    id: int
    keepsake: K
    deleted: float


def load_keepsake(kind: type[K], fields: str) -> K:
    return cast(K, codec.load_record(cast(Any, kind), fields))


def row_of(keepsake: Keepsake) -> KeepsakeRow:
    return KeepsakeRow(kind=type(keepsake).__name__, name=keepsake.name, fields=codec.dump_record(cast(Any, keepsake)))


def delete_game(connection: Connection, game_id: int) -> None:
    with connection.write() as session:
        bin_game(session, game_id)


def bin_game(session: Session, game_id: int) -> None:
    if (row := session.get(GameRow, game_id)) and row.deleted is None:
        row.deleted = time.time()
    clear_out(session)


def revive_game(session: Session, row: GameRow) -> None:
    """Its season comes back too, if that has been deleted."""
    row.deleted = None
    revive_season(session, row.season)


def restore_game(connection: Connection, game_id: int) -> str:
    """Returns its title."""
    with connection.write() as session:
        if not (row := session.get(GameRow, game_id)):
            raise StoreError(f"{connection.path} has no game {game_id}. A deleted game is kept for {BIN_DAYS} days.")
        if row.deleted is None:
            raise StoreError(f"Game {game_id} in {connection.path} is not deleted.")
        revive_game(session, row)
        return row.title


def bin_keepsake(session: Session, row: KeepsakeRow) -> int:
    """Put a copy in the bin, within the transaction that removes or replaces it. Returns its id there."""
    clear_out(session)
    binned = BinnedKeepsakeRow(kind=row.kind, name=row.name, fields=row.fields, deleted=time.time())
    session.add(binned)
    session.flush()
    assert binned.id
    return binned.id


def binned_keepsakes(connection: Connection, kind: type[K]) -> list[Binned[K]]:
    """The last deleted first. One that is damaged is left out, so that the others can still be restored."""
    recent = select(BinnedKeepsakeRow).where(
        BinnedKeepsakeRow.kind == kind.__name__, BinnedKeepsakeRow.deleted >= bin_cutoff()
    )
    found = []
    with connection.read() as session:
        for row in session.exec(recent.order_by(col(BinnedKeepsakeRow.id).desc())):
            assert row.id
            with suppress(ValueError):
                found.append(Binned(row.id, load_keepsake(kind, row.fields), row.deleted))
    return found


def restore_keepsake(connection: Connection, kind: type[K], binned_id: int) -> K:
    """It takes nobody's place: if its name has been taken, it comes back with a number after it."""
    with connection.write() as session:
        row = session.get(BinnedKeepsakeRow, binned_id)
        if not row or row.kind != kind.__name__:
            raise StoreError("That is no longer in Recently deleted.")
        taken = session.exec(select(KeepsakeRow.name).where(KeepsakeRow.kind == row.kind))
        keepsake: K = replace(cast(Any, load_keepsake(kind, row.fields)), name=free_name(row.name, taken))
        session.add(row_of(keepsake))
        session.delete(row)
    return keepsake


def clear_out(session: Session) -> None:
    for table in (GameRow, SeasonRow, BinnedKeepsakeRow):
        session.connection().execute(delete(table).where(col(table.deleted) < bin_cutoff()))
