"""Dice as people type them."""

import re
import unicodedata
from itertools import chain, repeat

from osrad_desktop.engine.record import Malformed, count, quoted

LONGEST = 500
_PICTURES = str.maketrans({picture: f" {face} " for face, picture in enumerate("⚀⚁⚂⚃⚄⚅", start=1)})
# A dash parts two faces, but before the first it is a minus sign.
_BETWEEN = re.compile(r"(?<=\d)\s*[-‐–—−]|[\s,;.+/|&()\[\]{}،、]|and", re.IGNORECASE)
# Real dice print their highest face like this.
_NOUGHTS = {("0", 10), ("00", 100)}


def _spaced(text: str) -> str:
    """With a space for whatever was put between the faces."""
    if len(text) > LONGEST:
        raise Malformed(f"A roll is at most {LONGEST} characters long.")
    text = unicodedata.normalize("NFKC", text).translate(_PICTURES)
    return _BETWEEN.sub(" ", "".join(char for char in text if unicodedata.category(char) != "Cf"))


def read_faces(text: str) -> tuple[int, ...]:
    """The faces of some d6: "2254", "2 2 5 4", "2-2-5-4" and "[2, 2, 5, 4]" are the same."""
    digits = _spaced(text).replace(" ", "")
    if wrong := re.search(r"[^1-6]", digits):
        raise Malformed(f"{quoted(wrong[0])} is not the face of a d6. Type faces from 1 to 6, such as 1,3,5,5.")
    return tuple(map(int, digits))


def split_roll(text: str, sides: tuple[int, ...]) -> tuple[int, ...]:
    """The numbers typed so far. They may be run together unless a die has a face of two digits."""
    text = _spaced(text)
    if wrong := re.search(r"[^\d ]", text):
        raise Malformed(f"{quoted(wrong[0])} is not a face. Type the numbers that the dice show.")
    numbers = re.findall(r"\d" if max(sides) < 10 else r"\d+", text)
    dice = chain(sides, repeat(0))
    return tuple(
        most if (number, most) in _NOUGHTS else int(number) for number, most in zip(numbers, dice, strict=False)
    )


def read_roll(text: str, sides: tuple[int, ...]) -> tuple[int, ...]:
    """What some real dice show, checked against the dice that were asked for."""
    faces = split_roll(text, sides)
    if len(faces) != len(sides):
        apart = " Put a space between them." if max(sides) >= 10 and len(faces) < len(sides) else ""
        raise Malformed(f"This roll is {count(len(sides), 'die', 'dice')}, and that is {len(faces)}.{apart}")
    for face, most in zip(faces, sides, strict=True):
        if not 1 <= face <= most:
            raise Malformed(f"A d{most} shows 1 to {most}, not {face}.")
    return faces


def read_off_d8(text: str, sides: tuple[int, ...]) -> tuple[int, ...]:
    """The same, with a d8 rolled for each d4: 1 or 2 is 1, 3 or 4 is 2, and so on."""
    faces = read_roll(text, with_d8(sides))
    return tuple((face + 1) // 2 if most == 4 else face for face, most in zip(faces, sides, strict=True))


def with_d8(sides: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(8 if most == 4 else most for most in sides)
