"""Who won the game of S.K.8. It stays up while the consequence is rolled and read."""

from collections.abc import Callable

from osrad_desktop.art.draw import CENTRE, LEFT, TOP_CENTRE
from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.art.osrad.panels.versus import paint_face, paint_shout, paint_taunt, paint_tidings
from osrad_desktop.art.osrad.panels.versus_ends import paint_limelight
from osrad_desktop.art.people.faces import Mood
from osrad_desktop.art.theme import BONE, DANGER, LEGEND, SUN, TEAL, Face
from osrad_desktop.engine.flow import Beat, Rolled
from osrad_desktop.engine.osrad.consequences import Befell
from osrad_desktop.engine.osrad.sk8 import Sk8Ended
from osrad_desktop.engine.osrad.state import Rider, Weekend
from osrad_desktop.play.osrad.broadcast import QuoteShown, Report
from osrad_desktop.play.osrad.flavour import CONSEQUENCES
from osrad_desktop.play.osrad.words import sk8_ending, sk8_side
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.handset import Note
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.osrad.sk8.versus import quoted, skyline, taunt_at
from osrad_desktop.ui.osrad.turn.call_cards import HAND
from osrad_desktop.ui.osrad.turn.seat_guard import SeatGuard
from osrad_desktop.ui.osrad.turn.stage import Stage

_HEADLINE: Rect = (24, 112, 1872, 156)
_WINNERS: Rect = (24, 276, 1400, 390)
_NAMES: Rect = (24, 680, 1400, 66)
_BEATEN: Rect = (1540, 276, 256, 220)
_EXCUSE: Rect = (1440, 502, 456, 170)
_GLOATER: Rect = (90, 270, 450, 400)
_GLOAT: Rect = (590, 272, 1280, 210)
_LOSERS: Rect = (600, 490, 190, 176)


class ResultStage(Stage):
    def __init__(self, ui: Shell, presenter: Presenter[Weekend], state: Weekend) -> None:
        super().__init__(ui, presenter, state)
        self._game = state.game
        self._won = bool(state.game.won)
        self._said = quoted(taunt_at(presenter.table, state))
        self._heading = ""
        self._words = ""

    @property
    def _headline(self) -> str:
        return f"{sk8_side(self.state) if self._won else self._game.legend.name} wins"

    def follow(self, state: Weekend) -> None:
        """It shows the game as it stood when this went up."""

    def rider(self) -> Rider | None:
        return None if self._won else self._game.legend

    def report(self, shown: Weekend) -> Report:
        told = self._heading in CONSEQUENCES
        quote = self._heading if told else f"{self._game.legend.name}: {self._said}" if self._won else self._said
        return super().report(shown)._replace(headline="Won at S.K.8.", on_table=QuoteShown(quote, guard=False))

    def in_sight(self) -> tuple[Note, ...]:
        return (Note(f"{self._heading}. {self._words}"),) if self._heading else ()

    def perform(self, beat: Beat[Weekend], reveal: Callable[[], None]) -> Script:
        match beat.event:
            case Sk8Ended(legend, ending):
                self._heading = f"{legend.name} is beaten" if self._won else "Beaten"
                sequel = "" if self.state.pickup else " A d6 says what comes of it, and Kickout ticks twice."
                self._words = sk8_ending(self.state, ending) + sequel
                reveal()
                yield from self._until_read("roar" if self._won else "groan")
            case Rolled():
                yield from super().perform(beat, reveal)
            case Befell(consequence):
                self.table_rests = []
                self._heading = consequence
                self._words = CONSEQUENCES[consequence]
                reveal()
                yield self.hold()
            case _:
                reveal()

    def _until_read(self, sound: str) -> Script:
        """Presses that run on from skipping the last attempt do not dismiss it."""
        guard = SeatGuard()
        guard.watch()
        hold = self.hold(sound)
        yield hold
        while hold.holds and self.ui.projector.speed and not self.ui.overlay and guard.holds_back():
            yield self.hold()

    def backdrop(self) -> None:
        colour, across = (SUN, 0.38) if self._won else (LEGEND, 0.16)
        self.ui.picture(WHOLE, paint_limelight, skyline(self.state), colour, across, self._won, solid=True)

    def compose(self) -> None:
        ui = self.ui
        seats = [one.rider for one in self._game.order if isinstance(one.rider, int)]
        colour = SUN if self._won else BONE
        ui.picture(_HEADLINE, paint_shout, self._headline, 132, colour, Face.HEADING, CENTRE, says=self._headline)
        if self._won:
            self._winners(seats)
        else:
            self._gloating(seats)
        if self.table_rests:
            self.table_dice()
        else:
            says = f"{self._heading}. {self._words}"
            ui.picture(HAND, paint_tidings, self._heading, self._words, TEAL if self._won else DANGER, says=says)

    def _winners(self, seats: list[int]) -> None:
        ui = self.ui
        places = zip(seats, columns(_WINNERS, len(seats), 4), columns(_NAMES, len(seats), 4), strict=True)
        for seat, face, name in places:
            profile = self.state.skaters[seat].profile
            ui.picture(face, paint_face, profile, colour_of(seat), Mood.STOKED)
            ui.label(name, profile.name, 48, colour_of(seat), Face.MARKER, CENTRE)
        ui.picture(_BEATEN, paint_face, self._game.legend, LEGEND, Mood.SHEEPISH)
        ui.picture(_EXCUSE, paint_taunt, self._said, 38, TOP_CENTRE, says=self._said)

    def _gloating(self, seats: list[int]) -> None:
        ui = self.ui
        ui.picture(_GLOATER, paint_face, self._game.legend, LEGEND, Mood.SMUG)
        ui.picture(_GLOAT, paint_taunt, self._said, 68, LEFT, says=self._said)
        x, y, width, height = _LOSERS
        for place, seat in enumerate(seats):
            rect = (x + place * width, y, width, height)
            ui.picture(rect, paint_face, self.state.skaters[seat].profile, colour_of(seat), Mood.DAZED)
