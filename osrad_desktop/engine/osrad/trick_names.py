"""Reading a trick as a skater says it."""

import re
import unicodedata
from difflib import get_close_matches

from osrad_desktop.engine.osrad.book import FLIPS, GRINDS, Approach, Part, Trick, why_not_trick
from osrad_desktop.engine.record import Illegal, Malformed, forbid

LONGEST = 120

_SLANG = {
    "Kickflip": "kick",
    "Heelflip": "heel",
    "Shuvit": "shuv, shove it, pop shuvit, pop shove it",
    "Tre Flip": "tre, 360 flip",
    "Laserflip": "laser",
    "fs/bs Flip": "fs flip, bs flip, frontside flip, backside flip",
    "Double Flip": "double kickflip",
    "Double Heel": "double heelflip",
    "360 Shuvit": "360 shuv, 360 shove it",
    "540 Shuvit": "540 shuv, 540 shove it",
    "Inward Heel": "inward heelflip",
    "Varial Flip": "varial kickflip",
    "Varial Heel": "varial heelflip",
    "Gazelle Flip": "gazelle",
    "Hospital Flip": "hospital",
    "50-50": "fifty fifty, 50-50 grind",
    "5-0": "five o, 5-o, 5-0 grind",
    "Lipslide": "lip",
    "Crooked": "crook, crooks, crooked grind",
    "Smith": "smith grind",
    "Bluntslide": "blunt",
    "Feeble Grind": "feeble",
    "Noseblunt": "nosebluntslide",
    "Barley Grind": "barley",
    "Salad Grind": "salad",
    "Willy Grind": "willy",
    "Crailslide": "crail",
}


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


_PARTS = {
    _key(name): part for part in FLIPS + GRINDS for name in (part.name, *_SLANG.get(part.name, part.name).split(","))
}


def nearest_parts(text: str) -> list[Part]:
    """The tricks that some half-typed or misspelt words may mean, likeliest first."""
    key = _key(text)
    keys = [key] if key in _PARTS else []
    keys += [name for name in _PARTS if name.startswith(key)] + [name for name in _PARTS if key in name]
    keys += get_close_matches(key, _PARTS, n=5, cutoff=0.6) or get_close_matches(key, _PARTS, n=3, cutoff=0)
    return list(dict.fromkeys(_PARTS[name] for name in keys))


def split_call(text: str) -> tuple[Approach | None, list[str]]:
    """ "Fakie smith to heel" is (FAKIE, ["smith", "heel"])."""
    if len(text) > LONGEST:
        raise Malformed(f"No trick's name is longer than {LONGEST} characters.")
    words = re.findall(r"[^\W_]+|[>→]", unicodedata.normalize("NFKC", text).casefold())
    approaches = {Approach(word) for word in words if word in ("switch", "fakie")}
    if len(approaches) > 1:
        raise Illegal("A trick is switch or fakie, never both.")
    parts = [""]
    for word in words:
        if word in ("to", "into", ">", "→"):
            parts.append("")
        elif word not in ("switch", "fakie"):
            parts[-1] = f"{parts[-1]} {word}".strip()
    return next(iter(approaches), None), parts


def read_trick(text: str) -> Trick:
    """read_trick("switch tre flip"), in any letter case and spacing."""
    approach, names = split_call(text)
    trick = Trick(tuple(_read_part(name) for name in names), approach or Approach.NORMAL)
    forbid(why_not_trick(trick))
    return trick


def _read_part(text: str) -> Part:
    if not text:
        raise Malformed("Name a trick, such as “kickflip” or “fakie smith to heelflip”.")
    if _key(text) not in _PARTS:
        nearest = ", ".join(part.name for part in nearest_parts(text)[:3])
        raise Malformed(f"No trick is called “{text}”. Nearest: {nearest}.")
    return _PARTS[_key(text)]
