"""The window, and the ways into a game. Other screens are imported when wanted, so that Home comes up first."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from osrad_desktop.engine.record import Refusal
from osrad_desktop.store.errors import Damaged, StoreError, Unsaved
from osrad_desktop.store.savefile import Shelf, read_shelf
from osrad_desktop.ui.home import Home
from osrad_desktop.ui.kit.places import remember_place
from osrad_desktop.ui.shell import Shell

if TYPE_CHECKING:
    from osrad_desktop.ui.rescue import Rescue


def read_front(path: Path) -> Shelf:
    """All that the first frame needs from the save file."""
    return read_shelf(path, most=1, unfinished_first=True)


class Window(Shell):
    # The window has gone on to another save file.
    moved = Signal(Path)
    # Over everything else, so that an overlay's unsaved work stays where it is.
    rescue: "Rescue | None" = None
    _warned_of_loss = False

    def __init__(self, path: Path, shelf: Shelf, dice: Random) -> None:
        super().__init__(path, shelf, dice)
        self.setWindowTitle("OSRad Desktop")
        # A blinking cursor would be the one thing that wakes an idle window.
        QApplication.setCursorFlashTime(0)
        self.setMinimumSize(960, 540)
        room = self.screen().availableGeometry().size()
        if not remember_place(self, self, "place"):
            self.resize(QSize(1920, 1080).boundedTo(room) if room.width() <= 1920 else room * 0.8)
            # Wayland does not say how much of the screen its panels and the title bar take.
            if room.width() <= 1920 and QApplication.platformName().startswith("wayland"):
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.showing = Home(self, shelf, self)

    def go_home(self) -> None:
        self._try(lambda: self.go(Home(self, read_front(self.path), self)))
        if "store" in vars(self) and self.store.link.roller.found_damage:
            self.store.link.roller.found_damage = False
            self.file_failed(Damaged(f"Part of {self.path} is damaged, so no new backups are being made."))
        self._warn_of_loss()

    def file_failed(self, error: Unsaved | Damaged) -> None:
        """Called from inside the failing read or write, so nothing is composed until that has unwound."""
        from osrad_desktop.ui.rescue import Broken, NotSaved

        if isinstance(self.rescue, NotSaved) and isinstance(error, Unsaved):
            self.rescue.errors.append(error)
        elif not isinstance(self.rescue, Broken):
            ways = self._end_rescue, self._move
            self.rescue = NotSaved(self, error, *ways) if isinstance(error, Unsaved) else Broken(self, error, *ways)
            self.announce(str(error))
            QTimer.singleShot(0, self, self._hold_for_rescue)

    def keep(self, name: str, value: str) -> None:
        """Nothing is written to a file that is in trouble. The setting is saved once it is out of it."""
        if self.rescue:
            self.kept[name] = value
        else:
            super().keep(name, value)

    def compose(self) -> None:
        super().compose()
        if self.rescue:
            self.rescue.compose()

    def _hold_for_rescue(self) -> None:
        if self.rescue:
            self.put_dice_back()
            self.projector.pause(True)
            self.refresh()

    def _end_rescue(self) -> None:
        self.rescue, self.notice = None, ""
        self.projector.pause(self.overlay is not None)
        self.refresh()

    def _move(self, path: Path) -> None:
        self.path, self._warned_of_loss = path, False
        self._apply_preferences()
        self.moved.emit(path)

    def _warn_of_loss(self) -> bool:
        """Once, if the file has gone since the last save: this window may hold the only copy."""
        if self._warned_of_loss or "store" not in vars(self) or not self.store.link.gone:
            return False
        self._warned_of_loss = True
        with suppress(Unsaved):
            self.store.link.require_present()
        return True

    def past_weekends(self) -> None:
        from osrad_desktop.ui.past import Past

        self._try(lambda: self.go(Past(self, self.open_game)))

    def new_weekend(self) -> None:
        from osrad_desktop.ui.osrad.creation import Creation

        self.go(Creation(self))

    def challenge(self) -> None:
        from osrad_desktop.ui.osrad.challenge import Challenge

        self.go(Challenge(self))

    def records(self) -> None:
        from osrad_desktop.ui.records.records import Records

        self._try(lambda: self.go(Records(self)))

    def trick_lab(self) -> None:
        from osrad_desktop.ui.records.lab import TrickLab

        self._try(lambda: self.go(TrickLab(self)))

    def printables(self) -> None:
        from osrad_desktop.ui.exports import Exports

        self.open(Exports(self))

    def rulebook(self) -> None:
        from osrad_desktop.play.osrad.rulebook import pages
        from osrad_desktop.ui.rulebook import Rulebook

        self.open(Rulebook(self, pages()))

    def settings(self) -> None:
        from osrad_desktop.ui.settings import Settings

        self.open(Settings(self))

    def stream_setup(self) -> None:
        from osrad_desktop.ui.stream.setup import StreamSetup

        self.open(StreamSetup(self))

    def trick_books(self) -> None:
        from osrad_desktop.ui.osrad.books import Books

        self._try(lambda: self.open(Books(self)))

    def quick_start(self, players: int) -> None:
        from osrad_desktop.play.osrad.starts import quick_start
        from osrad_desktop.ui.osrad.bookshelf import book_in_use
        from osrad_desktop.ui.osrad.play import play

        self._try(lambda: play(self, quick_start(players, self.store, self.dice, book_in_use(self))))

    def other_games(self) -> None:
        from osrad_desktop.ui.other_games import OtherGames

        self._try(lambda: self.go(OtherGames(self, self.open_game)))

    def open_game(self, name: str, game_id: int | None = None) -> None:
        """A saved game, or a new one of the refereed games."""
        if name == "osrad" and game_id:
            from osrad_desktop.play.osrad.rules import OSRAD
            from osrad_desktop.play.table import Table
            from osrad_desktop.ui.osrad.play import play

            self._try(lambda: play(self, Table.resume(OSRAD, game_id, self.store, self.dice)))
        else:
            from osrad_desktop.ui.other_games import sit_down

            self._try(lambda: sit_down(self, name, game_id).begin())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.errand and not self.errand.finished:
            from osrad_desktop.ui.menu import Confirm

            event.ignore()
            unmade = f"{self.errand.name} is still being made, and will not be saved."
            self.open(Confirm(self, "Quit now?", unmade, "Quit", self._drop_everything))
            return
        if self._warn_of_loss():
            event.ignore()
            return
        self.projector.stop()
        if store := vars(self).pop("store", None):
            store.close()

    def _drop_everything(self) -> None:
        if self.errand:
            self.errand.stop()
        self.close()

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Unsaved as error:
            error.retry = partial(self._try, action)
        except Damaged as error:
            self.file_failed(error)
        except (Refusal, StoreError) as error:
            self.tell(str(error))
