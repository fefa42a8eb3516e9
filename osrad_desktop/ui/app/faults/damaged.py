"""What the player is shown when the save file is damaged, or is not there."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from osrad_desktop.store import backups
from osrad_desktop.store.errors import Damaged, Missing, StoreError
from osrad_desktop.store.savefile import read_shelf
from osrad_desktop.ui.app.faults.errand import Errand
from osrad_desktop.ui.app.faults.rescue_panel import Rescue, Way, compose_rescue
from osrad_desktop.ui.app.file_choice import choose_save_file
from osrad_desktop.ui.app.shell import Shell


class Broken(Rescue):
    """A file that is `usable` still lists its games."""

    def __init__(self, ui: Shell, error: Damaged) -> None:
        super().__init__(ui)
        self.error = error
        self.backups = backups.backups_of(ui.file.path)
        self._missing = isinstance(error, Missing)
        self._held = ui.store.held() if ui.file.opened else []
        self._salvageable = False
        self.usable = False
        with suppress(StoreError, OSError):
            self._salvageable = ui.file.path.stat().st_size > 0
            self.usable = bool(read_shelf(ui.file.path, most=1).total)

    def compose(self) -> None:
        ways = []
        if self.backups:
            made = time.strftime("%d %b %Y, %H:%M", time.localtime(self.backups[0].made))
            words = f"From {made}. What was played after that is not in it."
            restore = partial(self._replace, "Restoring the backup", self._restore)
            ways.append(Way("Use the backup", "B", words, restore))
        if self._salvageable:
            words = "Bring every game, book and skater that can still be read."
            salvage = partial(self._replace, "Saving what is left", self._salvage)
            ways.append(Way("Save what is left", "S", words, salvage))
        if self._missing:
            find = partial(choose_save_file, self.ui, self.fail)
            ways.append(Way("Find the file", "F", "If you have moved it, or have plugged it in again.", find))
        kept = "Any backups are kept." if self._missing else "The damaged file is kept."
        start_anew = partial(self._replace, "Starting a new file", self._start_anew)
        ways.append(Way("Start a new file", "N", f"An empty one. {kept}", start_anew))
        if self.usable:
            ways.append(Way("Not now", "Esc", "Go on with the games that still open.", self.ui.end_rescue))
        else:
            ways.append(Way("Quit", "Q", "Leave the choice for next time.", self.ui.close))
        comfort = "There is a backup." if self.backups else "There is no backup of it."
        if self._held:
            comfort += " The games you had open come along."
        heading = "The save file is not there" if self._missing else "The save file is damaged"
        why = f"{self.error} Whatever you choose, nothing will be deleted."
        compose_rescue(self.ui, heading, comfort, why, self.problem, ways)

    def _replace(self, heading: str, fill: Callable[[Path], str]) -> None:
        """`fill` puts another file in the damaged one's place, and says what is in it. It runs on another thread."""
        ui = self.ui
        line = ""
        if ui.file.opened:
            line = ui.store.connection.mark.line
            ui.store.close()
            # The game that was up cannot go on without it.
            self.usable = False
        elif self._missing and ui.file.path.exists():
            # It has come back while this was up.
            self.fail("The file is there again. Open it with Find the file.")
            return
        aside = backups.name_beside(ui.file.path, "missing" if self._missing else "damaged")
        go_on = partial(self._go_on, aside, line, fill == self._salvage)
        Errand(ui, heading, partial(fill, aside), go_on, lambda error: self.fail(str(error))).start()

    def _go_on(self, aside: Path, line: str, salvaged: bool, news: str) -> None:
        ui = self.ui
        if ui.file.opened:
            ui.file.opened = None
        ui.settings.values.update(read_shelf(ui.file.path, most=0).settings)
        if not self._held:
            ui.reread_drafts()
        ui.file.follow(ui.file.path)
        ui.apply_preferences()
        ui.end_rescue()
        same_file = salvaged or (bool(line) and backups.mark_of(ui.file.path).line == line)
        for held in self._held:
            ui.attempt(partial(ui.store.bring, held, same_file=same_file))
        ui.navigation.home()
        if aside.exists():
            news = f"{news} The damaged file is kept as {aside.name}".strip()
        ui.tell(news)

    def _restore(self, aside: Path) -> str:
        try:
            backups.put_in_place(self.ui.file.path, self.backups[0].path, aside)
        except Damaged as error:
            del self.backups[0]
            raise StoreError("That backup is damaged too.") from error
        return ""

    def _start_anew(self, aside: Path) -> str:
        backups.put_in_place(self.ui.file.path, None, aside)
        if self._missing and self.backups:
            return f"The old backups are kept in {aside.name}.backups"
        return ""

    def _salvage(self, aside: Path) -> str:
        from osrad_desktop.store.salvage import NothingLeft, salvage

        try:
            with backups.scratch_file(self.ui.file.path) as sound:
                games, with_gaps, lost = salvage(self.ui.file.path, sound)
                backups.put_in_place(self.ui.file.path, sound, aside)
        except NothingLeft:
            self._salvageable = False
            raise
        news = "1 game brought" if games == 1 else f"{games} games brought"
        if with_gaps:
            news += f", {with_gaps} with a gap in the log"
        return f"{news}. {lost} could not be read." if lost else f"{news}."
