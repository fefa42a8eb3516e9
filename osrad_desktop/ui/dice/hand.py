"""Picking dice up: clicks, drags and flicks. Drags use mouse events, because `QDrag` has failed on Wayland."""

import math
import time
from collections import deque
from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from osrad_desktop.art.dice.solids import tipped
from osrad_desktop.art.dice.spacing import APART, parted
from osrad_desktop.art.draw import inset, pen
from osrad_desktop.art.theme import BONE, INK
from osrad_desktop.ui.dice.mat import Mat
from osrad_desktop.ui.kit.commands import Command
from osrad_desktop.ui.kit.guard import Guarded
from osrad_desktop.ui.kit.keyboard import ENTER
from osrad_desktop.ui.kit.pieces import design_painter, zoom_of
from osrad_desktop.ui.kit.sheet import Sheet

_DRAG_STARTS = 10
_LIFT = 0.7
# A flick is judged on the last moments before the hand lets go.
_FLICK_SECONDS = 0.09


class Player(Protocol):
    """What a screen does with the dice. Points are in design units."""

    def handful(self, die: int, at: QPointF) -> tuple[int, ...]:
        """The other dice that come along with this one while it is held there."""

    def hover(self, die: int, at: QPointF | None) -> QPointF | None:
        """The die is held here, or no longer held. Returns the place that is pulling it in, if any."""

    def drop(self, die: int, at: QPointF, flick: QPointF) -> None: ...

    def click(self, die: int, secondary: bool) -> None: ...


class Hand:
    def __init__(self, mat: Mat) -> None:
        self.mat = mat
        self.player: Player | None = None
        self.held: int | None = None
        self.just_lifted = False
        # Whether the held die was picked up with the keyboard.
        self.by_keys = False
        self.handles: list[Handle] = []
        self._offered: list[int] = []
        self._pressed: int | None = None
        self._others: tuple[int, ...] = ()
        self._from = self._grip = self._at = self._lean = self._swing = QPointF()
        self._pull: QPointF | None = None
        self._trail: deque[tuple[float, QPointF]] = deque(maxlen=64)
        self._easing = QTimer(mat)
        self._easing.setInterval(12)
        self._easing.timeout.connect(self._carry)

    def offer(self, sheet: Sheet, player: Player | None) -> None:
        """Put a real widget over each die, for the pointer, the keyboard and screen readers."""
        sides = [die.rest.sides for die in self.mat.dice]
        # A key can change the dice on the table while one is in the hand.
        if player is not self.player or sides != self._offered:
            self._let_go()
        self.player = player
        self._offered = sides
        self.handles = []
        if player is None:
            return
        for index, die in enumerate(self.mat.dice):
            reach = die.home.size * 0.68
            x, y = die.home.x, die.home.y
            if self.by_keys and index == self.held:
                x = self._at.x()
                y = self._at.y()
                reach = die.home.size * 0.74
            rect = sheet.nominal(QRectF(x - reach, y - reach, 2 * reach, 2 * reach))
            handle = sheet.piece((Handle, index), rect, partial(Handle, self, index), focus=True)
            handle.setAccessibleName(die.rest.says)
            self.handles.append(handle)
        if self.held is not None:
            sheet.offer(Command("Put it back", self.put_back, "Esc"))

    @property
    def at(self) -> QPointF:
        """Where the held die is."""
        return self._at

    @property
    def speed(self) -> float:
        """In units a second."""
        flick = self._flick()
        return math.hypot(flick.x(), flick.y())

    def carry_to(self, die: int, at: QPointF) -> None:
        """Hold a die at a point without a pointer."""
        self._pressed = die
        self._grip = QPointF()
        self.by_keys = True
        self._hold(die, at)
        self._trail.clear()

    def on_top_of(self, die: int) -> int:
        dice = self.mat.dice
        stack = [index for index, other in enumerate(dice) if other.rest.at and other.rest.at == dice[die].rest.at]
        return max(stack, key=lambda index: dice[index].rest.level, default=die)

    def press(self, die: int, at: QPointF) -> None:
        pose = self.mat.dice[die].pose
        self._pressed = die
        self._from = at
        self._grip = at - QPointF(pose.x, pose.y)
        self._lean = QPointF()
        self._trail.clear()

    def move(self, at: QPointF) -> None:
        die = self._pressed
        if die is None or not self.player:
            return
        if self.held is None and (at - self._from).manhattanLength() < _DRAG_STARTS:
            return
        if not self.by_keys:
            self._hold(die, at)

    def _hold(self, die: int, at: QPointF) -> None:
        assert self.player
        if self.held is not None:
            self._lean += (at - self._grip - self._at) * 0.35
        self.just_lifted = self.held is None
        self.held = die
        self._at = at - self._grip
        self._trail.append((time.monotonic(), at))
        others = self.player.handful(die, self._at)
        for index in set(self._others) - set(others):
            self.mat.send_home(self.mat.dice[index])
        self._others = others
        for index in (die, *others):
            self.mat.dice[index].loose = True
            self.mat.dice[index].left = None
        if others:
            self._rattle()
        self._pull = self.player.hover(die, self._at)
        self._carry()

    def release(self, secondary: bool) -> None:
        die = self._pressed
        held = self.held is not None
        player = self.player
        at = self._at
        if die is None or not player:
            return
        flick = self._flick()
        self._let_go()
        if held:
            player.drop(die, at, flick)
        else:
            player.click(die, secondary)

    def put_back(self) -> None:
        die = self.held
        self._let_go()
        if die is not None and self.player:
            self.player.hover(die, None)

    def _let_go(self) -> None:
        for index in () if self.held is None else (self.held, *self._others):
            if index < len(self.mat.dice):
                self.mat.send_home(self.mat.dice[index])
        self.held = None
        self._pressed = None
        self._others = ()
        self.by_keys = False
        self._easing.stop()

    def _rattle(self) -> None:
        """A handful rattles each time that the hand turns back on itself."""
        swing = self._flick()
        if QPointF.dotProduct(swing, self._swing) <= 0 and (speed := swing.manhattanLength()) > 150:
            self.mat.sounds.play("rattle", min(1, speed / 2500))
            self._swing = swing

    def _flick(self) -> QPointF:
        now = time.monotonic()
        recent = [(when, at) for when, at in self._trail if now - when < _FLICK_SECONDS]
        if len(recent) < 2:
            return QPointF()
        return (recent[-1][1] - recent[0][1]) * (1 / max(0.01, now - recent[0][0]))

    def _carry(self) -> None:
        """The held die is under the pointer at once. Its lift and lean, and the rest of the handful, catch up."""
        if self.held is None:
            return
        self._lean *= 0.85
        lean = min(32.0, math.hypot(self._lean.x(), self._lean.y()))
        restless = 0.0
        catch_up = 0.3 if self.mat.movement else 1
        dice = [self.mat.dice[index] for index in (self.held, *self._others)]
        size = self.mat.die_size
        ring = APART * size * max(1, 0.5 / math.sin(math.pi / max(2, len(self._others))))
        poses = []
        for rank, die in enumerate(dice):
            pose = die.pose
            at = self._at
            lift = _LIFT
            if rank:
                angle = rank * math.tau / len(self._others)
                wanted = at + QPointF(math.cos(angle), math.sin(angle)) * ring
                at = QPointF(pose.x, pose.y) + (wanted - QPointF(pose.x, pose.y)) * catch_up
                lift = _LIFT - 0.2
                restless += (wanted - at).manhattanLength()
            elif self._pull is not None:
                at = at + (self._pull - at) * 0.3
                lift = _LIFT / 2
            restless += abs(lift - pose.lift) * 50
            degrees = lean * (1 + rank % 3) if self.mat.movement else 0
            attitude = tipped(die.home.attitude, self._lean.x(), self._lean.y(), degrees)
            lift = pose.lift + (lift - pose.lift) * catch_up
            poses.append(pose._replace(x=at.x(), y=at.y(), attitude=attitude, lift=lift))
        points = parted([(pose.x, pose.y) for pose in poses], size, fixed=0)
        for die, pose, (x, y) in zip(dice, poses, points, strict=True):
            self.mat.move_die(die, pose._replace(x=x, y=y))
        if restless + lean < 1:
            self._easing.stop()
        else:
            # Started afresh, so that it adds no frames while the pointer is making its own.
            self._easing.start()


def _paint_brackets(painter: QPainter, rect: QRectF) -> None:
    """The focus on a die, which must not be taken for a slot's dashes or a marked die's ring."""
    frame = inset(rect, 5)
    for line in (pen(INK, 10), pen(BONE, 6)):
        painter.setPen(line)
        for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()):
            inward = (frame.center() - corner) * 0.42
            painter.drawPolyline([corner + QPointF(inward.x(), 0), corner, corner + QPointF(0, inward.y())])


class Handle(Guarded, QAbstractButton):
    """The pressable part of a die. The mat paints the die itself."""

    def __init__(self, hand: Hand, die: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.hand = hand
        self.die = die
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setProperty("long_press", True)
        self.clicked.connect(self._tap)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                _paint_brackets(painter, design_painter(painter, self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.isAutoRepeat() and not self.hand.by_keys:
            self._tap()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.hand.by_keys and event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.MouseFocusReason):
            self.hand.put_back()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.hand.by_keys:
            self.hand.put_back()
        if self.hand.held is None:
            self.hand.press(self.hand.on_top_of(self.die), self._point(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hand.move(self._point(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.hand.release(event.button() == Qt.MouseButton.RightButton)

    def _tap(self) -> None:
        if self.hand.player and self.hand.held is None:
            self.hand.player.click(self.die, False)

    def _point(self, event: QMouseEvent) -> QPointF:
        return event.scenePosition() * (1 / zoom_of(self))
