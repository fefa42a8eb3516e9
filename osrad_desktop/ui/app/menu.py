"""The menu, and the question before something that cannot be taken back."""

from collections.abc import Callable, Sequence
from functools import partial

from osrad_desktop.art.draw import TOP_CENTRE
from osrad_desktop.art.theme import DIM
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.frames import dialog
from osrad_desktop.ui.kit.layout import column, padded, row
from osrad_desktop.ui.kit.parts import Parts
from osrad_desktop.ui.kit.screen import Screen


class Menu(Screen):
    """`playing` are a game's own commands, for a column of their own. Each closes the menu first."""

    def __init__(
        self,
        ui: Shell,
        export: Callable[[], object],
        captions: Callable[[], object] | None = None,
        playing: Sequence[Command] = (),
    ) -> None:
        self.ui = ui
        self._playing = [command._replace(action=partial(self._leave_for, command)) for command in playing]
        self._commands = [
            Command("Settings", ui.navigation.settings, "S"),
            Command("Stream", ui.navigation.stream_setup, "O"),
            Command("Export", export, "E"),
            Command("Keys", ui.navigation.key_sheet, "F1"),
            Command("Home", ui.navigation.home, "H"),
            Command("Quit", ui.close, "Q"),
        ]
        if ui.showing and ui.showing.seats():
            self._commands.insert(1, Command("Phones", ui.navigation.phones, "J", hint="Join with a phone."))
        if captions:
            self._commands.insert(0, Command("Captions", captions, "C"))

    def compose(self) -> None:
        parts = Parts(self.ui)
        groups = [column(*map(parts.button, group)) for group in (self._playing, self._commands) if group]
        buttons = column(parts.main(Command("Back to it", self.ui.shut, "Space")), row(*groups))
        body = column(parts.note("Everything is saved, always.", TOP_CENTRE), padded(buttons, 28, 12))
        dialog(parts, "Taking five", body, None, width=1000 if self._playing else 600)

    def _leave_for(self, command: Command) -> None:
        self.ui.shut()
        command.action()


class Confirm(Screen):
    def __init__(
        self, ui: Shell, question: str, words: str, yes: str, action: Callable[[], object], no: str = "Keep going"
    ) -> None:
        self.ui = ui
        self.question = question
        self.words = words
        self.yes = yes
        self.action = action
        self.no = no
        self._back = partial(ui.open, ui.overlay)

    def compose(self) -> None:
        parts = Parts(self.ui)
        no = parts.main(Command(self.no, self._back, "Space"))
        yes = parts.button(Command(self.yes, self._go_ahead, "Y"))
        words = padded(parts.text(self.words, 25, DIM, align=TOP_CENTRE), 0, 12)
        dialog(parts, self.question, column(words, row(no.sharing(4), yes.sharing(3))), None, width=800)

    def _go_ahead(self) -> None:
        self._back()
        self.action()
