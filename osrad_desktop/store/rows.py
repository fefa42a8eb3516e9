"""A game as rows of the save file, and back."""

import json
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlmodel import Session, col, select

from osrad_desktop.engine.flow import Answer, Event, S
from osrad_desktop.play.saves import TAKE_BACKS, Rules, SavedGame, Undoable
from osrad_desktop.store import codec
from osrad_desktop.store.tables import GameRow, PositionRow, StepRow, UndoRow


class Stored(NamedTuple):
    """A game's rows, to be decoded once the file has been let go of."""

    id: int
    steps: int
    take_backs: int
    state: str
    tray: str
    moves: Sequence[tuple[str, str]]


def listing_fields(rules: Rules[S], state: S, steps: int, take_backs: int) -> dict[str, Any]:
    title, progress = rules.headline(state)
    if take_backs:
        progress += f" · {TAKE_BACKS}"
    return {"title": title, "progress": progress, "finished": not state.prompt, "steps": steps, "played": time.time()}


def stored_game(session: Session, row: GameRow) -> Stored:
    if not row.id or not (position := session.get(PositionRow, row.id)):
        raise ValueError("a game has no position")
    same_step = UndoRow.game_id == row.id, StepRow.game_id == row.id, StepRow.number == UndoRow.number
    moves = select(UndoRow.state, StepRow.answer).where(*same_step).order_by(col(UndoRow.number))
    counts = int(row.steps), int(row.take_backs)
    return Stored(row.id, *counts, position.state, position.tray, session.exec(moves).all())


def saved_game(rules: Rules[S], row: Stored) -> SavedGame[S]:
    undoable = tuple(
        Undoable(codec.load_state(rules.state_type, before), *codec.load_records(rules.state_type, Answer, answer))
        for before, answer in row.moves
    )
    tray = tuple((across, down, turn) for across, down, turn in json.loads(row.tray))
    state = codec.load_state(rules.state_type, row.state)
    return SavedGame(row.id, state, row.steps, undoable, tray, row.take_backs)


def step_fields(game_id: int, number: int, answer: Answer, events: Sequence[Event]) -> dict[str, Any]:
    texts = {"answer": codec.dump_records([answer]), "events": codec.dump_records(events)}
    return {"game_id": game_id, "number": number, **texts}


def stored_steps(session: Session, game_id: int) -> Sequence[tuple[str, str]]:
    steps = select(StepRow.answer, StepRow.events).where(StepRow.game_id == game_id).order_by(col(StepRow.number))
    return session.exec(steps).all()


def decoded_step(rules: Rules[Any], answers: str, events: str) -> tuple[Answer, tuple[Event, ...]]:
    (answer,) = codec.load_records(rules.state_type, Answer, answers)
    return answer, codec.load_records(rules.state_type, Event, events)
