"""Someone at the window. Every event goes in through the native window, so Qt routes it as it would a real one."""

import os
import time
from random import Random

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QWidget

from osrad_desktop.art.osrad.panels.grid import cell_rect
from osrad_desktop.engine.flow import Throw
from osrad_desktop.engine.osrad import board, outlook
from osrad_desktop.engine.osrad.arrange import Goal
from osrad_desktop.engine.osrad.attempt import WorkPool
from osrad_desktop.engine.osrad.building import BuildSpot
from osrad_desktop.engine.osrad.calling import Calling
from osrad_desktop.engine.osrad.line import Linking
from osrad_desktop.engine.osrad.odds import best_reroll
from osrad_desktop.play.osrad.first_turn import Lesson
from osrad_desktop.play.osrad.rules import OSRAD
from osrad_desktop.play.osrad.suggest import GRID, arranged, plain_feature
from osrad_desktop.play.table import Table
from osrad_desktop.store import keepsakes
from osrad_desktop.ui.app.home import Home
from osrad_desktop.ui.app.navigation import read_front
from osrad_desktop.ui.app.preferences import LESSONS_LEARNT
from osrad_desktop.ui.app.window import Window
from osrad_desktop.ui.kit.pieces import zoom_of
from osrad_desktop.ui.osrad.turn.builder import CELLS
from osrad_desktop.ui.osrad.turn.screen import play
from osrad_desktop.ui.phones.addresses import ONLY_ADDRESS

# Scripts use a Person too, and none may listen on a real network.
os.environ[ONLY_ADDRESS] = "127.0.0.1"

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def is_font_cache(target):
    """Qt's, which is a bare QObject, sweeps itself on a timer that a program cannot turn off."""
    return type(target) is QObject and target.parent() is None


def busy_during(milliseconds):
    """Whatever is painted, or has a timer go off, in that time."""
    busy = []

    class Tally(QObject):
        def eventFilter(self, target, event):
            if event.type() in (QEvent.Type.Paint, QEvent.Type.Timer) and not is_font_cache(target):
                busy.append(target)
            return False

    QApplication.instance().installEventFilter(tally := Tally())
    QTest.qWait(milliseconds)
    QApplication.instance().removeEventFilter(tally)
    return busy


class Loaded(Random):
    """Dice that show the faces put in `next`, and then roll as usual."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self.next = []

    def randint(self, low, high):
        return self.next.pop(0) if self.next else super().randint(low, high)


class Person:
    # Waits while the save file is being copied or restored.
    patient = True

    def __init__(self, path, seed=1, size=(1280, 720), animated=False, newcomer=False):
        self.path, self.dice, self.size, self.animated = path, Loaded(seed), size, animated
        self.whim, self.newcomer = Random(seed), newcomer
        self.launch()

    def launch(self):
        self.window = Window(self.path, read_front(self.path), self.dice)
        if not self.newcomer:
            self.window.settings.values[LESSONS_LEARNT] = ",".join(Lesson.__members__)
        if not self.animated:
            self.window.hurry()
        self.window.resize(*self.size)
        self.window.show()
        assert QTest.qWaitForWindowExposed(self.window)
        self.window.activateWindow()
        self.breathe()

    def quit(self):
        self.window.close()
        self.window.deleteLater()
        self.breathe()

    def restart(self):
        self.quit()
        self.launch()
        return self.click("Continue")

    def sit_down_to(self, story):
        play(self.window, Table.start(OSRAD, story.state, self.window.store, self.dice))
        return self.breathe()

    def breathe(self):
        QApplication.processEvents()
        while self.patient and self.window.file.errand:
            time.sleep(0.005)
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return self

    def wait_until_still(self):
        for _ in range(3000):
            cue = self.window.projector.cue
            camera = getattr(self.screen, "camera", None)
            filming = camera and (camera.building or camera.pan.isVisible())
            if (not cue or cue.holds) and self.mat.settled and not filming:
                return self
            QTest.qWait(5)
        raise AssertionError("the window never came to rest")

    @property
    def screen(self):
        return self.window.showing

    @property
    def state(self):
        return self.screen.table.state

    @property
    def saved(self):
        return self.window.store.load(OSRAD, self.screen.table.game.id).state

    def kept(self, kind):
        return keepsakes.kept(self.window.store.connection, kind)

    @property
    def mat(self):
        return self.window.hand.mat

    def widgets(self, kind=QWidget):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def sees(self, words):
        return any(words in widget.accessibleName() for widget in self.widgets())

    def find(self, name, kind=QAbstractButton):
        """The topmost of that name, or failing that whose name starts so."""
        for matches in (str.__eq__, str.startswith):
            if found := [widget for widget in self.widgets(kind) if matches(widget.accessibleName(), name)]:
                return found[-1]
        raise AssertionError(f"no {name!r} among {[widget.accessibleName() for widget in self.widgets(kind)]}")

    def why_not(self, name):
        button = self.find(name)
        return None if button.look.enabled else button.accessibleDescription()

    def click(self, name, kind=QAbstractButton):
        """One of Home's tools takes two clicks."""
        home = self.screen if isinstance(self.screen, Home) else None
        if home and not (self.window.overlay or self.window.rescue) and name in [one.label for one in home.tools()]:
            self.click("Tools")
        return self.click_at(self.find(name, kind).geometry().center())

    def click_at(self, point, button=LEFT):
        QTest.mouseClick(self.window.windowHandle(), button, NO_KEY, point)
        return self.breathe()

    def point_at(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)
        return self.breathe()

    def press(self, *keys):
        for name in keys:
            *held, last = name.split("+")
            modifiers = Qt.KeyboardModifier.ControlModifier if held else NO_KEY
            QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, f"Key_{last}"), modifiers)
            self.breathe()
        return self

    def type_in(self, name, text):
        """A field that is not there yet is opened by the button of the same name."""
        if not any(field.accessibleName().startswith(name) for field in self.widgets(QLineEdit)):
            self.click(name)
        self.click(name, QLineEdit).press("Ctrl+A", "Backspace")
        for char in text:
            QApplication.sendEvent(self.window.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEY, char))
        return self.breathe()

    def type(self, text):
        """At whatever has the keyboard."""
        for char in text:
            QTest.keyClick(self.window.windowHandle(), char)
        return self.breathe()

    def type_line(self, text):
        return self.type(text).press("Return")

    def reads(self, name):
        return self.find(name, QLineEdit).text()

    def choose_file(self, path):
        """In the file dialog that is open. Returns the name that it offered."""
        (dialog,) = self.widgets(QFileDialog)
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        offered = field.text()
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.breathe().window.activateWindow()
        self.breathe()
        return offered

    def pixel(self, point):
        return (point * zoom_of(self.window)).toPoint()

    def die(self, index):
        pose = self.mat.dice[index].pose
        return self.pixel(QPointF(pose.x, pose.y))

    def slot(self, index):
        return self.pixel(self.screen.stage.centres()[index])

    def cell(self, cell):
        return self.pixel(cell_rect(self.window.area(CELLS), GRID, cell).center())

    def hold(self, die, to):
        """Pick a die up and carry it to a point, without letting go."""
        start = self.die(die)
        QTest.mousePress(self.window.windowHandle(), LEFT, NO_KEY, start)
        for point in (start + QPoint(0, -14), (start + to) * 0.5, to):
            self.point_at(point)
        self.at = to
        return self

    def let_go(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_KEY, self.at)
        return self.breathe()

    def drag(self, die, to):
        return self.hold(die, to).let_go()

    def take_a_step(self):
        """Answer whatever is on the screen, by hand where there are dice to handle."""
        state, cue = self.state, self.window.projector.cue
        if cue and not cue.holds:
            QTest.qWait(1)
        elif cue or not isinstance(state.prompt, BuildSpot | WorkPool | Calling | Linking | Throw):
            self.press("Space")
        elif isinstance(state.prompt, Throw):
            self.drag(0, self.die(0) + QPoint(90, -20))
        elif isinstance(state.prompt, BuildSpot):
            for die, cell in enumerate(arranged(state.draft.faces, Goal.GNARLIEST)):
                self.drag(die, self.cell(cell))
            self.click("Put it on deck")
        elif isinstance(state.prompt, Calling | Linking):
            self._call(self.screen.stage.choice)
        else:
            self._work(state.trying)
        return self

    def _pick_feature(self, choice):
        """The plainest, so that a seed's weekend does not depend on where the call opens."""
        for _ in choice.state.spot.areas:
            if choice.feature != plain_feature(choice.state, choice.seat):
                self.press("Right")

    def _call(self, choice):
        self._pick_feature(choice)
        if choice.tricks:
            self.click(choice.call_of(self.whim.choice(choice.tricks)).name + ":")
        if choice.state.line:
            self.click("Link it" if not choice.why_not and self.whim.random() < 0.5 else "Roll away")
        elif not choice.why_not:
            self.click("Set it" if choice.state.sk8 else "Send it")
        elif self.press("P").window.overlay:
            self.press("Y")

    def _work(self, attempt):
        if board.can_land(attempt):
            for slot, die in enumerate(board.laid_out(attempt)):
                if board.why_not_land(self.state.trying):
                    self.drag(die, self.slot(slot))
            self.click("Stomp it")
        elif dice := best_reroll(attempt.sequence, attempt.faces, attempt.tech, attempt.rerolls):
            for die in set(dice) - set(attempt.marked):
                self.click_at(self.die(die), Qt.MouseButton.RightButton)
            self.click("Reroll")
        else:
            self.click("Stomp it" if outlook.landable(self.state) else "Bail")

    def play_until(self, done, each=None):
        for _ in range(6000):
            if each:
                each(self)
            if not self.window.projector.cue and done(self.state):
                return self
            self.take_a_step()
        raise AssertionError(f"stuck at {self.state.prompt}")
