"""Nightfall."""

from collections.abc import Callable

from osrad_desktop.art.osrad.panels.podium import paint_part
from osrad_desktop.art.theme import SKATER_COLOURS
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.rounds import NightFell
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Spot, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report, Shown
from osrad_desktop.play.osrad.words import DUSKS
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.ending.clip_strip import best_spot, frames, show_clips, stills
from osrad_desktop.ui.osrad.turn.stage import FLOOR, Stage


class NightStage(Stage):
    def follow(self, state: Weekend) -> None:
        """It stays night until the next stage goes up."""

    def daylight(self) -> int:
        return FULL_CLOCK

    def spot(self) -> Spot | None:
        """Where the day's best clip was filmed."""
        clips = (clip for skater in self.state.skaters for clip in skater.clips)
        return best_spot(self.state, [clip for clip in clips if clip.day == self.night.day])

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        if isinstance(beat.event, NightFell):
            self.night = beat.event
            self.state = beat.state
            self.carry_on = "Sleep it off" if self.night.day < DAYS else "Roll the credits"
            reveal()
            yield self.hold()
        else:
            reveal()

    def report(self, shown: Weekend) -> Report:
        headline = f"Night falls on day {self.night.day}"
        return super().report(shown)._replace(headline=headline, aside=DUSKS[self.night.dusk], on_table=Shown.PARTS)

    def compose(self) -> None:
        state = self.state
        day = self.night.day
        self.title(f"Night falls on day {day}", DUSKS[self.night.dusk])
        if len(state.skaters) == 1:
            show_clips(self.ui, state, 0, frames(state, FLOOR))
        else:
            self._takings()
        morning = f"GNAR is full again, and once-a-day gifts return. {count(DAYS - day, 'day')} to go."
        over = "The race is over, and the city comes home. Time to watch the video."
        self.side(*(("In the morning", morning) if day < DAYS else ("That is a wrap", over)))

    def _takings(self) -> None:
        state = self.state
        day = self.night.day
        for seat, (skater, rect) in enumerate(zip(state.skaters, columns(FLOOR, len(state.skaters)), strict=True)):
            today = tuple(clip for clip in skater.clips if clip.day == day)
            caption = f"{count(len(today), 'clip')} from today"
            data = skater, SKATER_COLOURS[seat], today, caption, False, stills(state, seat, today)
            self.ui.picture(rect, paint_part, *data, says=f"{skater.name}: {caption}")
