"""People who have only a keyboard, or only a touch screen."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtGui import QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from osrad_desktop.art.osrad.panels.grid import cell_at
from osrad_desktop.engine.osrad import board
from osrad_desktop.engine.osrad.arrange import Goal
from osrad_desktop.engine.osrad.attempt import WorkPool
from osrad_desktop.engine.osrad.building import BuildSpot
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.odds import best_reroll
from osrad_desktop.play.osrad.suggest import GRID, arranged
from osrad_desktop.ui.dice.arrows import chosen_die
from osrad_desktop.ui.kit import touch
from tests.person import LEFT, Person


class Typist(Person):
    def choose(self, die):
        for _ in self.mat.dice:
            if chosen_die(self.window.hand) != die:
                self.press("Right")
        assert chosen_die(self.window.hand) == die
        return self

    def carry_to_cell(self, die, cell):
        self.choose(die).press("Up")
        row, column = cell_at(self.screen.stage.dice_area, GRID, self.window.hand.at)
        down, across = cell[0] - row, cell[1] - column
        return self.press(*["Down"] * down, *["Up"] * -down, *["Right"] * across, *["Left"] * -across)

    def take_a_step(self):
        state = self.state
        if self.window.projector.cue or not isinstance(state.prompt, BuildSpot | WorkPool | Calling):
            return self.press("Space")
        if isinstance(state.prompt, BuildSpot):
            for die, cell in enumerate(arranged(state.draft.faces, Goal.GNARLIEST)):
                self.carry_to_cell(die, cell).press("Return")
            return self.press("Space")
        if isinstance(state.prompt, Calling):
            return self.press("P" if self.why_not("Send it") else "Space")
        attempt = state.trying
        if board.can_land(attempt):
            for slot, die in enumerate(board.laid_out(attempt)):
                self.choose(die).press("Up")
                while offset := round((self.slot(slot).x() - self.pixel(self.window.hand.at).x()) / 30):
                    self.press("Right" if offset > 0 else "Left")
                self.press("Return")
        elif dice := best_reroll(attempt.sequence, attempt.faces, attempt.tech, attempt.rerolls):
            for die in set(dice) - set(attempt.marked):
                self.choose(die).press("M")
        else:
            return self.press("B")
        return self.press("Space")


@cache
def touch_screen():
    return QTest.createTouchDevice()


class Toucher(Person):
    """Does all that a `Person` does with the pointer, and presses the main button, with a finger."""

    _aside = 8

    def fingers(self):
        return QTest.touchEvent(self.window.windowHandle(), touch_screen(), False)

    def touch(self, how, point, finger=0, resting=()):
        sequence = self.fingers()
        for other in resting:
            sequence.stationary(other)
        getattr(sequence, how)(finger, point).commit()
        return self.breathe()

    def cancel(self):
        QCoreApplication.sendEvent(self.window.windowHandle(), QTouchEvent(QEvent.Type.TouchCancel, touch_screen()))
        return self.breathe()

    def click_at(self, point, button=LEFT):
        # No two taps running are on the same point, which would be a double tap.
        self._aside = -self._aside
        point += QPoint(self._aside, 0)
        self.touch("press", point)
        if button != LEFT:
            self.linger()
        return self.touch("release", point)

    def _pick_feature(self, choice):
        """Whichever the call opens on."""

    def linger(self):
        QTest.qWait(round(touch.LONG_PRESS * 1000) + 20)

    def hold(self, die, to):
        start, self.at = self.die(die), to
        self.touch("press", start)
        for point in (start + QPoint(0, -14), (start + to) * 0.5, to):
            self.touch("move", point)
        return self

    def let_go(self):
        return self.touch("release", self.at)

    def press(self, *keys):
        for key in keys:
            buttons = [one for one in self.widgets(QAbstractButton) if hasattr(one, "look") and one.look.key == key]
            self.click_at(buttons[-1].geometry().center())
        return self
