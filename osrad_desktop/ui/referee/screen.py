"""What a refereed game's screen starts from: the top bar, the dice, the journal, and events shown in their order."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from osrad_desktop.art import controls
from osrad_desktop.art.draw import CENTRE, paragraph, paragraph_height
from osrad_desktop.art.theme import BONE, DIM, SEATS, SUN, Face
from osrad_desktop.engine.flow import Answer, Beat, Rolled, Throw
from osrad_desktop.engine.record import NAME_LIMIT, NOTE_LIMIT
from osrad_desktop.engine.referee import Note, R, Retitle, UseRealDice
from osrad_desktop.play.lines import Line, Weight
from osrad_desktop.play.referee import RefereedGame
from osrad_desktop.play.table import Table
from osrad_desktop.ui.app.menu import Menu
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.app.undo_buttons import undo_buttons
from osrad_desktop.ui.kit.commands import Catch
from osrad_desktop.ui.kit.drafts import Draft
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.screen import Screen
from osrad_desktop.ui.kit.sheet import columns
from osrad_desktop.ui.referee.tray import Tray

_RECENT = 24


def tint_of(number: int | None) -> QColor:
    return BONE if number is None else SEATS[number % len(SEATS)]


def paint_recent(painter: QPainter, rect: QRectF, lines: tuple[Line, ...]) -> None:
    """The latest at the bottom, and as many before it as fit."""
    bottom = rect.height()
    for words, who, weight in reversed(lines):
        face, size = (Face.HEADING, 22) if weight is Weight.HEADING else (Face.TEXT, 22)
        height = min(rect.height(), paragraph_height(words, rect.width(), size, face))
        if height > bottom:
            return
        colour = SUN if weight is Weight.HEADING else DIM if weight is Weight.DETAIL else tint_of(who)
        paragraph(painter, QRectF(0, bottom - height, rect.width(), height), words, size, colour, face)
        bottom -= height + 8


class RefereeScreen(Screen, Generic[R]):
    """`shown` is the state that the window has got up to, and `lines` the journal as far as that."""

    fits_tv = False

    def __init__(self, ui: Shell, game: RefereedGame[R], table: Table[R]) -> None:
        self.ui = ui
        self.game = game
        self.table = table
        self.shown = table.state
        self.presenter = Presenter(table, ui, self, self._next_of_scene)
        self.tray = Tray(ui, self.presenter)
        self.lines: list[Line] = []
        self._scene: Iterator[Answer] | None = None
        self._after: Callable[[], object] | None = None
        self._step = table.game.steps
        self._note = self.presenter.draft("note")
        self._read_journal()

    def compose_table(self) -> None:
        """All below the top bar, which is 84 high."""
        raise NotImplementedError

    def show(self, beat: Beat[R]) -> Script:
        """What an event looks and sounds like, once any dice have settled and `shown` has caught up."""
        yield from ()

    def follow(self) -> None:
        """`shown` is now the table's own state: after an answer, an undo, or opening the game."""

    def playing(self) -> tuple[str, int]:
        return self.table.rules.name, self.table.game.id

    def begin(self) -> None:
        self.ui.go(self)
        self.presenter.resume()

    def demonstrate(self, after: Callable[[], object] | None) -> None:
        """Play the game's scene, with nobody at the table."""
        self._scene = self.game.scene(lambda: self.table.state)
        self._after = after
        self.table.rules = self.table.rules._replace(bots_turn=lambda state: self._scene is not None)
        self.begin()

    def send(self, answer: Answer, *used: Draft) -> bool:
        """Whether it was taken. If not, the reason is on the screen."""
        self.presenter.catch_up()
        return self.presenter.send(answer, *used)

    def mending(self, name: str, saved: str, answer: Callable[[str], Answer]) -> Draft:
        """The draft of something that the game already holds. It is sent when the player turns to anything else."""
        return self.presenter.draft(name, saved, lambda text: self.send(answer(text)))

    def perform(self, beat: Beat[R]) -> Script:
        if isinstance(beat.event, Rolled):
            yield from self.tray.throw(beat.event)
        self.shown = beat.state
        if line := self.game.line(*beat):
            self.lines.append(line)
            self.ui.announce(line.text)
        yield from self.show(beat)
        if line and self._scene:
            yield Cue(0.9)

    def arrive(self, state: R) -> None:
        if self.table.game.steps < self._step:
            self._read_journal()
            self.tray.clear()
        self._step = self.table.game.steps
        self.shown = state
        self.ui.notice = ""
        self.tray.ask(state)
        self.follow()
        if self._after and not self._scene:
            self._after()

    def trouble(self, reason: str) -> None:
        self.ui.notice = reason
        self.ui.announce(reason)

    def compose(self) -> None:
        ui = self.ui
        self._top_bar()
        self.compose_table()
        if ui.projector.cue:
            ui.cover("busy", ui.projector.skip, any_key=True)
        if self._scene:
            self._reading()

    def roll_button(self, rect: Rect) -> None:
        """The main button, while `tray.roll` is waiting."""
        if keypad := self.tray.keypad:
            why_not = keypad.why_not()
            self.ui.button(rect, "That is the roll", keypad.enter, controls.main_button, key="Enter", why_not=why_not)
        else:
            self.ui.button(rect, "Roll", self.presenter.throw, controls.main_button, key="Space")

    def journal(self, rect: Rect) -> None:
        ui = self.ui
        (x, y, width, height) = rect
        recent = tuple(self.lines[-_RECENT:])
        ui.picture(rect, controls.panel, "The journal")
        latest = recent[-1].text if recent else ""
        ui.picture((x + 22, y + 46, width - 44, height - 122), paint_recent, recent, says=latest)
        room = (x + 14, y + height - 66, width - 28, 52)
        prompt = "Press / for a note, then Enter"
        ui.draft_field(
            room,
            prompt,
            self._note,
            NOTE_LIMIT,
            self._keep_note,
            key="/",
            catch=Catch.SPARE_LETTERS,
            says="Write a note",
        )

    def _top_bar(self) -> None:
        ui = self.ui
        state = self.shown
        title = self.mending("title", state.title, Retitle)
        ui.draft_field((24, 14, 540, 58), "The game's name", title, NAME_LIMIT, style=(Face.MARKER, 30, SUN))
        ui.label((580, 10, 500, 64), self.game.bulletin(state).moment, 32, BONE, Face.HEADING, CENTRE)
        switch = partial(self.send, UseRealDice(not state.real_dice))
        hint = "Roll dice on your table, and type them in."
        ui.button((1100, 20, 170, 46), "Real dice", switch, controls.toggle_chip, chosen=state.real_dice, hint=hint)
        undo_buttons(ui, self.presenter, (1290, 20, 220, 46))
        if not self._scene:
            self._reading()

    def _reading(self) -> None:
        doors = (("Journal", self._log, "G"), ("Rules", self._rules, "R"), ("Menu", self._menu, "Esc"))
        for (label, door, key), rect in zip(doors, columns((1530, 20, 366, 46), 3, 6), strict=True):
            self.ui.button(rect, label, door, controls.small_button, key=key, hint=key)

    def _log(self) -> None:
        from osrad_desktop.ui.app.log import Log

        self.ui.open(Log(self.ui, "The journal", self.lines, tint_of))

    def _rules(self) -> None:
        from osrad_desktop.ui.app.rulebook import Rulebook

        self.ui.open(Rulebook(self.ui, self.game.pages()))

    def _menu(self) -> None:
        self.ui.open(Menu(self.ui, self._export))

    def _export(self) -> None:
        from osrad_desktop.ui.app.export_dialog import Exports

        self.ui.open(Exports(self.ui, self.game.rules, self.table.game.id))

    def _read_journal(self) -> None:
        self.lines = [line for event in self.table.log if (line := self.game.line(event, self.table.state))]

    def _keep_note(self) -> None:
        if self._note.text.strip():
            self.send(Note(self._note.text), self._note)

    def _next_of_scene(self) -> tuple[Beat[R], ...]:
        if isinstance(self.table.state.prompt, Throw):
            return self.table.roll()
        if self._scene and (answer := next(self._scene, None)):
            return self.table.answer(answer)
        self._scene = None
        return ()
