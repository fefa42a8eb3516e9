"""Nightfall: the day's best clip and worst Slam, beside the standings."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QColor

from osrad_desktop.art.draw import CENTRE
from osrad_desktop.art.osrad.casting import colour_of, face_of
from osrad_desktop.art.osrad.panels import call_scene, night
from osrad_desktop.art.osrad.show.casting import scene_of_clip
from osrad_desktop.art.osrad.show.highlights import fall_scene, still_of
from osrad_desktop.art.osrad.show.scene import TrickScene
from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.art.osrad.show.timing import Edit
from osrad_desktop.art.theme import BONE, DANGER, SUN, Face
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.rounds import NightFell
from osrad_desktop.engine.osrad.skater import MAX_CREW
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Spot, Weekend
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report, Shown
from osrad_desktop.play.osrad.highlights import best_clip, worst_slam
from osrad_desktop.play.osrad.stakes import rivals
from osrad_desktop.play.osrad.words import DUSKS, showing_ones
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import WHOLE, columns, equal_cells
from osrad_desktop.ui.osrad.past import readable_log
from osrad_desktop.ui.osrad.turn.close_up import Shot
from osrad_desktop.ui.osrad.turn.spot_view import headline
from osrad_desktop.ui.osrad.turn.stage import Stage, street_now

_HIGHLIGHTS: Rect = (24, 290, 1400, 766)
_WINGS: Rect = (1424, 0, 496, 1080)
_STANDINGS: Rect = (1440, 124, 456, 612)
_MORNING: Rect = (1448, 888, 448, 168)
# A season's strip stays in sight under these.
_SEASONS_HIGHLIGHTS: Rect = (24, 290, 1400, 694)
_SEASONS_MORNING: Rect = (1448, 876, 448, 118)
_CREW: Rect = (24, 230, 1400, 442)
_NOTHING: Rect = (60, 760, 1340, 200)


class Highlight(NamedTuple):
    label: str
    colour: QColor
    scene: TrickScene
    still: TrickScene
    trick: str
    worth: str


class NightStage(Stage):
    shot_room = (0, 0, 1424, 1080)
    _playing: Highlight | None = None

    def __init__(self, ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> None:
        super().__init__(ui, presenter, state)
        self.shows_crew = state.outing is not None

    def follow(self, state: Weekend) -> None:
        """It stays night until the next stage goes up."""

    def daylight(self) -> int:
        return FULL_CLOCK

    def spot(self) -> Spot | None:
        """Where the day's best clip was filmed."""
        best = best_clip(self.state, self.night.day)
        return self.state.spots[best[1].spot] if best else None

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        if not isinstance(beat.event, NightFell):
            reveal()
            return
        self.night = beat.event
        self.state = beat.state
        ending = "The parts" if beat.state.outing else "Roll the credits"
        self.carry_on = "Sleep it off" if self.night.day < DAYS else ending
        self.highlights = (*self._best_clip(), *self._worst_slam())
        reveal()
        for highlight in self.highlights:
            self._playing = highlight
            yield from self.show(partial(_shot, highlight.scene), lambda: None)
        self._playing = None
        yield self.hold()

    def _best_clip(self) -> Iterator[Highlight]:
        if best := best_clip(self.state, self.night.day):
            scenes = scene_of_clip(self.state, *best), still_of(self.state, *best)
            yield Highlight("Clip of the day", SUN, *scenes, sentence(best[1].name), f"{best[1].points} PTS")

    def _worst_slam(self) -> Iterator[Highlight]:
        if slam := worst_slam(readable_log(self.presenter.table) or [], self.night.day):
            scene = fall_scene(self.state, slam)
            trick = f"{sentence(slam.event.call.trick.name)}, with {showing_ones(slam.ones)}"
            yield Highlight("Slam of the day", DANGER, scene, scene, trick, "Ouch")

    def report(self, shown: Weekend) -> Report:
        words = f"Night falls on day {self.night.day}"
        return super().report(shown)._replace(headline=words, aside=DUSKS[self.night.dusk], on_table=Shown.PARTS)

    def backdrop(self) -> None:
        street = street_now(self.state, self.spot(), FULL_CLOCK)._replace(crowd=0, kickout=0)
        self.ui.picture(WHOLE, call_scene.paint_surroundings, street, solid=True)

    def compose(self) -> None:
        if playing := self._playing:
            self.ui.picture(_WINGS, night.paint_wings, playing.label, playing.colour, says=playing.label)
        self._standings()
        if playing:
            return
        day = self.night.day
        headline(self.ui, f"Night falls on day {day}", DUSKS[self.night.dusk])
        if self.highlights:
            self._stills()
        else:
            self._blank_scroll()
        morning = f"By morning GNAR is full, and once-a-day gifts return.\n{count(DAYS - day, 'day')} to go."
        coming = "count the stars" if self.state.outing else "watch the video"
        over = f"The race is over, and the city comes home. Time to {coming}."
        self.ui.paragraph(_SEASONS_MORNING if self.state.outing else _MORNING, morning if day < DAYS else over, 30)

    def _stills(self) -> None:
        room = _SEASONS_HIGHLIGHTS if self.state.outing else _HIGHLIGHTS
        for one, rect in zip(self.highlights, columns(room, len(self.highlights)), strict=True):
            says = f"{one.label}: {one.scene.run.who.name}, {one.trick}"
            self.ui.picture(
                rect, night.paint_highlight, one.still, one.label, one.colour, one.trick, one.worth, says=says
            )

    def _blank_scroll(self) -> None:
        seats = self.state.active
        for seat, rect in zip(seats, columns(_CREW, len(seats), 0), strict=True):
            self.ui.picture(rect, call_scene.paint_big_skater, self.state.skaters[seat].profile, colour_of(seat))
        words = "Not one clip today. Not one Slam, either."
        self.ui.paragraph(_NOTHING, words, 56, BONE, Face.MARKER, CENTRE)

    def _standings(self) -> None:
        state = self.state
        parts = rivals(state)
        rects = equal_cells(_STANDINGS, 1, max(MAX_CREW, len(parts)), 8)
        for (rider, clips, total), rect in zip(parts, rects, strict=False):
            who = face_of(state, rider)
            place = 1 + sum(other.total > total for other in parts) if len(parts) > 1 else 0
            today = f"{count(sum(clip.day == self.night.day for clip in clips), 'clip')} today"
            says = f"{who.name}: {count(total, 'point')}, {today}"
            self.ui.picture(rect, night.paint_rank, place, who, colour_of(rider), total, today, says=says, hint=says)


def _shot(scene: TrickScene) -> Shot:
    return Shot(direct(scene, Edit.WHOLE, slow=True))
