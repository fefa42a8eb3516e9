"""Taking in an exported game or season, so that the save file has it once."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlmodel import Session, col, or_, select

from osrad_desktop.engine.flow import Answer, advance
from osrad_desktop.engine.record import Refusal, count
from osrad_desktop.play.saves import Rules, WholeGame, WholeSeason
from osrad_desktop.store import codec
from osrad_desktop.store.bin import bin_game, revive_game
from osrad_desktop.store.digests import add_digest
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.season_rows import merge_season, revive_season, season_row
from osrad_desktop.store.store import Store, insert_game
from osrad_desktop.store.tables import GameRow, StepRow


class Imported(NamedTuple):
    """Whether the save file has gained a game, and what has happened, for a player to read."""

    added: bool
    news: str


class _Copies(NamedTuple):
    """What the file has of an incoming game: all of it as the game `here`, or else only the games that are `behind`."""

    incoming: WholeGame[Any]
    here: int | None = None
    deleted: bool = False
    played_on: bool = False
    behind: tuple[int, ...] = ()


def import_whole(store: Store, incoming: WholeGame[Any] | WholeSeason[Any]) -> Imported:
    return import_season(store, incoming) if isinstance(incoming, WholeSeason) else import_game(store, incoming)


def import_game(store: Store, incoming: WholeGame[Any]) -> Imported:
    title = _title(incoming)
    copies = _copies(store, incoming)
    if copies.here and not copies.deleted and not incoming.season:
        return _already_here(copies, title)
    with store.connection.write() as session:
        gained = bool(incoming.season) and merge_season(session, incoming.rules, incoming.season)
        number = _take_in(session, copies)
    if not copies.here:
        replaced = " (its earlier copy is in Recently deleted)" if copies.behind else ""
        return Imported(True, f"Imported as game {number}: {title}{replaced}")
    if copies.deleted:
        return Imported(False, f"Already here as game {number}, and restored from Recently deleted: {title}")
    if gained:
        return Imported(False, f"Already here as game {number}, and its season has been brought up to date: {title}")
    return _already_here(copies, title)


def _already_here(copies: _Copies, title: str) -> Imported:
    since = ", and played on since" if copies.played_on else ""
    return Imported(False, f"Already here as game {copies.here}{since}, so nothing was added: {title}")


def import_season(store: Store, incoming: WholeSeason[Any]) -> Imported:
    """In one transaction, with its games."""
    rules, season, games = incoming
    found = [_copies(store, game) for game in games]
    with store.connection.write() as session:
        known = season_row(session, season.id) is not None
        gained = merge_season(session, rules, season)
        restored = revive_season(session, season.id) or any(copies.deleted for copies in found)
        for copies in found:
            _take_in(session, copies)
        row = season_row(session, season.id)
        assert row
        number = f"season S{row.number}"
        name = row.name
    added = sum(not copies.here for copies in found)
    if not known:
        return Imported(True, f"Imported as {number}, with {count(len(games), 'weekend')}: {name}")
    if gained or added:
        return Imported(True, f"Brought {number} up to date, with {count(added, 'more weekend')}: {name}")
    outcome = "and restored from Recently deleted" if restored else "so nothing was added"
    return Imported(False, f"Already here as {number}, {outcome}: {name}")


def _title(game: WholeGame[Any]) -> str:
    return game.rules.headline(game.game.state)[0]


def _copies(store: Store, incoming: WholeGame[Any]) -> _Copies:
    behind = []
    for here, deleted in _likely_copies(store, incoming):
        if _leads_to(incoming, here):
            return _Copies(incoming, here.game.id, deleted, played_on=len(here.steps) > len(incoming.steps))
        # One that was deleted with its season is about to come back with it.
        if (not deleted or incoming.rules.season_of(incoming.game.state)) and _leads_to(here, incoming):
            behind.append(here.game.id)
    return _Copies(incoming, behind=tuple(behind))


def _take_in(session: Session, copies: _Copies) -> int | None:
    """Returns the game's id here."""
    if copies.here:
        revive_game(session, session.get_one(GameRow, copies.here))
        return copies.here
    added = insert_game(session, copies.incoming)
    add_digest(session, added, copies.incoming)
    for number in copies.behind:
        bin_game(session, number)
    return added.id


def _spellings(session: Session, rules: Rules[Any], number: int, answer: Answer) -> list[str]:
    """How that step's answer is written in the file. An older format left out the fields that have been added since."""
    same_class = col(StepRow.answer).startswith(f'[["{type(answer).__name__}"')
    at_step = StepRow.game_id == GameRow.id, GameRow.game == rules.name, StepRow.number == number
    alike = []
    for text in session.exec(select(StepRow.answer).where(*at_step, same_class).distinct()):
        with suppress(ValueError, TypeError):
            if codec.load_records(rules.state_type, Answer, text) == (answer,):
                alike.append(text)
    return alike


def _likely_copies(store: Store, incoming: WholeGame[Any]) -> Iterator[tuple[WholeGame[Any], bool]]:
    """Those that begin alike, each with whether it is deleted. They are few, and only they are read."""
    rules = incoming.rules
    games = select(GameRow.id, GameRow.deleted).where(GameRow.game == rules.name)
    games = games.where(GameRow.season == rules.season_of(incoming.game.state))
    games = games.where(or_(GameRow.title == _title(incoming), col(GameRow.steps) > 0 if incoming.steps else False))
    with store.connection.read() as session:
        # A game that is shorter has no such step, and so is not ruled out by it.
        for number, (answer, _) in enumerate(incoming.steps[:8], start=1):
            same_step = StepRow.game_id == GameRow.id, StepRow.number == number
            other = col(StepRow.answer).not_in(_spellings(session, rules, number, answer))
            games = games.where(~select(StepRow).where(*same_step, other).exists())
        found = session.exec(games.order_by(col(GameRow.deleted).is_not(None), col(GameRow.id))).all()
    for game_id, deleted in found:
        # A damaged copy is the best of reasons to import a game again.
        with suppress(StoreError):
            yield store.whole(rules, game_id or 0, with_season=False), deleted is not None


def _leads_to(earlier: WholeGame[Any], later: WholeGame[Any]) -> bool:
    """Whether they are one game: the answers that only `later` has take `earlier` to just where it stands."""
    if list(earlier.steps) != list(later.steps[: len(earlier.steps)]):
        return False
    state = earlier.game.state
    try:
        for answer, _ in later.steps[len(earlier.steps) :]:
            state = advance(state, answer).state
    except Refusal:
        return False
    return bool(state == later.game.state)
