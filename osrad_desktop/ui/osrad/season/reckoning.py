"""The end of a season's weekend: the two parts, then the stars, and the way on."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.osrad.panels.host import paint_home_street
from osrad_desktop.art.osrad.panels.reckoning import IMPACT
from osrad_desktop.engine.flow import Beat
from osrad_desktop.engine.osrad.score import last_part
from osrad_desktop.engine.osrad.season.fixture import Star
from osrad_desktop.engine.osrad.season.season import Season
from osrad_desktop.engine.osrad.season.stars import stars
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.engine.osrad.weekend import LastPart
from osrad_desktop.engine.record import count
from osrad_desktop.play.osrad.broadcast import Report
from osrad_desktop.play.osrad.reckoning import Reckoning, reckon
from osrad_desktop.store import seasons
from osrad_desktop.store.errors import StoreError
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Handset
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Noise, Script
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.ending.closing import ClosingStage, with_last_part
from osrad_desktop.ui.osrad.season import doors
from osrad_desktop.ui.osrad.season.reckoning_parts import rows_of, show_parts, show_verdict
from osrad_desktop.ui.osrad.season.reckoning_stars import parting_words, show_host, show_opened, show_stars
from osrad_desktop.ui.osrad.turn.stage import UNDER_LEFT, UNDER_MAIN, UNDER_RIGHT

_TOOLS: Rect = (24, 990, 1872, 72)
# Seconds.
_A_CLIP = 0.45
_A_STAR = 0.7
_A_MISS = 0.45
_A_BREATH = 0.6


class ReckoningStage(ClosingStage):
    """It goes up with everything told, which is how a finished weekend is reopened. `perform` tells it bit by bit."""

    shows_crew = False
    carry_on = "The stars"

    def __init__(self, ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> None:
        super().__init__(ui, presenter, state)
        self._at_parts = False
        # While they are being told: how many clips of each part, and how many stars.
        self._clips: int | None = None
        self._counted: int | None = None
        self._fall = 1.0
        self._reckoning = self._reckon()

    def _reckon(self) -> Reckoning | None:
        """A weekend whose season cannot be read still has its own stars to show."""
        outing = self.state.season_try
        try:
            return reckon(seasons.load(self.ui.store, outing.season), outing)
        except StoreError:
            return None

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        reveal()
        if isinstance(beat.event, LastPart):
            yield from self._compare_parts()
            yield from self._count_stars()

    def _compare_parts(self) -> Script:
        self._at_parts = True
        rows = rows_of(self.state)
        for clips in range(rows + 1):
            self._clips = clips
            yield Cue(_A_CLIP, None, (Noise(0, "stomp", 0.4 + 0.6 * clips / rows),) if clips else ())
        self._clips = None
        yield self.hold("roar" if last_part(self.state) else "groan")
        self._at_parts = False

    def _count_stars(self) -> Script:
        won = stars(self.state)
        self._counted = 0
        yield Cue(_A_BREATH)
        for counted, star in enumerate(Star, 1):
            self._counted = counted
            if star not in won:
                yield Cue(_A_MISS, None, (Noise(0, "thud", 0.5),))
                continue
            ring = Noise(IMPACT, "letter", 0.5 + 0.1 * (won.index(star) + 1))
            moving = self.ui.projector.movement
            self._fall = 0 if moving else 1
            yield Cue(_A_STAR, self._drop if moving else None, (ring,))
        yield Cue(_A_BREATH)
        self._counted = None
        if won:
            self.ui.sounds.play("roar" if len(won) == len(Star) else "cheer", len(won) / len(Star))
        self.ui.announce(f"{count(len(won), 'star')}. {parting_words(self.state)}")
        # So that a press which was meant to skip the counting does not leave the page unread.
        yield Cue(_A_BREATH)

    def _drop(self, progress: float) -> None:
        self._fall = progress
        self.ui.refresh()

    def report(self, shown: Weekend) -> Report:
        report = super().report(shown)
        return with_last_part(report) if self._clips is None else report

    def handset(self, seat: int) -> Handset | None:
        """Nothing until the stars have been counted, and no way to a screen that a phone could not leave."""
        from osrad_desktop.ui.osrad.ending.handsets import reckoning_handset

        if self.presenter.busy:
            return None
        return reckoning_handset(self.state, self.keepsakes, seat, self.declared.keyed("Space", "A", "V", "W"))

    def backdrop(self) -> None:
        host = self.state.season_try.fixture.host
        self.ui.picture(WHOLE, paint_home_street, host.local.key, 0.75 if self._at_parts else 0.45, solid=True)

    def compose(self) -> None:
        if self._at_parts:
            self._parts()
        else:
            self._stars()
        if not self.presenter.busy:
            self._ways_on()
            self._show_tools()

    def _parts(self) -> None:
        state = self.state
        if self._clips is None:
            show_parts(self.ui, state, rows_of(state), bool(last_part(state)))
            show_verdict(self.ui, state, self.take_backs)
        else:
            show_parts(self.ui, state, self._clips, None)

    def _stars(self) -> None:
        told = self._counted is None
        show_host(self.ui, self.state, told)
        show_stars(self.ui, self.state, len(Star) if self._counted is None else self._counted, self._fall)
        if told and self._reckoning:
            show_opened(self.ui, self._reckoning, Command("Locker", partial(self._locker, self._reckoning), "L"))

    def _ways_on(self) -> None:
        ui = self.ui
        if not (reckoning := self._reckoning):
            self.main("Home", ui.navigation.home)
            return
        season = reckoning.today
        fixture = reckoning.fixture
        to_map = Command("Map", partial(ui.navigation.open_season, season.id), "M")
        again = partial(doors.fixture, ui, season, fixture.number)
        onward = reckoning.onward
        if onward == fixture:
            self.main("Try again", again)
            self.small(UNDER_MAIN, to_map)
            return
        if onward:
            self.main("Next host", partial(doors.fixture, ui, season, onward.number))
        else:
            self.main("The finale", partial(doors.finale, ui, season))
        self.small(UNDER_LEFT, to_map)
        self.small(UNDER_RIGHT, Command("Again", again, "A", hint="Play this weekend again. Your best stars are kept."))

    def _locker(self, reckoning: Reckoning) -> None:
        def dressed(season: Season) -> None:
            self._reckoning = reckoning._replace(today=season)

        doors.locker(self.ui, reckoning.today, dressed)

    def _show_tools(self) -> None:
        turn = Command("The stars" if self._at_parts else "The parts", self._turn_page, "V")
        tools = turn, *self.tools("The film")
        for command, rect in zip(tools, columns(_TOOLS, len(tools)), strict=True):
            self.small(rect, command)

    def _turn_page(self) -> None:
        self._at_parts = not self._at_parts
        self.ui.refresh()
