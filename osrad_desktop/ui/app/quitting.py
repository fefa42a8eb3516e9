"""Closing the window, with nothing lost."""

import sys
from contextlib import suppress

from osrad_desktop.ui.app.faults.alarm import Alarm
from osrad_desktop.ui.app.open_file import AT_LEISURE, IN_A_HURRY
from osrad_desktop.ui.app.shell import Shell


class Quitting:
    def __init__(self, ui: Shell, alarm: Alarm) -> None:
        self._ui = ui
        self._alarm = alarm

    def request(self) -> bool:
        """Whether the window may close now. If not, the player has been asked something first."""
        ui = self._ui
        if ui.file.ended:
            return True
        if ui.file.errand:
            ui.file.errand.close_afterwards()
            return False
        before = self._alarm.failures, dict(ui.settings.values)
        ui.keep_typing()
        typing_unsaved = ui.rescue is not None and before != (self._alarm.failures, ui.settings.values)
        if ui.export_job and not ui.export_job.finished and not ui.rescue:
            from osrad_desktop.ui.app.menu import Confirm

            unmade = f"{ui.export_job.name} is still being made, and will not be saved."
            ui.open(Confirm(ui, "Quit now?", unmade, "Quit", self._drop_export))
            return False
        if (ui.file.loss() or typing_unsaved) and self._ask_to_save():
            return False
        # The last backup is made with the window already out of the way.
        ui.hide()
        self.end(AT_LEISURE)
        return True

    def save_unasked(self) -> None:
        """There is nobody to ask, so what is only in this window goes wherever it can be written."""
        ui = self._ui
        if ui.file.errand:
            ui.file.errand.finish()
        ui.keep_typing()
        if ui.file.opened and (trouble := ui.file.opened.connection.trouble()):
            ui.file.failed(trouble)
        if ui.file.opened and ui.rescue:
            from osrad_desktop.ui.app.faults.last_resort import save_somewhere

            if (saved := save_somewhere(ui)) and sys.stderr:
                with suppress(OSError):
                    print(f"osrad: your games have been saved in {saved}", file=sys.stderr)

    def end(self, patience: float = IN_A_HURRY, *, saving: bool = True) -> None:
        """Let go of everything, without a question."""
        ui = self._ui
        if ui.file.ended:
            return
        if saving:
            self.save_unasked()
        ui.file.ended = True
        if ui.export_job:
            ui.export_job.stop()
        if ui.phones:
            ui.phones.stop()
        ui.projector.stop()
        ui.file.note_move()
        ui.file.close(patience)

    def _ask_to_save(self) -> bool:
        from osrad_desktop.ui.app.faults.not_saved import NotSaved

        ui = self._ui
        if loss := ui.file.loss():
            ui.file.failed(loss)
        if not isinstance(ui.rescue, NotSaved):
            return False
        ui.rescue.quit_anyway = self._quit_anyway
        ui.refresh()
        return True

    def _quit_anyway(self) -> None:
        self.end(saving=False)
        self._ui.close()

    def _drop_export(self) -> None:
        if self._ui.export_job:
            self._ui.export_job.stop()
        self._ui.close()
