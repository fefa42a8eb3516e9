"""From Home to the seasons. Only the screen that is wanted is imported."""

from osrad_desktop.store import seasons
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.osrad.season.doors import other_seasons


def open_seasons(ui: Shell) -> None:
    """The map of the one that was played last, or the start of a first."""
    if not (listed := seasons.seasons(ui.store)):
        from osrad_desktop.ui.osrad.season.shelf_start import NewSeason

        ui.go(NewSeason(ui, ui.navigation.home))
        return
    before = ui.showing
    ui.navigation.open_season(listed[0].id)
    if ui.showing is before:
        # One that cannot be opened must not bar the way to the others.
        trouble = ui.notice
        other_seasons(ui)
        ui.tell(trouble)
