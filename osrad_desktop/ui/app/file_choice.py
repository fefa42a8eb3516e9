"""Choosing which save file the window plays in."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from osrad_desktop.store import backups, moves
from osrad_desktop.store.errors import Damaged, StoreError
from osrad_desktop.store.savefile import backup_folder, check, default_path
from osrad_desktop.ui.app.faults.errand import Errand
from osrad_desktop.ui.app.faults.rescue_panel import Rescue, Way, compose_rescue
from osrad_desktop.ui.app.file_switch import switch_file
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.file_dialog import choose_file

Complain = Callable[[str], object]


def choose_save_file(ui: Shell, complain: Complain, folder: Path | None = None) -> None:
    kinds = "Save files (*.sqlite);;All files (*)"
    chosen = partial(open_save_file, ui, complain)
    choose_file(ui, "Open a save file", kinds, chosen, folder=str(folder or ui.file.path.resolve().parent))


def open_save_file(ui: Shell, complain: Complain, path: Path) -> None:
    """It takes the place of the file that opens when none is named, if that is the one that we leave."""
    if ui.file.is_lost(partial(open_save_file, ui, complain, path)):
        return
    try:
        # A damaged file is opened, for its rescue.
        with suppress(Damaged):
            check(path)
    except StoreError as error:
        complain(str(error))
        return
    if path.parent.suffix == ".backups":
        copy = partial(_copy_of_backup, path)
        then = partial(open_save_file, ui, complain)
        Errand(ui, "Copying the backup", copy, then, lambda error: complain(str(error))).start()
    else:
        _play_in(ui, complain, path)


def _play_in(ui: Shell, complain: Complain, path: Path) -> None:
    was_default = ui.file.path.resolve() == default_path().resolve()
    try:
        switch_file(ui, path)
    except StoreError as error:
        complain(str(error))
        return
    news = f"Now playing in {path.name}."
    if was_default:
        try:
            moves.remember_choice(path)
        except OSError:
            news += " Next time, open it again from Settings."
    ui.tell(news)


def _copy_of_backup(backup: Path) -> Path:
    """Play would change it, and among the backups it would be thinned out."""
    copy = backups.name_beside(backup.parent.with_suffix(""), "restored")
    backups.copy_file(backup, copy)
    return copy


class FileChoice(Rescue):
    """From Settings."""

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self._backups = backups.backups_of(ui.file.path)
        usual = moves.usual_path().resolve()
        self._usual = usual if usual.exists() and usual != ui.file.path.resolve() else None

    def compose(self) -> None:
        ui = self.ui
        choose = partial(choose_save_file, ui, self.fail)
        ways = [Way("Open a save file", "O", "Play in any other. This one stays as it is.", choose)]
        comfort = "It is backed up as you play, and when you quit."
        if self._backups:
            comfort = f"Last backed up {time.strftime('%d %b %Y, %H:%M', time.localtime(self._backups[0].made))}."
            words = "Play in a copy of one. They are named by their time in UTC."
            ways.append(Way("Open a backup", "B", words, partial(choose, backup_folder(ui.file.path))))
        if self._usual:
            back = partial(open_save_file, ui, self.fail, self._usual)
            ways.append(Way("The usual file", "U", "The one in your user-data folder.", back))
        ways.append(Way("Back", "Esc", "", ui.shut))
        why = f"Every game, trick book, skater and setting is in {ui.file.path.resolve()}"
        compose_rescue(ui, "Your save file", comfort, why, self.problem, ways)


class LaterFile(Rescue):
    """At launch, when the file that was asked for is not the one that was last played in."""

    def __init__(self, ui: Shell, later: Path) -> None:
        super().__init__(ui)
        self.later = later

    def compose(self) -> None:
        ways = [
            Way("Open that file", "Space", "Go on from where you stopped.", self._open),
            Way("Stay in this one", "S", "Both files are kept, and you are not asked again.", self._stay),
        ]
        why = f"{self.ui.file.path.name} could not be saved to, so your games went on in {self.later}"
        compose_rescue(self.ui, "Your latest play is in another file", "Nothing is lost.", why, self.problem, ways)

    def _open(self) -> None:
        old = self.ui.file.path
        try:
            switch_file(self.ui, self.later)
        except StoreError as error:
            self.fail(str(error))
        else:
            with suppress(OSError):
                moves.remember_move(old, self.later)

    def _stay(self) -> None:
        with suppress(OSError):
            moves.pass_over_later_file(self.ui.file.path)
        self.ui.end_rescue()
        self.ui.navigation.home()
