"""A skateboard on which a trick's body is laid out, from a tray that never runs out of dice."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF
from PySide6.QtWidgets import QWidget

from osrad_desktop.art.osrad.panels import deck
from osrad_desktop.art.osrad.panels.book_page import DIE, body_slots, paint_body_board, paint_palette, palette_places
from osrad_desktop.art.theme import TEAL
from osrad_desktop.engine.osrad.book import LONGEST_BODY
from osrad_desktop.ui.app.shell import Shell
from osrad_desktop.ui.dice.hand import Hand, Handle
from osrad_desktop.ui.dice.mat import Die, Mat, Rest
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.sheet import WHOLE

# The mat holds one die of each face, then the body's dice, then any that are on their way back to the tray.
FACES = 6


class _PutBackFilter(Guarded, QObject):
    """Puts a held die back when a key is pressed, or the window changes size or loses the focus."""

    def __init__(self, hand: Hand, window: QWidget) -> None:
        super().__init__(hand.mat)
        self._hand = hand
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in (QEvent.Type.KeyPress, QEvent.Type.Resize, QEvent.Type.WindowDeactivate):
            return False
        held = self._hand.held is not None
        self._hand.put_back()
        return held and kind == QEvent.Type.KeyPress


class BodyBoard:
    """It has a mat and a hand of its own, so that a weekend's dice can wait under it."""

    hand: Hand
    # Where the layout has put the board and the tray.
    rect: Rect
    _tray: Rect

    def __init__(self, ui: Shell, changed: Callable[[tuple[int, ...]], None], say: Callable[[str], None]) -> None:
        self.ui = ui
        self._changed = changed
        self._say = say
        self._body: tuple[int, ...] = ()
        self._over: int | None = None

    def put_board(self, body: tuple[int, ...], rect: Rect) -> None:
        self.rect = rect
        self.ui.picture(rect, paint_body_board, says=f"The body is {' '.join(map(str, body)) or 'empty'}")

    def put_tray(self, rect: Rect) -> None:
        self._tray = rect
        self.ui.picture(rect, paint_palette, self.ui.finish)

    def compose_dice(self, body: tuple[int, ...]) -> None:
        """Over everything else, once the board and the tray have been put."""
        ui = self.ui
        if self._over is not None:
            ui.picture(ui.nominal(deck.slot_rect(self._slots()[self._over], 9)), deck.paint_slot_glow, TEAL, True)
        mat = ui.piece(self, WHOLE, self._make_mat)
        if not mat.dice:
            mat.lay(ui.area(self._tray), self._rests(range(1, FACES + 1), []))
        if body != self._body:
            self._deal([face - 1 for face in body])
        held = self.hand.held
        order = self._laid()
        if held is not None and self._over is not None:
            order = self._with(held, self._over)
        mat.lay(ui.area(self._tray), self._rests([die.rest.face for die in mat.dice], order))
        for index, die in enumerate(mat.dice[: FACES + len(body)]):
            reach = DIE * 0.62
            rect = ui.nominal(QRectF(die.home.x - reach, die.home.y - reach, 2 * reach, 2 * reach))
            handle = ui.piece((self, index), rect, partial(Handle, self.hand, index), focus=True)
            face = die.rest.face
            handle.setAccessibleName(f"Add a {face}" if index < FACES else f"Slot {index - FACES + 1}: take {face} off")
        for index in range(FACES):
            ui.offer(Command(f"Add a {index + 1}", partial(self.click, index, False), str(index + 1)))
        ui.offer(Command("Take the last die off", lambda: self._commit(self._laid()[:-1]), "Backspace"))

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        return ()

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        slot = None if at is None else self._slot_for(die, at)
        if slot != self._over:
            self._over = slot
            self.ui.refresh()
        return None if slot is None else self._slots()[slot]

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None:
        slot = self._slot_for(die, at)
        self._over = None
        self._commit([other for other in self._laid() if other != die] if slot is None else self._with(die, slot))

    def click(self, die: int, secondary: bool) -> None:
        laid = self._laid()
        if die in laid:
            self._commit([other for other in laid if other != die])
        elif len(laid) < LONGEST_BODY:
            self._commit([*laid, die])
        else:
            self._say(f"A body is at most {LONGEST_BODY} dice. Take one off, or drop a die on one to swap it.")

    def _make_mat(self, parent: QWidget) -> Mat:
        mat = Mat(parent, self.ui.projector, self.ui.sounds)
        mat.setProperty("lasting", False)
        self.hand = Hand(mat)
        self._body = ()
        self.hand.player = self
        _PutBackFilter(self.hand, parent)
        return mat

    def _slots(self) -> list[QPointF]:
        return body_slots(self.ui.area(self.rect))[:LONGEST_BODY]

    def _laid(self) -> list[int]:
        return list(range(FACES, FACES + len(self._body)))

    def _slot_for(self, die: int, at: QPointF) -> int | None:
        """Anywhere on the board will do. A body has no gaps, so a die goes no further than its end."""
        if not self.ui.area(self.rect).contains(at):
            return None
        length = len(self._body) + 1 if die < FACES else len(self._body)
        slots = self._slots()[:length]
        return min(range(len(slots)), key=lambda slot: abs(slots[slot].x() - at.x()))

    def _with(self, die: int, slot: int) -> list[int]:
        """The others make room for it. On a full board, it takes the place of the one that is there."""
        others = [other for other in self._laid() if other != die]
        after = slot + 1 if len(others) == LONGEST_BODY else slot
        return [*others[:slot], die, *others[after:]]

    def _rests(self, faces: Sequence[int], order: list[int]) -> list[Rest]:
        slots = self._slots()
        places = palette_places(self.ui.area(self._tray))
        rests = []
        for die, face in enumerate(faces):
            at = slots[order.index(die)] - QPointF(0, 6) if die in order and die >= FACES else places[face - 1]
            rests.append(Rest(face, finish=self.ui.finish, at=(at.x(), at.y()), size=DIE))
        return rests

    def _deal(self, order: list[int]) -> None:
        """Make these dice the body. One from the tray leaves its twin behind."""
        mat = self.hand.mat
        dice = mat.dice
        body = [dice[at] if at >= FACES else Die(dice[at].rest, dice[at].pose, dice[at].home) for at in order]
        for index, die in enumerate(dice):
            if (index < FACES and index in order) or index >= FACES + len(self._body):
                die.left = None
                mat.move_die(die, die.home)
        mat.dice = [*dice[:FACES], *body, *(dice[at] for at in self._laid() if at not in order)]
        self._body = tuple(die.rest.face for die in body)

    def _commit(self, order: list[int]) -> None:
        self._deal(order)
        self._changed(self._body)
