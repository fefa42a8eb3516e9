"""The ways to a season's screens. Each is imported when it is wanted."""

from collections.abc import Callable

from osrad_desktop.engine.osrad.season.season import Place, Season
from osrad_desktop.ui.app.shell import Shell


def fixture(ui: Shell, season: Season, number: int, start_at: Place | None = None) -> None:
    from osrad_desktop.ui.osrad.season.arrival import open_fixture

    open_fixture(ui, season, number, start_at)


def clip(ui: Shell, season: Season, place: Place) -> None:
    from osrad_desktop.ui.osrad.season.place_clip import PlaceClip

    ui.open(PlaceClip(ui, season, place))


def locker(ui: Shell, season: Season, changed: Callable[[Season], object]) -> None:
    from osrad_desktop.ui.osrad.season.locker import open_locker

    open_locker(ui, season, changed)


def finale(ui: Shell, season: Season) -> None:
    from osrad_desktop.ui.osrad.season.finale import open_finale

    open_finale(ui, season)


def other_seasons(ui: Shell) -> None:
    from osrad_desktop.ui.osrad.season.shelf import choose_season

    choose_season(ui)
