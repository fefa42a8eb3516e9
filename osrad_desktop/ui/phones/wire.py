"""What a phone and the app say to each other, as JSON over the WebSocket at `socket`, beside the page.

The page is at /<secret>/, with its files beside it and the fonts in fonts/. It is also at /<token>/, which outlasts a
new code, so a page that is given a token makes that its address.

From the phone:
    {"hello": token or null}                       first, and once
    {"sit": index}
    {"step": n, "control": id, "verb": verb, "value": value}

    press   null                 enter   "text"                tap     die          draft   "text so far"
    flick   [[die, ...], across, down]     lay     [die, ...]      place   [die, [row, column] or null]

From the app:
    {"token": token}
    {"seats": [{"name", "colour", "free"}, ...]}   while the phone has none; the list may be empty
    {"step", "seat": {"name", "colour"}, "title", "up", "standing", "controls": [...]}   whenever any of it changes
    {"refused": reason}
    {"removed": true}                              and the socket closes for good
    {"replaced": true}                             the same, when this phone has opened the page a second time

Every control has an "id", which lasts while the control does, a "kind" and its "verbs":
    note      words, large
    portrait  src (a data: address), says
    press     label, says, why_not (null if it can be pressed), hint, detail, main, chosen, dice, chance, points, tick
    row       heading, presses (each a whole press)
    textbox   prompt, text, limit
    pool      dice [{face, marked, board}], wants, row
    grid      rows, columns, dice [{face, cell, live, chosen, colour, badge, says}]
    download  label, name, href
"""

import json
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from osrad_desktop.engine.record import Refusal, forbid
from osrad_desktop.ui.kit.handset import Cell, Control, Download, Grid, Note, Pool, Portrait, Press, Row, TextBox

Message = dict[str, Any]

LARGEST_MESSAGE = 4096
MOST_A_SECOND = 30
MOST_PHONES = 16

GARBLED = "The game did not understand that."
STALE = "Too late: the game has moved on."
NOT_YOURS = "That is not yours to press."

_VERBS = ("enter", "draft", "flick", "tap", "lay", "place")
# In widths of the phone a second. No thumb is faster.
_FASTEST = 50


def read(text: str) -> Message:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal(GARBLED) from None
    _expect(isinstance(message, dict))
    return dict(message)


def _href(file: Path) -> str:
    """Names a download without saying where it is."""
    return f"files/{sha256(bytes(file)).hexdigest()[:16]}"


class Drawn:
    """A seat's controls as they are sent, and the way back from what the phone answers."""

    def __init__(self, controls: Iterable[Control], seat: int) -> None:
        self._seat = seat
        self._by_id: dict[str, Control] = {}
        self._seen: Counter[str] = Counter()
        self.files: dict[str, Path] = {}
        self.controls = [self._describe(control) for control in controls]

    def _describe(self, control: Control) -> Message:
        kind = type(control).__name__.lower()
        # By name and not by place, so that a control which comes or goes moves no press onto its neighbour.
        name = f"{kind}:{re.sub(r'[0-9]', '', _name_of(control))}"
        self._seen[name] += 1
        identity = f"{name}:{self._seen[name]}"
        self._by_id[identity] = control
        return {"id": identity, "kind": kind, "verbs": _verbs_of(control), **self._fields(control)}

    def _fields(self, control: Control) -> Message:
        fields = {name: value for name, value in control._asdict().items() if name not in _VERBS}
        match control:
            case Portrait(png, says):
                return {"src": f"data:image/png;base64,{b64encode(png).decode()}", "says": says}
            case Press():
                command = fields.pop("command")
                words = {"label": command.label, "says": command.name, "hint": command.hint}
                return {**words, "why_not": self._why_not(control), **fields}
            case Row(presses, heading):
                return {"heading": heading, "presses": [self._describe(press) for press in presses]}
            case Pool() | Grid():
                return {**fields, "dice": [die._asdict() for die in control.dice]}
            case Download(label, file):
                href = _href(file)
                self.files[href] = file
                return {"label": label, "name": file.name, "href": href}
        return fields

    def _why_not(self, press: Press) -> str | None:
        return press.command.why_not if press.command.seat in (None, self._seat) else NOT_YOURS

    def action(self, message: Message) -> Callable[[], object]:
        """What the message asks for. It is refused unless the phone was offered just that."""
        identity = message.get("control")
        verb = message.get("verb")
        value = message.get("value")
        if not isinstance(identity, str) or identity not in self._by_id:
            raise Refusal(NOT_YOURS)
        control = self._by_id[identity]
        _expect(verb in _verbs_of(control))
        match control, verb, value:
            case Press(command) as press, "press", _:
                if (reason := self._why_not(press)) is not None:
                    raise Refusal(reason or "That cannot be pressed now.")
                return command.action
            case TextBox(limit=limit), "enter" | "draft", str():
                forbid(f"That is longer than {limit} letters." if len(value) > limit else None)
                return partial(getattr(control, str(verb)), _one_line(value))
            case Pool(dice, flick=flick), "flick", [thrown, across, down] if flick:
                return partial(flick, _indices(thrown, len(dice)), _speed(across), _speed(down))
            case Pool(dice, tap=tap), "tap", _ if tap:
                return partial(tap, index(value, len(dice)))
            case Pool(dice, lay=lay), "lay", _ if lay:
                return partial(lay, _indices(value, len(dice)))
            case Grid(tap=tap) as grid, "tap", _ if tap:
                return partial(tap, _live_die(grid, value))
            case Grid(place=place) as grid, "place", [die, cell] if place:
                return partial(place, _live_die(grid, die), _cell(grid, cell))
        raise Refusal(GARBLED)


def _name_of(control: Control) -> str:
    match control:
        case Press(command):
            return command.label
        case TextBox(words) | Download(words) | Row(heading=words):
            return words
        case Note(large=True):
            return "large"
    return ""


def _verbs_of(control: Control) -> list[str]:
    return ["press"] if isinstance(control, Press) else [verb for verb in _VERBS if getattr(control, verb, None)]


def _expect(sound: bool) -> None:
    forbid(None if sound else GARBLED)


def index(value: Any, count: int) -> int:
    _expect(type(value) is int and 0 <= value < count)
    return int(value)


def _indices(value: Any, count: int) -> tuple[int, ...]:
    _expect(isinstance(value, list))
    indices = tuple(index(one, count) for one in value)
    _expect(len(set(indices)) == len(indices))
    return indices


def _speed(value: Any) -> float:
    # Only NaN differs from itself.
    _expect(type(value) in (int, float) and value == value)
    return float(max(-_FASTEST, min(_FASTEST, value)))


def _live_die(grid: Grid, value: Any) -> int:
    die = index(value, len(grid.dice))
    forbid(None if grid.dice[die].live else "That die is not yours to move.")
    return die


def _cell(grid: Grid, value: Any) -> Cell | None:
    if value is None:
        return None
    _expect(isinstance(value, list) and len(value) == 2)
    return index(value[0], grid.rows), index(value[1], grid.columns)


def _one_line(text: str) -> str:
    """As a field in the window would hold it. Half of a surrogate pair could not be saved."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text).encode(errors="ignore").decode()
