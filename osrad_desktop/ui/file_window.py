"""The window's hold on its save file: hearing of trouble, going on to another file, and letting go at the end."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent

from osrad_desktop.store import moves
from osrad_desktop.store.errors import Damaged, Gone, StoreError, Unsaved
from osrad_desktop.store.savefile import Shelf, read_shelf
from osrad_desktop.ui.kit.drafts import SETTING, Drafts
from osrad_desktop.ui.shell import Shell

if TYPE_CHECKING:
    from osrad_desktop.store.store import Store
    from osrad_desktop.ui.rescue_panel import Rescue

ONLY_COPY = "This window has the only copy of your games."
# Seconds that the last backup may take. A system that is shutting down does not wait long.
_AT_LEISURE = 30
_IN_A_HURRY = 2


class _Blank:
    """What is up between two files, so that no screen of the first can write to the second."""

    def compose(self) -> None:
        return


class FileWindow(Shell):
    def __init__(self, path: Path, shelf: Shelf, dice: Random) -> None:
        super().__init__(path, shelf, dice)
        # Over everything else, so that an overlay's unsaved work stays where it is.
        self.rescue: Rescue | None = None
        # Keeps other windows off a file. False if one of them has it.
        self.claim: Callable[[Path], bool] = lambda path: True
        self._told_of_loss = False
        self._failures = 0
        self._unnoted_move: tuple[Path, Path] | None = None
        self._ended = False

    @property
    def open_store(self) -> "Store | None":
        """The store, without opening it."""
        store: Store | None = vars(self).get("store")
        return store

    def loss(self) -> Gone | None:
        """Why this window has the only copy of its file, if it has."""
        return self.open_store.link.loss() if self.open_store else None

    def file_failed(self, error: Unsaved | Damaged) -> None:
        """Called from inside the failing read or write, so nothing is composed until that has unwound."""
        from osrad_desktop.ui.damaged import Broken
        from osrad_desktop.ui.rescue import NotSaved

        self._failures += 1
        if isinstance(error, Damaged):
            # What we have open is better than any backup.
            error = self.loss() or error
        if isinstance(error, Gone):
            self._told_of_loss = True
        if isinstance(self.rescue, NotSaved) and isinstance(error, Unsaved):
            self.rescue.add(error)
        elif not isinstance(self.rescue, Broken):
            self.rescue = NotSaved(self, error) if isinstance(error, Unsaved) else Broken(self, error)
            self.announce(str(error))
            QTimer.singleShot(0, self, self._hold_for_rescue)

    def report_trouble(self) -> None:
        """What no save has run into yet."""
        if loss := self.loss():
            if self._told_of_loss:
                self.tell(f"{ONLY_COPY} Press Quit to choose where to save them.")
            else:
                self.file_failed(loss)
        elif self.open_store and self.open_store.link.roller.found_damage:
            self.open_store.link.roller.found_damage = False
            self.file_failed(Damaged(f"Part of {self.path} is damaged, so no new backups are being made."))

    def keep(self, name: str, value: str) -> None:
        """Nothing is written to a file that is in trouble. The setting is saved once it is out of it."""
        if self.rescue or self._ended:
            self.kept[name] = value
        else:
            super().keep(name, value)

    def keep_settings(self) -> None:
        """Those that were changed while the file was in trouble."""
        for name, value in self.kept.items() - read_shelf(self.path, most=0).settings:
            self.keep(name, value)

    def compose(self) -> None:
        super().compose()
        if self.rescue:
            self.rescue.compose()

    def _hold_for_rescue(self) -> None:
        if self.rescue:
            self.put_dice_back()
            self.projector.pause(True)
            self.refresh()

    def end_rescue(self) -> None:
        self.rescue = None
        self.notice = ""
        self.projector.pause(self.overlay is not None)
        self.refresh()

    def follow(self, path: Path) -> bool:
        """The games are now in this file. False if the next launch could not be told so."""
        if path.resolve() != self.path.resolve():
            first = self._unnoted_move[0] if self._unnoted_move else self.path
            self._unnoted_move = first, path
        self.path = path
        self._told_of_loss = False
        self.claim(path)
        self._apply_preferences()
        return self._note_move()

    def _note_move(self) -> bool:
        with suppress(OSError):
            if self._unnoted_move:
                moves.remember_move(*self._unnoted_move)
            self._unnoted_move = None
        return not self._unnoted_move

    def switch_file(self, path: Path) -> None:
        """Leave our file as it is, and go Home in another, with its settings."""
        shelf = Shelf()
        # Home finds the damage again, and offers the rescue.
        with suppress(Damaged):
            shelf = read_shelf(path, most=0)
        if not self.claim(path):
            raise StoreError(f"{path} is already open in another window.")
        self.keep_typing()
        self.go(_Blank())
        self.close_store()
        self.path = path
        self.kept = dict(shelf.settings)
        self.reread_drafts()
        self._told_of_loss = False
        self._apply_preferences()
        self.end_rescue()
        self.go_home()

    def reread_drafts(self) -> None:
        """They name games by number, so they belong to one file."""
        self.stirred.disconnect(self.drafts.settle)
        self.drafts = Drafts(self, self.kept.get(SETTING, ""), partial(self.keep, SETTING), self.refresh)
        self.stirred.connect(self.drafts.settle)

    def close_store(self, patience: float = _IN_A_HURRY) -> None:
        if store := self.open_store:
            store.link.back_up_last(patience)
            store.close()
            del self.store

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._ended:
            return
        before = self._failures, dict(self.kept)
        self.keep_typing()
        typing_unsaved = self.rescue is not None and before != (self._failures, self.kept)
        if self.errand and not self.errand.finished and not self.rescue:
            from osrad_desktop.ui.menu import Confirm

            event.ignore()
            unmade = f"{self.errand.name} is still being made, and will not be saved."
            self.open(Confirm(self, "Quit now?", unmade, "Quit", self._drop_errand))
        elif (self.loss() or typing_unsaved) and self._ask_before_quitting():
            event.ignore()
        else:
            # The last backup is made with the window already out of the way.
            self.hide()
            self.end(_AT_LEISURE)

    def _ask_before_quitting(self) -> bool:
        from osrad_desktop.ui.rescue import NotSaved

        if loss := self.loss():
            self.file_failed(loss)
        if not isinstance(self.rescue, NotSaved):
            return False
        self.rescue.quitting = True
        self.refresh()
        return True

    def _drop_errand(self) -> None:
        if self.errand:
            self.errand.stop()
        self.close()

    def save_unasked(self) -> None:
        """There is nobody to ask, so what is only in this window goes wherever it can be written."""
        self.keep_typing()
        if self.open_store and (trouble := self.open_store.link.trouble()):
            self.file_failed(trouble)
        if self.open_store and self.rescue:
            from osrad_desktop.ui.last_resort import save_somewhere

            if (saved := save_somewhere(self)) and sys.stderr:
                with suppress(OSError):
                    print(f"osrad: your games have been saved in {saved}", file=sys.stderr)

    def end(self, patience: float = _IN_A_HURRY, *, saving: bool = True) -> None:
        """Let go of everything, without a question."""
        if self._ended:
            return
        if saving:
            self.save_unasked()
        self._ended = True
        if self.errand:
            self.errand.stop()
        self.projector.stop()
        self._note_move()
        self.close_store(patience)

    def quit_without_saving(self) -> None:
        self.end(saving=False)
        self.close()
