"""What skaters call each flip and grind."""

import re
from difflib import get_close_matches

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Part

SIDES = ("frontside", "backside", "front", "back", "fs", "bs")

_SHUVS = ("shuv", "shuvit", "shove", "shove it", "shovit")
_KICKFLIPS = ("kickflip", "kick", "flip")


def _each(*choices: tuple[str, ...]) -> list[str]:
    """Every phrase made of one word from each choice."""
    phrases = [""]
    for words in choices:
        phrases = [f"{phrase} {word}" for phrase in phrases for word in words]
    return phrases


_SLANG = {
    "Kickflip": _KICKFLIPS,
    "Heelflip": ["heel"],
    "Shuvit": _each(("", "pop"), _SHUVS),
    "Tre Flip": ["tre", *_each(("360", "3", "three", "three sixty", "tre", "tray", "trey"), ("flip", "kickflip"))],
    "Laserflip": ["laser", "lazer", "lazer flip"],
    "fs/bs Flip": _each((*SIDES, "180"), _KICKFLIPS)
    + _each(SIDES, ("180",), _KICKFLIPS)
    + _each(("kickflip",), (*SIDES, ""), ("180",)),
    "Double Flip": ["double kickflip", "double kick"],
    "Double Heel": ["double heelflip"],
    "360 Shuvit": _each(("360", "3", "three", "three sixty"), ("", "pop"), _SHUVS),
    "540 Shuvit": _each(("540", "five forty"), ("", "pop"), _SHUVS),
    "Inward Heel": ["inward", "inward heelflip"],
    "Varial Flip": ["varial kickflip", "varial kick"],
    "Varial Heel": ["varial heelflip"],
    "Big Spin Flip": ["big flip", "big spin kickflip"],
    "Impossible": ["ollie impossible"],
    "Gazelle Flip": ["gazelle"],
    "Hospital Flip": ["hospital"],
    # "50" and "nose" alone may each be more than one grind. After a side, skaters mean only one.
    "50-50": _each(("50-50", "5050", "fifty fifty", "fifty"), ("", "grind")) + _each(SIDES, ("50",), ("", "grind")),
    "5-0": _each(("5", "five"), ("0", "o", "oh", "zero"), ("", "grind")),
    "Boardslide": ["board"],
    "Lipslide": ["lip"],
    "Crooked": ["k grind", *_each(("crook", "crooks", "crooked", "krook", "krooked"), ("", "grind"))],
    "Smith": ["smith grind"],
    "Tailslide": ["tail"],
    "Bluntslide": ["blunt"],
    "Feeble Grind": ["feeble"],
    "Noseslide": _each(SIDES, ("nose",)),
    "Overcrook": _each(("overcrook", "overcrooks", "overcrooked", "overkrook"), ("", "grind")),
    "Noseblunt": ["nosebluntslide"],
    "Barley Grind": ["barley"],
    "270 Lipslide": ["270 lip"],
    "Salad Grind": ["salad"],
    "Hurricane": ["hurricane grind"],
    "Willy Grind": ["willy", "willie", "willie grind"],
    "Crailslide": ["crail"],
}


def _key(text: str) -> str:
    """Spacing does not count, except between digits: a 5-0 is not a 50."""
    return re.sub(r"[\W_]+", "", re.sub(r"(?<=\d)[\W_]+(?=\d)", "x", text.casefold()))


_PARTS = {_key(name): part for part in FLIPS + GRINDS for name in (part.name, *_SLANG.get(part.name, ()))}


def part_called(text: str) -> Part | None:
    return _PARTS.get(_key(text))


def parts_begun(text: str) -> list[Part]:
    """The tricks that have a name which starts like this."""
    key = _key(text)
    return [part for name, part in _PARTS.items() if name.startswith(key)]


def is_nearly_a_name(text: str) -> bool:
    return bool(get_close_matches(_key(text), _PARTS, n=1, cutoff=0.85))


def nearest_parts(text: str) -> list[Part]:
    """The tricks that some half-typed or misspelt words may mean, likeliest first."""
    key = _key(text)
    exact = [_PARTS[key]] if key in _PARTS else []
    holding = [name for name in _PARTS if key in name]
    close = get_close_matches(key, _PARTS, n=12, cutoff=0.6) or get_close_matches(key, _PARTS, n=3, cutoff=0)
    return list(dict.fromkeys([*exact, *parts_begun(text), *(_PARTS[name] for name in holding + close)]))
