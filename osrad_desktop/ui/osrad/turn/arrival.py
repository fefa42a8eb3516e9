"""Arriving at a spot."""

from collections.abc import Callable

from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels.speech import paint_fact, paint_speech
from osrad_desktop.art.theme import DANGER, SUN, TEAL, VIOLET
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.arrival import FameSet, VibeSet
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.clocks import Clock
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Vibe, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.flavour import OPENING_FAME, VIBES
from osrad_desktop.play.osrad.standing import about_clock
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.turn.stage import TRAY, UPPER, Stage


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

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        spot = state.spot
        visit = state.here
        self.title(f"Rolling up to {spot.name}")
        vibe, fame, light = columns(UPPER, 3)
        mood = f"{sentence(VIBES[spot.vibe])}. It is at {spot.kickout} now, and 6 closes the spot." if spot.vibe else ""
        ui.picture(
            vibe, paint_fact, "The Vibe", spot.vibe or "?", mood, TEAL if spot.vibe is Vibe.QUIET else DANGER, says=mood
        )
        ui.picture(
            fame, paint_fact, "Legend track", f"{spot.fame or '?'} of 6", self._fame(), VIOLET, says=self._fame()
        )
        left = count(
            FULL_CLOCK - state.daylight + visit.lamplight + (visit.opening_fame == 6 and not visit.rounds), "round"
        )
        ui.picture(
            light, paint_fact, "Daylight", f"{left} left", "In a round, each skater takes one turn.", SUN, says=left
        )
        if self.table_rests:
            self.table_dice()
        else:
            self._standings()
        self.side(
            "The spot", spot.description or "Land tricks, clip the best five, and build the biggest part in the video."
        )

    def _fame(self) -> str:
        fame = self.state.spot.fame
        visit = self.state.here
        if visit.opening_fame and not visit.rounds:
            return OPENING_FAME[visit.opening_fame]
        if fame == FULL_CLOCK and not self.state.street:
            return "As famous as it gets. No more Legends will come here."
        return about_clock(self.state, Clock.FAME) if fame else ""

    def _standings(self) -> None:
        state = self.state
        leader = last_part(state)[0]
        skater = state.skaters[leader]
        best = max(skater.clips, key=lambda clip: clip.points, default=None)
        if best:
            quote = (
                f"{skater.name} {'has' if len(state.skaters) == 1 else 'leads, with'} {count(skater.total, 'point')}"
            )
            words = f"Best clip: {best.name} at {state.spots[best.spot].name}, for {best.points}."
        else:
            quote = "The scroll is still blank"
            words = "Land something, and clip it."
        self.ui.picture(TRAY, paint_speech, face_of(state, leader), colour_of(leader), quote, words, says=quote)
