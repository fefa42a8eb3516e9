"""The poster and a skater's part, made for a phone to save. They last only while the weekend is on the screen."""

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Qt

from osrad_desktop.export.osrad.writers import ExportOptions
from osrad_desktop.export.request import ExportRequest
from osrad_desktop.play.file_names import file_name
from osrad_desktop.store.disk import ScratchFolder
from osrad_desktop.ui.app.export_job import ExportJob
from osrad_desktop.ui.app.shell import Shell

# Beside the menu, where it covers no award.
_BAR = (1096, 8, 600, 52)


class Keepsake(NamedTuple):
    """`shows` is all that it is made from, so a changed caption makes it another. The poster has no `seat`."""

    name: str
    suffix: str
    shows: Hashable
    seat: int | None = None


class Keepsakes(QObject):
    """They are made one at a time, in the order asked for, and after any export of the monitor's own."""

    def __init__(self, ui: Shell, game_id: int) -> None:
        super().__init__(ui)
        self._ui = ui
        self._game_id = game_id
        self._screen = ui.showing
        self._folder = ScratchFolder()
        self._files: dict[Keepsake, Path] = {}
        self._waiting: list[Keepsake] = []
        self._job: ExportJob | None = None
        # Queued, since starting or stopping a job composes the window again.
        ui.refreshed.connect(self._carry_on, Qt.ConnectionType.QueuedConnection)
        ui.destroyed.connect(self._folder.remove)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._folder.remove)

    def file(self, keepsake: Keepsake) -> Path | None:
        file = self._files.get(keepsake)
        return file if file and file.exists() else None

    def progress(self, keepsake: Keepsake) -> float | None:
        """None unless it has been asked for, and is still to come."""
        if keepsake not in self._waiting:
            return None
        return self._job.done if self._job and keepsake == self._waiting[0] else 0

    def ask(self, keepsake: Keepsake) -> None:
        if keepsake not in self._waiting and not self.file(keepsake):
            self._waiting.append(keepsake)
            self._ui.refresh()

    def _carry_on(self) -> None:
        ui = self._ui
        if ui.showing is not self._screen or ui.file.ended:
            self._clear_up()
            return
        if self._job and (self._job.finished or ui.export_job is not self._job):
            # Made, failed, or cancelled at the monitor. It can be asked for again.
            self._waiting.pop(0)
            self._stop()
            ui.refresh()
        elif self._waiting and (not ui.export_job or ui.export_job.finished):
            if ui.export_job:
                ui.export_job.stop()
            self._start()

    def _start(self) -> None:
        ui = self._ui
        keepsake = self._waiting[0]
        folder = self._folder.path / str(len(self._files))
        out = self._files.setdefault(keepsake, folder / file_name(keepsake.name, keepsake.suffix))
        try:
            out.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._waiting.pop(0)
            ui.tell(f"{out.name} cannot be made: {error.strerror}.")
            return
        request = ExportRequest(out, ui.file.path, self._game_id, overwrite=True, options=ExportOptions(keepsake.seat))
        self._job = ExportJob(ui, request, _BAR)
        ui.export_job = self._job
        ui.refresh()

    def _stop(self) -> None:
        job = self._job
        self._job = None
        if job and self._ui.export_job is job:
            job.stop()

    def _clear_up(self) -> None:
        self._waiting = []
        self._stop()
        self._folder.remove()
        self.deleteLater()
