"""A change of seat: a banner says who is up, and presses that run on from the last turn are held back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from osrad_desktop.art.osrad.casting import colour_of
from osrad_desktop.engine.osrad import sk8
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.ui.app.game_screen import GameScreen
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.osrad.turn.seat_guard import SeatGuard

_BANNER: Rect = (0, 110, 1920, 222)


class SeatChange:
    def __init__(self, ui: Shell, screen: GameScreen[Weekend]) -> None:
        self.ui = ui
        self._screen = screen
        # The seat whose turn it last was, and the banner's maker while that is news.
        self._up: int | None = None
        self._banner: Callable[[QWidget], QWidget] | None = None
        self._guard = SeatGuard()
        ui.stirred.connect(self._guard.count_press)

    def compose(self) -> None:
        if self._banner:
            self.ui.piece(self._banner, _BANNER, self._banner)

    def lower_banner(self) -> None:
        self._banner = None

    def follow(self, state: Weekend) -> None:
        seat = self._screen.table.turn.seat
        self._guard.follow(seat)
        if self.ui.projector.speed and self.ui.projector.ran_out and isinstance(state.prompt, Calling | Linking):
            self._guard.expect_late_skip()
        if seat is None or seat == self._up or len(state.skaters) == 1:
            return
        if isinstance(state.prompt, Calling | sk8.Match):
            self._up = seat
            self.ui.announce(f"{state.name_of(seat)}, you are up")
            if self.ui.projector.speed and not state.skaters[seat].bot:
                self._raise_banner(seat, slides=True)

    def _raise_banner(self, seat: int, slides: bool) -> None:
        from osrad_desktop.ui.osrad.turn.hand_over import HandOverBanner

        profile = self._screen.shown.skaters[seat].profile
        self._banner = lambda _: HandOverBanner(self.ui, profile, colour_of(seat), slides)

    def holds_back(self) -> bool:
        """The banner says why the press did nothing. A hurried window has no waits, and so not this one."""
        seat = self._screen.table.turn.seat
        if seat is None or not self.ui.projector.speed or self.ui.overlay:
            return False
        if not self._guard.holds_back():
            return self._guard.late_skip
        self._raise_banner(seat, slides=False)
        self.ui.refresh()
        return True
