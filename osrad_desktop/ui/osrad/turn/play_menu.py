"""What can be asked for at any point of a weekend: the menu, its keys, and the button under it."""

from collections.abc import Callable
from functools import partial

from osrad_desktop.art.osrad.panels.strip import paint_bar_button
from osrad_desktop.engine.osrad.moving_on import why_not_plan
from osrad_desktop.engine.osrad.state import Plan, Rider, Weekend
from osrad_desktop.ui.app.game_screen import GameScreen
from osrad_desktop.ui.app.menu import Menu
from osrad_desktop.ui.app.preferences import Coaching
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.undo_commands import undo_commands
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.osrad.ending.part import open_parts
from osrad_desktop.ui.osrad.turn import crew_actions, surround
from osrad_desktop.ui.osrad.turn.bulletin import Bulletin


class PlayMenu:
    """`rider` gives whoever is on the stage."""

    def __init__(
        self, ui: Shell, screen: GameScreen[Weekend], bulletin: Bulletin, rider: Callable[[], Rider | None]
    ) -> None:
        self.ui = ui
        self.presenter = screen.presenter
        self._screen = screen
        self._bulletin = bulletin
        self._rider = rider

    def offer_keys(self) -> None:
        for command in (*map(self._saying_why_not, undo_commands(self.ui, self.presenter)), *self._plans()):
            self.ui.offer(command)

    def _saying_why_not(self, command: Command) -> Command:
        """With no button to show its reason, a closed command's key tells it as news."""
        if not command.why_not:
            return command
        return command._replace(action=partial(self._remark, command.why_not), why_not=None)

    def _remark(self, remark: str) -> None:
        self._bulletin.post(remark)
        self._bulletin.age()
        self.ui.announce(remark)
        self.ui.refresh()

    def _plans(self) -> list[Command]:
        return [crew_actions.plan(self.ui, self.presenter, self._screen.shown, plan) for plan in Plan]

    def button_under_menu(self) -> None:
        state = self._screen.shown
        if state.sk8 and state.sk8.won is None:
            self.ui.press(surround.UNDER_MENU, crew_actions.concede(self.ui, self.presenter, state), paint_bar_button)
        elif not why_not_plan(state):
            move_on = crew_actions.plan(self.ui, self.presenter, state, Plan.MOVE_ON)
            self.ui.press(surround.UNDER_MENU, move_on, paint_bar_button)

    def _look_ups(self) -> tuple[Command, Command, Command, Command]:
        """The log, the rules, the crew and the table."""
        log, rules, _ = self._screen.common_commands()
        over = None if self._screen.shown.prompt or self.presenter.busy else "The weekend is over."
        hint = "Seats, house rules and corrections. In the game, its key is H."
        table = Command("Table", self.open_table, "H", over, hint, says="Table: seats and house rules")
        if self._screen.shown.outing:
            table = table._replace(hint="Real dice, and wrapping up early. In the game, its key is H.", says="")
        return log, rules, Command("The crew", self._crew_notes, "U", hint="Stats, clips, and what is in force."), table

    def menu_button(self, rect: Rect = surround.MENU) -> None:
        for command in self._look_ups():
            self.ui.offer(command)
        self.ui.press(rect, self._screen.common_commands()[-1], paint_bar_button)
        self.ui.offer(Command("Change the coach", self._next_coach, "O"))

    def menu(self) -> Screen:
        *others, table = self._look_ups()
        # In the menu, H is Home.
        playing = (*undo_commands(self.ui, self.presenter), *others, table._replace(key="T"), *self._plans())
        return Menu(self.ui, self._screen.export, partial(open_parts, self.ui, self.presenter), playing)

    def _crew_notes(self) -> None:
        from osrad_desktop.ui.osrad.turn.crew_notes import CrewNotes

        rider = self._rider()
        active = self._screen.shown.active
        self.ui.open(
            CrewNotes(self.ui, self._screen.shown, rider if isinstance(rider, int) and rider in active else active[0])
        )

    def _next_coach(self) -> None:
        levels = list(Coaching)
        level = levels[levels.index(self.ui.preferences.coach) - 1]
        self.ui.prefer("coach", level)
        self._remark(f"Coach: {level.lower()}")

    def open_table(self) -> None:
        from osrad_desktop.ui.osrad.turn.last_word import LastWord

        self.presenter.catch_up()
        self.ui.open(LastWord(self.ui, self.presenter))
