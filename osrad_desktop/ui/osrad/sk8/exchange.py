"""Between attempts: a letter slams in, somebody goes out, or the Legend picks a trick."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.versus import IMPACT, paint_slam, paint_tidings, tile_rect
from osrad_desktop.engine.flow import Beat, Event, Rolled
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.sk8 import LETTERS, LetterTaken, SetGivenUp, WentOut, contender
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.play.osrad import words
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report
from osrad_desktop.play.osrad.sk8_words import about_legends_set, letters_taken, opponent
from osrad_desktop.ui.kit.motion import Cue, Noise, Script
from osrad_desktop.ui.kit.pieces import Picture
from osrad_desktop.ui.osrad.sk8 import versus
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.stage import Stage

# The camera arrives before the letter does.
_WIND_UP = 0.35
_SLAM = 0.55
_READING = 1.6
_SIZING_UP = 1.0
# The room that a slam needs on each side of its letter, in letters.
_REACH = 1.3


class ExchangeStage(Stage):
    _standoff: versus.Standoff | None = None
    _about: Rider | None = None
    _heading = ""
    _words = ""
    # The letter that is on its way in, and its widget once that has been composed.
    _falling: int | None = None
    _slam: Picture | None = None

    def follow(self, state: Weekend) -> None:
        if state.sk8:
            self.state = state

    def rider(self) -> Rider | None:
        return self._about

    def report(self, shown: Weekend) -> Report:
        said = self._standoff.taunt if self._standoff and isinstance(self._about, Legend) else ""
        quote = QuoteShown(versus.quoted(said) or self._heading, guard=False)
        return super().report(shown)._replace(headline=self._heading, on_table=quote)

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        event, state = beat
        reveal()
        match event:
            case LetterTaken():
                yield from self._take_letters(event)
            case WentOut(rider, no_gnar) if isinstance(rider, int) and (no_gnar or not state.game.quick):
                self._tell(event, rider, "Out")
                yield Cue(_READING)
            case SetGivenUp(rider) if not state.game.quick:
                self._tell(event, rider, "No set")
                yield Cue(_SIZING_UP)
            case Rolled() if not (self._standoff and self._standoff.they_do):
                self._tell(event, state.game.legend, "Their set")
                self._words = about_legends_set(state)
                self._standoff = self._facing(event)._replace(they_do="sets")
                yield Cue(_SIZING_UP)

    def _facing(self, event: Event) -> versus.Standoff:
        seat = self._about if isinstance(self._about, int) else opponent(self.state)
        return versus.Standoff(seat, versus.taunt_at(self.presenter.table, self.state, event))

    def _tell(self, event: Event, about: Rider, heading: str) -> None:
        line = words.line(event, self.state)
        self._about = about
        self._heading = heading
        self._words = line.text if line else ""
        self._standoff = self._facing(event)

    def _take_letters(self, event: LetterTaken) -> Script:
        # A hammer on the last letter adds only one.
        had = max(event.letters - 1 - event.hammer, contender(self.presenter.asked, event.rider).letters)
        self._tell(event, event.rider, letters_taken(had, event.letters))
        stung = self._facing(event)._replace(stung=event.rider)
        self._standoff = stung._replace(letters_shown=had)
        yield Cue(_WIND_UP)
        for self._falling in range(had, event.letters):
            self._standoff = stung._replace(letters_shown=self._falling)
            yield Cue(_SLAM, self._fall, (Noise(IMPACT, "letter"),))
            self._slam = None
        self._falling = None
        self._standoff = stung._replace(letters_shown=event.letters)
        yield Cue(_READING)

    def _fall(self, progress: float) -> None:
        if self._slam:
            self._slam.show_data((*self._slam.data[:-1], progress), "")

    def backdrop(self) -> None:
        versus.arena(self.ui, self.state, self._standoff.seat if self._standoff else opponent(self.state))

    def compose(self) -> None:
        ui = self.ui
        if not self._standoff:
            return
        versus.both_sides(ui, self.state, self._standoff)
        ui.picture(HAND, paint_tidings, self._heading, self._words, colour_of(self._about), says=self._words)
        if self._falling is not None:
            self._falling_letter(self._falling)

    def _falling_letter(self, index: int) -> None:
        ui = self.ui
        tile = tile_rect(ui.area(versus.OUR_LETTERS if isinstance(self._about, int) else versus.THEIR_LETTERS), index)
        reach = tile.width() * _REACH
        room = ui.nominal(tile.adjusted(-reach, -reach, reach, reach))
        progress = self._slam.data[-1] if self._slam else 0.0
        self._slam = ui.piece(paint_slam, room, partial(Picture, paint=paint_slam))
        self._slam.show_data((LETTERS[index], tile.width(), progress), "")
