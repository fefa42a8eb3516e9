"""The dice of a refereed game: those of the roll, which are thrown in a tray, and any that lie on the table."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from osrad_desktop.art.dice.die import Finish
from osrad_desktop.art.dice.solids import KINDS
from osrad_desktop.art.dice.tray import paint_tray
from osrad_desktop.art.draw import CENTRE, text
from osrad_desktop.art.theme import BONE, Face
from osrad_desktop.engine.flow import Faces, Roll, Rolled, Throw
from osrad_desktop.ui.app.presenter import Presenter
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.hand import Player
from osrad_desktop.ui.dice.keypad import Keypad
from osrad_desktop.ui.dice.mat import TRAY_DIE, Rest
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.motion import Cue, Script
from osrad_desktop.ui.kit.sheet import WHOLE
from osrad_desktop.ui.referee.places import TRAY

# How long the dice lie still to be read, in seconds.
_READING = 0.45


def _paint_unseen(painter: QPainter, rect: QRectF, words: str) -> None:
    text(painter, rect, words, 30, BONE, Face.BOLD, CENTRE)


class Tray:
    """Implements `Player`. The dice that lie on the table come first on the mat, and keep their numbers."""

    def __init__(self, ui: Shell, presenter: Presenter[Any]) -> None:
        self.ui = ui
        self._presenter = presenter
        self.mat = ui.hand.mat
        # The roll that is waiting for a hand, and the keypad if that is to be made with real dice.
        self.roll: Roll | None = None
        self.keypad: Keypad | None = None
        # Whether dice are to be thrown or read, so that the felt has the desk's place.
        self.out = False
        # Whether the dice of the roll are kept from spectators.
        self.secret = False
        self.rests: list[Rest] = []
        self.lying = 0
        # The dice of the roll, and their faces once they have settled. `rests` are those of them that are `_seen`.
        self._sides: tuple[int, ...] = ()
        self._faces: tuple[int, ...] = ()
        self._seen: list[int] = []
        self._player: Player | None = None
        self._flick: QPointF | None = None
        self.mat.sweep()

    def ask(self, state: Any) -> None:
        prompt = state.prompt
        before = self.roll
        self.roll = prompt.roll(state) if isinstance(prompt, Throw) else None
        self.keypad = None
        self.out = self.roll is not None
        if self.roll and state.real_dice:
            self.keypad = Keypad(
                self.ui,
                self.roll.sides,
                self._presenter.passing_draft("faces"),
                lambda faces: self._presenter.send(Faces(faces, typed=True)),
            )
        if self.roll:
            self._gather(self.roll.sides)
        elif before:
            self.clear()

    def clear(self) -> None:
        self.rests = []
        self._seen = []
        self._sides = ()
        self._faces = ()

    def dress(self, finishes: Sequence[Finish]) -> None:
        """Give the last dice of the waiting roll these finishes."""
        wanted = dict(enumerate(finishes, start=len(self._sides) - len(finishes)))
        self.rests = [
            rest._replace(finish=wanted.get(die, rest.finish)) for die, rest in zip(self._seen, self.rests, strict=True)
        ]

    def throw(self, rolled: Rolled, *, secret: bool) -> Script:
        if not self.roll or self.keypad:
            self._gather(rolled.sides)
        self.roll = None
        self.keypad = None
        self.out = True
        self.secret = secret
        self.ui.refresh()
        faces = {place: rolled.faces[die] for place, die in enumerate(self._seen, start=self.lying)}
        # A screen with no tray, or a roll that was typed, has nothing to tumble.
        if faces and len(self.mat.dice) == self.lying + len(faces) and not self._presenter.typed:
            yield self.mat.throw(faces, self._flick)
        self._flick = None
        self._faces = rolled.faces
        # The tray may have been cleared or made smaller while they tumbled.
        seen = [rolled.faces[die] for die in self._seen]
        self.rests = [
            rest._replace(face=face, says=f"d{rest.sides}: {face}") for rest, face in zip(self.rests, seen, strict=True)
        ]
        if not self._presenter.typed:
            yield Cue(_READING)

    def put_away(self, lying: Sequence[Rest] = (), player: Player | None = None) -> None:
        """For when it is not `out`: no felt, and only the dice that lie on the table."""
        self.clear()
        self._player = player
        self.lying = len(lying)
        self._lay(self.ui.area(TRAY), lying, [], ())

    def compose(self, room: Rect = TRAY, lying: Sequence[Rest] = (), player: Player | None = None) -> None:
        """The felt, or the keypad for real dice."""
        ui = self.ui
        felt = self.ui.area(room).adjusted(8, 8, -8, -12)
        self._player = player
        spots = self.mat.spots[self.lying :]
        self.lying = len(lying)
        if self.keypad:
            # Its small buttons are otherwise too small for a screen of play.
            tv = ui.tv
            ui.tv = True
            self.keypad.compose(room)
            ui.tv = tv
        else:
            ui.picture(room, paint_tray)
        # A handful too big for the tray is still rolled in full, but only these are seen to fall.
        most = max(1, int(felt.width() / (TRAY_DIE * 1.4)))
        self.rests = self.rests[:most]
        self._seen = self._seen[:most]
        thrown = [] if self.keypad else self.rests
        if not self.keypad and (unseen := self._unseen()):
            ui.picture((room[0] + 20, room[1] + 10, room[2] - 40, 40), _paint_unseen, unseen, says=unseen)
            felt.adjust(0, 40, 0, 0)
        self._lay(felt, lying, thrown, spots)

    def _lay(self, felt: QRectF, lying: Sequence[Rest], thrown: Sequence[Rest], spots: tuple[Any, ...]) -> None:
        ui = self.ui
        ui.piece("mat", WHOLE, lambda _: self.mat)
        if len(spots) != len(thrown):
            self.mat.sweep()
            self.mat.tray = felt
            spots = self.mat.gathered(len(thrown))
        # Thrown dice stay where they fell, however many come to lie on the table or leave it.
        self.mat.spots = ((0.5, 0.5, 0),) * len(lying) + spots
        self.mat.lay(felt, [*lying, *thrown])
        ui.hand.offer(ui, None if self._presenter.busy else self)

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        if die < self.lying or not self.roll:
            return ()
        return tuple(other for other in range(self.lying, len(self.mat.dice)) if other != die)

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        if die >= self.lying and self.ui.hand.by_keys:
            self.ui.refresh()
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
        self.secret = False
        self._sides = tuple(sides)
        self._faces = ()
        self._seen = [die for die, most in enumerate(sides) if most in KINDS]
        self.rests = [
            Rest(most, most, self.ui.finish, says=f"d{most}, to be thrown") for most in sides if most in KINDS
        ]

    def _unseen(self) -> str:
        """The dice that have no solid, or no room: "2d3", and once they are rolled "2d3: 1 3"."""
        kinds: dict[int, list[int]] = {}
        for die, most in enumerate(self._sides):
            if die not in self._seen:
                kinds.setdefault(most, []).append(die)
        said = (
            f"{len(dice)}d{most}" + (f": {' '.join(str(self._faces[die]) for die in dice)}" if self._faces else "")
            for most, dice in kinds.items()
        )
        return ("and " if self._seen and kinds else "") + ",  ".join(said)
