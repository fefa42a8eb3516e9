"""The screen that owns up to a fault in the app, and leads back to the last saved step."""

from collections.abc import Callable, Iterator
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from osrad_desktop import games
from osrad_desktop.art.draw import CENTRE, TOP_CENTRE
from osrad_desktop.art.theme import BONE, SUN, Face
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import centred, column, padded, row, space
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE

if TYPE_CHECKING:
    from osrad_desktop.ui.stream.studio import Studio


class CrashScreen(Screen):
    """It takes the place of the screen that failed, and nothing is tried again until somebody asks."""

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
        parts = Parts(ui)
        column(parts.picture(games.front().paint_title, solid=True).tall(720), space()).put(WHOLE)
        first, *others = (way._replace(action=partial(self._take, way.action)) for way in self._ways())
        words = "That was a fault of ours, and nothing that you did. Every step that you have played is saved."
        report = column(
            parts.line(self.heading, parts.sizes.page_title, SUN, Face.MARKER, CENTRE),
            parts.text(words, 26, align=TOP_CENTRE),
            parts.text(self.cause, parts.sizes.note, BONE, Face.BOLD, TOP_CENTRE),
            padded(parts.note(self._logged, TOP_CENTRE), 0, 12),
            row(parts.main(first._replace(key="Space")), *map(parts.button, others)),
            gap=20,
        )
        padded(column(space(), centred(parts.panel(report).wide(1300))), 40).put(WHOLE)

    def _ways(self) -> Iterator[Command]:
        ui = self.ui
        if self.game:
            yield Command("Carry on", partial(ui.navigation.open_game, *self.game))
        yield Command("Home", ui.navigation.home, "H")
        # The stream draws behind every screen, so a fault in it would follow the player Home.
        # It is found by name, since the fault may be that its code will not load.
        studio = cast("Studio | None", ui.findChild(QObject, "studio"))
        if studio and (studio.on or studio.files.folder):
            yield Command("Stream off", partial(studio.switch, False), "O")
        yield Command("Quit", ui.close, "Q")

    def _take(self, way: Callable[[], object]) -> None:
        self.answered = True
        way()
