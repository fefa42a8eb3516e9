"""Where the attempt on the table stands, whether it is one trick or Freestyle."""

from osrad_desktop.engine.osrad import board, freestyle, odds
from osrad_desktop.engine.osrad.state import Weekend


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


def best_board(state: Weekend) -> tuple[board.Slots, tuple[int, ...]]:
    """Every useful die in its slot, and the dice that are best thrown again."""
    attempt = state.trying
    if attempt.call.freestyle and not landable(state):
        dice = _spelling(state).best_reroll(attempt.faces, attempt.rerolls)
    else:
        dice = odds.best_reroll(attempt.sequence, attempt.faces, attempt.tech, attempt.rerolls)
    return board.without(board.laid_out(attempt), dice), dice
