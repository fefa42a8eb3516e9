"""The crew's video: which shots it has, and in what order."""

from collections.abc import Sequence
from zlib import crc32

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.show.casting import scene_of_clip
from osrad_desktop.art.osrad.show.highlights import cameo_scene, fall_scene, slam_reel
from osrad_desktop.art.osrad.show.scene import Friend, TrickScene
from osrad_desktop.art.osrad.show.scenery import Location
from osrad_desktop.engine.flow import Event
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.score import closing_host, last_part
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import FULL_CLOCK, Weekend
from osrad_desktop.engine.osrad.weekend import running_order
from osrad_desktop.engine.record import Refusal, count
from osrad_desktop.export.osrad.film.cards import Introduction, LegendCard, SlamCard, Title
from osrad_desktop.export.osrad.film.credits import Credits, EndCard, weekend_credits
from osrad_desktop.export.osrad.film.deciding_throw import deciding_throw
from osrad_desktop.export.osrad.film.footage import SUNSET, Footage
from osrad_desktop.export.osrad.film.throw_shot import ThrowShot
from osrad_desktop.play.osrad.highlights import Place, Win, cameo_slot, wins_of, with_spot_stories


class Film(Footage):
    """The whole video, or one `seat`'s part, or one `clip` of it. Both count from 0.

    A part or a clip that is cut `for_a_phone` opens each clip with its deciding throw, and is only painted upright.
    """

    def __init__(
        self,
        state: Weekend,
        log: Sequence[Event],
        seat: int | None = None,
        clip: int | None = None,
        take_backs: int = 0,
        *,
        for_a_phone: bool = False,
    ) -> None:
        check_filmed(state, seat, clip)
        state = with_spot_stories(state, log)
        super().__init__(state.video_name, state.crew_name)
        self.state = state
        self._throws = log if for_a_phone and seat is not None else ()
        over = not state.prompt or state.filmed
        self._winners = last_part(state) if over else ()
        wins = wins_of(log)
        self._guest = next((win.legend for win in wins if win.cameo), None)
        self._cameos = [cameo_slot(state, log, each) for each in range(len(state.skaters))]
        city = crc32(state.crew_name.encode(errors="replace"))
        night = Location(Street(city, FULL_CLOCK))
        end = EndCard(state, night, take_backs)
        if seat is None:
            self._chapter(state.video_name, None, Title(state, Location(Street(city, SUNSET))))
            for each in running_order(state):
                self._part(each)
            for win in wins:
                self._legend(win)
            if slams := slam_reel(state, log):
                self._chapter("Slam reel", None, SlamCard())
                for slam in slams:
                    self._film(slam)
            sections = weekend_credits(state, self._winners, wins, closing_host(state) if over else None)
            self._chapter("Credits", None, Credits(sections, night), end)
        elif clip is None:
            self._part(seat)
            self._add(end)
        else:
            filmed = state.skaters[seat].clips[clip]
            scene = scene_of_clip(state, seat, filmed)
            self._chapter(", ".join(sentence(landing.trick.name) for landing in filmed.landings), seat)
            self._throw(seat, filmed, scene)
            self._film(scene)
            self._film(scene, slow=True)

    def _throw(self, seat: int, clip: Clip, scene: TrickScene) -> None:
        if throw := deciding_throw(self._throws, seat, clip):
            self._add(ThrowShot(throw, scene.run))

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
            self._throw(seat, clip, scene)
            self._film(scene, slow=slot == best)

    def _legend(self, win: Win) -> None:
        """A Cameo that nobody had a sixth clip for is skated here."""
        self._chapter(f"S.K.8. with {win.legend.name}", None, LegendCard(win.legend))
        if win.miss:
            self._film(fall_scene(self.state, win.miss))
        if win.cameo and all(slot is None for slot in self._cameos):
            self._film(cameo_scene(self.state, win.legend, win.place))


def check_filmed(state: Weekend, seat: int | None, clip: int | None) -> None:
    if seat is None:
        if clip is not None:
            raise Refusal("Say whose clip it is.")
    elif not 0 <= seat < len(state.skaters):
        raise Refusal(f"There is no such skater: the crew has {count(len(state.skaters), 'skater')}.")
    elif clip is not None and not 0 <= clip < len(state.skaters[seat].clips):
        clips = state.skaters[seat].clips
        raise Refusal(f"There is no such clip: {state.name_of(seat)} has {count(len(clips), 'clip')}.")
