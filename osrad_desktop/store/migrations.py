"""Bringing a file up to today's version. A new file goes through every migration, like an old one."""

import sqlite3
from typing import cast

from sqlalchemy import Connection

from osrad_desktop.store.savefile import APPLICATION_ID

# The statements that take a file from each version to the next. A released migration is never edited.
# One that rebuilds a table must run with foreign keys off, or dropping the old table deletes its children.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE game (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, title TEXT NOT NULL, progress TEXT NOT NULL,
            finished BOOLEAN NOT NULL, steps INTEGER NOT NULL, played FLOAT NOT NULL, deleted FLOAT,
            take_backs INTEGER NOT NULL)""",
        "CREATE INDEX game_shelf ON game (deleted, played, id)",
        "CREATE INDEX game_unfinished_first ON game (deleted, finished DESC, played, id)",
        """CREATE TABLE position (
            game_id INTEGER PRIMARY KEY REFERENCES game (id) ON DELETE CASCADE,
            state TEXT NOT NULL, tray TEXT NOT NULL)""",
        """CREATE TABLE step (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE, number INTEGER NOT NULL,
            answer TEXT NOT NULL, events TEXT NOT NULL, PRIMARY KEY (game_id, number))""",
        """CREATE TABLE undo (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE, number INTEGER NOT NULL,
            state TEXT NOT NULL, PRIMARY KEY (game_id, number))""",
        """CREATE TABLE digest (
            game_id INTEGER PRIMARY KEY REFERENCES game (id) ON DELETE CASCADE,
            played FLOAT NOT NULL, fields TEXT NOT NULL)""",
        """CREATE TABLE keepsake (
            kind TEXT NOT NULL, name TEXT NOT NULL, fields TEXT NOT NULL, PRIMARY KEY (kind, name))""",
        "CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        """CREATE TABLE binned_keepsake (
            id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, fields TEXT NOT NULL,
            deleted FLOAT NOT NULL)""",
    ),
    (
        """CREATE TABLE season (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
            progress TEXT NOT NULL, played FLOAT NOT NULL, deleted FLOAT, fields TEXT NOT NULL)""",
        "ALTER TABLE game ADD COLUMN season TEXT",
        "CREATE INDEX game_season ON game (season) WHERE season IS NOT NULL",
    ),
)


def migrate(connection: Connection, to: int | None = None) -> None:
    """Run inside one transaction. With `to`, an empty file is given the tables of that format."""
    version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    for number, statements in enumerate(MIGRATIONS[version:to], start=version + 1):
        for statement in (*statements, f"PRAGMA user_version = {number}"):
            connection.exec_driver_sql(statement)
    if version:
        from osrad_desktop.store.upgrades.settings import upgrade_settings
        from osrad_desktop.store.upgrades.stored import upgrade_rows

        file = cast(sqlite3.Connection, connection.connection.driver_connection)
        upgrade_rows(file, version)
        upgrade_settings(file, version)
