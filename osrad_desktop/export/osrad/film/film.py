"""The crew's video: which shots it has, in what order, and what is on the screen at any moment."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple, Protocol
from weakref import finalize
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from osrad_desktop.art.draw import saved
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.show import lettering, scenery
from osrad_desktop.art.osrad.show.camera import ANGLES, SLOW_ANGLE
from osrad_desktop.art.osrad.show.casting import scene_of_clip
from osrad_desktop.art.osrad.show.highlights import (
    Place,
    Win,
    cameo_scene,
    cameo_slot,
    slam_reel,
    wins_of,
    with_spot_stories,
)
from osrad_desktop.art.osrad.show.scene import Friend, TrickScene
from osrad_desktop.art.osrad.show.scenery import Location
from osrad_desktop.art.osrad.show.shot import direct
from osrad_desktop.art.osrad.show.timing import BEAT, Edit
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Weekend
from osrad_desktop.engine.osrad.weekend import running_order
from osrad_desktop.engine.record import Refusal, count
from osrad_desktop.export.osrad.film.cards import Introduction, LegendCard, SlamCard, Title
from osrad_desktop.export.osrad.film.credits import Credits, EndCard

_SUNSET = 4


class FilmShot(Protocol):
    @property
    def seconds(self) -> float: ...

    @property
    def location(self) -> Location | None: ...

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None: ...


class Cut(NamedTuple):
    start: float
    shot: FilmShot


class Chapter(NamedTuple):
    start: float
    title: str
    seat: int | None = None


class Film:
    """The whole video, or one `seat`'s part, or one `clip` of it. Both count from 0."""

    def __init__(
        self,
        state: Weekend,
        log: Sequence[Event],
        seat: int | None = None,
        clip: int | None = None,
        take_backs: int = 0,
    ) -> None:
        _check(state, seat, clip)
        state = with_spot_stories(state, log)
        self.state = state
        self.seconds = 0.0
        for pictures in (scenery, lettering):
            finalize(self, pictures.forget)
        self.cuts: list[Cut] = []
        self.chapters: list[Chapter] = []
        over = not state.prompt or state.filmed
        self._winners = last_part(state) if over else ()
        wins = wins_of(log)
        self._guest = next((win.legend for win in wins if win.cameo), None)
        self._cameos = [cameo_slot(state, log, each) for each in range(len(state.skaters))]
        city = crc32(state.crew_name.encode(errors="replace"))
        night = Location(Street(city, FULL_CLOCK))
        end = EndCard(state, night, take_backs)
        if seat is None:
            self._chapter(state.video_name, None, Title(state, Location(Street(city, _SUNSET))))
            for each in running_order(state):
                self._part(each)
            for win in wins:
                self._legend(win)
            if slams := slam_reel(state, log):
                self._chapter("Slam reel", None, SlamCard())
                for slam in slams:
                    self._film(slam)
            self._chapter("Credits", None, Credits(state, night, self._winners, tuple(wins)), end)
        elif clip is None:
            self._part(seat)
            self._add(end)
        else:
            filmed = state.skaters[seat].clips[clip]
            scene = scene_of_clip(state, seat, filmed)
            self._chapter(", ".join(sentence(landing.trick.name) for landing in filmed.landings), seat)
            self._film(scene)
            self._film(scene, slow=True)

    def paint(self, painter: QPainter, rect: QRectF, seconds: float) -> None:
        """`rect` is 1920x1080 or 1080x1920. Past either end, the picture holds."""
        seconds = max(0, min(seconds, self.seconds))
        at = bisect_right(self.cuts, seconds + 1e-6, key=lambda cut: cut.start) - 1
        start, shot = self.cuts[at]
        with saved(painter):
            painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
            painter.translate(rect.topLeft())
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            frame = QRectF(0, 0, rect.width(), rect.height())
            shot.paint(painter, frame, max(0, seconds - start))
            for following in self.cuts[at + 1 : at + 2]:
                if location := following.shot.location:
                    scenery.prepare(painter, frame, location, following.start - seconds)

    def _add(self, shot: FilmShot) -> None:
        self.cuts.append(Cut(self.seconds, shot))
        self.seconds = round(round((self.seconds + shot.seconds) / BEAT) * BEAT, 3)

    def _chapter(self, title: str, seat: int | None, *shots: FilmShot) -> None:
        self.chapters.append(Chapter(self.seconds, title, seat))
        for shot in shots:
            self._add(shot)

    def _film(self, scene: TrickScene, *, slow: bool = False) -> None:
        angle = SLOW_ANGLE if slow else ANGLES[len(self.cuts) % len(ANGLES)]
        self._add(direct(scene, Edit.FILM, angle, slow))

    def _part(self, seat: int) -> None:
        state = self.state
        skater = self.state.skaters[seat]
        billing = f"Part {running_order(state).index(seat) + 1}"
        if seat in self._winners:
            billing = "Last Part" if len(self._winners) == 1 else "Last Part, shared"
        self._chapter(skater.name, seat, Introduction(skater, seat, billing))
        best = max(range(len(skater.clips)), key=lambda slot: (skater.clips[slot].points, slot), default=None)
        for slot, clip in enumerate(skater.clips):
            scene = scene_of_clip(state, seat, clip)
            if self._guest and slot == self._cameos[seat]:
                self._film(cameo_scene(state, self._guest, Place(clip.spot, clip.feature, clip.day, clip.daylight)))
                scene = scene._replace(crew=(Friend(self._guest, colour_of(self._guest).name()), *scene.crew[:3]))
            self._film(scene, slow=slot == best)

    def _legend(self, win: Win) -> None:
        """A Cameo that nobody had a sixth clip for is skated here."""
        self._chapter(f"S.K.8. with {win.legend.name}", None, LegendCard(win.legend))
        if win.miss:
            self._film(win.miss.scene(self.state))
        if win.cameo and all(slot is None for slot in self._cameos):
            self._film(cameo_scene(self.state, win.legend, win.place))


def _check(state: Weekend, seat: int | None, clip: int | None) -> None:
    if seat is None:
        if clip is not None:
            raise Refusal("Say whose clip it is.")
    elif not 0 <= seat < len(state.skaters):
        raise Refusal(f"There is no such skater: the crew has {count(len(state.skaters), 'skater')}.")
    elif clip is not None and not 0 <= clip < len(state.skaters[seat].clips):
        clips = state.skaters[seat].clips
        raise Refusal(f"There is no such clip: {state.name_of(seat)} has {count(len(clips), 'clip')}.")
