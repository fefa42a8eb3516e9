"""The ways from one screen to another. Each is imported when it is wanted, so that Home comes up first."""

from pathlib import Path

from osrad_desktop.store.errors import Damaged
from osrad_desktop.store.savefile import Shelf, read_shelf
from osrad_desktop.ui.app.home import Home
from osrad_desktop.ui.app.open_file import ONLY_COPY
from osrad_desktop.ui.app.shell import Shell


def read_front(path: Path) -> Shelf:
    """All that the first frame needs from the save file."""
    return read_shelf(path, most=1, unfinished_first=True)


class AppNavigation:
    def __init__(self, ui: Shell) -> None:
        self.ui = ui

    def home(self) -> None:
        ui = self.ui
        if ui.file.loss():
            # Whatever is at our path is not ours to list.
            ui.go(Home(ui, ui.store.connection.front(), self))
        else:
            ui.attempt(lambda: ui.go(Home(ui, read_front(ui.file.path), self)))
        self._report_trouble()

    def _report_trouble(self) -> None:
        """What no save has run into yet."""
        file = self.ui.file
        if loss := file.loss():
            if file.told_of_loss:
                self.ui.tell(f"{ONLY_COPY} Press Quit to choose where to save them.")
            else:
                file.failed(loss)
        elif file.opened and file.opened.connection.backup_thread.found_damage:
            file.opened.connection.backup_thread.found_damage = False
            file.failed(Damaged(f"Part of {file.path} is damaged, so no new backups are being made."))

    def saved_games(self) -> None:
        from osrad_desktop.ui.app.saved_games import SavedGames

        if not self.ui.file.is_lost(self.saved_games):
            self.ui.attempt(lambda: self.ui.go(SavedGames(self.ui, self.open_game)))

    def key_sheet(self) -> None:
        from osrad_desktop.ui.app.key_sheet import KeySheet

        self.ui.open(KeySheet(self.ui))

    def new_weekend(self) -> None:
        from osrad_desktop.ui.osrad.setup.creation import Creation

        self.ui.go(Creation(self.ui))

    def challenge(self) -> None:
        from osrad_desktop.ui.osrad.setup.challenge_picker import Challenge

        self.ui.go(Challenge(self.ui))

    def records(self) -> None:
        from osrad_desktop.ui.osrad.records.records import Records

        self.ui.attempt(lambda: self.ui.go(Records(self.ui)))

    def trick_lab(self) -> None:
        from osrad_desktop.ui.osrad.records.lab import TrickLab

        self.ui.attempt(lambda: self.ui.go(TrickLab(self.ui)))

    def printables(self) -> None:
        from osrad_desktop.ui.app.export_dialog import Exports

        self.ui.open(Exports(self.ui))

    def rulebook(self) -> None:
        from osrad_desktop.play.osrad.rulebook import pages
        from osrad_desktop.ui.app.rulebook import Rulebook

        self.ui.open(Rulebook(self.ui, pages()))

    def settings(self) -> None:
        from osrad_desktop.ui.app.settings_dialog import SettingsDialog

        self.ui.open(SettingsDialog(self.ui))

    def stream_setup(self) -> None:
        from osrad_desktop.ui.stream.setup import StreamSetup

        self.ui.open(StreamSetup(self.ui))

    def trick_books(self) -> None:
        from osrad_desktop.ui.osrad.books.editor import Books

        self.ui.attempt(lambda: self.ui.open(Books(self.ui)))

    def quick_start(self, players: int) -> None:
        from osrad_desktop.play.osrad.starts import quick_start
        from osrad_desktop.ui.osrad.books.bookshelf import book_in_use
        from osrad_desktop.ui.osrad.turn.screen import play

        self.ui.attempt(lambda: play(self.ui, quick_start(players, self.ui.store, self.ui.dice, book_in_use(self.ui))))

    def export(self, name: str, game_id: int) -> None:
        from osrad_desktop.play.games import rules_of
        from osrad_desktop.ui.app.export_dialog import Exports

        self.ui.open(Exports(self.ui, rules_of(name), game_id))

    def other_games(self) -> None:
        from osrad_desktop.ui.app.other_games import OtherGames

        self.ui.attempt(lambda: self.ui.go(OtherGames(self.ui, self.open_game)))

    def open_game(self, name: str, game_id: int | None = None) -> None:
        """A saved game, or a new one of the refereed games."""
        if name == "osrad" and game_id:
            from osrad_desktop.play.osrad.rules import OSRAD
            from osrad_desktop.play.table import Table
            from osrad_desktop.ui.osrad.turn.screen import play

            self.ui.attempt(lambda: play(self.ui, Table.resume(OSRAD, game_id, self.ui.store, self.ui.dice)))
        else:
            from osrad_desktop.ui.app.other_games import sit_down

            self.ui.attempt(lambda: sit_down(self.ui, name, game_id).begin())
