"""The last landing or bail that has been shown."""

from functools import cached_property

from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.art.osrad.show.timing import Edit
from osrad_desktop.engine.osrad.attempt import Bailed, Landed
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.osrad.broadcast import result_of
from osrad_desktop.ui.kit.moment import Highlight
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.shooting import live_scene


class LastAttempt:
    def __init__(self, event: Landed | Bailed, state: Weekend) -> None:
        self._event = event
        self._state = state
        self.result = result_of(event, state)

    @cached_property
    def highlight(self) -> Highlight:
        # The replay's tag goes where the player's words would.
        scene = live_scene(self._event, self._state)._replace(said=())
        return Highlight(Shot(direct(scene, Edit.SHORT)), self.result.worth_a_replay)
