"""Leaving a game's digest beside it, so that the records need not read its steps."""

from contextlib import suppress
from typing import Any

from sqlmodel import Session

from osrad_desktop.play.saves import WholeGame
from osrad_desktop.store.codec import dump_record
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.store import Store
from osrad_desktop.store.tables import DigestRow, GameRow


def leave_digests(store: Store) -> None:
    """Of the games that this store has played. Nobody is told of a failure: the records mend what is missing."""
    moved = store.moved
    store.moved = {}
    with store.connection.quietly():
        for rules in {rules.name: rules for rules in moved.values() if rules.digest}.values():
            with suppress(StoreError):
                stale = (game for game in store.filed(rules) if game.id in moved and not game.digest)
                wholes = ((game, store.whole(rules, game.id, with_season=False)) for game in stale)
                if made := [game._replace(digest=text) for game, whole in wholes if (text := _digest_of(whole))]:
                    store.keep_digests(made)


def add_digest(session: Session, row: GameRow, whole: WholeGame[Any]) -> None:
    """In the transaction that adds the game."""
    if row.id and (text := _digest_of(whole)):
        session.merge(DigestRow(game_id=row.id, played=row.played, fields=text))


def _digest_of(whole: WholeGame[Any]) -> str | None:
    """None for a game whose records do not agree with each other."""
    with suppress(LookupError, TypeError, ValueError):
        if whole.rules.digest:
            return dump_record(whole.rules.digest(whole))
    return None
