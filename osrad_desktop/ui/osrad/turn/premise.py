"""The premise and the crew, before any rule."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from osrad_desktop.art.osrad.panels.strip import paint_bar_button
from osrad_desktop.art.osrad.show import lettering, plates
from osrad_desktop.art.osrad.show.premise import Scene, scenes_of
from osrad_desktop.engine.osrad.state import Weekend
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.handset import Seat
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import Screening
from osrad_desktop.ui.kit.motion import Cue, Noise, Script
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.osrad.ending.moving_picture import MovingPicture
from osrad_desktop.ui.osrad.seating import seats_of

_SKIP: Rect = (1696, 1010, 200, 50)
_NOISES = ((Noise(0, "cheer", 0.6),), (), (Noise(0.3, "sting", 0.6),), (Noise(0, "wheels"), Noise(0.2, "stomp")))


class Opening(Screen):
    def __init__(self, ui: Shell, table: Table[Weekend], then: Callable[[], object]) -> None:
        self.ui = ui
        self._then = then
        self._table = table
        self._scenes = scenes_of(table.state)
        self.scene = self._scenes[0]
        self._picture: MovingPicture | None = None
        self._seconds = 0.0
        self._watchers: list[Callable[[], None]] = []

    def playing(self) -> tuple[str, int]:
        return self._table.rules.name, self._table.game.id

    def seats(self) -> tuple[Seat, ...]:
        return seats_of(self._table.state)

    def screening(self) -> Screening:
        from osrad_desktop.ui.osrad.stream.film import OpeningScreening

        return OpeningScreening(self._watchers.append, self._now)

    def _now(self) -> tuple[Scene, float]:
        return self.scene, self._seconds

    def script(self) -> Script:
        for scene, noises in zip(self._scenes, _NOISES, strict=True):
            self.scene = scene
            self.ui.announce(f"{scene.heading}. {scene.words}")
            moving = self.ui.projector.movement
            self._seconds = 0 if moving else scene.peak
            yield Cue(scene.seconds, partial(self._frame, scene) if moving else None, noises)
        # The weekend's own script cannot be started from inside this one.
        QTimer.singleShot(0, self.ui, self._begin)

    def _frame(self, scene: Scene, progress: float) -> None:
        self._seconds = progress * scene.seconds
        if self._picture:
            self._picture.show_frame(scene, self._seconds)
        for watcher in self._watchers:
            watcher()

    def _begin(self) -> None:
        if self.ui.showing is self:
            self._picture = None
            plates.forget()
            lettering.forget()
            self._then()

    def compose(self) -> None:
        ui = self.ui
        ui.tv = True
        self._picture = ui.piece(self, WHOLE, MovingPicture)
        self._picture.show_frame(self.scene, self._seconds)
        self._picture.setAccessibleName(f"{self.scene.heading}. {self.scene.words}")
        ui.press(_SKIP, Command("Skip", self._begin, "Space"), paint_bar_button)
        ui.cover("opening", self._begin, any_key=True)


def show_premise(ui: Shell, table: Table[Weekend], then: Callable[[], object]) -> None:
    """A hurried window goes straight on."""
    if not ui.projector.speed:
        then()
        return
    opening = Opening(ui, table, then)
    ui.go(opening)
    ui.projector.play(opening.script())
