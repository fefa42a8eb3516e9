"""What a refereed game's screen starts from: the top bar, the dice, the journal, and events shown in their order."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF

from osrad_desktop import games
from osrad_desktop.art import controls
from osrad_desktop.engine.flow import Answer, Beat, Rolled, Throw
from osrad_desktop.engine.record import replace
from osrad_desktop.engine.referee import FreeRoll, R, Retitle, RolledFreely, UseRealDice, why_not_now
from osrad_desktop.play.alerts import Alert
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.play.pages import Page
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.game_screen import GameScreen
from osrad_desktop.ui.app.menu import Menu
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.undo_commands import undo_commands
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DiceOut, LiveMoment
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.referee.dice_box import DiceBox
from osrad_desktop.ui.referee.places import MAIN
from osrad_desktop.ui.referee.renaming import Renaming
from osrad_desktop.ui.referee.tableau import Tableau
from osrad_desktop.ui.referee.top_bar import compose_corner, compose_top_bar
from osrad_desktop.ui.referee.tray import Tray

_RECENT = 8


class _TableMenu(Menu):
    def compose(self) -> None:
        self.ui.tv = True
        super().compose()


class RefereeScreen(GameScreen[R]):
    """`lines` is the journal, as far as it has been shown."""

    log_label = "Journal"

    def __init__(self, ui: Shell, game: RefereedGame[R], table: Table[R]) -> None:
        super().__init__(ui, table)
        self.game = game
        self.tray = Tray(ui, self.presenter)
        self.lines: list[Line] = []
        self._scene: Iterator[Answer] | None = None
        self.box = DiceBox(self)
        self._read_journal()

    def compose_table(self) -> None:
        """All of the screen, as `places` lays it out. The top bar is shaded over it afterwards."""
        raise NotImplementedError

    def show(self, beat: Beat[R]) -> Script:
        """What an event looks and sounds like, once any dice have settled and `shown` has caught up."""
        yield from ()

    def tableau(self) -> Tableau:
        """The scene and who is in it, for spectators. With nothing better, it is the game's cover."""
        return Tableau((games.load(self.game.name).paint_cover,))

    def follow(self) -> None:
        """The tray is ready for what `shown` asks."""

    def demonstrate(self, after: Callable[[], object] | None) -> None:
        """Play the game's scene, with nobody at the table."""
        self._scene = self.game.scene(lambda: self.table.state)
        self.table.rules = self.table.rules._replace(bots_turn=lambda state: self._scene is not None)
        super().demonstrate(after)

    def demo_is_over(self) -> bool:
        return self._scene is None

    def send(self, answer: Answer, *used: Draft) -> bool:
        """Whether it was taken. If not, the reason is on the screen."""
        self.presenter.catch_up()
        return self.presenter.send(answer, *used)

    def mending(self, name: str, saved: str, answer: Callable[[str], Answer]) -> Draft:
        """The draft of something that the game already holds. It is sent when the player turns to anything else."""
        return self.presenter.draft(name, saved, lambda text: self.send(answer(text)))

    def perform(self, beat: Beat[R]) -> Script:
        if isinstance(beat.event, Rolled):
            yield from self.tray.throw(beat.event, secret=self.game.hides(beat.event, beat.state))
        elif isinstance(beat.event, RolledFreely):
            yield from self.box.throw(beat.event)
        self.shown = beat.state
        self.sight(beat)
        if line := self.game.line(beat.event):
            self.lines.append(line)
            self.ui.announce(line.text)
        yield from self.show(beat)
        if line and self._scene:
            yield Cue(0.9)

    def alert(self, beat: Beat[R]) -> Alert | None:
        return self.game.alert(*beat, self.table.log)

    def rewind(self) -> None:
        self._read_journal()
        self.tray.clear()
        self.box.forget()

    def ask(self, state: R) -> None:
        free = isinstance(state.prompt, FreeRoll)
        if free:
            self.box.open = True
        elif self.box.open and not state.idle:
            self.box.put_away()
        self.tray.ask(state)
        if not free:
            self.follow()

    def moment(self) -> LiveMoment:
        from osrad_desktop.ui.referee.moment import BulletinMoment

        game = self.game
        tray = self.tray
        thrown = len(tray.mat.dice) > tray.lying and not tray.secret
        dice = DiceOut(QRectF(tray.mat.tray), QRectF(), hidden=tray.lying) if thrown else None
        state = self.shown
        if isinstance(state.prompt, FreeRoll) and state.prompt.secret:
            state = replace(state, agenda=state.agenda[1:])
        cover = games.load(game.name).paint_cover
        open_lines = (line for line in reversed(self.lines) if line.weight is not Weight.SECRET)
        recent = tuple(islice(open_lines, _RECENT))[::-1]
        return BulletinMoment(
            game.name, game.title, cover, state.title, game.bulletin(state), recent, dice, tableau=self.tableau()
        )

    def compose(self) -> None:
        ui = self.ui
        state = self.shown
        journal, _, menu = self.common_commands()
        note = Command("Write a note", lambda: ui.open(self._journal_page(noting=True)), "/")
        for command in (*self._in_menu(), note, menu):
            ui.offer(command)
        if self.box.open:
            self.box.compose()
        else:
            self.compose_table()
        when = self.game.bulletin(state).moment
        rename = Command("Rename", self._rename)
        compose_top_bar(ui, state.title, when, self._latest(), rename, journal._replace(hint=""))
        if ui.projector.cue:
            ui.cover("busy", ui.projector.skip, any_key=True)
        if self._scene:
            for command in self.common_commands():
                ui.offer(command)
        at_hand = not (self.box.open or self._scene or ui.projector.cue)
        menu = menu._replace(hint="", key="" if self.box.open else menu.key)
        compose_corner(ui, menu, self._any_dice() if at_hand else None)

    def worth_the_top_bar(self, line: Line) -> bool:
        return True

    def _latest(self) -> str:
        if not (line := next(filter(self.worth_the_top_bar, reversed(self.lines)), None)):
            return ""
        return "The journal keeps a secret." if line.weight is Weight.SECRET else line.text

    def _any_dice(self) -> Command:
        return Command("Dice", self.box.take_out, "Ctrl+D", why_not_now(self.table.state), says="Roll any dice")

    def own_commands(self) -> tuple[Command, ...]:
        """The game's own, for the menu. Their keys work at the table too."""
        return ()

    def menu(self) -> Screen:
        return _TableMenu(self.ui, self.export, playing=self._in_menu())

    def _in_menu(self) -> tuple[Command, ...]:
        journal, rules, _ = self.common_commands()
        real = self.shown.real_dice
        switch = partial(self.send, UseRealDice(not real))
        hint = "Real dice are rolled on your table, and typed in."
        dice = Command("The app's dice" if real else "Real dice", switch, "F2", hint=hint)
        any_dice = self._any_dice()._replace(label="Any dice")
        return journal, any_dice, rules, *undo_commands(self.ui, self.presenter), dice, *self.own_commands()

    def _rename(self) -> None:
        self.ui.open(Renaming(self.ui, lambda: self.mending("title", self.table.state.title, Retitle)))

    def roll_button(self, rect: Rect = MAIN) -> None:
        """The main button, while `tray.roll` is waiting."""
        if keypad := self.tray.keypad:
            command = Command("That is the roll", keypad.enter, "Enter", keypad.why_not())
        else:
            command = Command("Roll", self.presenter.throw, "Space")
        self.ui.press(rect, command._replace(seat=self.table.turn.seat), controls.big_button)

    def log(self) -> Screen:
        return self._journal_page(noting=False)

    def _journal_page(self, *, noting: bool) -> Screen:
        from osrad_desktop.ui.referee.journal_page import JournalPage

        return JournalPage(self, noting=noting)

    def rule_pages(self) -> tuple[Page, ...]:
        return self.game.pages()

    def _read_journal(self) -> None:
        self.lines = [line for event in self.table.log if (line := self.game.line(event))]

    def bots_move(self) -> tuple[Beat[R], ...]:
        if isinstance(self.table.state.prompt, Throw):
            return self.table.roll()
        if self._scene and (answer := next(self._scene, None)):
            return self.table.answer(answer)
        self._scene = None
        return ()
