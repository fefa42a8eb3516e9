"""Taking in an exported game, so that the save file has it once."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlmodel import col, or_, select

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.record import Refusal
from osrad_desktop.play.saves import WholeGame
from osrad_desktop.store import codec
from osrad_desktop.store.bin import delete_game, restore_game
from osrad_desktop.store.errors import StoreError
from osrad_desktop.store.store import Store
from osrad_desktop.store.tables import GameRow, StepRow


class Imported(NamedTuple):
    """Whether the save file has gained a game, and what has happened, for a player to read."""

    added: bool
    news: str


def import_game(store: Store, incoming: WholeGame[Any]) -> Imported:
    title = incoming.rules.headline(incoming.game.state)[0]
    behind = []
    for here, deleted in _likely_copies(store, incoming, title):
        number = here.game.id
        if _leads_to(incoming, here):
            if deleted:
                restore_game(store.connection, number)
                return Imported(False, f"Already here as game {number}, and restored from Recently deleted: {title}")
            since = ", and played on since" if len(here.steps) > len(incoming.steps) else ""
            return Imported(False, f"Already here as game {number}{since}, so nothing was added: {title}")
        if not deleted and _leads_to(here, incoming):
            behind.append(number)
    added = store.add_whole(incoming)
    for number in behind:
        delete_game(store.connection, number)
    replaced = " (its earlier copy is in Recently deleted)" if behind else ""
    return Imported(True, f"Imported as game {added}: {title}{replaced}")


def _likely_copies(store: Store, incoming: WholeGame[Any], title: str) -> Iterator[tuple[WholeGame[Any], bool]]:
    """Those that begin alike, each with whether it is deleted. They are few, and only they are read."""
    rules = incoming.rules
    games = select(GameRow.id, GameRow.deleted).where(GameRow.game == rules.name)
    games = games.where(or_(GameRow.title == title, col(GameRow.steps) > 0 if incoming.steps else False))
    # A game that is shorter has no such step, and so is not ruled out by it.
    for number, (answer, _) in enumerate(incoming.steps[:8], start=1):
        same_step = StepRow.game_id == GameRow.id, StepRow.number == number
        games = games.where(~select(StepRow).where(*same_step, StepRow.answer != codec.dump_records([answer])).exists())
    with store.connection.read() as session:
        found = session.exec(games.order_by(col(GameRow.deleted).is_not(None), col(GameRow.id))).all()
    for game_id, deleted in found:
        # A damaged copy is the best of reasons to import a game again.
        with suppress(StoreError):
            yield store.whole(rules, game_id or 0), deleted is not None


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
