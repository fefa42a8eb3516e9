"""The window, and the ways into a game. Other screens are imported when wanted, so that Home comes up first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from osrad_desktop.engine.record import Refusal
from osrad_desktop.store.errors import Damaged, StoreError, Unsaved
from osrad_desktop.store.savefile import Shelf, read_shelf
from osrad_desktop.ui.file_window import FileWindow
from osrad_desktop.ui.home import Home
from osrad_desktop.ui.kit.places import fill_screen, remember_place


def read_front(path: Path) -> Shelf:
    """All that the first frame needs from the save file."""
    return read_shelf(path, most=1, unfinished_first=True)


class Window(FileWindow):
    def __init__(self, path: Path, shelf: Shelf, dice: Random) -> None:
        super().__init__(path, shelf, dice)
        self.setWindowTitle("OSRad Desktop")
        # A blinking cursor would be the one thing that wakes an idle window.
        QApplication.setCursorFlashTime(0)
        self.setMinimumSize(960, 540)
        if not remember_place(self, self, "place"):
            fill_screen(self)
        self.showing = Home(self, shelf, self)

    def go_home(self) -> None:
        if self.loss():
            # Whatever is at our path is not ours to list.
            self.go(Home(self, self.store.link.front(), self))
        else:
            self._try(lambda: self.go(Home(self, read_front(self.path), self)))
        self.report_trouble()

    def past_weekends(self) -> None:
        from osrad_desktop.ui.past import Past

        if loss := self.loss():
            loss.retry = self.past_weekends
            self.file_failed(loss)
        else:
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

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Unsaved as error:
            error.retry = partial(self._try, action)
        except Damaged as error:
            self.file_failed(error)
        except (Refusal, StoreError) as error:
            self.tell(str(error))
