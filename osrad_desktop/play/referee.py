"""A refereed game, as the table, the log, the stream and the demo see it."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple

from osrad_desktop.engine.flow import Answer, Event, Rolled, Throw
from osrad_desktop.engine.notation import read_dice
from osrad_desktop.engine.record import Record, count
from osrad_desktop.engine.referee import Noted, R, RolledFreely, check_free_rolls
from osrad_desktop.play.alerts import Alert, Highlight, place_of
from osrad_desktop.play.lines import Line, Weight, secret_line
from osrad_desktop.play.pages import Page
from osrad_desktop.play.saves import Rules


class Card(NamedTuple):
    """Somebody or something at the table. `tint` is a seat colour's number, and `sides` puts a die on the card."""

    name: str
    status: str
    tint: int = 0
    sides: int = 0
    fallen: bool = False


def fewer_cards(cards: Sequence[Card], most: int) -> list[Card]:
    """If they are too many, those that are numbered alike share one, and then the last stands for the rest."""
    if len(cards) <= most:
        return list(cards)
    alike: dict[tuple[str, int, int], list[Card]] = {}
    for card in sorted(cards, key=lambda card: card.sides > 0):
        alike.setdefault((card.name.rstrip("0123456789 "), card.tint, card.sides), []).append(card)
    groups = [(f"{name} ×{len(group)}", group) for (name, _, _), group in alike.items()]
    if len(groups) > most:
        rest = [card for _, group in groups[most - 1 :] for card in group]
        groups[most - 1 :] = [(f"{len(rest)} more", rest)]
    return [group[0] if len(group) == 1 else _shared_card(name, group) for name, group in groups]


def _shared_card(name: str, cards: Sequence[Card]) -> Card:
    up = sum(not card.fallen and not card.sides for card in cards)
    dice = sum(card.sides > 0 for card in cards)
    told = (f"{up} standing" if dice < len(cards) else "", count(dice, "die", "dice") if dice else "")
    return Card(name, " · ".join(filter(None, told)), cards[0].tint)


class Bulletin(NamedTuple):
    """How a game stands, for the stream. There are up to three `gauges`, each a name and a short value."""

    moment: str
    who: str
    doing: str
    gauges: tuple[tuple[str, str], ...]
    cards: tuple[Card, ...]


def sum_of(rolled: RolledFreely) -> str:
    """Such as "3 + 5 - 1", or nothing for one die alone."""
    dice = read_dice(rolled.dice)
    first, *rest = (*dice.signed(rolled.results), *filter(None, [dice.flat]))
    return " ".join((str(first), *(f"{'+' if term > 0 else '-'} {abs(term)}" for term in rest))) if rest else ""


def _rolled_words(rolled: RolledFreely) -> str:
    working = sum_of(rolled)
    return f"The referee rolls {read_dice(rolled.dice)}: {rolled.total}" + (f" ({working})." if working else ".")


class RefereedGame(NamedTuple, Generic[R]):
    """`scene` gives the demo's answers one by one. It is handed a way to see the state. Rolls are made for it.

    `hides` says whether a roll that the rules asked for is kept from spectators.
    """

    name: str
    title: str
    credit: str
    state_type: type[R]
    check: Callable[[R, tuple[Record, ...]], None]
    new: Callable[[Random], R]
    progress: Callable[[R], str]
    words: Callable[[Event], Line | None]
    bulletin: Callable[[R], Bulletin]
    pages: Callable[[], tuple[Page, ...]]
    scene: Callable[[Callable[[], R]], Iterator[Answer]]
    hides: Callable[[Rolled, R], bool] = lambda rolled, state: False

    @property
    def rules(self) -> Rules[R]:
        return Rules(
            self.name,
            self.state_type,
            lambda state: (state.title, f"{self.title} · {self.progress(state)}"),
            lambda state: False,
            self._check,
            lambda state: state.real_dice and isinstance(state.prompt, Throw),
        )

    def _check(self, state: R, records: tuple[Record, ...]) -> None:
        check_free_rolls(records)
        self.check(state, records)

    def line(self, event: Event) -> Line | None:
        """From the event alone, so that nothing that happens later can change it."""
        if not isinstance(event, Noted | RolledFreely):
            return self.words(event)
        words = f"“{event.text}”" if isinstance(event, Noted) else _rolled_words(event)
        return secret_line(words) if event.secret else Line(words)

    def alert(self, event: Event, state: R, log: Sequence[Event]) -> Alert | None:
        """Each roll, and each open line of the journal. It is named for its event's class, as the save format is."""
        line = self.line(event)
        if not line and (not isinstance(event, Rolled) or self.hides(event, state)):
            return None
        if line and line.weight is Weight.SECRET:
            return None
        kind = re.sub(r"\B(?=[A-Z])", "_", type(event).__name__).lower()
        facts = {name: value for name, value in vars(event).items() if name in ("sides", "faces", "passed")}
        if isinstance(event, RolledFreely):
            facts = {"sides": read_dice(event.dice).sides, "faces": event.results}
        highlight = Highlight(line.text.removesuffix(".")) if line else None
        return Alert(kind, line.text if line else "", facts, place_of(event, log), highlight)
