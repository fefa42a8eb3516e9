"""The open deck as a skater handles it: where each die lies, what moving one answers, and what the row is called."""

from typing import NamedTuple

from osrad_desktop.engine.flow import advance
from osrad_desktop.engine.osrad import board, tweaks
from osrad_desktop.engine.osrad.attempt import Arrange, Lay
from osrad_desktop.engine.osrad.state import Attempt, Weekend
from osrad_desktop.engine.record import replace

Moves = tuple[tuple[int, str], ...]


def places(attempt: Attempt) -> board.Slots:
    """The die in each place. There are as many as the trick takes, or more if the row is longer."""
    row = attempt.on_deck
    if all(die in attempt.slots for die in row):
        return attempt.slots
    return (*row, *[None] * (len(attempt.slots) - len(row)))


def moves(state: Weekend) -> Moves:
    """The face that each place wants, or 0 for any, and what it does."""
    attempt = state.trying
    if len(attempt.on_deck) > len(attempt.slots):
        return ((0, ""),) * len(attempt.on_deck)
    named = tuple((move.face, move.label) for move in state.book.moves(attempt.call.trick))
    return named if attempt.faces or not attempt.call.freestyle else ((0, attempt.call.name), named[-1])


def why_not_there(attempt: Attempt, die: int) -> str | None:
    """For a die on the deck. In a row that is longer than the trick, no one die is to blame."""
    lying = places(attempt)
    return None if len(lying) > len(attempt.slots) else board.why_not_slot(attempt, die, lying.index(die))


def _is_long(attempt: Attempt) -> bool:
    return bool(attempt.tweaked_from) or len(attempt.on_deck) > len(attempt.slots)


def _without(attempt: Attempt, die: int) -> board.Slots:
    """A long row closes up. Any other is left with a gap."""
    if _is_long(attempt):
        return tuple(other for other in attempt.on_deck if other != die)
    return board.without(places(attempt), (die,))


def room_for(attempt: Attempt, die: int) -> int:
    """How many places the deck has with this die on it."""
    lying = _without(attempt, die)
    return len(lying) + (None not in lying)


def put(state: Weekend, die: int, place: int) -> Arrange | Lay:
    """Its neighbours slide aside, towards the nearest gap."""
    attempt = state.trying
    lying = list(_without(attempt, die))
    if gaps := [at for at, there in enumerate(lying) if there is None]:
        del lying[min(gaps, key=lambda gap: abs(gap - place))]
    lying.insert(place, die)
    return _answer(state, tuple(lying), tuple(other for other in attempt.marked if other != die))


def take_off(state: Weekend, die: int, marked: tuple[int, ...]) -> Arrange | Lay:
    return _answer(state, _without(state.trying, die), tuple(sorted(marked)))


def lay(state: Weekend, row: tuple[int, ...]) -> Arrange | Lay:
    """Just these dice, from the first place on."""
    attempt = state.trying
    gaps = (None,) * (len(attempt.slots) - len(row))
    return _answer(state, (*row, *gaps), tuple(die for die in attempt.marked if die not in row))


def _answer(state: Weekend, lying: board.Slots, marked: tuple[int, ...]) -> Arrange | Lay:
    row = tuple(die for die in lying if die is not None)
    whole = len(row) == len(lying) or (state.trying.call.freestyle and tweaks.spelt_by(state, row))
    return Lay(row, marked) if whole else Arrange(lying, marked)


def after(state: Weekend, answer: Arrange | Lay) -> Weekend:
    return advance(state, answer)[0]


def tweak_places(state: Weekend, die: int) -> list[int]:
    """Where a die from the tray would make a full row into another trick."""
    attempt = state.trying
    row = attempt.on_deck
    if die in row or None in places(attempt):
        return []
    return [place for place in range(len(row) + 1) if tweaks.spelt_by(state, (*row[:place], die, *row[place:]))]


def place_for(state: Weekend, die: int) -> int | None:
    """Where a click sends a die. It takes the free 4 only when that is all that the trick lacks."""
    attempt = state.trying
    lying = places(attempt)
    if None not in lying:
        return next(iter(tweak_places(state, die)), None)
    place = board.slot_for(replace(attempt, slots=lying), die)
    free = place == board.stomp_slot(attempt) and board.stomp_with(attempt, die) is board.Stomp.FREE
    return None if free and not board.can_land(attempt) else place


class Reading(NamedTuple):
    """What the deck is called, and whether it would land as it lies."""

    name: str
    lands: bool


def reading(state: Weekend) -> Reading:
    """A row with gaps in it goes by the name of the call."""
    attempt = state.trying
    if not attempt.faces:
        return Reading(attempt.call.name, False)
    lands = not board.why_not_land(attempt)
    if lands or None in places(attempt) or attempt.landed is not None:
        return Reading(attempt.call.trick.name, lands)
    named = tweaks.tricks_named(state.book, tuple(attempt.faces[die] for die in attempt.on_deck))
    return Reading(f"{named[0].name}? Not your call" if named else "That spells nothing", False)
