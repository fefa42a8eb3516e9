"""The ways from one screen to another. Each is imported when it is wanted, so that Home comes up first."""

from pathlib import Path

from osrad_desktop import games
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
            self.ui.attempt(lambda: self.ui.go(SavedGames(self.ui)))

    def key_sheet(self) -> None:
        from osrad_desktop.ui.app.key_sheet import KeySheet

        self.ui.open(KeySheet(self.ui))

    def settings(self) -> None:
        from osrad_desktop.ui.app.settings_dialog import SettingsDialog

        self.ui.open(SettingsDialog(self.ui))

    def stream_setup(self) -> None:
        from osrad_desktop.ui.stream.setup import StreamSetup

        self.ui.open(StreamSetup(self.ui))

    def phones(self) -> None:
        from osrad_desktop.ui.phones.screen import PhonesScreen

        self.ui.open(PhonesScreen(self.ui))

    def quick_start(self, players: int) -> None:
        self.ui.attempt(lambda: games.front().quick_start(self.ui, players))

    def other_games(self) -> None:
        from osrad_desktop.ui.app.other_games import OtherGames

        self.ui.attempt(lambda: self.ui.go(OtherGames(self.ui)))

    def open_game(self, name: str, game_id: int | None = None) -> None:
        """A saved game, or a new one of the other games."""
        from osrad_desktop.play.table import Table

        ui = self.ui

        def sit_down() -> None:
            game = games.load(name)
            if game_id is None:
                assert game.pitch
                table = Table.start(game.rules, game.pitch.new(ui.dice), ui.store, ui.dice)
            else:
                table = Table.resume(game.rules, game_id, ui.store, ui.dice)
            game.screen(ui, table).begin()

        ui.attempt(sit_down)

    def open_season(self, season_id: str) -> None:
        show = games.load(games.FRONT).open_season
        assert show
        self.ui.attempt(lambda: show(self.ui, season_id))

    def export(self, name: str, game_id: int) -> None:
        from osrad_desktop.ui.app.export_dialog import Exports

        def show() -> None:
            game = games.load(name)
            if game.open_exports:
                game.open_exports(self.ui, game_id)
            else:
                self.ui.open(Exports(self.ui, game.rules, game_id))

        self.ui.attempt(show)
