"""Game night's crew while it is being made. Going back a step, or quitting, loses none of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from osrad_desktop.engine import record
from osrad_desktop.engine.osrad.skater import Profile
from osrad_desktop.play.osrad.crew import roll_newcomer
from osrad_desktop.store import codec
from osrad_desktop.ui.app.shell import Shell

_DRAFT = "game night"


@dataclass(frozen=True)
class Gathering(record.Record):
    skaters: tuple[Profile, ...]


def gathered(ui: Shell, players: int, so_far: Sequence[Profile] = ()) -> list[Profile]:
    """Those who have been made, then any others of those rolled `so_far`, then more who are rolled now."""
    crew: list[Profile] = []
    # A draft that cannot be read must not shut Game night for good.
    with suppress(ValueError):
        crew += codec.load_record(Gathering, ui.draft(_DRAFT).text).skaters
    names = [one.name for one in crew]
    crew += (one for one in so_far[len(crew) :] if one.name not in names)
    while len(crew) < players:
        crew.append(roll_newcomer(ui.dice, crew))
    return crew[:players]


def remember(ui: Shell, crew: Sequence[Profile]) -> None:
    skaters = tuple(replace(one, name=record.note(one.name)) for one in crew)
    ui.draft(_DRAFT).set(codec.dump_record(Gathering(skaters)))


def forget(ui: Shell) -> None:
    ui.draft(_DRAFT).clear()
