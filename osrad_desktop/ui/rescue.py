"""What the player is shown when the save file fails: why, and the ways on."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.city.street import Street
from osrad_desktop.art.draw import box
from osrad_desktop.art.panels.cards import paint_window
from osrad_desktop.art.theme import BONE, DANGER, DIM, INK, SUN, Face, faded
from osrad_desktop.play.saves import WholeGame
from osrad_desktop.store import backups
from osrad_desktop.store.errors import Damaged, StoreError, Unsaved
from osrad_desktop.store.savefile import check, connect, read_shelf
from osrad_desktop.ui.kit.dialogs import choose_file
from osrad_desktop.ui.kit.sheet import WHOLE, columns
from osrad_desktop.ui.shell import Shell


class Way(NamedTuple):
    label: str
    key: str
    words: str
    action: Callable[[], object]


class Rescue(Protocol):
    def compose(self) -> None: ...


def _paint_ground(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, faded(INK, 0.9), radius=0)


def _paint_night(painter: QPainter, rect: QRectF) -> None:
    paint_window(painter, rect, Street(8, 6), 0.4)


def _compose(ui: Shell, heading: str, comfort: str, why: str, problem: str, ways: list[Way]) -> None:
    ui.tv = False
    ui.cover("rescue", None)
    ui.picture(WHOLE, _paint_ground)
    ui.picture((260, 110, 1400, 860), controls.panel)
    ui.picture((284, 134, 1352, 230), _paint_night)
    ui.label((306, 380, 1300, 76), heading, 52, BONE, Face.HEADING)
    ui.label((306, 454, 1300, 54), comfort, 36, SUN, Face.MARKER)
    ui.paragraph((310, 524, 1300, 112), why, 27)
    if problem:
        ui.paragraph((310, 640, 1300, 72), problem, 25, DANGER, Face.BOLD)
    for way, (x, y, width, height) in zip(ways, columns((310, 724, 1300, 84), len(ways), 24), strict=True):
        look = controls.main_button if way is ways[0] else controls.plain_button
        ui.button((x, y, width, height), way.label, way.action, look, key=way.key)
        ui.paragraph((x + 4, 824, width - 8, 126), way.words, 24, DIM)


class NotSaved:
    """`leave` takes this down, and `move` makes another file the window's. More `errors` may come while it is up."""

    def __init__(self, ui: Shell, error: Unsaved, leave: Callable[[], None], move: Callable[[Path], None]) -> None:
        self.ui, self.errors, self._leave, self._move = ui, [error], leave, move
        self.problem = ""

    def compose(self) -> None:
        halts = any(error.halts for error in self.errors)
        ways = [
            Way("Try again", "Space", "Once there is room, or the file is back and writable.", self._again),
            Way("Use another file", "F", "Copy every game to a new file, and go on there.", self._choose),
            Way("Leave the game", "H", "It stays as it was last saved.", self._go_home)
            if halts
            else Way("Not now", "Esc", "Go back without saving this.", self._leave),
        ]
        comfort = "The game is waiting right where you were." if halts else "Nothing is half done."
        _compose(self.ui, "That could not be saved", comfort, str(self.errors[-1]), self.problem, ways)

    def _go_home(self) -> None:
        self._leave()
        self.ui.go_home()

    def _again(self) -> None:
        try:
            self.ui.store.mend()
        except StoreError:
            self._fail(f"Still no luck at {time.strftime('%H:%M:%S')}.")
        else:
            self._carry_on()

    def _choose(self) -> None:
        choose_file(self.ui, "Go on in another file", "Save files (*.sqlite)", self._use, "osrad.sqlite")

    def _use(self, path: Path) -> None:
        ui, all_games = self.ui, True
        try:
            if "store" in vars(ui):
                all_games = ui.store.move_to(path)
            elif check(ui.path):
                with closing(connect(ui.path, "ro")) as source:
                    backups.copy_to(source, path)
            else:
                check(path)
        except StoreError as error:
            self._fail(str(error))
            return
        self._move(path)
        self._carry_on()
        moved = "Every game is" if all_games else "The old file is out of reach, so only this game is"
        ui.tell(f"{moved} in the new file. Next time, open it with: osrad --file {path}")

    def _carry_on(self) -> None:
        ui = self.ui
        self._leave()
        for error in self.errors:
            if error.retry:
                error.retry()
        for name, value in ui.kept.items() - read_shelf(ui.path, most=0).settings:
            ui.keep(name, value)
        ui.refresh()

    def _fail(self, problem: str) -> None:
        self.problem = problem
        self.ui.announce(problem)
        self.ui.refresh()


class Broken:
    """`move` is called when the window's file has been replaced. A file that is `usable` still lists its games."""

    def __init__(self, ui: Shell, error: Damaged, leave: Callable[[], None], move: Callable[[Path], None]) -> None:
        self.ui, self.error, self._leave, self._move = ui, error, leave, move
        self.backups, self.problem = backups.backups_of(ui.path), ""
        self._held = None
        with suppress(StoreError):
            self._held = ui.store.held() if "store" in vars(ui) else None
        try:
            self.usable = bool(read_shelf(ui.path, most=1).total)
        except StoreError:
            self.usable = False

    def compose(self) -> None:
        quitting = "The game you last opened stays in the damaged file." if self._held else "Leave everything as it is."
        ways = [
            Way("Start a new file", "N", "An empty one. The damaged file is kept.", partial(self._replace, None)),
            Way("Not now", "Esc", "Go on with the games that still open.", self._leave)
            if self.usable
            else Way("Quit", "Q", quitting, self.ui.close),
        ]
        if self.backups:
            made = time.strftime("%d %b %Y, %H:%M", time.localtime(self.backups[0].made))
            words = f"From {made}. What was played after that is not in it."
            ways.insert(0, Way("Use the backup", "B", words, partial(self._replace, self.backups[0])))
        comfort = "There is a backup." if self.backups else "There is no backup of it."
        comfort += " The game you last opened comes along." if self._held else ""
        why = f"{self.error} Whatever you choose, it will not be deleted."
        _compose(self.ui, "The save file is damaged", comfort, why, self.problem, ways)

    def _replace(self, backup: backups.Backup | None) -> None:
        ui = self.ui
        if store := vars(ui).pop("store", None):
            store.close()
            # The game that was up cannot go on without it.
            self.usable = False
        try:
            aside = backups.replace_damaged(ui.path, backup)
        except Damaged:
            self.problem, self.backups = "That backup is damaged too.", self.backups[1:]
        except StoreError as error:
            self.problem = str(error)
        else:
            ui.kept.update(read_shelf(ui.path, most=0).settings)
            self._move(ui.path)
            self._leave()
            if self._held:
                self._bring_back(self._held)
            ui.go_home()
            ui.tell(f"The damaged file is kept in the same folder, as {aside.name}")
            return
        ui.announce(self.problem)
        ui.refresh()

    def _bring_back(self, game: WholeGame[Any]) -> None:
        """As a game of its own, so that it overwrites nothing in the backup."""
        try:
            self.ui.store.add_whole(game)
        except Unsaved as error:
            error.retry = partial(self._bring_back, game)
