"""The end of the weekend: each part in its turn, and who has Last Part."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from osrad_desktop.art.controls import main_button, panel, plain_button
from osrad_desktop.art.draw import CENTRE, LEFT
from osrad_desktop.art.osrad.panels.medal import paint_medal
from osrad_desktop.art.osrad.panels.podium import paint_last_part, paint_part
from osrad_desktop.art.theme import BONE, DIM, SKATER_COLOURS, TEAL, Face
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.book import sentence
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.skater import MAX_CREW
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.votes import voters
from osrad_desktop.engine.osrad.weekend import running_order
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.medals import caveats, medal_note, medal_of
from osrad_desktop.play.osrad.rules import all_bots
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.osrad.daily.sharing import share_command
from osrad_desktop.ui.osrad.ending.clip_strip import frames, show_clips, stills
from osrad_desktop.ui.osrad.ending.closing import ClosingStage, with_last_part
from osrad_desktop.ui.osrad.setup.afterwards import again_command, keep_command
from osrad_desktop.ui.osrad.turn.stage import UNDER_LEFT, UNDER_RIGHT

if TYPE_CHECKING:
    from osrad_desktop.ui.osrad.ending.ceremony import Ceremony

_BANNER: Rect = (0, 110, 1920, 340)
_PARTS: Rect = (24, 466, 1400, 526)
_AWARDS: Rect = (1440, 466, 456, 62)
_KEEP_SKATERS: Rect = (1440, 536, 456, 62)
_FILM: Rect = (1440, 606, 280, 62)
_RECAP: Rect = (1736, 606, 160, 62)
_KEEP: Rect = (1440, 676, 456, 62)
_AGAIN: Rect = (1440, 984, 456, 76)
_ADVICE: Rect = (24, 992, 880, 76)
_AWARDS_AGAIN: Rect = (920, 992, 400, 76)
_AWARDS_BUTTONS: Rect = (1336, 992, 560, 76)
_THANKS: Rect = (28, 998, 1400, 76)
_MEANING = "The best score earns the honour of closing the video."
_MEANING_ALONE = "These clips are your part, and it closes the video."


class LastPartStage(ClosingStage):
    framed = False
    # Whether the parts on show are those after the first four.
    _runners_up = False
    _at_awards = False

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        # A hurried window has shown no film.
        if self.ui.projector.speed and voters(beat.state):
            self._at_awards = self._judge()
        reveal()
        self.ui.sounds.play("cheer")
        if all_bots(self.state):
            yield self.hold()

    def report(self, shown: Weekend) -> Report:
        return with_last_part(super().report(shown))

    @cached_property
    def _ceremony(self) -> "Ceremony":
        from osrad_desktop.ui.osrad.ending.ceremony import Ceremony

        return Ceremony(self.ui, self.presenter)

    def _judge(self) -> bool:
        """Whether the log could be read."""
        try:
            self._ceremony.results()
        except StoreError as error:
            self.ui.notice = str(error)
            return False
        return True

    def handset(self, seat: int) -> Handset | None:
        from osrad_desktop.ui.osrad.ending.handsets import last_handset

        if not self._judge():
            return None
        turn = Command("Show Last Part" if self._at_awards else "Show the awards", self._turn_page)
        return last_handset(self._ceremony, self.keepsakes, seat, turn)

    def _turn_page(self) -> None:
        self._at_awards = not self._at_awards and self._judge()
        self.ui.refresh()

    def compose(self) -> None:
        if self._at_awards:
            self._awards()
        else:
            self._last_part()

    def _awards(self) -> None:
        ui = self.ui
        ui.tv = True
        seats = range(len(self.state.skaters))
        self._ceremony.compose(seats[MAX_CREW:] if self._runners_up else seats[:MAX_CREW])
        if len(seats) > MAX_CREW:
            ui.button(_ADVICE, "The other skaters' awards", self._turn, key="M")
        elif voters(self.state):
            ui.picture(_ADVICE, panel)
            ui.label(_ADVICE, "Your key moves your vote along. With no votes, the log decides.", 28, align=CENTRE)
        ui.press(_AWARDS_AGAIN, again_command(ui, self.state), plain_button)
        back, home = columns(_AWARDS_BUTTONS, 2)
        ui.button(back, "Last Part", self._turn_page, key="V")
        ui.button(home, "Home", ui.navigation.home, main_button, self.colour(), key="Space")

    def _last_part(self) -> None:
        ui = self.ui
        state = self.state
        winners = last_part(state)
        data = tuple((state.skaters[seat].profile, SKATER_COLOURS[seat]) for seat in winners), state.video_name
        says = f"Last Part: {' and '.join(map(state.name_of, winners))}"
        alone = len(state.skaters) == 1
        meaning = _MEANING_ALONE if alone else _MEANING
        ui.picture(_BANNER, paint_last_part, *data, meaning, says=f"{says}. {meaning}", solid=True)
        if alone:
            self._solo()
        else:
            self._ranking(winners)
        awards = _AWARDS
        if len(state.skaters) > MAX_CREW:
            awards, more = columns(_AWARDS, 2, 16)
            says = "The top four" if self._runners_up else "More parts"
            ui.button(more, "Top four" if self._runners_up else "More", self._turn, key="M", says=says)
        ui.button(awards, "Awards", self._turn_page, key="V", hint="Best Slam, Best Story, and one for everybody.")
        tools = self.tools("Watch the film")
        captions, export = columns(_KEEP, 2, 16)
        ui.press(_FILM, tools.film, plain_button)
        ui.press(_RECAP, tools.recap, plain_button)
        ui.press(captions, tools.captions, plain_button)
        ui.press(export, tools.export, plain_button)
        self.main("Home", ui.navigation.home)
        ui.press(UNDER_LEFT, tools.timeline, plain_button)
        ui.press(UNDER_RIGHT, tools.plots, plain_button)
        ui.press(_KEEP_SKATERS, keep_command(ui, state), plain_button)
        if state.daily:
            ui.press(_AGAIN, share_command(ui, state.daily), main_button, TEAL)
        else:
            ui.press(_AGAIN, again_command(ui, state), plain_button)
        ui.paragraph(_THANKS, self._thanks(), 26, DIM, align=LEFT)

    def _thanks(self) -> str:
        state = self.state
        facts = [
            state.rule_set,
            f"Filmed in {count(sum(bool(spot.day) for spot in state.spots), 'corner')} of Glimmerhold",
            f"Challenge {state.challenge}" if state.challenge else "",
            *map(sentence, caveats(state)),
            f"With {count(self.take_backs, 'take-back')}" if self.take_backs else "",
            "OSRad (Old School Radical) v1.0",
        ]
        return "  ·  ".join(filter(None, facts))

    def _solo(self) -> None:
        ui = self.ui
        skater = self.state.skaters[0]
        show_clips(ui, self.state, 0, frames(self.state, (24, 466, 1400, 380)))
        ui.label((24, 858, 400, 120), f"{skater.total} PTS", 84, SKATER_COLOURS[0], Face.HEADING)
        medal = medal_of(self.state, self.take_backs)
        if medal:
            ui.picture((430, 850, 116, 140), paint_medal, medal, says=f"{medal} medal")
        sayings = (medal and f"{medal}!", skater.commentary and f"“{skater.commentary}”")
        said = " ".join(filter(None, sayings)) or "Beat that next weekend."
        ui.paragraph((570, 852, 854, 96), said, 36, BONE, Face.MARKER, LEFT)
        ui.label((566, 948, 858, 44), medal_note(self.state, self.take_backs), 26, DIM)

    def _ranking(self, winners: tuple[int, ...]) -> None:
        ui = self.ui
        state = self.state
        order = running_order(state)[::-1]
        shown = order[MAX_CREW:] if self._runners_up else order[:MAX_CREW]
        for seat, rect in zip(shown, columns(_PARTS, min(len(order), MAX_CREW)), strict=False):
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
            lines = "\n".join(f"{clip.points}: {clip.name}" for clip in skater.clips if clip.links)
            ui.picture(rect, paint_part, *data, says=f"{skater.name}: {skater.total} points", hint=lines)

    def _turn(self) -> None:
        self._runners_up = not self._runners_up
        self.ui.refresh()
