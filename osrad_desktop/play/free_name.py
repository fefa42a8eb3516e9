"""A name that nothing else has."""

from collections.abc import Iterable
from itertools import chain, count

from osrad_desktop.engine.record import NAME_LIMIT


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or with a number after it if it is taken in any case of letters."""
    folded = {other.casefold() for other in taken}
    stem = name[: NAME_LIMIT - 5].rstrip()
    numbered = (f"{stem} {nth}" for nth in count(2))
    return next(option for option in chain([name], numbered) if option.casefold() not in folded)
