"""The upgrade chain, applied to the save file's columns of JSON."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from osrad_desktop.store.codec import as_text
from osrad_desktop.store.errors import UNREADABLE
from osrad_desktop.store.upgrades import upgraded_records, upgraded_state


def state_text(version: int, game: str, text: str) -> str:
    return as_text(upgraded_state(version, game, json.loads(text)))


def records_text(version: int, game: str, text: str) -> str:
    return as_text(upgraded_records(version, game, json.loads(text)))


def _fields_text(version: int, kind: str, text: str) -> str:
    ((_, fields),) = upgraded_records(version, "", [[kind, json.loads(text)]])
    return as_text(fields)


def _if_readable(upgrade: Callable[[int, str, str], str], version: int, of: str, data: bytes) -> str:
    """What cannot be read stays as it is, so that one damaged game does not shut out the others."""
    text = data.decode(errors="replace")
    with suppress(*UNREADABLE):
        return upgrade(version, of, text)
    return text


def upgrade_rows(file: sqlite3.Connection, version: int) -> None:
    """From that format to today's. Run it inside a transaction."""
    for upgrade in (state_text, records_text, _fields_text):
        file.create_function(upgrade.__name__, 2, partial(_if_readable, upgrade, version))
    game = "(SELECT game FROM game WHERE id = game_id)"
    for table, column, upgrade, of in (
        ("position", "state", state_text, game),
        ("undo", "state", state_text, game),
        ("step", "answer", records_text, game),
        ("step", "events", records_text, game),
        ("keepsake", "fields", _fields_text, "kind"),
        ("binned_keepsake", "fields", _fields_text, "kind"),
        ("digest", "fields", _fields_text, "'Digest'"),
    ):
        file.execute(f"UPDATE {table} SET {column} = {upgrade.__name__}({of}, CAST({column} AS BLOB))")
