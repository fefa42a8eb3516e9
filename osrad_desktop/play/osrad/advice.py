"""What to tell a skater in the middle of an attempt."""

from dataclasses import replace
from typing import NamedTuple

from osrad_desktop.engine.osrad import board, outlook
from osrad_desktop.engine.osrad.attempt import ThrowPool
from osrad_desktop.engine.osrad.odds import Odds
from osrad_desktop.engine.osrad.score import CLEAN_BONUS, LINE_BONUS, score, total
from osrad_desktop.engine.osrad.state import Attempt, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad import coach
from osrad_desktop.play.osrad.words import working


class Prospects(NamedTuple):
    """With dice `marked`, `odds` are those of that Reroll. They are None while dice are in the air, or uncoached."""

    coached: bool
    odds: Odds | None
    best: Odds | None
    marked: int
    rerolls: str
    worth: str
    chips: tuple[str, ...]


def prospects(state: Weekend, *, settled: bool, coached: bool = True) -> Prospects:
    attempt = state.trying
    odds = None
    best = None
    marked = 0
    if coached and attempt.landed is not None:
        landed = attempt.landed
        odds = best = Odds(landed, landed and board.is_clean(attempt), not landed and attempt.ones > 0)
    elif coached and settled:
        best = coach.best_odds(state)
        marked = len(attempt.marked)
        if marked and isinstance(state.prompt, ThrowPool):
            # The Reroll is already spent, and its dice are still to be thrown.
            spent = replace(state, attempt=replace(attempt, rerolls=attempt.rerolls + 1))
            odds = best = outlook.marked_odds(spent)
        else:
            odds = outlook.marked_odds(state) if marked else best
    worth = ""
    if isinstance(attempt.rider, int):
        clean = settled and bool(attempt.faces) and not board.why_not_land(attempt) and board.is_clean(attempt)
        lines = attempt.score or score(state, attempt.rider, attempt.call, clean=clean)
        worth = f"Worth {total(lines)}: {working(lines)}"
    chips: tuple[str, ...] = (f"LINE +{LINE_BONUS}",) if attempt.call.line else ()
    if attempt.lock_in:
        chips += ("LOCK IN",)
    return Prospects(coached, odds, best, marked, rerolls_left(attempt.rerolls, attempt.tech), worth, chips)


def rerolls_left(rerolls: int, tech: int) -> str:
    if not rerolls:
        return "No Rerolls left"
    return f"{count(rerolls, 'Reroll')} of up to {count(tech, 'die', 'dice')}" if tech else "TECH 0: no dice to reroll"


def why_no_reroll(attempt: Attempt) -> str:
    if attempt.can_reroll:
        return "First mark the dice to throw again: click them, or press A."
    return f"{rerolls_left(attempt.rerolls, attempt.tech)}."


def next_step(state: Weekend) -> str:
    """The rule that matters just now, in a line."""
    attempt = state.trying
    if not attempt.faces:
        return "Pick the dice up and flick them, or press Space. The coloured one is your board."
    if lacking := board.missing(attempt):
        needs = f"You need {' and '.join(f'a {face}' for face in lacking)}."
        ones = " Bail with a 1 showing and you Slam." if attempt.ones else ""
        if not attempt.can_reroll:
            return needs + ones
        return f"{needs} Drag useful dice to the board, and click up to {attempt.tech} of the rest to reroll.{ones}"
    if board.why_not_land(attempt):
        if board.tidied(attempt) != attempt.slots:
            return f"Out of order. {board.why_not_land(attempt)} Drag the dice along the board."
        free = board.stomp_used(replace(attempt, slots=board.laid_out(attempt))) is board.Stomp.FREE
        spare = " With no 4, any spare die can be the stomp." if free else ""
        return f"It is all there. Drag the dice to the board.{spare}"
    if board.is_clean(attempt):
        return f"Straight off the throw: stomp it for a clean +{CLEAN_BONUS}."
    return "Stomp it." if attempt.spent else "Stomp it. The free 4 spends a Reroll, so it is not clean."


def with_die(slots: board.Slots, die: int, slot: int) -> board.Slots:
    """A die from the tray turns out the one that was there. One from the board makes its neighbours shuffle along."""
    if die not in slots or slots[slot] is None:
        return tuple(die if at == slot else None if there == die else there for at, there in enumerate(slots))
    others = [there for there in slots if there != die]
    return (*others[:slot], die, *others[slot:])


def slot_for(attempt: Attempt, die: int) -> int | None:
    """Where a click sends a die. It takes the free 4 only when that is all that the trick lacks."""
    slot = board.slot_for(attempt, die)
    free = slot == board.stomp_slot(attempt) and board.stomp_with(attempt, die) is board.Stomp.FREE
    return None if free and not board.can_land(attempt) else slot
