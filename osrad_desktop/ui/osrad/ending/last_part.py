"""The end of the weekend: each part in its turn, and who has Last Part."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.draw import LEFT
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.osrad.panels.podium import paint_last_part, paint_part
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, Face
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import running_order
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report, Shown
from osrad_desktop.play.osrad.medals import in_the_running, medal_of, next_medal
from osrad_desktop.play.osrad.rules import all_bots
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.ending import look_back
from osrad_desktop.ui.osrad.ending.clip_strip import frames, show_clips, stills
from osrad_desktop.ui.osrad.ending.part import open_parts
from osrad_desktop.ui.osrad.turn.stage import SECOND, Stage


class LastPartStage(Stage):
    framed = False

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        reveal()
        self.ui.sounds.play("cheer")
        if all_bots(self.state):
            yield self.hold()

    def report(self, shown: Weekend) -> Report:
        report = super().report(shown)
        return report._replace(
            name=" & ".join(map(shown.name_of, last_part(shown))),
            headline="Last Part",
            aside=f"“{shown.video_name}”",
            on_table=Shown.PARTS,
            finished=True,
        )

    def compose(self) -> None:
        ui = self.ui
        state = self.state
        winners = last_part(state)
        data = tuple((state.skaters[seat].profile, SKATER_COLOURS[seat]) for seat in winners), state.video_name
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
        ui.button((1488, 604, 226, 70), "Captions", partial(open_parts, ui, self.presenter), key="C", hint=hint)
        self.main("Home", ui.navigation.home)
        x, y, width, height = SECOND
        ui.button((x, y, 226, height), "Timeline", partial(look_back.timeline, ui, table), key="T")
        ui.button((x + 238, y, width - 238, height), "Plots", partial(look_back.plots, ui, table), key="P")
        thanks = f"Filmed in {count(sum(bool(spot.day) for spot in state.spots), 'corner')} of Glimmerhold"
        places = ", ".join(spot.name for spot in state.spots if spot.day)
        thanks += "." if ui.tv else f": {places}."
        if take_backs := self.presenter.table.game.take_backs:
            thanks += f" With {count(take_backs, 'take-back')}."
        if state.challenge:
            thanks += f" Challenge {state.challenge}."
        if state.corrected:
            thanks += " Corrected by the table."
        if not ui.tv:
            thanks += "\n\nOSRad (Old School Radical) v1.0"
        ui.paragraph((1496, 858, 400, 214), thanks, 21, DIM)

    def _solo(self) -> None:
        skater = self.state.skaters[0]
        show_clips(self.ui, self.state, 0, frames(self.state, (24, 524, 1444, 380)))
        self.ui.label((24, 924, 400, 120), f"{skater.total} PTS", 84, SKATER_COLOURS[0], Face.HEADING)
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
            data = (
                skater,
                SKATER_COLOURS[seat],
                skater.clips,
                caption,
                seat in winners,
                stills(state, seat, skater.clips),
            )
            ui.picture(rect, paint_part, *data, says=f"{skater.name}: {skater.total} points")
