"""The window's camera between shots: it swings from stage to stage, and paints the next shot's scenery in the lulls."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QTimer

from osrad_desktop.art.osrad.show import lettering, plates
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.pan import Pan, Way
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.turn.attendant import Attendant

# Milliseconds between two jobs, in which any input has its turn.
_BREATH = 4
_LOOK_AGAIN = 60
# Someone who is flicking through the features is not held up by the scenery of each.
_SETTLING = 200
Jobs = Iterator[Callable[[], object]]


class CameraCrew(Attendant):
    def __init__(self, ui: Shell, screen: Screen) -> None:
        super().__init__(ui, screen)
        self._size = ui.size()
        self._set: object = None
        self._jobs: Jobs = iter(())
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._work)
        self.pan = Pan(ui)
        ui.stirred.connect(self.pan.end)

    @property
    def building(self) -> bool:
        return self._timer.isActive()

    def swing(self, way: Way) -> None:
        projector = self._ui.projector
        if self._shown and projector.speed and projector.movement and not self._ui.overlay:
            self.pan.leave(way)

    def build(self, what: object, jobs: Jobs) -> None:
        """Nothing is done if `what` is the set that was last asked for, at this size."""
        wanted = what, self._ui.size()
        if self._ui.projector.speed and wanted != self._set:
            self._set = wanted
            self._jobs = jobs
            self._timer.start(_SETTLING)

    @property
    def _moving(self) -> bool:
        cue = self._ui.projector.cue
        return cue is not None and cue.frame is not None

    def _follow(self) -> None:
        ui = self._ui
        if ui.overlay or ui.rescue or ui.size() != self._size or not ui.projector.speed:
            self._size = ui.size()
            self.pan.end()
        else:
            self.pan.arrive(ui.projector.speed, moving=self._moving)

    def _work(self) -> None:
        ui = self._ui
        if ui.overlay or not ui.isVisible():
            self._set = None
        elif self._moving or self.pan.isVisible() or ui.hand.held is not None or not ui.hand.mat.settled:
            self._timer.start(_LOOK_AGAIN)
        elif job := next(self._jobs, None):
            job()
            self._timer.start(_BREATH)

    def _go_home(self) -> None:
        self._timer.stop()
        self.pan.end()
        self.pan.deleteLater()
        plates.forget()
        lettering.forget()
