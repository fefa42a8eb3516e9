"""The dice of a refereed game: those of the roll, which are thrown in a tray, and any that lie on the table."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF

from osrad_desktop.art.dice import deck
from osrad_desktop.engine.flow import Faces, Roll, Rolled, Throw
from osrad_desktop.ui.dice.hand import Player
from osrad_desktop.ui.dice.keypad import Keypad
from osrad_desktop.ui.dice.mat import TRAY_DIE, Rest
from osrad_desktop.ui.kit.motion import Script
from osrad_desktop.ui.kit.sheet import WHOLE, Rect
from osrad_desktop.ui.presenter import Presenter
from osrad_desktop.ui.shell import Shell


class Tray:
    """Implements `Player`. The dice that lie on the table come first on the mat, and keep their numbers."""

    def __init__(self, ui: Shell, presenter: Presenter[Any]) -> None:
        self.ui, self._presenter, self.mat = ui, presenter, ui.hand.mat
        # The roll that is waiting for a hand, and the keypad if that is to be made with real dice.
        self.roll: Roll | None = None
        self.keypad: Keypad | None = None
        self.rests: list[Rest] = []
        self.lying = 0
        self._player: Player | None = None
        self._flick: QPointF | None = None
        self.mat.sweep()

    def ask(self, state: Any) -> None:
        prompt, before = state.prompt, self.roll
        self.roll, self.keypad = prompt.roll(state) if isinstance(prompt, Throw) else None, None
        if self.roll and state.real_dice:
            self.keypad = Keypad(self.ui, self.roll.sides, lambda faces: self._presenter.send(Faces(faces, typed=True)))
        if self.roll:
            self._gather(self.roll.sides)
        elif before:
            self.rests = []

    def clear(self) -> None:
        self.rests = []

    def throw(self, rolled: Rolled) -> Script:
        if not self.roll or self.keypad:
            self._gather(rolled.sides)
        self.roll = self.keypad = None
        self.ui.refresh()
        faces = dict(enumerate(rolled.faces[: len(self.rests)], start=self.lying))
        # A screen with no tray, or a roll that was typed, has nothing to tumble.
        if len(self.mat.dice) == self.lying + len(faces) and not self._presenter.typed:
            yield self.mat.throw(faces, self._flick)
        self._flick = None
        self.rests = [
            rest._replace(face=face, says=f"d{rest.sides}: {face}")
            for rest, face in zip(self.rests, rolled.faces, strict=False)
        ]

    def compose(self, room: Rect, lying: Sequence[Rest] = (), player: Player | None = None) -> None:
        ui, felt = self.ui, self.ui.area(room).adjusted(8, 8, -8, -12)
        self._player, self.lying = player, len(lying)
        if self.keypad:
            self.keypad.compose(room)
        else:
            ui.picture(room, deck.paint_tray)
        # A handful too big for the tray is still rolled in full, but only these are seen to fall.
        self.rests = self.rests[: max(1, int(felt.width() / (TRAY_DIE * 1.4)))]
        ui.piece("mat", WHOLE, lambda _: self.mat)
        self.mat.lay(felt, [*lying, *(() if self.keypad else self.rests)])
        ui.hand.offer(ui, None if self._presenter.busy else self)

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        if die < self.lying or not self.roll:
            return ()
        return tuple(other for other in range(self.lying, len(self.mat.dice)) if other != die)

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        return self._player.hover(die, at) if die < self.lying and self._player else None

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        if die < self.lying and self._player:
            self._player.drop(die, at, flick)
        elif die >= self.lying and self.roll:
            self._flick = flick
            self._presenter.throw()
        else:
            self.ui.refresh()

    def click(self, die: int, secondary: bool) -> None:
        if die < self.lying and self._player:
            self._player.click(die, secondary)
        elif die >= self.lying and self.roll:
            self._presenter.throw()

    def _gather(self, sides: Sequence[int]) -> None:
        self.mat.sweep()
        self.rests = [Rest(most, most, self.ui.finish, says=f"d{most}, to be thrown") for most in sides]
