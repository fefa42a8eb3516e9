"""What the player is shown when something cannot be saved: why, and the ways on."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from osrad_desktop.store import backups, rescue
from osrad_desktop.store.errors import Damaged, Replaced, StoreError, Unsaved
from osrad_desktop.store.savefile import check
from osrad_desktop.ui.app.faults.errand import Errand
from osrad_desktop.ui.app.faults.rescue_panel import Rescue, Way, compose_rescue
from osrad_desktop.ui.app.file_switch import switch_file
from osrad_desktop.ui.app.open_file import ONLY_COPY
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.file_dialog import choose_file


class NotSaved(Rescue):
    """More errors may come while it is up. If the window was closing, it does so once all is saved."""

    def __init__(self, ui: Shell, error: Unsaved) -> None:
        super().__init__(ui)
        self._error = error
        # Set while the window waits to close.
        self.quit_anyway: Callable[[], object] | None = None
        self._loss = ui.file.loss()

    def add(self, error: Unsaved) -> None:
        self._error = error
        self._loss = self.ui.file.loss()

    def compose(self) -> None:
        heading = "Save before you quit" if self.quit_anyway else "That could not be saved"
        comfort = "The game is waiting right where you were." if self._halts else "Nothing is half done."
        elsewhere = Way("Use another file", "F", "Copy your games to a new file, and go on there.", self._choose)
        ways = [Way("Try again", "Space", "Once there is room, or the file is back and writable.", self._again)]
        if isinstance(self._loss, Replaced):
            heading = "The save file has been replaced"
            comfort = "This window has the only copy of your latest play."
            ways = [
                Way("Put mine back", "Space", "Go on as you were. The other file is kept beside it.", self._put_back),
                Way("Take the other", "T", "Open the file that is there now. Yours is kept beside it.", self._take),
            ]
        elif self._loss:
            comfort = ONLY_COPY
            if not self.ui.store.connection.unplugged:
                ways.insert(0, Way("Put it back", "P", "Save them again where the file was.", self._put_back))
                ways[1] = ways[1]._replace(words="If you have moved the file back yourself.")
        why = str(self._loss or self._error)
        compose_rescue(self.ui, heading, comfort, why, self.problem, [*ways, elsewhere, self._way_out()])
        if self.quit_anyway:
            self.ui.offer(Command("Go back", self._stay, "Esc"))

    @property
    def _halts(self) -> bool:
        return any(retry.halts for retry in self.ui.file.retries)

    def _way_out(self) -> Way:
        if self.quit_anyway:
            lost = "What only this window has" if self._loss else "What you were typing"
            return Way("Quit anyway", "", f"{lost} is lost for good. Esc goes back.", self.quit_anyway)
        unsafe = "Your games are not safe until you save them."
        if self._halts:
            return Way("Leave the game", "H", unsafe if self._loss else "It stays as it was last saved.", self._go_home)
        return Way("Not now", "Esc", unsafe if self._loss else "Go back without saving this.", self.ui.end_rescue)

    def _stay(self) -> None:
        self.quit_anyway = None
        # A game that is waiting for its step cannot go on under us.
        if not self._halts:
            self.ui.end_rescue()
        self.ui.refresh()

    def _go_home(self) -> None:
        self.ui.end_rescue()
        self.ui.navigation.home()

    def _again(self) -> None:
        try:
            self.ui.store.mend()
        except StoreError:
            self.fail(f"Still no luck at {time.strftime('%H:%M:%S')}.")
        else:
            self._carry_on()

    def _put_back(self) -> None:
        ui = self.ui
        if not ui.file.loss():
            self._again()
            return
        aside = backups.name_beside(ui.file.path, "replaced")
        try:
            whole = rescue.put_back(ui.store, aside)
        except StoreError as error:
            self.fail(str(error))
            return
        ui.file.follow(ui.file.path)
        other = f" The other file is kept as {aside.name}" if aside.exists() else ""
        self._carry_on(f"{_brought(whole)} back in {ui.file.path.name}.{other}")

    def _take(self) -> None:
        ui = self.ui
        ours = backups.name_beside(ui.file.path, "replaced")
        try:
            check(ui.file.path)
            rescue.copy_to(ui.store, ours)
            switch_file(ui, ui.file.path)
        except StoreError as error:
            self.fail(str(error))
        else:
            ui.tell(f"Your games are kept in the same folder, as {ours.name}")

    def _choose(self) -> None:
        choose_file(self.ui, "Go on in another file", "Save files (*.sqlite)", self._use, "osrad.sqlite")

    def _use(self, path: Path) -> None:
        ui = self.ui
        if ui.file.loss():
            # Only the connection that has it open can still read it.
            self._move(path)
        else:
            copy = partial(_copy, ui.file.path, path)
            Errand(
                ui, "Copying your games", copy, lambda _: self._copied(path), partial(self._not_copied, path)
            ).start()

    def _copied(self, path: Path) -> None:
        file = self.ui.file
        if file.opened:
            connection = file.opened.connection
            if backups.mark_of(path) != connection.mark:
                # The file has changed since the copy began.
                path.unlink()
                self._move(path)
                return
            try:
                connection.switch_to(path)
            except StoreError as error:
                self.fail(str(error))
                return
        self._go_on_in(path, whole=True)

    def _not_copied(self, path: Path, error: StoreError) -> None:
        if self.ui.file.opened and (isinstance(error, Damaged) or self.ui.file.loss()):
            self._move(path)
        else:
            self.fail(str(error))

    def _move(self, path: Path) -> None:
        try:
            whole = rescue.move_to(self.ui.store, path)
        except StoreError as error:
            self.fail(str(error))
        else:
            self._go_on_in(path, whole=whole)

    def _go_on_in(self, path: Path, *, whole: bool) -> None:
        ui = self.ui
        next_time = "The move is remembered." if ui.file.follow(path) else "Next time, open it from Settings."
        self._carry_on(f"{_brought(whole)} in {path.name}. {next_time}")

    def _carry_on(self, news: str = "") -> None:
        ui = self.ui
        for retry in ui.end_rescue():
            retry.action()
        ui.settings.catch_up()
        ui.tell(news or ui.notice)
        if self.quit_anyway:
            ui.close()

    def fail(self, problem: str) -> None:
        self._loss = self.ui.file.loss()
        super().fail(problem)


def _copy(old: Path, new: Path) -> None:
    if check(old):
        backups.copy_file(old, new)
    else:
        backups.require_free(new)
        backups.put_in_place(new, None, backups.name_beside(new, "missing"))


def _brought(whole: bool) -> str:
    return "Every game is" if whole else "The games you had open, and any in the last backup, are"
