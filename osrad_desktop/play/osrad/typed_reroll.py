"""A Reroll of real dice, told in one line."""

from osrad_desktop.engine.osrad.attempt import why_not_reroll
from osrad_desktop.engine.osrad.state import Attempt
from osrad_desktop.engine.record import Malformed, count, forbid
from osrad_desktop.engine.typed_dice import read_roll, split_roll


def read_reroll(text: str, attempt: Attempt) -> dict[int, int]:
    """The new face of each die that was thrown. The line gives the marked dice, or else the whole pool as it lies."""
    typed = len(split_roll(text, (6,)))
    if typed not in (len(attempt.marked) or attempt.pool, attempt.pool):
        marked = f"the {count(len(attempt.marked), 'marked die', 'marked dice')}, or " if attempt.marked else ""
        raise Malformed(f"Type {marked}all {attempt.pool} dice. That is {typed}.")
    faces = list(read_roll(text, (6,) * typed))
    dice = list(attempt.marked)
    if typed != len(dice):
        dice = []
        for die, face in enumerate(attempt.faces):
            if face in faces:
                faces.remove(face)
            else:
                dice.append(die)
    forbid(why_not_reroll(attempt, tuple(dice)))
    return dict(zip(dice, faces, strict=True))
