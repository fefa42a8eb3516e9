"""What the window shows: a whole screen, or an overlay on one."""


class Screen:
    # Whether it has a layout for TV size.
    fits_tv = True

    def compose(self) -> None:
        """Say what should be on the sheet now, back to front."""
        raise NotImplementedError

    def leave(self) -> None:
        """It is an overlay, and is about to be taken down."""

    def playing(self) -> tuple[str, int] | None:
        """The name and the id of the saved game that it plays, if it plays one."""
        return None
