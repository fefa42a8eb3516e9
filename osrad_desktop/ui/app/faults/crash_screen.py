"""The screen that owns up to a fault in the app, and leads back to the last saved step."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, TOP_CENTRE
from osrad_desktop.art.osrad.panels.title import paint_title
from osrad_desktop.art.theme import BONE, DIM, SUN, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns

if TYPE_CHECKING:
    from osrad_desktop.ui.stream.studio import Studio


class CrashScreen(Screen):
    """It takes the place of the screen that failed, and nothing is tried again until somebody asks."""

    fits_tv = False

    heading = "The app has bailed"

    def __init__(self, ui: Shell, error: BaseException, logged: str) -> None:
        self.ui = ui
        self._logged = logged
        self.answered = False
        self.cause = shorten(f"{type(error).__name__}: {error}"[:400], 110, placeholder="…")
        self.game = ui.showing.playing() if ui.showing else None

    def playing(self) -> tuple[str, int] | None:
        return self.game

    def compose(self) -> None:
        ui = self.ui
        ui.picture((0, 0, 1920, 720), paint_title, solid=True)
        ui.picture((310, 590, 1300, 450), controls.panel)
        ui.label((350, 610, 1220, 76), self.heading, 52, SUN, Face.MARKER, CENTRE)
        words = "That was a fault of ours, and nothing that you did. Every step that you have played is saved."
        ui.label((350, 694, 1220, 44), words, 26, BONE, Face.TEXT, CENTRE)
        ui.label((350, 758, 1220, 40), self.cause, 22, BONE, Face.BOLD, CENTRE)
        ui.paragraph((350, 804, 1220, 104), self._logged, 22, DIM, Face.TEXT, TOP_CENTRE)
        ways: list[tuple[str, Callable[[], object], str]] = [("Home", ui.navigation.home, "H"), ("Quit", ui.close, "Q")]
        if self.game:
            ways.insert(0, ("Carry on", partial(ui.navigation.open_game, *self.game), "Space"))
        # The stream draws behind every screen, so a fault in it would follow the player Home.
        # It is found by name, since the fault may be that its code will not load.
        studio = cast("Studio | None", ui.findChild(QObject, "studio"))
        if studio and (studio.window or studio.files.folder):
            ways.insert(-1, ("Stream off", partial(studio.switch, False), "O"))
        for at, rect in enumerate(columns((350, 924, 1220, 82), len(ways))):
            label, way, key = ways[at]
            look = controls.plain_button if at else controls.main_button
            ui.button(rect, label, partial(self._take, way), look, key=key if at else "Space")

    def _take(self, way: Callable[[], object]) -> None:
        self.answered = True
        way()
