"""The open deck: what a row of dice spells, and the tweaks that one spare die can make under Street rules."""

from collections import defaultdict
from functools import lru_cache

from osrad_desktop.engine.osrad import board, freestyle
from osrad_desktop.engine.osrad.book import Approach, Book, Trick, every_trick
from osrad_desktop.engine.osrad.score import is_plain_ollie
from osrad_desktop.engine.osrad.state import Attempt, Weekend
from osrad_desktop.engine.record import replace


@lru_cache(maxsize=4)
def _by_sequence(book: Book) -> dict[tuple[int, ...], list[Trick]]:
    found = defaultdict(list)
    for approach in Approach:
        for trick in every_trick(approach):
            found[book.sequence(trick)].append(trick)
    return dict(found)


def tricks_named(book: Book, faces: tuple[int, ...]) -> list[Trick]:
    """Every trick in the book whose sequence this is, whether or not it could land now."""
    return _by_sequence(book).get(faces, [])


def aimed(state: Weekend, trick: Trick) -> Attempt:
    """The attempt as it would be for another trick, with nothing on the board."""
    attempt = state.trying
    sequence = state.book.sequence(trick)
    called = attempt.called
    tweaked_from = None if attempt.call.freestyle or trick == called else called
    call = replace(attempt.call, trick=trick)
    slots = (None,) * len(sequence)
    return replace(attempt, call=call, sequence=sequence, slots=slots, row=None, tweaked_from=tweaked_from)


def tweaks(state: Weekend) -> list[Trick]:
    """What the called trick becomes with one spare die anywhere in it."""
    attempt = state.trying
    called = attempt.called
    sequence = state.book.sequence(called)
    if not state.street or state.sk8 or is_plain_ollie(state, called) or len(sequence) >= len(attempt.faces):
        return []
    rows = (
        (*sequence[:place], face, *sequence[place:])
        for place in range(len(sequence) + 1)
        for face in sorted(set(attempt.faces))
    )
    spelt = dict.fromkeys(trick for row in rows for trick in tricks_named(state.book, row))
    return [
        trick
        for trick in spelt
        if freestyle.kinds_of(trick) == freestyle.kinds_of(called) and board.can_land(aimed(state, trick))
        if state.house.advanced or trick.basic
    ]


def landable_tricks(state: Weekend) -> list[Trick]:
    """All that the pool could land as, the called trick first."""
    attempt = state.trying
    if attempt.call.freestyle:
        return freestyle.spelt(state)
    return [attempt.called, *tweaks(state)] if board.can_land(aimed(state, attempt.called)) else []


def spelt_by(state: Weekend, row: tuple[int, ...]) -> list[Trick]:
    """The tricks that these dice, in this order, would land as."""
    attempts = (aimed(state, trick) for trick in landable_tricks(state))
    fitting = (replace(attempt, slots=row) for attempt in attempts if len(attempt.sequence) == len(row))
    return [attempt.call.trick for attempt in fitting if not board.why_not_land(attempt)]
