"""The stream's own tray, and its board or grid: where they are, and where that puts the main window's dice."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from osrad_desktop.art.dice.die import Pose
from osrad_desktop.art.draw import inset, rect_of
from osrad_desktop.ui.dice.mat import TRAY_DIE
from osrad_desktop.ui.kit.layout import Rect
from osrad_desktop.ui.kit.moment import DiceOut, DicePlaces

# A board with room for seven slots, in the mat's units.
_BOARD_WIDTH = 1100
_BOARD_HEIGHT = 208
_DECK_HEIGHT = 250
# How much flatter than the main window's a tray may be before its dice are made smaller.
_SQUEEZE = 1.4


def _onto(theirs: QRectF, ours: QRectF, across: float, down: float) -> QTransform:
    """Stretches by so much, and puts one middle on the other."""
    start, end = theirs.center(), ours.center()
    return QTransform(across, 0, 0, down, end.x() - start.x() * across, end.y() - start.y() * down)


def _distance(area: QRectF, pose: Pose) -> float:
    x, y = pose.x, pose.y
    return math.hypot(max(area.left() - x, 0, x - area.right()), max(area.top() - y, 0, y - area.bottom()))


class TableTop:
    """`tray` and `area` are those of the stream, and `scale` is its units to one of the mat's.

    A `grid` lies beside the tray, and `aside` is the room that is left. Otherwise the area is a
    board above the tray, or with no board just the room for one.
    """

    def __init__(self, card: Rect, dice: DiceOut) -> None:
        mats_tray, mats_area, grid, self.hidden = dice
        self.card = QRectF(*card)
        self._mats_area = mats_area
        room = inset(self.card, 14)
        self.aside = QRectF()
        if grid:
            wide = mats_tray.width() + mats_area.width() + 32
            self.scale = min(room.width() / wide, room.height() / mats_area.height())
            size = mats_area.size() * self.scale
            width = (mats_tray.width() + 16) * self.scale
            spare = room.width() - wide * self.scale
            if spare > 280:
                self.aside = room.adjusted(room.width() - spare + 8, 0, 0, 0)
            else:
                width += spare
            self.tray = QRectF(room.x(), room.y(), width, room.height())
            self.area = QRectF(
                QPointF(self.tray.right() + 12 * self.scale, room.center().y() - size.height() / 2), size
            )
        else:
            board_height = _BOARD_HEIGHT if mats_area.isNull() else _DECK_HEIGHT
            tray_height = max(_BOARD_HEIGHT, mats_tray.height() / _SQUEEZE)
            wide = max(_BOARD_WIDTH, mats_tray.width() / 1.05)
            self.scale = min(room.width() / wide, room.height() / (board_height + tray_height))
            height = max(board_height * self.scale, room.height() * 0.42)
            self.tray = room.adjusted(0, height + 6, 0, 0)
            self.area = QRectF(room.x(), room.y(), room.width(), height)
            if not mats_area.isNull():
                width = min(room.width(), mats_area.width() * self.scale)
                self.area = inset(self.area, (room.width() - width) / 2, (height - board_height * self.scale) / 2)
        # The middles of the dice keep half a die from a tray's edge.
        self._felt = inset(mats_tray, TRAY_DIE / 2)
        ours = inset(self.tray, (TRAY_DIE / 2 + 12) * self.scale)
        self._to_tray = _onto(
            self._felt, ours, ours.width() / max(1, self._felt.width()), ours.height() / max(1, self._felt.height())
        )
        self._to_area = _onto(mats_area, self.area, self.scale, self.scale)
        self.places = DicePlaces(self.tray, self.area, self.aside, self.scale)
        self._edges = rect_of(inset(self.card, 4))

    def place(self, pose: Pose) -> QTransform:
        """Maps the mat to the stream, for one die. It passes smoothly from the tray to the area."""
        point = QPointF(pose.x, pose.y)
        scale = self.scale
        at = self._to_tray.map(point)
        if not self._felt.contains(point) and not self._mats_area.isNull():
            from_tray = _distance(self._felt, pose)
            from_area = _distance(self._mats_area, pose)
            at += (self._to_area.map(point) - at) * (from_tray / (from_tray + from_area) if from_area else 1)
        # A hand can carry a die anywhere in the main window, but here it stays whole, on the card.
        (left, top, width, height) = self._edges
        reach = pose.drawn_size * scale * (0.8 if pose.lift else 0.5)
        x = min(max(at.x(), left + reach), left + width - reach)
        y = min(max(at.y(), top + reach), top + height - reach)
        return QTransform(scale, 0, 0, scale, x - pose.x * scale, y - pose.y * scale)
