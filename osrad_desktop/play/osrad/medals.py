"""Medals for a solo weekend, and what keeps a weekend from one."""

from typing import NamedTuple, Protocol

from osrad_desktop.engine.osrad.book import OLLIE
from osrad_desktop.engine.osrad.skater import Skater
from osrad_desktop.engine.osrad.state import Medal, RuleSet, Weekend
from osrad_desktop.play.saves import TAKE_BACKS

# The total that each takes. `python -m tests.benchmarks.medals` works them out afresh.
THRESHOLDS = {
    RuleSet.STREET: {Medal.BRONZE: 52, Medal.SILVER: 80, Medal.GOLD: 105, Medal.PLATINUM: 127},
    RuleSet.BOOK: {Medal.BRONZE: 39, Medal.SILVER: 46, Medal.GOLD: 52, Medal.PLATINUM: 59},
}


class Blemishes(Protocol):
    """A weekend, or its digest."""

    @property
    def freestyled(self) -> bool: ...

    @property
    def book_edited(self) -> bool: ...

    @property
    def corrected(self) -> bool: ...


def medal_points(skater: Skater) -> int:
    """A part's total without its plain Ollies. An Ollie of more than one die could have failed, and counts."""
    return sum(clip.points for clip in skater.clips if clip.trick.parts != (OLLIE,) or len(clip.dice) > 1)


def caveats(weekend: Blemishes, take_backs: int = 0) -> tuple[str, ...]:
    """The labels that a weekend carries wherever it is listed. With any, it earns no medal."""
    labels = {
        "Freestyle": weekend.freestyled,
        "edited book": weekend.book_edited,
        "corrected": weekend.corrected,
        TAKE_BACKS: take_backs,
    }
    return tuple(label for label, applies in labels.items() if applies)


def labels_of(state: Weekend, take_backs: int = 0) -> tuple[str, ...]:
    """All that sets a weekend apart from one played straight by the book."""
    labels = caveats(state, take_backs)
    return (state.rule_set, *labels) if state.street else labels


def _one_person(state: Weekend) -> bool:
    return len(state.skaters) == 1 and not state.skaters[0].bot and not state.pickup


def medal_of(state: Weekend, take_backs: int = 0) -> Medal | None:
    if state.medal:
        return state.medal
    if state.prompt or not _one_person(state) or caveats(state, take_backs):
        return None
    points = medal_points(state.skaters[0])
    return next((medal for medal in reversed(Medal) if points >= THRESHOLDS[state.rule_set][medal]), None)


class NextMedal(NamedTuple):
    medal: Medal
    points: int
    needed: int

    @property
    def words(self) -> str:
        return f"{self.needed - self.points} to {self.medal}"


def next_medal(state: Weekend, take_backs: int = 0) -> NextMedal | None:
    """In a weekend that can still win a better one."""
    if not _one_person(state) or state.medal or caveats(state, take_backs):
        return None
    points = medal_points(state.skaters[0])
    ahead = (NextMedal(medal, points, needed) for medal, needed in THRESHOLDS[state.rule_set].items())
    return next((one for one in ahead if points < one.needed), None)


def medal_note(state: Weekend, take_backs: int = 0) -> str:
    """What there is left to aim for, or why there is no medal."""
    if not _one_person(state):
        return ""
    if state.medal:
        return "Won under the first release's rulings."
    if labels := caveats(state, take_backs):
        return f"No medal: {', '.join(labels)}."
    skater = state.skaters[0]
    points = medal_points(skater)
    without = f"Without plain Ollies it is {points}. " if points < skater.total else ""
    if ahead := next_medal(state):
        return f"{without}{ahead.medal} takes {ahead.needed}: {ahead.needed - points} more."
    return "There is no better medal."
