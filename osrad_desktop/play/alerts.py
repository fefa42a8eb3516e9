"""What a stream's scripts are told as it is shown: the lines of events.jsonl."""

import json
from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2s
from typing import NamedTuple

from osrad_desktop.engine.flow import Event

_KEYS = {"id", "time", "game", "event", "text"}


class Highlight(NamedTuple):
    """What may be a chapter of the stream. It began so many `calls` back, or else just now."""

    title: str
    weight: float = 0
    calls: int = 0


class Alert(NamedTuple):
    """`place` is how far into its game it came. Something that is undone and done again has the same.

    One that `is_call` is where a later highlight can begin.
    """

    kind: str
    text: str
    facts: Mapping[str, object]
    place: int = 0
    highlight: Highlight | None = None
    is_call: bool = False


class Sighting(NamedTuple):
    """`copy` tells this game from every other. The alert is worked out only if somebody wants it."""

    game: str
    copy: str
    alert: Callable[[], Alert | None]

    def line(self, time: float) -> bytes | None:
        if not (alert := self.alert()):
            return None
        entry = {"game": self.game, "event": alert.kind, "text": alert.text, **alert.facts}
        its_id = blake2s(json.dumps([self.copy, alert.place, entry]).encode(), digest_size=8).hexdigest()
        return json.dumps({"id": its_id, "time": round(time, 3), **entry}).encode()


def place_of(event: Event, log: Sequence[Event], counted: tuple[type[Event], ...] = (Event,)) -> int:
    """How many events of the `counted` kinds came before. A log that was read from the file holds only its equal."""
    equal = [at for at, one in enumerate(log) if type(one) is type(event) and one == event]
    at = next((at for at in equal if log[at] is event), equal[-1] if equal else len(log))
    return sum(isinstance(one, counted) for one in log[:at])


def id_in(line: bytes) -> str | None:
    """None unless the line is one of ours."""
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return str(entry["id"]) if isinstance(entry, dict) and entry.keys() >= _KEYS else None
