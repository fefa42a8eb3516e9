"""Dice on the board: which die a slot wants, the free 4, and when a sequence is ready to stomp."""

from enum import StrEnum

from osrad_desktop.engine.osrad.book import STOMP
from osrad_desktop.engine.osrad.state import Attempt
from osrad_desktop.engine.record import count

Slots = tuple[int | None, ...]


class Stomp(StrEnum):
    BOLTS = "a 4"
    LOCK_IN = "Lock In"
    FREE = "the free 4"


def stomp_in(sequence: tuple[int, ...]) -> int:
    """The last 4 of the sequence: an edited body may have 4s of its own."""
    return max(slot for slot, face in enumerate(sequence) if face == STOMP)


def stomp_slot(attempt: Attempt) -> int:
    return stomp_in(attempt.sequence)


def _to_spare(attempt: Attempt, face: int) -> bool:
    return attempt.faces.count(face) > attempt.sequence.count(face) - (face == STOMP)


def stomp_with(attempt: Attempt, die: int) -> Stomp | None:
    """How this die could be the stomp, if it could."""
    face = attempt.faces[die]
    if face == STOMP:
        return Stomp.BOLTS
    if not _to_spare(attempt, face):
        return None
    if face == 2 and attempt.lock_in:
        return Stomp.LOCK_IN
    return None if _to_spare(attempt, STOMP) else Stomp.FREE


def why_not_slot(attempt: Attempt, die: int, slot: int) -> str | None:
    face = attempt.faces[die]
    wanted = attempt.sequence[slot]
    if slot != stomp_slot(attempt):
        return None if face == wanted else f"That slot wants a {wanted}, not a {face}."
    if stomp_with(attempt, die):
        return None
    return "Stomp it with the real 4." if _to_spare(attempt, face) else f"The trick needs that {face} elsewhere."


def shown_faces(attempt: Attempt) -> tuple[int, ...]:
    """The faces as they lie: a spare die in the stomp's slot has turned to 4."""
    stomp = attempt.slots[stomp_slot(attempt)]
    turned = stomp is not None and stomp_with(attempt, stomp) is Stomp.FREE
    return tuple(STOMP if turned and die == stomp else face for die, face in enumerate(attempt.faces))


def slot_for(attempt: Attempt, die: int) -> int | None:
    """The first empty slot that wants this die."""
    empty = (slot for slot, there in enumerate(attempt.slots) if there is None)
    slots = sorted(empty, key=lambda slot: slot == stomp_slot(attempt))
    return next((slot for slot in slots if not why_not_slot(attempt, die, slot)), None)


def lacking(attempt: Attempt) -> list[int]:
    """The slots that the pool has no die for, the stomp aside."""
    stomp = stomp_slot(attempt)
    spare = list(attempt.faces)
    slots = []
    for slot, face in enumerate(attempt.sequence):
        if slot == stomp:
            continue
        if face in spare:
            spare.remove(face)
        else:
            slots.append(slot)
    return slots


def missing(attempt: Attempt) -> list[int]:
    """The faces that the pool lacks, the stomp aside."""
    return [attempt.sequence[slot] for slot in lacking(attempt)]


def failing_slot(attempt: Attempt) -> int:
    """The first slot that the pool has no die for. Whoever bails with every die there has not stomped it."""
    return next(iter(lacking(attempt)), stomp_slot(attempt))


def can_land(attempt: Attempt) -> bool:
    return not missing(attempt)


def without(slots: Slots, dice: tuple[int, ...]) -> Slots:
    return tuple(None if die in dice else die for die in slots)


def tidied(attempt: Attempt) -> Slots:
    """The board without the dice that do not belong where they are."""
    return tuple(
        None if die is None or why_not_slot(attempt, die, slot) else die for slot, die in enumerate(attempt.slots)
    )


def laid_out(attempt: Attempt) -> Slots:
    """As much of the sequence as the pool can spell. The free 4 is taken only to finish it."""
    slots = list(tidied(attempt))
    stomp = stomp_slot(attempt)
    slots[stomp] = None
    for slot, wanted in enumerate(attempt.sequence):
        if slots[slot] is None and slot != stomp:
            slots[slot] = next((d for d, face in enumerate(attempt.faces) if face == wanted and d not in slots), None)
    ways = (Stomp.BOLTS, Stomp.LOCK_IN, Stomp.FREE) if can_land(attempt) else (Stomp.BOLTS, Stomp.LOCK_IN)
    spare = sorted(set(range(attempt.pool)) - set(slots), key=lambda die: (die != attempt.slots[stomp], die))
    slots[stomp] = next((die for way in ways for die in spare if stomp_with(attempt, die) is way), None)
    return tuple(slots)


def matched(attempt: Attempt, row: tuple[int, ...]) -> Slots:
    """The slots that a row's dice would fill, taken in their order. Any that does not belong is passed over."""
    slots: list[int | None] = [None] * len(attempt.sequence)
    first_open = 0
    for die in row:
        wanting = (slot for slot in range(first_open, len(slots)) if attempt.sequence[slot] == attempt.faces[die])
        if (slot := next(wanting, None)) is not None:
            slots[slot] = die
            first_open = slot + 1
    return tuple(slots)


def why_not_arrangement(attempt: Attempt, slots: Slots, marked: tuple[int, ...]) -> str | None:
    if len(slots) != len(attempt.sequence):
        return "The board has a slot for each die of the sequence."
    return why_not_row(attempt, tuple(die for die in slots if die is not None), marked)


def why_not_row(attempt: Attempt, row: tuple[int, ...], marked: tuple[int, ...]) -> str | None:
    dice = (*row, *marked)
    if len(set(dice)) != len(dice) or set(dice) - set(range(attempt.pool)):
        return "Each die is in one slot, or marked, or neither."
    if marked and not attempt.rerolls:
        return "There are no Rerolls left."
    if len(marked) > attempt.tech:
        return f"TECH is {attempt.tech}, so a Reroll throws at most {count(attempt.tech, 'die', 'dice')}."
    return None


def why_not_land(attempt: Attempt) -> str | None:
    if faces := missing(attempt):
        return f"The pool still needs {' and '.join(f'a {face}' for face in faces)}."
    if attempt.row is not None and len(attempt.row) >= len(attempt.slots):
        return "That row does not spell the trick."
    for slot, die in enumerate(attempt.slots):
        if reason := "Lay the whole sequence on the board." if die is None else why_not_slot(attempt, die, slot):
            return reason
    return None


def stomp_used(attempt: Attempt) -> Stomp | None:
    die = attempt.slots[stomp_slot(attempt)]
    return None if die is None else stomp_with(attempt, die)


def is_clean(attempt: Attempt) -> bool:
    """Whether landing the board as it lies spends no Reroll."""
    return attempt.spent == 0 and stomp_used(attempt) is not Stomp.FREE
