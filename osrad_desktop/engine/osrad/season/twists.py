"""Twists: a Vibe or a consequence from the game's own tables, which holds all weekend."""

from typing import NamedTuple

from osrad_desktop.engine.osrad.season.fixture import Twist
from osrad_desktop.engine.osrad.state import Consequence, Vibe, Weekend


class Twisting(NamedTuple):
    """`effect` says it in words. A `kind` one is in the skater's favour."""

    effect: str
    vibe: Vibe | None = None
    consequence: Consequence | None = None
    kind: bool = False


TWISTS = {
    Twist.ACTIVE_GUARDS: Twisting("At every spot, a landing ticks Kickout too.", Vibe.ACTIVE_GUARDS),
    Twist.NO_TRESPASSING: Twisting("At every spot, a bail ticks Kickout twice.", Vibe.NO_TRESPASSING),
    Twist.SECRET_LINE: Twisting("Every spot is Quiet: only a bail ticks Kickout.", Vibe.QUIET, kind=True),
    Twist.BRUISED_EGO: Twisting("Gnarly fees and Technical penalties are doubled.", None, Consequence.BRUISED_EGO),
    Twist.HYPED: Twisting("You have +1 TECH all weekend.", None, Consequence.HYPED, kind=True),
    Twist.THEIR_DISTRICT: Twisting("Every Legend track starts 1 lower.", None, Consequence.THEIR_DISTRICT),
    Twist.WORD_GOT_AROUND: Twisting("Every Kickout clock starts at 3.", None, Consequence.WORD_GOT_AROUND),
    Twist.CAMEO: Twisting("You have a sixth clip slot, which is never swapped.", None, Consequence.CAMEO, kind=True),
}


def twisted_vibe(state: Weekend) -> Vibe | None:
    """The Vibe of every spot, if the twist settles it."""
    return TWISTS[state.outing.fixture.twist].vibe if state.outing else None


def lasts(state: Weekend, consequence: Consequence) -> bool:
    """Whether the twist makes this consequence hold all weekend."""
    return state.outing is not None and TWISTS[state.outing.fixture.twist].consequence is consequence
