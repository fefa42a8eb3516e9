"""Arriving at a spot."""

from collections.abc import Callable

from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.osrad.panels.speech import paint_fact
from osrad_desktop.art.theme import DANGER, TEAL, VIOLET
from osrad_desktop.engine.flow import Beat, Event
from osrad_desktop.engine.osrad.arrival import Arrived, FameSet, Return, VibeSet
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.clocks import Clock, rounds_left
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Vibe, Weekend
from osrad_desktop.engine.record import count, replace
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.flavour import OPENING_FAME, VIBES
from osrad_desktop.play.osrad.standing import about_clock
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.turn.spot_view import headline, show_spot
from osrad_desktop.ui.osrad.turn.stage import Stage, street_now

_FACTS: Rect = (24, 752, 1064, 216)
_DICE: Rect = (1104, 752, 320, 216)


class OldFame:
    """On a later day a spot's Legend track is rolled afresh. Until then its old value is kept off the screen."""

    _stale = False

    def hear(self, event: Event) -> None:
        if isinstance(event, Arrived):
            self._stale = event.kind is Return.LATER_DAY

    def hidden_in(self, state: Weekend) -> Weekend:
        if self._stale and state.visit and not state.here.opening_fame:
            return state.with_spot(replace(state.spot, fame=0))
        return state


class ArrivalStage(Stage):
    def follow(self, state: Weekend) -> None:
        if state.visit:
            self.state = state

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        yield from super().perform(beat, reveal)
        if isinstance(beat.event, VibeSet | FameSet):
            yield Cue(0.5)

    def report(self, shown: Weekend) -> Report:
        return super().report(shown)._replace(headline="Rolling up")

    def backdrop(self) -> None:
        show_spot(self.ui, street_now(self.state, self.state.spot, self.state.daylight))

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        spot = state.spot
        left = count(rounds_left(state), "round")
        headline(ui, f"Rolling up to {spot.name}", f"{left} of Daylight left", spot.description)
        vibe, fame = columns(_FACTS, 2)
        # A head start is given only after the Legend track has been rolled.
        so_far = f"It is at {spot.kickout} now, and 6" if spot.kickout else "A Kickout of 6"
        mood = f"{sentence(VIBES[spot.vibe])}. {so_far} closes the spot." if spot.vibe else ""
        ui.picture(
            vibe, paint_fact, "The Vibe", spot.vibe or "?", mood, TEAL if spot.vibe is Vibe.QUIET else DANGER, says=mood
        )
        ui.picture(
            fame, paint_fact, "Legend track", f"{spot.fame or '?'} of 6", self._fame(), VIOLET, says=self._fame()
        )
        if self.table_rests:
            ui.picture(_DICE, paint_tray)
            self.lay(_DICE, self.table_rests)

    def _fame(self) -> str:
        fame = self.state.spot.fame
        visit = self.state.here
        if visit.opening_fame and not visit.rounds:
            return OPENING_FAME[visit.opening_fame]
        if fame == FULL_CLOCK and not self.state.street:
            return "As famous as it gets. No more Legends will come here."
        return about_clock(self.state, Clock.FAME) if fame else ""
