"""What tells one skater from another, whatever they are called."""

from dataclasses import replace
from uuid import uuid4

from osrad_desktop.engine.osrad.skater import Profile


def with_new_id(skater: Profile) -> Profile:
    """It is not drawn from the game's dice, which a seed repeats."""
    return replace(skater, id=uuid4().hex)


def identity(skater: Profile) -> str:
    """A skater whom no person made has no id, and goes by name."""
    return skater.id or skater.name.casefold()
