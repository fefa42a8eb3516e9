"""The text files that any game keeps for OBS."""

import json
from collections.abc import Mapping, Sequence

from osrad_desktop.play.direction import in_order

ITEMS = ("skater", "call", "result", "scores", "clocks", "spot")
STATE = "state.json"

# What every version has written while a game is on. Later keys do not belong here.
_WEEKEND_KEYS = {"game", "crew", "video", "day", "spot", "skater", "call", "dice", "result", "clocks", "scores"}
_REFEREED_KEYS = {"game", "title", "moment", "who", "doing", "result", "gauges", "cards"}


def obs_files(texts: Sequence[str] = ("",) * len(ITEMS), facts: Mapping[str, object] = {}) -> dict[str, str]:
    """Each file's name and text. With no game on, the texts are empty."""
    files = {f"{item}.txt": in_order(words) for item, words in zip(ITEMS, texts, strict=True)}
    return files | {STATE: json.dumps({"playing": bool(facts), **facts}, ensure_ascii=False, indent=2)}


def off_air(files: Mapping[str, str], played_out: bool) -> dict[str, str]:
    """What is left when the stream ends: nothing, or the final scores of a weekend or a demo that is over."""
    empty = obs_files()
    if played_out or json.loads(files.get(STATE, "{}")).get("finished"):
        return dict(files) | {name: empty[name] for name in ("skater.txt", "call.txt", "result.txt")}
    return empty


def is_our_state(content: bytes) -> bool:
    """Whether a state.json has our keys. Other programs write files of that name, some with a key called "playing"."""
    try:
        state = json.loads(content)
    except (ValueError, RecursionError):
        return False
    if not isinstance(state, dict):
        return False
    if state.get("playing") is True:
        return state.keys() >= _WEEKEND_KEYS or state.keys() >= _REFEREED_KEYS
    return state.get("playing") is False and len(state) == 1
