"""What every game's screen starts from: a table, its events shown in their order, and the log, rules and menu."""

import os
from collections.abc import Callable
from functools import partial
from typing import Generic

from osrad_desktop.engine.flow import Beat, S
from osrad_desktop.play.alerts import Alert, Sighting
from osrad_desktop.play.pages import Page
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.menu import Menu
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.screen import Screen


class GameScreen(Screen, Generic[S]):
    """`shown` is the state that the window has got up to, which trails the table's while events are playing."""

    log_label = "Log"

    def __init__(self, ui: Shell, table: Table[S]) -> None:
        self.ui = ui
        self.table = table
        self.shown = table.state
        self.presenter = Presenter(table, ui, self, self.bots_move)
        self._after: Callable[[], object] | None = None
        # Whether it was a demo, and has reached its end.
        self.played_out = False
        self._steps = table.game.steps
        # A game that is not saved has no number.
        self._copy = f"{ui.file.path.absolute()}/{table.game.id or os.urandom(8).hex()}"

    def perform(self, beat: Beat[S]) -> Script:
        """Show one event, and bring `shown` up to it."""
        raise NotImplementedError

    def alert(self, beat: Beat[S]) -> Alert | None:
        """What a stream's scripts are told of an event, if anything."""
        return None

    def sight(self, beat: Beat[S]) -> None:
        """For `perform` to call at the moment that the event is shown."""
        self.ui.sighted.emit(Sighting(self.table.rules.name, self._copy, partial(self.alert, beat)))

    def bots_move(self) -> tuple[Beat[S], ...]:
        """Answer at the table, when the rules say that it is a bot's turn."""
        raise NotImplementedError

    def log(self) -> Screen:
        raise NotImplementedError

    def rule_pages(self) -> tuple[Page, ...]:
        raise NotImplementedError

    def menu(self) -> Screen:
        return Menu(self.ui, self.export)

    def rewind(self) -> None:
        """An undo has taken back some of what was shown."""

    def ask(self, state: S) -> None:
        """`shown` is now the table's own state: after an answer, an undo, or opening the game."""

    def demo_is_over(self) -> bool:
        return self.shown.prompt is None

    def playing(self) -> tuple[str, int]:
        return self.table.rules.name, self.table.game.id

    def begin(self) -> None:
        self.ui.go(self)
        self.presenter.resume()

    def demonstrate(self, after: Callable[[], object] | None) -> None:
        """Play with nobody at the table, and then call `after`."""
        self._after = after
        self.begin()

    def arrive(self, state: S) -> None:
        if self.table.game.steps < self._steps:
            self.rewind()
        self._steps = self.table.game.steps
        self.shown = state
        self.ui.notice = ""
        self.ask(state)
        if self._after and self.demo_is_over():
            self.played_out = True
            self._after()

    def trouble(self, reason: str) -> None:
        self.ui.notice = reason
        self.ui.announce(reason)

    def export(self) -> None:
        self.ui.navigation.export(*self.playing())

    def common_commands(self) -> tuple[Command, Command, Command]:
        """The log, the rules and the menu."""
        return (
            Command(self.log_label, partial(self.ui.attempt, self._open_log), "G", hint="G"),
            Command("Rules", self._open_rules, "R", hint="R"),
            Command("Menu", lambda: self.ui.open(self.menu()), "Esc", hint="Esc"),
        )

    def _open_log(self) -> None:
        self.ui.open(self.log())

    def _open_rules(self) -> None:
        from osrad_desktop.ui.app.rulebook import Rulebook

        self.ui.open(Rulebook(self.ui, self.rule_pages()))
