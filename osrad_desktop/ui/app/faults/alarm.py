"""Hearing of trouble with the save file, and putting up the screen that deals with it."""

from PySide6.QtCore import QTimer

from osrad_desktop.store.errors import Damaged, Gone, Unsaved
from osrad_desktop.ui.app.shell import Shell


class Alarm:
    def __init__(self, ui: Shell) -> None:
        self._ui = ui
        self.failures = 0

    def ring(self, error: Unsaved | Damaged) -> None:
        """Called from inside the failing read or write, so nothing is composed until that has unwound."""
        from osrad_desktop.ui.app.faults.damaged import Broken
        from osrad_desktop.ui.app.faults.not_saved import NotSaved

        ui = self._ui
        self.failures += 1
        if isinstance(error, Damaged):
            # What we have open is better than any backup.
            error = ui.file.loss() or error
        if isinstance(error, Gone):
            ui.file.told_of_loss = True
        if isinstance(ui.rescue, NotSaved) and isinstance(error, Unsaved):
            ui.rescue.add(error)
        elif not isinstance(ui.rescue, Broken) and not ui.file.errand:
            ui.rescue = NotSaved(ui, error) if isinstance(error, Unsaved) else Broken(ui, error)
            ui.announce(str(error))
            QTimer.singleShot(0, ui, self._hold_the_game)

    def _hold_the_game(self) -> None:
        if self._ui.rescue:
            self._ui.put_dice_back()
            self._ui.projector.pause(True)
            self._ui.refresh()
