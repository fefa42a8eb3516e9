"""How each landing, bail and Slam looked, in words that follow from the log alone."""

from collections.abc import Sequence
from zlib import crc32

from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.flavour import STEEZES


class Narrator:
    def tell(self, event: Landed | Bailed, log: Sequence[Event], state: Weekend) -> str:
        name = state.name_of(event.rider)
        if isinstance(event.rider, Legend):
            return f"{name} {'lands it' if isinstance(event, Landed) else 'goes down hard' if event.ones else 'bails'}."
        steez = STEEZES[state.skaters[event.rider].profile.steez]
        ways = steez.lands if isinstance(event, Landed) else steez.slams if event.ones else steez.bails
        return f"{name} {ways[crc32(f'{event.call.trick.name}{event.spot}'.encode()) % len(ways)]}"
