"""Medals for a solo weekend."""

from osrad_desktop.engine.osrad.state import Medal, Weekend

# The share of a bold bot's solo weekends that earn each, and the total that it takes. The benchmark prints them afresh.
SHARES = {Medal.BRONZE: 0.9, Medal.SILVER: 0.5, Medal.GOLD: 0.15, Medal.PLATINUM: 0.02}
THRESHOLDS = {Medal.BRONZE: 39, Medal.SILVER: 46, Medal.GOLD: 52, Medal.PLATINUM: 59}


def in_the_running(state: Weekend) -> bool:
    """One person, with no correction from the table."""
    return len(state.skaters) == 1 and not state.skaters[0].bot and not state.corrected


def medal_of(state: Weekend) -> Medal | None:
    if state.prompt or not in_the_running(state):
        return None
    return next((medal for medal in reversed(Medal) if state.skaters[0].total >= THRESHOLDS[medal]), None)


def next_medal(total: int) -> str:
    """What there is left to aim for."""
    for medal, needed in THRESHOLDS.items():
        if total < needed:
            return f"{medal} takes {needed}: {needed - total} more."
    return "There is no better medal."
