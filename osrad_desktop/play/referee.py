"""A refereed game, as the table, the log, the stream and the demo see it."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple

from osrad_desktop.engine.flow import Answer, Event, Rolled, Throw
from osrad_desktop.engine.record import Record
from osrad_desktop.engine.referee import Noted, R
from osrad_desktop.play.alerts import Alert, place_of
from osrad_desktop.play.lines import Line
from osrad_desktop.play.pages import Page
from osrad_desktop.play.saves import Rules


class Card(NamedTuple):
    """Somebody or something at the table. `tint` is a seat colour's number, and `sides` puts a die on the card."""

    name: str
    status: str
    tint: int = 0
    sides: int = 0


class Bulletin(NamedTuple):
    """How a game stands, for the stream. There are up to three `gauges`, each a name and a short value."""

    moment: str
    who: str
    doing: str
    gauges: tuple[tuple[str, str], ...]
    cards: tuple[Card, ...]


class RefereedGame(NamedTuple, Generic[R]):
    """`scene` gives the demo's answers one by one. It is handed a way to see the state. Rolls are made for it."""

    name: str
    title: str
    credit: str
    state_type: type[R]
    check: Callable[[R, tuple[Record, ...]], None]
    new: Callable[[Random], R]
    progress: Callable[[R], str]
    words: Callable[[Event, R], Line | None]
    bulletin: Callable[[R], Bulletin]
    pages: Callable[[], tuple[Page, ...]]
    scene: Callable[[Callable[[], R]], Iterator[Answer]]

    @property
    def rules(self) -> Rules[R]:
        return Rules(
            self.name,
            self.state_type,
            lambda state: (state.title, f"{self.title} · {self.progress(state)}"),
            lambda state: False,
            self.check,
            lambda state: state.real_dice and isinstance(state.prompt, Throw),
        )

    def line(self, event: Event, state: R) -> Line | None:
        return Line(f"“{event.text}”") if isinstance(event, Noted) else self.words(event, state)

    def alert(self, event: Event, state: R, log: Sequence[Event]) -> Alert | None:
        """Each roll, and each line of the journal. It is named for its event's class, which the save format fixes."""
        line = self.line(event, state)
        if not line and not isinstance(event, Rolled):
            return None
        kind = re.sub(r"\B(?=[A-Z])", "_", type(event).__name__).lower()
        facts = {name: value for name, value in vars(event).items() if name in ("sides", "faces", "passed")}
        return Alert(kind, line.text if line else "", facts, place_of(event, log))
