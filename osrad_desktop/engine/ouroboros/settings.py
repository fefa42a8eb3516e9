"""What kind of place a room is, guessed from its name, and names for rooms that nobody has named."""

import re
from enum import StrEnum


class Setting(StrEnum):
    HALL = "Hall"
    CRYPT = "Crypt"
    CAVE = "Cave"
    TOWER = "Tower"
    TEMPLE = "Temple"
    CELLAR = "Cellar"
    RUINS = "Ruins"
    WOOD = "Wood"

    @property
    def indoors(self) -> bool:
        return self not in (Setting.RUINS, Setting.WOOD)


_WORDS = {
    Setting.HALL: "hall gallery throne room chamber court corridor passage inn tavern castle keep armoury kitchen",
    Setting.CRYPT: "crypt tomb ossuary catacomb barrow sepulchre mausoleum vault bone charnel",
    Setting.CAVE: "cave cavern grotto mine tunnel den lair burrow chasm pit warren",
    Setting.TOWER: "tower stair staircase spire belfry turret library study observatory attic",
    Setting.TEMPLE: "temple chapel shrine altar abbey church sanctum nave vestry cathedral",
    Setting.CELLAR: "cellar dungeon cell sewer cistern store larder pantry prison undercroft",
    Setting.RUINS: "ruin threshold road gate bridge yard courtyard graveyard hill moor field town village shore pass",
    Setting.WOOD: "wood forest grove glade garden orchard marsh swamp thicket copse",
}
# What may lie beyond a room of each kind.
_AHEAD = {
    Setting.HALL: ("Hall", "Gallery", "Stair", "Throne Room", "Chapel", "Larder", "Courtyard"),
    Setting.CRYPT: ("Crypt", "Ossuary", "Tomb", "Catacomb", "Grotto", "Shrine", "Passage"),
    Setting.CAVE: ("Cavern", "Grotto", "Tunnel", "Den", "Cistern", "Barrow", "Glade"),
    Setting.TOWER: ("Stair", "Library", "Belfry", "Study", "Gallery", "Bridge", "Sanctum"),
    Setting.TEMPLE: ("Nave", "Vestry", "Shrine", "Crypt", "Belfry", "Garden", "Undercroft"),
    Setting.CELLAR: ("Cellar", "Cistern", "Cells", "Tunnel", "Vault", "Kitchen", "Stair"),
    Setting.RUINS: ("Hall", "Crypt", "Tower", "Chapel", "Cave", "Grove", "Cellar"),
    Setting.WOOD: ("Glade", "Thicket", "Barrow", "Cave", "Ruin", "Shrine", "Tower"),
}
_LOOKS = (
    *("Weeping", "Crooked", "Silent", "Scaled", "Sunken", "Ashen", "Whispering", "Gilded", "Broken", "Mossy", "Cold"),
    *("Coiled", "Forgotten", "Salt", "Painted", "Hollow", "Red", "Narrow", "Moth", "Drowned", "Echoing", "Last", "Old"),
)


def guess_setting(name: str, otherwise: Setting) -> Setting:
    """The last telling word decides, but "Tomb of the Forest King" is a tomb."""
    for part in re.split(r"\b(?:of|under|in|by|beneath)\b", name.lower()):
        for word in reversed(re.findall(r"[a-z]+", part)):
            for setting, words in _WORDS.items():
                if {word, word.removesuffix("s")} & set(words.split()):
                    return setting
    return otherwise


def name_beyond(setting: Setting, number: int) -> str:
    """Consecutive numbers give every name in turn."""
    kinds = _AHEAD[setting]
    return f"{_LOOKS[number * 5 % len(_LOOKS)]} {kinds[number * 3 % len(kinds)]}"
