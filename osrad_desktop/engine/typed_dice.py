"""Dice as people type them."""

import re

from osrad_desktop.engine.record import Malformed


def read_faces(text: str) -> tuple[int, ...]:
    """The faces of some d6: "2254", "2 2 5 4" and "2,2,5,4" are the same."""
    digits = re.sub(r"[\s,;]", "", text)
    if wrong := re.search(r"[^1-6]", digits):
        raise Malformed(f"“{wrong[0]}” is not the face of a d6. Type faces from 1 to 6, such as 1,3,5,5.")
    return tuple(map(int, digits))
