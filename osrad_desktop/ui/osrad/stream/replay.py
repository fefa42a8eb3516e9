"""The last landing or bail that has been shown."""

from functools import cached_property

from osrad_desktop.art.osrad.casting import run_of
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.broadcast import result_of
from osrad_desktop.ui.kit.moment import Highlight
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.stage import street_now


class LastAttempt:
    def __init__(self, event: Landed | Bailed, state: Weekend) -> None:
        self._event = event
        self._state = state
        self.result = result_of(event, state)

    @cached_property
    def highlight(self) -> Highlight:
        event = self._event
        state = self._state
        street = street_now(state, state.spots[event.spot], state.daylight)
        slate = f"{self.result.skater}\n{self.result.trick}"
        return Highlight(Shot(run_of(event, state), street, event.call.feature, slate), self.result.worth_a_replay)
