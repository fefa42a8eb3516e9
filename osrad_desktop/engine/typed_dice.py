"""Dice as people type them."""

import re
import unicodedata

from osrad_desktop.engine.record import Malformed, count

LONGEST = 500


def _refuse_a_flood(text: str) -> None:
    if len(text) > LONGEST:
        raise Malformed(f"A roll is at most {LONGEST} characters long.")


def read_faces(text: str) -> tuple[int, ...]:
    """The faces of some d6: "2254", "2 2 5 4" and "2,2,5,4" are the same."""
    _refuse_a_flood(text)
    digits = re.sub(r"[\s,;]", "", text)
    if wrong := re.search(r"[^1-6]", digits):
        raise Malformed(f"“{wrong[0]}” is not the face of a d6. Type faces from 1 to 6, such as 1,3,5,5.")
    return tuple(map(int, digits))


def split_roll(text: str, sides: tuple[int, ...]) -> tuple[int, ...]:
    """The numbers typed so far. They may be run together unless a die has a face of two digits."""
    _refuse_a_flood(text)
    text = unicodedata.normalize("NFKC", text)
    if wrong := re.search(r"[^0-9\s,;]", text):
        raise Malformed(f"“{wrong[0]}” is not a face. Type the numbers that the dice show.")
    return tuple(map(int, re.findall("[0-9]" if max(sides) < 10 else "[0-9]+", text)))


def read_roll(text: str, sides: tuple[int, ...]) -> tuple[int, ...]:
    """What some real dice show, checked against the dice that were asked for."""
    faces = split_roll(text, sides)
    if len(faces) != len(sides):
        apart = " Put a space between them." * (max(sides) >= 10 and len(faces) < len(sides))
        raise Malformed(f"This roll is {count(len(sides), 'die', 'dice')}, and that is {len(faces)}.{apart}")
    for face, most in zip(faces, sides, strict=True):
        if not 1 <= face <= most:
            raise Malformed(f"A d{most} shows 1 to {most}, not {face}.")
    return faces
