"""What the window shows: a whole screen, or an overlay on one."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from osrad_desktop.ui.kit.handset import Handset, Seat
    from osrad_desktop.ui.kit.moment import LiveMoment, Screening


class Screen:
    # Whether it has a layout for TV size.
    fits_tv = True
    # Whether the music plays while it is the overlay. With None, it does if a game is being played underneath.
    has_music: bool | None = None

    def compose(self) -> None:
        """Say what should be on the sheet now, back to front."""
        raise NotImplementedError

    def leave(self) -> None:
        """It is an overlay, and is about to be taken down."""

    def playing(self) -> tuple[str, int] | None:
        """The name and the id of the saved game that it plays, if it plays one."""
        return None

    def moment(self) -> "LiveMoment | None":
        """What spectators see. With nothing, they see the title card."""
        return None

    def seats(self) -> "tuple[Seat, ...]":
        """Those that phones may take."""
        return ()

    def handset(self, seat: int) -> "Handset | None":
        """What that seat's phone shows. With nothing, it says to look at the monitor."""
        return None

    def screening(self) -> "Screening | None":
        """What spectators see in place of the play. Of an overlay they see nothing but this."""
        return None
