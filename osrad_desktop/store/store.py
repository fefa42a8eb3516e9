"""What the save file holds, through sqlmodel."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Float, cast, insert
from sqlalchemy.orm import configure_mappers
from sqlmodel import Session, col, delete, select, update

from osrad_desktop.engine.flow import Answer, Event, S
from osrad_desktop.play.saves import Rules, SavedGame, Tray, WholeGame
from osrad_desktop.store import codec
from osrad_desktop.store.connection import Alarm, Connection
from osrad_desktop.store.errors import UNREADABLE, StoreError
from osrad_desktop.store.rows import decoded_step, listing_fields, saved_game, step_fields, stored_game, stored_steps
from osrad_desktop.store.season_rows import bank, bank_copy, merge_season, revive_season, season_or_remains
from osrad_desktop.store.tables import DigestRow, GameRow, PositionRow, SettingRow, StepRow, UndoRow

HELD_GAMES = 5
# Seconds.
_TICK = 0.001


class Held(NamedTuple):
    """A game that is in memory, and when it was last played."""

    whole: WholeGame[Any]
    played: float


class Filed(NamedTuple):
    """A game that has not been deleted, and the JSON of its digest if that is up to date."""

    id: int
    played: float
    take_backs: int
    digest: str | None


def prepare(rules: Rules[Any]) -> None:
    """Do now what would slow the first reading or saving of such a game. It needs no file, so any thread may."""
    configure_mappers()
    codec.prepare(rules)


class Store:
    """Implements `Saves`."""

    def __init__(self, path: Path, alarm: Alarm | None = None) -> None:
        self.connection = Connection(path, alarm)
        # When each game had last been played, as of our last read or write. Its count of steps alone would not show
        # that another window has undone a step and taken a different one.
        self._played: dict[int, float] = {}
        # The games last opened or begun, with their steps as JSON. They outlive the file.
        self._held: dict[int, tuple[Rules[Any], SavedGame[Any], list[tuple[str, str]]]] = {}
        # Their seasons, as last read or written. A step that adds nothing to one of these leaves the file's alone.
        self._seasons: dict[str | None, Any] = {}
        # The games that have been begun or played since their digests were last left.
        self.moved: dict[int, Rules[Any]] = {}

    @property
    def path(self) -> Path:
        return self.connection.path

    def close(self) -> None:
        self.connection.close()

    def mend(self) -> None:
        """Open the file afresh after a failure, and raise if it still takes no writes."""
        self.connection.reopen(self._played)
        with self.connection.write() as session:
            version = session.connection().exec_driver_sql("PRAGMA user_version").scalar_one()
            session.connection().exec_driver_sql(f"PRAGMA user_version = {version}")

    def held(self) -> list[Held]:
        """The games last opened or begun, as they were last saved. The file is not read."""
        games = []
        for game_id, (rules, game, rows) in self._held.items():
            with suppress(StoreError), self._reading(game_id):
                steps = [decoded_step(rules, *row) for row in rows]
                whole = WholeGame(rules, game, steps, season=self._seasons.get(rules.season_of(game.state)))
                games.append(Held(whole, self._played[game_id]))
        return games

    def bring(self, held: Held, *, same_file: bool) -> None:
        """Into an earlier state of the `same_file` it comes in its own place. In any other it overwrites nothing."""
        game_id = held.whole.game.id
        with self.connection.write() as session:
            if held.whole.season:
                merge_season(session, held.whole.rules, held.whole.season)
            row = session.get(GameRow, game_id)
            if row and row.played == held.played and len(stored_steps(session, game_id)) >= len(held.whole.steps):
                return
            deleted = None
            if row and same_file:
                deleted = row.deleted
                session.delete(row)
                session.flush()
            added = insert_game(session, held.whole, game_id if same_file else None, deleted)
            added.played = held.played

    def _hold(self, rules: Rules[Any], game: SavedGame[Any], rows: list[tuple[str, str]]) -> None:
        self._held.pop(game.id, None)
        self._held[game.id] = rules, game, rows
        if len(self._held) > HELD_GAMES:
            del self._held[next(iter(self._held))]

    def _hold_season(self, season: Any) -> None:
        if season:
            self._seasons[season.id] = season

    def add(self, rules: Rules[S], state: S) -> int:
        game_id = self.add_whole(WholeGame(rules, SavedGame(0, state), ()))
        self._hold(rules, SavedGame(game_id, state), [])
        return game_id

    def add_whole(self, whole: WholeGame[S]) -> int:
        with self.connection.write() as session:
            row = insert_game(session, whole)
            assert row.id
            game_id = row.id
            played = row.played
            season = _season_of(session, whole.rules, row)
        self._played[game_id] = played
        self.moved[game_id] = whole.rules
        self._hold_season(season)
        return game_id

    def load(self, rules: Rules[S], game_id: int) -> SavedGame[S]:
        with self.connection.read() as session, self._reading(game_id):
            row = session.get(GameRow, game_id)
            if not row or row.game != rules.name:
                raise StoreError(f"{self.path} has no game {game_id}.")
            self._played[game_id] = row.played
            game = saved_game(rules, stored_game(session, row))
            self._hold(rules, game, list(stored_steps(session, game_id)))
            self._hold_season(_season_of(session, rules, row))
            return game

    def name_of(self, game_id: int) -> str:
        """Which of the games this is."""
        with self.connection.read() as session:
            if not (row := session.get(GameRow, game_id)) or row.deleted:
                raise StoreError(f"{self.path} has no game {game_id}.")
            return row.game

    def whole(self, rules: Rules[S], game_id: int, *, with_season: bool = True) -> WholeGame[S]:
        """All as of one moment, even while a window plays on."""
        with self._reading(game_id):
            with self.connection.read() as session:
                listing = session.get_one(GameRow, game_id)
                ended = listing.played if listing.finished else None
                stored = stored_game(session, listing)
                rows = stored_steps(session, game_id)
                season = _season_of(session, rules, listing) if with_season else None
            steps = [decoded_step(rules, *row) for row in rows]
            return WholeGame(rules, saved_game(rules, stored), steps, ended, season)

    def record(self, rules: Rules[S], game: SavedGame[S], answer: Answer, events: Sequence[Event]) -> None:
        step = step_fields(game.id, game.steps, answer, events)
        with self._moving_to(rules, game, game.steps - 1, (step["answer"], step["events"])) as session:
            session.add(StepRow(**step))
            for name, value in rules.lasting(game):
                session.connection().execute(insert(SettingRow).prefix_with("OR IGNORE").values(name=name, value=value))
            if game.undoable:
                before = codec.dump_state(game.undoable[-1].before)
                session.add(UndoRow(game_id=game.id, number=game.steps, state=before))
            beyond_reach = col(UndoRow.game_id) == game.id, col(UndoRow.number) <= game.steps - len(game.undoable)
            session.connection().execute(delete(UndoRow).where(*beyond_reach))

    def rewind(self, rules: Rules[S], game: SavedGame[S], undone: int) -> None:
        with self._moving_to(rules, game, was_at=game.steps + undone) as session:
            for table in (StepRow, UndoRow):
                later = col(table.game_id) == game.id, col(table.number) > game.steps
                session.connection().execute(delete(table).where(*later))

    def keep_tray(self, game_id: int, tray: Tray) -> None:
        with self.connection.write() as session:
            position = update(PositionRow).where(col(PositionRow.game_id) == game_id)
            session.connection().execute(position.values(tray=json.dumps(tray)))

    def events(self, rules: Rules[Any], game_id: int) -> list[tuple[Event, ...]]:
        with self.connection.read() as session, self._reading(game_id):
            steps = select(StepRow.events).where(StepRow.game_id == game_id).order_by(col(StepRow.number))
            return [codec.load_records(rules.state_type, Event, text) for text in session.exec(steps)]

    def history(self, rules: Rules[S], game_id: int) -> tuple[S, Iterator[tuple[Answer, tuple[Event, ...]]]]:
        """A game's state, and each answer with its events. A step is decoded when it is asked for."""
        with self.connection.read() as session, self._reading(game_id):
            if not (position := session.get(PositionRow, game_id)):
                raise StoreError(f"{self.path} has no game {game_id}.")
            state = codec.load_state(rules.state_type, position.state)
            rows = stored_steps(session, game_id)

        def decoded() -> Iterator[tuple[Answer, tuple[Event, ...]]]:
            with self._reading(game_id):
                yield from (decoded_step(rules, *row) for row in rows)

        return state, decoded()

    def filed(self, rules: Rules[Any]) -> list[Filed]:
        """The first played first."""
        fresh = (col(DigestRow.game_id) == GameRow.id) & (col(DigestRow.played) == GameRow.played)
        games = select(GameRow.id, cast(col(GameRow.played), Float), GameRow.take_backs, DigestRow.fields).outerjoin(
            DigestRow, fresh
        )
        games = games.where(GameRow.game == rules.name, col(GameRow.deleted).is_(None))
        with self.connection.read() as session:
            return list(map(Filed._make, session.exec(games.order_by(col(GameRow.played), col(GameRow.id)))))

    def keep_digests(self, games: Sequence[Filed]) -> None:
        rows = [{"game_id": game.id, "played": game.played, "fields": game.digest} for game in games]
        with self.connection.write() as session:
            session.connection().execute(insert(DigestRow).prefix_with("OR REPLACE"), rows)

    def keep_setting(self, name: str, value: str) -> None:
        with self.connection.write() as session:
            session.merge(SettingRow(name=name, value=value))

    @contextmanager
    def _reading(self, game_id: int) -> Iterator[None]:
        try:
            yield
        except UNREADABLE as error:
            raise StoreError(f"Game {game_id} in {self.path} is damaged, and cannot be opened.") from error

    @contextmanager
    def _moving_to(
        self, rules: Rules[Any], game: SavedGame[Any], was_at: int, *added: tuple[str, str]
    ) -> Iterator[Session]:
        """A transaction that makes this the game's position. A game deleted in another window comes back."""
        listing = listing_fields(rules, game.state, game.steps, game.take_backs)
        state = codec.dump_state(game.state)
        unchanged = update(GameRow).where(col(GameRow.id) == game.id, col(GameRow.steps) == was_at)
        if game.id in self._played:
            unchanged = unchanged.where(col(GameRow.played) == self._played[game.id])
        with self.connection.write() as session:
            run = session.connection().execute
            if listing["finished"] and (before := session.get(GameRow, game.id)) and before.finished:
                # A caption does not change when a weekend was played. The tick shows other windows that it has changed.
                listing["played"] = before.played + _TICK
            if not run(unchanged.values(**listing, deleted=None, take_backs=game.take_backs)).rowcount:
                row = session.get(GameRow, game.id)
                if self.connection.watched and (not row or row.played < self._played.get(game.id, 0)):
                    raise self.connection.overwritten()
                raise StoreError("This game has been played on in another window. Open it again from Home.")
            run(
                update(PositionRow)
                .where(col(PositionRow.game_id) == game.id)
                .values(state=state, tray=json.dumps(game.tray))
            )
            season = self._banked(session, rules, game.state)
            yield session
        self._played[game.id] = listing["played"]
        self.moved[game.id] = rules
        self._hold_season(season)
        if held := self._held.get(game.id):
            rows = held[2]
            undone = max(0, was_at - game.steps)
            self._hold(rules, game, [*rows[: len(rows) - undone], *added])

    def _banked(self, session: Session, rules: Rules[S], state: S) -> Any:
        """The game's season, if it has one, with what the game has added to it."""
        if not (season_id := rules.season_of(state)):
            return None
        held = self._seasons.get(season_id)
        if held and rules.season_rules.with_game(held, state) == held:
            return held
        revive_season(session, season_id)
        return bank(session, rules, season_id, state)


def _season_of(session: Session, rules: Rules[Any], row: GameRow) -> Any:
    return season_or_remains(session, rules, row.season) if row.season else None


def insert_game(
    session: Session, whole: WholeGame[S], game_id: int | None = None, deleted: float | None = None
) -> GameRow:
    rules, game, steps, ended, season = whole
    season_id = rules.season_of(game.state)
    if season:
        merge_season(session, rules, season)
    listing = listing_fields(rules, game.state, game.steps, game.take_backs)
    listing["played"] = ended or listing["played"]
    row = GameRow(id=game_id, game=rules.name, take_backs=game.take_backs, season=season_id, deleted=deleted, **listing)
    session.add(row)
    session.flush()
    assert row.id
    session.add(PositionRow(game_id=row.id, state=codec.dump_state(game.state), tray=json.dumps(game.tray)))
    # A salvaged game may have lost steps. Those that undo needs are the last, so they are numbered from the end.
    numbered = enumerate(steps, start=game.steps - len(steps) + 1)
    if rows := [step_fields(row.id, number, *step) for number, step in numbered]:
        session.connection().execute(insert(StepRow), rows)
    for number, move in enumerate(game.undoable, start=game.steps - len(game.undoable) + 1):
        session.add(UndoRow(game_id=row.id, number=number, state=codec.dump_state(move.before)))
    if season_id:
        bank_copy(session, rules, season_id, game.state)
        if not deleted:
            revive_season(session, season_id)
    return row
