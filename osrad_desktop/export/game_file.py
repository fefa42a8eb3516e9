"""A whole game or season as JSON, to carry to another machine."""

import json
import time
from hashlib import sha256
from pathlib import Path
from typing import Any

from osrad_desktop.engine.flow import Answer, Event
from osrad_desktop.engine.record import Malformed, Refusal
from osrad_desktop.export.files import read_up_to
from osrad_desktop.export.soundness import check_game, check_limits, check_season
from osrad_desktop.games import rules_of
from osrad_desktop.play.saves import SavedGame, Undoable, WholeGame, WholeSeason
from osrad_desktop.store import codec
from osrad_desktop.store.upgrades import upgraded_records, upgraded_state
from osrad_desktop.store.version import VERSION

FORMAT = "OSRad Desktop game"
SEASON_FORMAT = "OSRad Desktop season"
SIZE_LIMIT = 32 * 2**20


def _contents(whole: WholeGame[Any]) -> dict[str, Any]:
    game = whole.game
    return {
        "game": whole.rules.name,
        "ended": whole.ended,
        "take_backs": game.take_backs,
        "tray": game.tray,
        "state": codec.state_fields(game.state),
        "undo": [codec.state_fields(move.before) for move in game.undoable],
        "steps": [codec.tagged((answer, *events)) for answer, events in whole.steps],
    }


def _checksum(contents: object) -> str:
    """Of what the file says and not of how it is laid out. Some tools write 1.0 as 1, so whole numbers are ints."""
    plain = json.loads(json.dumps(contents), parse_float=lambda text: int(x) if (x := float(text)).is_integer() else x)
    return sha256(json.dumps(plain, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _json(form: str, contents: dict[str, Any]) -> bytes:
    document = {"format": form, "version": VERSION, "checksum": _checksum(contents), "contents": contents}
    return codec.as_text(document).encode() + b"\n"


def _season_fields(season: Any) -> dict[str, Any]:
    ((_, fields),) = codec.tagged([season])
    return {"season": fields}


def game_json(whole: WholeGame[Any]) -> bytes:
    return _json(FORMAT, _contents(whole) | (_season_fields(whole.season) if whole.season else {}))


def season_json(whole: WholeSeason[Any]) -> bytes:
    games = [_contents(game) for game in whole.games]
    data = _json(SEASON_FORMAT, {"game": whole.rules.name, **_season_fields(whole.season), "games": games})
    if len(data) > SIZE_LIMIT:
        raise Refusal(
            f"That season is over {SIZE_LIMIT // 2**20} MB, and so could not be imported."
            " Delete some of its weekends first: their stars and spots stay."
        )
    return data


def read_export(path: Path) -> WholeGame[Any] | WholeSeason[Any]:
    document = _document(path)
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Refusal(f"{path.name} was exported by a newer OSRad Desktop, so update to import it.")
    noun, decode = ("season", _whole_season) if document["format"] == SEASON_FORMAT else ("game", _whole_game)
    try:
        if version not in range(1, VERSION + 1) or document.get("checksum") != _checksum(document.get("contents")):
            raise Refusal(f"{path.name} is damaged: it has changed since it was exported.")
        return decode(document["version"], document["contents"])
    except Malformed as error:
        raise Refusal(f"{path.name} is damaged: it holds {error}.") from error
    except Refusal:
        raise
    # Contents that are nonsense may fail in any way.
    except Exception as error:
        raise Refusal(f"{path.name} is damaged: it does not hold a whole {noun}.") from error


def _document(path: Path) -> dict[str, Any]:
    data = read_up_to(path, SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise Refusal(f"{path.name} is too big to be an exported game: the limit is {SIZE_LIMIT // 2**20} MB.")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        where = f" (line {error.lineno}, column {error.colno})" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(f"{path.name} is damaged, or is not an exported game: it is not whole JSON{where}.") from error
    if not isinstance(document, dict) or document.get("format") not in (FORMAT, SEASON_FORMAT):
        raise Refusal(f"{path.name} is not a game exported by OSRad Desktop.")
    return document


def _whole_game(version: int, contents: dict[str, Any]) -> WholeGame[Any]:
    whole = _game(version, contents)
    if not whole.rules.season_of(whole.game.state):
        return whole
    return whole._replace(season=_season(version, contents, [whole]).season)


def _whole_season(version: int, contents: dict[str, Any]) -> WholeSeason[Any]:
    return _season(version, contents, [_game(version, game) for game in contents["games"]])


def _season(version: int, contents: dict[str, Any], games: list[WholeGame[Any]]) -> WholeSeason[Any]:
    check_limits(contents["season"])
    rules = rules_of(contents["game"])
    kind = rules.season_rules.season_type
    ((_, fields),) = upgraded_records(version, rules.name, [[kind.__name__, contents["season"]]])
    whole = WholeSeason(rules, codec.load_record(kind, json.dumps(fields)), games)
    check_season(whole)
    return whole


def _game(version: int, contents: dict[str, Any]) -> WholeGame[Any]:
    ended = contents.pop("ended", None)
    check_limits(contents)
    rules = rules_of(contents["game"])
    kind = rules.state_type
    steps = []
    for step in contents["steps"]:
        records = upgraded_records(version, rules.name, step)
        (answer,) = codec.untagged(kind, Answer, records[:1])
        steps.append((answer, codec.untagged(kind, Event, records[1:])))
    *befores, state = (
        codec.state_from(kind, upgraded_state(version, rules.name, fields))
        for fields in (*contents["undo"], contents["state"])
    )
    undone_by = (answer for answer, _ in steps[len(steps) - len(befores) :])
    undoable = tuple(Undoable(*move) for move in zip(befores, undone_by, strict=True))
    tray = tuple((float(across), float(down), float(turn)) for across, down, turn in contents["tray"])
    game = SavedGame(0, state, len(steps), undoable, tray, int(contents["take_backs"]))
    # The other machine's clock may have been ahead of ours.
    dated = ended and not state.prompt and 0 < ended <= time.time()
    whole = WholeGame(rules, game, steps, ended if dated else None)
    check_game(whole)
    return whole
