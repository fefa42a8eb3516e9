"""What sort of place a spot's sums make it, and a name to suit. No roll depends on either."""

from enum import Enum, auto
from statistics import fmean
from zlib import crc32

from osrad_desktop.engine.osrad.state import Spot, Weekend

# The mean of a spot's sums.
_ALLEY_UNDER = 10
_CIVIC_FROM = 16


class Quarter(Enum):
    ALLEY = auto()
    STREET = auto()
    CIVIC = auto()


_FIRST_WORDS = (
    *("Tallow", "Cinder", "Eel", "Gargoyle", "Pewter", "Nettle", "Hangman's", "Lamplight", "Turnip", "Wyvern"),
    *("Beggar's", "Saffron", "Cooper's", "Moth", "Anvil", "Crooked Bell", "Herring", "Old Mint", "Thimble"),
)
SECOND_WORDS = {
    Quarter.ALLEY: ("Alley", "Close", "Yard", "Passage", "Mews", "Ginnel", "Nook"),
    Quarter.STREET: ("Row", "Steps", "Wharf", "Market", "Bridge", "Cross", "Rise"),
    Quarter.CIVIC: ("Square", "Court", "Arcade", "Parade", "Forum", "Gate", "Terrace"),
}


def quarter_of(spot: Spot) -> Quarter:
    """Of a finished layout."""
    mean = fmean(area.total for area in spot.areas)
    return Quarter.ALLEY if mean < _ALLEY_UNDER else Quarter.STREET if mean < _CIVIC_FROM else Quarter.CIVIC


def suggested_name(state: Weekend, faces: tuple[int, ...], quarter: Quarter) -> str:
    number = crc32(f"{state.crew_name}{faces}".encode())
    taken = {spot.name.rpartition(" ")[0] for spot in state.spots}
    firsts = [word for word in _FIRST_WORDS if word not in taken] or list(_FIRST_WORDS)
    seconds = SECOND_WORDS[quarter]
    return f"{firsts[number % len(firsts)]} {seconds[number // 100 % len(seconds)]}"
