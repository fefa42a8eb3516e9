"""A season as a row of the save file. Each function here is one part of somebody else's transaction."""

import time
from contextlib import suppress
from typing import Any

from sqlmodel import Session, col, select, update

from osrad_desktop.engine.flow import S
from osrad_desktop.play.saves import Rules
from osrad_desktop.store import codec
from osrad_desktop.store.errors import UNREADABLE
from osrad_desktop.store.tables import GameRow, PositionRow, SeasonRow


def season_row(session: Session, season_id: str) -> SeasonRow | None:
    return session.exec(select(SeasonRow).where(SeasonRow.id == season_id)).first()


def stored_season(session: Session, rules: Rules[Any], season_id: str) -> Any:
    """None if it is not there, or cannot be read."""
    if row := season_row(session, season_id):
        with suppress(*UNREADABLE):
            return codec.load_record(rules.season_rules.season_type, row.fields)
    return None


def season_or_remains(session: Session, rules: Rules[Any], season_id: str) -> Any:
    """One that has been lost is made again from its games, deleted or not. None if there are none of those either."""
    if season := stored_season(session, rules, season_id):
        return season
    positions = select(PositionRow.state).join(GameRow).where(GameRow.season == season_id)
    states = []
    for text in session.exec(positions.order_by(col(GameRow.played))):
        with suppress(*UNREADABLE):
            states.append(codec.load_state(rules.state_type, text))
    if not states:
        return None
    seasons = rules.season_rules
    season = seasons.begun_again(states)
    for state in states:
        season = seasons.with_game(season, state)
    return season


def write_season(session: Session, rules: Rules[Any], season: Any) -> SeasonRow:
    """Nothing is written if it is as the file has it."""
    row = season_row(session, season.id) or SeasonRow(id=season.id, played=time.time())
    row.name, row.progress = rules.season_rules.headline(season)
    row.fields = codec.dump_record(season)
    session.add(row)
    session.flush()
    return row


def merge_season(session: Session, rules: Rules[Any], brought: Any) -> bool:
    """Returns whether the file has gained anything by it."""
    seasons = rules.season_rules
    ours = stored_season(session, rules, brought.id)
    if ours:
        both = seasons.merged(ours, brought)
    else:
        remains = season_or_remains(session, rules, brought.id)
        both = seasons.merged(brought, remains) if remains else brought
    write_season(session, rules, both)
    return bool(both != ours)


def bank(session: Session, rules: Rules[S], season_id: str, state: S) -> Any:
    """Add a game, whose position has been written, to its season. Returns the season."""
    season = rules.season_rules.with_game(season_or_remains(session, rules, season_id), state)
    write_season(session, rules, season)
    return season


def bank_copy(session: Session, rules: Rules[S], season_id: str, state: S) -> None:
    """The same, for a game that may be a worse ending of one that the season already has."""
    seasons = rules.season_rules
    ours = season_or_remains(session, rules, season_id)
    write_season(session, rules, seasons.merged(seasons.with_game(ours, state), ours))


def revive_season(session: Session, season_id: str | None) -> bool:
    """Take it out of the bin, with the games that went there with it. Returns whether it was there."""
    row = season_row(session, season_id) if season_id else None
    if not row or row.deleted is None:
        return False
    with_it = update(GameRow).where(col(GameRow.season) == season_id, col(GameRow.deleted) == row.deleted)
    session.connection().execute(with_it.values(deleted=None))
    row.deleted = None
    return True
