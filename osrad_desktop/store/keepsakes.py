"""What outlives a game, such as a trick book, each under its name."""

from collections.abc import Mapping

from sqlmodel import Session, select

from osrad_desktop.store.bin import K, Keepsake, bin_keepsake, load_keepsake, row_of
from osrad_desktop.store.connection import Connection
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.tables import BinnedKeepsakeRow, KeepsakeRow


def kept(connection: Connection, kind: type[K]) -> list[K]:
    """Everything of one kind, by name."""
    every = select(KeepsakeRow.fields).where(KeepsakeRow.kind == kind.__name__).order_by(KeepsakeRow.name)
    with connection.read() as session:
        try:
            return [load_keepsake(kind, fields) for fields in session.exec(every)]
        except ValueError as error:
            raise StoreError(
                f"A saved {kind.__name__.lower()} in {connection.path} is damaged, and cannot be opened."
            ) from error


def keep(connection: Connection, keepsake: Keepsake) -> None:
    """A different one that had its name goes to Recently deleted."""
    with connection.write() as session:
        new = row_of(keepsake)
        if (old := session.get(KeepsakeRow, (new.kind, new.name))) and old.fields != new.fields:
            bin_keepsake(session, old)
        session.merge(new)


def forget(connection: Connection, keepsake: Keepsake) -> int | None:
    """Move it to Recently deleted. Returns its id there, if it was kept at all."""
    return edit(connection, type(keepsake), {keepsake.name: None}, to_bin=keepsake.name)


def edit(
    connection: Connection,
    kind: type[K],
    changes: Mapping[str, K | None],
    to_bin: str = "",
    from_bin: int | None = None,
) -> int | None:
    """Write each under its name, or with None clear the name, all in one transaction.

    Only the one named `to_bin` goes to Recently deleted as it was, and its id there is returned. Changes that undo
    that give the id back as `from_bin`.
    """
    binned_id = None
    with connection.write() as session:
        if from_bin and (binned := session.get(BinnedKeepsakeRow, from_bin)):
            session.delete(binned)
        if old := session.get(KeepsakeRow, (kind.__name__, to_bin)):
            binned_id = bin_keepsake(session, old)
        _write(session, kind, changes)
    return binned_id


def _write(session: Session, kind: type[K], changes: Mapping[str, K | None]) -> None:
    for name, keepsake in changes.items():
        if keepsake:
            session.merge(row_of(keepsake))
        elif row := session.get(KeepsakeRow, (kind.__name__, name)):
            session.delete(row)
