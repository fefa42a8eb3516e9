"""Making a sound file out of everything that can still be read in a damaged one."""

import json
import sqlite3
from contextlib import closing, suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import StaticPool
from sqlmodel import Session, col, create_engine, delete, select

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.record import Refusal
from osrad_desktop.games import GAMES, rules_of
from osrad_desktop.play.saves import Rules
from osrad_desktop.store import codec, migrations
from osrad_desktop.store.connection import Connection
from osrad_desktop.store.errors import UNREADABLE, StoreError
from osrad_desktop.store.pages import WIDTH, loose_rows, stated_version
from osrad_desktop.store.rows import decoded_step, listing_fields
from osrad_desktop.store.savefile import connect
from osrad_desktop.store.season_rows import season_or_remains, season_row, write_season
from osrad_desktop.store.tables import GameRow, PositionRow, StepRow, UndoRow
from osrad_desktop.store.version import VERSION

_JSON_COLUMNS = {"state", "tray", "answer", "events", "fields"}
_UNREADABLE = (*UNREADABLE, Refusal)


class NothingLeft(StoreError):
    """Not one row could be read."""


class Salvaged(NamedTuple):
    """How many games open, how many of those have lost some of their log, and how many are known to be lost."""

    games: int
    with_gaps: int
    lost: int


class _Column(NamedTuple):
    name: str
    kind: str
    required: bool
    is_rowid: bool

    def takes(self, value: object) -> bool:
        if value is None:
            return self.is_rowid or not self.required
        return not self.is_rowid and isinstance(value, str if self.kind == "TEXT" else int | float)


def salvage(damaged: Path, to: Path) -> Salvaged:
    """`to` should be in a folder of its own, where drafts are left. The damaged file is only read."""
    stated = stated_version(damaged)
    # Without its header, a file is taken to be of the version in which most of its games open.
    versions = [stated] if stated and stated <= VERSION else range(VERSION, 0, -1)
    drafts = {}
    for version in versions:
        draft = to.with_name(f"{to.name}.{version}")
        found = _copy_rows(damaged, draft, version)
        if not found:
            raise NothingLeft("Nothing in it can be read.")
        drafts[draft] = _mend_games(draft)
    best = max(drafts, key=lambda draft: drafts[draft].games)
    best.rename(to)
    return drafts[best]


def _copy_rows(damaged: Path, to: Path, version: int) -> int:
    """As they are, into a file of their own version. A row's table is known by the types of its values."""
    with closing(connect(to, "rwc")) as file:
        file.execute("PRAGMA synchronous = OFF")
        with create_engine("sqlite://", creator=lambda: file, poolclass=StaticPool).begin() as connection:
            migrations.migrate(connection, to=version)
        tables = _tables(file)
        found = 0
        file.execute("BEGIN")
        for rowid, values in loose_rows(damaged, to.with_name(f"{to.name}.pages")):
            for table, columns in tables.items():
                if row := _as_row_of(columns, rowid, values):
                    marks = ", ".join("?" for _ in row)
                    found += file.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row).rowcount
        for table, columns in tables.items():
            for name in _JSON_COLUMNS.intersection(column.name for column in columns):
                file.execute(f"DELETE FROM {table} WHERE NOT json_valid({name})")
        # They are worked out again from whatever steps are left.
        file.execute("DELETE FROM digest")
        _list_strays(file, played=damaged.stat().st_mtime)
        file.execute("COMMIT")
    return found


def _tables(file: sqlite3.Connection) -> dict[str, list[_Column]]:
    tables = {}
    for (table,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
        described = file.execute('SELECT name, type, "notnull", pk FROM pragma_table_info(?)', (table,)).fetchall()
        one_key = sum(bool(key) for *_, key in described) == 1
        tables[table] = [
            _Column(name, kind, bool(required or key), bool(key) and one_key and kind == "INTEGER")
            for name, kind, required, key in described
        ]
    return tables


def _as_row_of(columns: list[_Column], rowid: int, values: tuple[object, ...]) -> list[object] | None:
    pairs = list(zip(columns, values, strict=False))
    if values[len(columns) :].count(None) < WIDTH - len(columns) or not all(one.takes(value) for one, value in pairs):
        return None
    return [rowid if column.is_rowid else value for column, value in pairs]


def _list_strays(file: sqlite3.Connection, played: float) -> None:
    """Give each game whose row in the list was lost another, with no title yet."""
    states = "SELECT game_id, state FROM position UNION ALL SELECT game_id, state FROM undo"
    strays = f"SELECT game_id, state FROM ({states}) WHERE game_id NOT IN (SELECT id FROM game) GROUP BY game_id"
    for game_id, state in file.execute(strays).fetchall():
        file.execute(
            "INSERT INTO game (id, game, title, progress, finished, steps, played, take_backs)"
            " SELECT ?1, ?2, '', '', 0, coalesce(max(number), 0), ?3, 0 FROM step WHERE game_id = ?1",
            (game_id, _game_of(state), played),
        )
    for table in ("step", "undo"):
        file.execute(f"DELETE FROM {table} WHERE game_id NOT IN (SELECT id FROM game)")


def _game_of(state: str) -> str:
    """The one whose state has most of these fields. It may be of an older version, and so cannot be decoded yet."""
    stored = json.loads(state)
    keys = set(stored) if isinstance(stored, dict) else set()
    return max(GAMES, key=lambda name: len(keys.intersection(one.name for one in fields(rules_of(name).state_type))))


def _mend_games(path: Path) -> Salvaged:
    games = 0
    with_gaps = 0
    lost = 0
    with closing(Connection(path)) as connection, connection.write() as session:
        for game in session.exec(select(GameRow)).all():
            numbers = set(session.exec(select(StepRow.number).where(StepRow.game_id == game.id)))
            opens = False
            with suppress(*_UNREADABLE):
                _mend(session, rules_of(game.game), game, numbers)
                opens = True
            if not opens:
                session.delete(game)
            if not game.deleted:
                games += opens
                with_gaps += opens and len(numbers) < game.steps
                lost += not opens
        _mend_seasons(session)
    return Salvaged(games, with_gaps, lost)


def _mend_seasons(session: Session) -> None:
    """A season whose row was lost is made again from its games. It stays in the bin if all of those are there."""
    for game in session.exec(select(GameRow).where(col(GameRow.season).is_not(None))).all():
        assert game.season
        if not season_row(session, game.season):
            rules = rules_of(game.game)
            row = write_season(session, rules, season_or_remains(session, rules, game.season))
            deleted = session.exec(select(GameRow.deleted).where(GameRow.season == game.season)).all()
            row.deleted = max(filter(None, deleted)) if all(deleted) else None


def _mend(session: Session, rules: Rules[Any], game: GameRow, numbers: set[int]) -> None:
    assert game.id
    if position := session.get(PositionRow, game.id):
        state = codec.load_state(rules.state_type, position.state)
    else:
        state = _after_last_step(session, rules, game)
        session.add(PositionRow(game_id=game.id, state=codec.dump_state(state)))
    game.season = rules.season_of(state)
    if not game.title:
        game.sqlmodel_update(listing_fields(rules, state, game.steps, game.take_backs) | {"played": game.played})
    # Undo goes back a step at a time, so it stops at the first that is missing.
    undoable = numbers.intersection(session.exec(select(UndoRow.number).where(UndoRow.game_id == game.id)))
    beyond_reach = game.steps
    while beyond_reach in undoable:
        beyond_reach -= 1
    cut_off = col(UndoRow.game_id) == game.id, col(UndoRow.number) <= beyond_reach
    session.connection().execute(delete(UndoRow).where(*cut_off))


def _after_last_step(session: Session, rules: Rules[Any], game: GameRow) -> Any:
    """A lost state follows from the one that undo kept, and the answer that was given to it."""
    before = session.get(UndoRow, (game.id, game.steps))
    step = session.get(StepRow, (game.id, game.steps))
    if not before or not step:
        raise LookupError("the game's state is lost")
    answer, _ = decoded_step(rules, step.answer, step.events)
    return advance(codec.load_state(rules.state_type, before.state), answer)[0]
