"""Where viewers' calls and votes come in, and the clock of a seat that waits for them."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer

from osrad_desktop.engine.record import forbid
from osrad_desktop.play.chat import Gallery, Tally
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.screen import Screen

# Seconds.
VOTING_TIMES = (10, 20, 30, 60)
_USUAL_TIME = 20
# Milliseconds for which messages are gathered before the tally is shown again.
_GATHER = 250


class Venue(NamedTuple):
    """A screen that listens to the chat."""

    screen: Screen
    offer_seats: Callable[[], object]
    why_no_seat: Callable[[], str | None]


def chat_of(ui: Shell) -> "Chat":
    return ui.findChild(Chat, options=Qt.FindChildOption.FindDirectChildrenOnly) or Chat(ui)


def seat_command(ui: Shell) -> Command:
    venue = chat_of(ui).venue
    hint = "Viewers vote on a skater's calls, through osrad remote."
    if not venue:
        return Command("Chat's seat", ui.refresh, why_not="Start a weekend first.", hint=hint)
    return Command("Chat's seat", venue.offer_seats, why_not=venue.why_no_seat(), hint=hint)


class Chat(QObject):
    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.ui = ui
        self.gallery = Gallery()
        self.venue: Venue | None = None
        # Whether any viewer has been counted in this game.
        self.heard = False
        self.seconds: int | None = None
        self._time_up: Callable[[], object] = ui.refresh
        self._gathering = QTimer(self)
        self._gathering.setSingleShot(True)
        self._gathering.timeout.connect(ui.refresh)
        self._clock = QTimer(self)
        self._clock.timeout.connect(self.tick)
        ui.refreshed.connect(self._follow_window)

    def bet(self, make: bool, name: str) -> None:
        self._need_a_venue()
        self.gallery.bet(make, name)
        self._counted()

    def vote(self, number: int, name: str) -> None:
        self._need_a_venue()
        self.gallery.vote(number, name)
        self._counted()

    def attend(self, venue: Venue | None) -> None:
        """The table of callers goes on from game to game."""
        self.venue = venue
        self.heard = False
        self.stop_clock()
        self.gallery.drop_calls()
        self.gallery.close_vote()

    def tally(self, chats_seat: bool) -> Tally | None:
        if not self.heard and not chats_seat:
            return None
        return self.gallery.tally._replace(chats_seat=chats_seat, seconds=self.seconds)

    @property
    def voting_time(self) -> int:
        kept = self.ui.settings.values.get("chat_seconds")
        return next((seconds for seconds in VOTING_TIMES if str(seconds) == kept), _USUAL_TIME)

    def choose_time(self, seconds: int) -> None:
        """A vote that is open has that long from here."""
        self.ui.settings.keep("chat_seconds", str(seconds))
        if self.seconds is not None and self.gallery.tally.options:
            self.seconds = seconds
        self.ui.refresh()

    def count_down(self, seconds: int, time_up: Callable[[], object]) -> None:
        self.seconds = seconds
        self._time_up = time_up

    def stop_clock(self) -> None:
        self.seconds = None
        self._clock.stop()

    def tick(self) -> None:
        if self.seconds and self.seconds > 1:
            self.seconds -= 1
            self.ui.refresh()
        else:
            self.stop_clock()
            self._time_up()

    def _need_a_venue(self) -> None:
        forbid(None if self.venue else "No weekend is being played.")

    def _counted(self) -> None:
        self.heard = True
        if not self._gathering.isActive():
            self._gathering.start(_GATHER)

    def _follow_window(self) -> None:
        """The clock stands still under a menu, as the game does."""
        if self.venue and self.venue.screen is not self.ui.showing:
            self.attend(None)
        if self.seconds is None or self.ui.overlay or self.ui.rescue:
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start(1000)
