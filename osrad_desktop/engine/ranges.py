"""Damage as the old books print it: 1-8, 2-7, 3-18."""

from osrad_desktop.engine.record import Malformed

_REAL = (4, 6, 8, 10, 12, 20, 100)
# Rolled by halving a real die, and never by the handful.
_HALVED = (3, 2)
_MOST_HALVED = 4


def dice_for(lowest: int, highest: int) -> str:
    """dice_for(2, 7) is "1d6+1": the one set of like dice, plus a number, that gives the range."""
    if lowest >= highest:
        raise Malformed(f"{lowest}-{highest} is not a range. Put the lowest first, as in 1-8, or type one number.")
    real = _sets(lowest, highest, _REAL)
    halved = [(many, sides) for many, sides in _sets(lowest, highest, _HALVED) if many <= min(lowest, _MOST_HALVED)]
    # Taking a number away is the last resort, or 1-10 would be 3d4-2 as much as 1d10.
    sets = [(many, sides) for many, sides in real if many <= lowest] or halved or real
    written = [f"{many}d{sides}{lowest - many:+}".removesuffix("+0") for many, sides in sets]
    if not written:
        raise Malformed(f"No set of like dice gives {lowest}-{highest}. Type the dice, such as 1d6+1d4.")
    if len(written) > 1:
        raise Malformed(f"{lowest}-{highest} could be {' or '.join(written)}. Type the dice that you mean.")
    return written[0]


def _sets(lowest: int, highest: int, kinds: tuple[int, ...]) -> list[tuple[int, int]]:
    """How many dice of each kind span the range."""
    span = highest - lowest
    return [(span // (sides - 1), sides) for sides in kinds if span % (sides - 1) == 0]
