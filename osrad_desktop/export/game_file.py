"""A whole game as JSON, to carry to another machine."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any
from unicodedata import category

from osrad_desktop.engine.flow import Answer, Event
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT, Refusal
from osrad_desktop.export.files import read_up_to
from osrad_desktop.export.story import journal, story
from osrad_desktop.play.games import refereed, rules_of
from osrad_desktop.play.saves import Move, SavedGame, WholeGame
from osrad_desktop.store import codec

FORMAT, VERSION = "OSRad Desktop game", 1
SIZE_LIMIT = 32 * 2**20
NUMBER_LIMIT = 100_000
_NAMES = ("name", "title", "crew_name", "video_name", "side_name", "sides", "place")


def _contents(whole: WholeGame[Any]) -> dict[str, Any]:
    rules, game, steps = whole
    return {
        "game": rules.name,
        "take_backs": game.take_backs,
        "tray": game.tray,
        "state": codec.state_fields(game.state),
        "undo": [codec.state_fields(move.before) for move in game.undoable],
        "steps": [codec.tagged((answer, *events)) for answer, events in steps],
    }


def _checksum(contents: object) -> str:
    """Of what the file says and not of how it is laid out. Some tools write 1.0 as 1, so whole numbers are ints."""
    plain = json.loads(json.dumps(contents), parse_float=lambda text: int(x) if (x := float(text)).is_integer() else x)
    return sha256(json.dumps(plain, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def game_json(whole: WholeGame[Any]) -> bytes:
    contents = _contents(whole)
    document = {"format": FORMAT, "version": VERSION, "checksum": _checksum(contents), "contents": contents}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def read_game(path: Path) -> WholeGame[Any]:
    data = read_up_to(path, SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise Refusal(f"{path.name} is too big to be an exported game: the limit is {SIZE_LIMIT // 2**20} MB.")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        where = f" (line {error.lineno}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(f"{path.name} is damaged, or is not an exported game: it is not whole JSON{where}.") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal(f"{path.name} is not a game exported by OSRad Desktop.")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise Refusal(f"{path.name} was exported by a newer OSRad Desktop, so update to import it.")
    try:
        if version != VERSION or document.get("checksum") != _checksum(document.get("contents")):
            raise Refusal(f"{path.name} is damaged: it has changed since it was exported.")
        _check_limits(document["contents"], path)
        whole = _game(document["contents"])
        _rehearse(whole)
    except Refusal:
        raise
    # Anyone can work a checksum out, so the contents may be any nonsense, and fail in any way.
    except Exception as error:
        raise Refusal(f"{path.name} is damaged: it does not hold a whole game.") from error
    return whole


def _check_limits(value: object, path: Path, field: str = "") -> None:
    if isinstance(value, dict):
        for name, inner in value.items():
            _check_limits(inner, path, name)
    elif isinstance(value, list):
        for inner in value:
            _check_limits(inner, path, field)
    elif isinstance(value, str):
        if len(value) > (limit := NAME_LIMIT if field in _NAMES else NOTE_LIMIT):
            raise Refusal(f"{path.name} holds text of {len(value)} characters, where the limit is {limit}.")
        if any(category(char) == "Cs" for char in value):
            raise Refusal(f"{path.name} holds text that cannot be shown.")
    elif isinstance(value, int | float) and not abs(value) <= NUMBER_LIMIT:
        raise Refusal(f"{path.name} holds a number beyond the limit of {NUMBER_LIMIT:,}.")


def _rehearse(whole: WholeGame[Any]) -> None:
    """A game that cannot be listed and told is not let into the save file."""
    rules, state = whole.rules, whole.game.state
    rules.headline(state)
    rules.bots_turn(state)
    if rules.name == "osrad":
        story(state, whole.log)
    else:
        journal(refereed(rules.name), state, whole.log)


def _game(contents: dict[str, Any]) -> WholeGame[Any]:
    rules = rules_of(contents["game"])
    kind = rules.state_type
    steps = [
        (codec.untagged(kind, Answer, step[:1])[0], codec.untagged(kind, Event, step[1:])) for step in contents["steps"]
    ]
    befores = [codec.state_from(kind, fields) for fields in contents["undo"]]
    undoable = tuple(
        Move(*move) for move in zip(befores, (step[0] for step in steps[len(steps) - len(befores) :]), strict=True)
    )
    tray = tuple((float(across), float(down), float(turn)) for across, down, turn in contents["tray"])
    state = codec.state_from(kind, contents["state"])
    return WholeGame(rules, SavedGame(0, state, len(steps), undoable, tray, int(contents["take_backs"])), steps)
