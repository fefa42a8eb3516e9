"""Where the attempt on the table stands, whether it is one trick or Freestyle."""

from collections import Counter

from osrad_desktop.engine.osrad import board, freestyle, odds
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.record import replace


def landable(state: Weekend) -> bool:
    return bool(freestyle.spelt(state)) if state.trying.call.freestyle else board.can_land(state.trying)


def _spelling(state: Weekend) -> freestyle.Spelling:
    return freestyle.spelling(state, state.trying.call.trick, state.trying.pool, state.trying.tech)


def opening_odds(state: Weekend, *, lucky: bool = False) -> odds.Odds:
    """The odds of throwing the whole pool, now or again."""
    attempt = state.trying
    if attempt.call.freestyle:
        return _spelling(state).odds(attempt.rerolls, attempt.lock_in, lucky)
    return odds.odds(
        attempt.sequence, attempt.pool, attempt.tech, attempt.rerolls, lock_in=attempt.lock_in, lucky=lucky
    )


def chances(state: Weekend) -> tuple[float, float]:
    """To land and to Slam, with the best play."""
    attempt = state.trying
    if attempt.call.freestyle:
        return _spelling(state).chances(attempt.faces, attempt.rerolls)
    return odds.chances(attempt.sequence, attempt.faces, attempt.tech, attempt.rerolls)


def marked_odds(state: Weekend) -> odds.Odds:
    """Of spending a Reroll on the marked dice, and then playing best. That can never be clean."""
    attempt = state.trying
    kept = [face for die, face in enumerate(attempt.faces) if die not in attempt.marked]
    left = attempt.rerolls - 1
    if attempt.call.freestyle:
        land, slam = _spelling(state).chances(kept, left)
    else:
        land, slam = odds.chances_keeping(attempt.sequence, kept, len(attempt.marked), attempt.tech, left)
    return odds.Odds(land, 0.0, slam)


def clean(state: Weekend) -> bool:
    """Whether the pool can be landed as it is, without spending a Reroll."""
    attempt = state.trying
    if attempt.call.freestyle:
        return not attempt.spent and _spelling(state).clean(attempt.faces, attempt.lock_in)
    return board.can_land(attempt) and board.is_clean(replace(attempt, slots=board.laid_out(attempt)))


def best_board(state: Weekend) -> tuple[board.Slots, tuple[int, ...]]:
    """Every useful die in its slot, and the dice that are best thrown again."""
    attempt = state.trying
    if attempt.call.freestyle and not landable(state):
        dice = _spelling(state).best_reroll(attempt.faces, attempt.rerolls)
    else:
        dice = odds.best_reroll(attempt.sequence, attempt.faces, attempt.tech, attempt.rerolls)
    slots = board.laid_out(attempt)
    dice = _loose_first(attempt.faces, slots, dice)
    return board.without(slots, dice), dice


def _loose_first(faces: tuple[int, ...], slots: board.Slots, dice: tuple[int, ...]) -> tuple[int, ...]:
    """The same faces, taken from off the board wherever there is a choice."""
    pool = sorted(range(len(faces)), key=lambda die: die in slots)
    wanted = Counter(faces[die] for die in dice)
    return tuple(
        sorted(die for face, many in wanted.items() for die in [die for die in pool if faces[die] == face][:many])
    )
