"""Nightfall and Last Part."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QColor

from osrad_desktop.art import controls
from osrad_desktop.art.draw import LEFT
from osrad_desktop.art.osrad.casting import street_of
from osrad_desktop.art.osrad.city.street import Street
from osrad_desktop.art.osrad.panels.cards import paint_clip_card
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.osrad.panels.podium import paint_blank_frame, paint_last_part, paint_part
from osrad_desktop.art.theme import BONE, DIM, SEATS, Face
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.rounds import NightFell
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.skater import Clip
from osrad_desktop.engine.osrad.state import DAYS, FULL_CLOCK, Spot, Weekend
from osrad_desktop.engine.osrad.weekend import running_order
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.medals import in_the_running, medal_of, next_medal
from osrad_desktop.play.osrad.rules import all_bots
from osrad_desktop.play.osrad.words import DUSKS
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import Sheet, columns
from osrad_desktop.ui.osrad.ending import look_back
from osrad_desktop.ui.osrad.turn.stage import FLOOR, SECOND, Stage


def clip_card(state: Weekend, seat: int, clip: Clip) -> tuple[Clip, Street, str, QColor]:
    """What `paint_clip_card` needs."""
    spot = state.spots[clip.spot]
    street = street_of(spot, clip.daylight)
    return clip, street._replace(features=(street.features[clip.feature],)), f"{spot.name}, day {clip.day}", SEATS[seat]


def best_spot(state: Weekend, clips: Sequence[Clip]) -> Spot | None:
    return state.spots[max(clips, key=lambda clip: clip.points).spot] if clips else None


def _stills(state: Weekend, seat: int, clips: Sequence[Clip]) -> tuple[Street, ...]:
    return tuple(clip_card(state, seat, clip)[1] for clip in clips)


def show_clips(
    ui: Sheet,
    state: Weekend,
    seat: int,
    rects: Sequence[Rect],
    pick: Callable[[int], None] | None = None,
    picked: int = -1,
) -> None:
    """A skater's part as a strip of film, a frame for each slot."""
    clips = state.skaters[seat].clips
    for slot, (clip, rect) in enumerate(zip(clips, rects, strict=False)):
        name = clip.trick.name
        data = clip_card(state, seat, clip)
        hint = f"{data[2]}\n{clip.note}".strip() if ui.tv else clip.note
        if pick:
            ui.button(rect, name, partial(pick, slot), paint_clip_card, *data, key=str(slot + 1), chosen=slot == picked)
        else:
            ui.picture(rect, paint_clip_card, controls.Look(name), *data, says=name, hint=hint)
    for rect in rects[len(clips) :]:
        ui.picture(rect, paint_blank_frame)


def frames(state: Weekend, room: Rect) -> list[Rect]:
    return columns(room, state.clip_slots, 12)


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
            data = skater, SEATS[seat], today, caption, False, _stills(state, seat, today)
            self.ui.picture(rect, paint_part, *data, says=f"{skater.name}: {caption}")


class LastPartStage(Stage):
    framed = False

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        reveal()
        self.ui.sounds.play("cheer")
        if all_bots(self.state):
            yield self.hold()

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        winners = last_part(state)
        data = tuple((state.skaters[seat].profile, SEATS[seat]) for seat in winners), state.video_name
        says = f"Last Part: {' and '.join(map(state.name_of, winners))}"
        ui.picture((0, 84, 1920, 420), paint_last_part, *data, says=says, solid=True)
        if len(state.skaters) == 1:
            self._solo()
        else:
            self._ranking(winners)
        table = self.presenter.table
        ui.button((1488, 524, 408, 70), "Watch the film", partial(look_back.film, ui, table), key="W")
        hint = "The video, a poster, the story, and more to take away."
        export = partial(ui.navigation.export, table.rules.name, table.game.id)
        ui.button((1726, 604, 170, 70), "Export", export, key="E", hint=hint)
        hint = "Change any part's captions, its order or its line for the credits."
        ui.button((1488, 604, 226, 70), "Captions", self._captions, key="C", hint=hint)
        self.main("Home", ui.navigation.home)
        x, y, width, height = SECOND
        ui.button((x, y, 226, height), "Timeline", partial(look_back.timeline, ui, table), key="T")
        ui.button((x + 238, y, width - 238, height), "Plots", partial(look_back.plots, ui, table), key="P")
        thanks = f"Filmed in {count(sum(bool(spot.day) for spot in state.spots), 'corner')} of Glimmerhold"
        places = ", ".join(spot.name for spot in state.spots if spot.day)
        thanks += "." if ui.tv else f": {places}."
        if take_backs := self.presenter.table.game.take_backs:
            thanks += f" With {count(take_backs, 'take-back')}."
        thanks += f" Challenge {state.challenge}." * bool(state.challenge)
        thanks += " Corrected by the table." * state.corrected
        thanks += "\n\nOSRad (Old School Radical) v1.0" * (not ui.tv)
        ui.paragraph((1496, 858, 400, 214), thanks, 21, DIM)

    def _captions(self) -> None:
        # The editor is built from this module's clip cards.
        from osrad_desktop.ui.osrad.ending.part import open_parts

        open_parts(self.ui, self.presenter)

    def _solo(self) -> None:
        skater = self.state.skaters[0]
        show_clips(self.ui, self.state, 0, frames(self.state, (24, 524, 1444, 380)))
        self.ui.label((24, 924, 400, 120), f"{skater.total} PTS", 84, SEATS[0], Face.HEADING)
        medal = medal_of(self.state)
        aim = next_medal(skater.total) if in_the_running(self.state) else ""
        if medal:
            self.ui.picture((440, 912, 124, 150), paint_medal, medal, says=f"{medal} medal")
        said = f"“{skater.commentary}”" if skater.commentary else f"{medal}!" if medal else "Beat that next weekend."
        self.ui.paragraph((590, 916, 878, 96), said, 32, BONE, Face.MARKER, LEFT)
        self.ui.label((586, 1014, 878, 44), aim, 24, DIM)

    def _ranking(self, winners: tuple[int, ...]) -> None:
        ui = self.ui
        state = self.state
        order = running_order(state)[::-1]
        for seat, rect in zip(order, columns((24, 524, 1444, 532), len(order)), strict=True):
            skater = state.skaters[seat]
            caption = f"“{skater.commentary}”" if skater.commentary else ""
            data_ = skater, SEATS[seat], skater.clips, caption, seat in winners, _stills(state, seat, skater.clips)
            ui.picture(rect, paint_part, *data_, says=f"{skater.name}: {skater.total} points")
