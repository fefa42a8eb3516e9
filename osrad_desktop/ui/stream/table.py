"""The stream's own tray, and its board or grid: where they are, and where that puts the main window's dice."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from osrad_desktop.art.dice.die import Pose
from osrad_desktop.art.draw import inset
from osrad_desktop.ui.dice.mat import TRAY_DIE
from osrad_desktop.ui.kit.sheet import Rect

# A board with room for seven slots, in the mat's units.
_BOARD_WIDTH, _BOARD_HEIGHT = 1100, 208
# How much flatter than the main window's a tray may be before its dice are made smaller.
_SQUEEZE = 1.4


def rect_of(area: QRectF) -> Rect:
    return area.x(), area.y(), area.width(), area.height()


def _distance(area: QRectF, x: float, y: float) -> float:
    return math.hypot(max(area.left() - x, 0, x - area.right()), max(area.top() - y, 0, y - area.bottom()))


class TableTop:
    """`tray` and `area` are those of the stream, and `scale` is its units to one of the mat's.

    With an upright tray the area is a grid beside it, and `aside` is the room that is left. Otherwise the area is a
    board above the tray, or with no board just the room for one.
    """

    def __init__(self, card: Rect, mats_tray: QRectF, mats_area: QRectF, grid: bool) -> None:
        self.card, self._mats_tray, self._mats_area = QRectF(*card), mats_tray, mats_area
        room, self.aside = inset(self.card, 14), QRectF()
        if grid:
            wide = mats_tray.width() + mats_area.width() + 32
            self.scale = min(room.width() / wide, room.height() / mats_area.height())
            size, width = mats_area.size() * self.scale, (mats_tray.width() + 16) * self.scale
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
            tray_height = max(_BOARD_HEIGHT, mats_tray.height() / _SQUEEZE)
            wide = max(_BOARD_WIDTH, mats_tray.width() / 1.15)
            self.scale = min(room.width() / wide, room.height() / (_BOARD_HEIGHT + tray_height))
            height = max(_BOARD_HEIGHT * self.scale, room.height() * 0.42)
            self.tray = room.adjusted(0, height + 6, 0, 0)
            self.area = QRectF(room.x(), room.y(), room.width(), height)
            if not mats_area.isNull():
                width = min(room.width(), mats_area.width() * self.scale)
                self.area = inset(self.area, (room.width() - width) / 2, (height - _BOARD_HEIGHT * self.scale) / 2)

    def place(self, pose: Pose) -> QTransform:
        """Maps the mat to the stream, for one die. It passes smoothly from the tray to the area."""
        x, y = pose.x, pose.y
        theirs, ours = inset(self._mats_tray, TRAY_DIE / 2), inset(self.tray, (TRAY_DIE / 2 + 12) * self.scale)
        at = QPointF(
            ours.x() + (x - theirs.x()) * ours.width() / max(1, theirs.width()),
            ours.y() + (y - theirs.y()) * ours.height() / max(1, theirs.height()),
        )
        if not self._mats_area.isNull() and (from_tray := _distance(theirs, x, y)):
            laid = self.area.center() + (QPointF(x, y) - self._mats_area.center()) * self.scale
            at += (laid - at) * (from_tray / (from_tray + _distance(self._mats_area, x, y)))
        # A hand can carry a die anywhere in the main window, but here it stays whole, on the card.
        limits = inset(self.card, 4 + pose.drawn_size * self.scale * (0.8 if pose.lift else 0.5))
        across, down = min(max(at.x(), limits.left()), limits.right()), min(max(at.y(), limits.top()), limits.bottom())
        return QTransform(self.scale, 0, 0, self.scale, across - x * self.scale, down - y * self.scale)
