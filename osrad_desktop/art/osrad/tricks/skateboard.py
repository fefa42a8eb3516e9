"""A skateboard as a small solid. Its own axes run along it, up from it and across it."""

from collections.abc import Iterable
from itertools import pairwise
from math import copysign, radians, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from osrad_desktop.art.draw import pen, saved
from osrad_desktop.art.ink import Point, lit, shaded
from osrad_desktop.art.osrad.decks import DECK_LOOKS, DeckLook, paint_graphic
from osrad_desktop.art.osrad.tricks.reel import RidePose
from osrad_desktop.art.osrad.tricks.space import (
    Vertex,
    flattened,
    mirror_of,
    moved,
    nearness,
    pitched,
    rolled,
    turned,
    underfoot,
    yawed,
)
from osrad_desktop.art.theme import BONE, INK
from osrad_desktop.engine.osrad.gear import Deck
from osrad_desktop.engine.osrad.legend import Legend
from osrad_desktop.engine.osrad.skater import Profile

TRUCK = 21
AXLE = -8
TIP = 40
THICKNESS = 2.2
_GRIP = QColor("#413b5a")
_MAPLE = QColor("#f0c88c")
_ALLOY = QColor("#cfd0e2")
_HALF = ((25, 0, 11), (31, 1.6, 10.4), (37, 4, 7.6), (TIP, 5.2, 3))
_NOSE = (*_HALF, *((along, up, -across) for along, up, across in reversed(_HALF)))
_OUTLINE = (*_NOSE, *((-along, up, -across) for along, up, across in _NOSE))
_UNDERSIDE = tuple((along, up - THICKNESS, across) for along, up, across in _OUTLINE)
_RIM = tuple((along, up - THICKNESS / 2, across) for along, up, across in _OUTLINE)
_LIGHTNING = tuple(
    (along, -THICKNESS, across) for along, across in ((-17, 4), (-1, -7), (0, -2), (17, -4), (1, 7), (0, 2))
)
_STRIPE = ((3, 0, 10.5), (8, 0, 10.5), (2, 0, -10.5), (-3, 0, -10.5))
_BOLTS = tuple((end * TRUCK + along, 0, across) for end in (-1, 1) for along in (-2.4, 2.4) for across in (-3, 3))


def deck_of(who: Profile | Legend) -> Deck | None:
    return who.deck if isinstance(who, Profile) else None


def kick_at(along: float) -> float:
    """How far the nose and the tail have curved up."""
    reach = min(abs(along), TIP)
    for (start, low, _), (end, high, _) in pairwise(_HALF):
        if start < reach <= end:
            return low + (high - low) * (reach - start) / (end - start)
    return 0


def seat_of(pose: RidePose) -> Vertex:
    """The middle of the deck, from the ride line. A pitched board stands on its lower truck."""
    return pose.shift, pose.deck + TRUCK * abs(sin(radians(pose.pitch))), pose.depth


def middle_of(pose: RidePose) -> Point:
    x, y = flattened(moved(seat_of(pose), (pose.drift, 0, 0)), pose)
    x, y = turned(x * mirror_of(pose), y, pose.slope)
    return pose.board_x + x, pose.board_y + y


class Skateboard:
    """The board of a pose, projected into the ride frame. `axes` are where its own three point, before that."""

    def __init__(self, pose: RidePose) -> None:
        self._pose = pose
        self._middle = middle_of(pose)
        self.axes = [self._aimed(axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
        self._along, self._up, self._across = map(self._seen, self.axes)

    def _aimed(self, axis: Vertex) -> Vertex:
        pose = self._pose
        flipped = yawed(pitched(rolled(axis, pose.roll), pose.wrap), pose.yaw)
        return underfoot(rolled(flipped, pose.capsize), pose)

    def _seen(self, axis: Vertex) -> Vertex:
        """Across the picture, up it, and towards us."""
        pose = self._pose
        x, y = turned(*flattened(axis, pose), pose.tumble)
        return *turned(x * mirror_of(pose), y, pose.slope), nearness(axis, pose)

    @property
    def grip_showing(self) -> bool:
        return self._up[2] > 0

    def point(self, vertex: Vertex) -> QPointF:
        return self._points([vertex])[0]

    def bounds(self) -> QRectF:
        wheels = [(end * TRUCK, AXLE, side * 11) for end in (-1, 1) for side in (-1, 1)]
        return QPolygonF(self._points((*_OUTLINE, *wheels))).boundingRect().adjusted(-7, -7, 7, 7)

    def paint(self, painter: QPainter, colour: QColor, deck: Deck | None = None) -> None:
        """With no `deck`, it is a plain one in the rider's colour."""
        with saved(painter):
            if self._pose.hidden:
                painter.setClipPath(self._in_view(), Qt.ClipOperation.IntersectClip)
            if deck:
                self._paint_printed(painter, DECK_LOOKS[deck])
            else:
                self._paint_plain(painter, colour)

    def _in_view(self) -> QPainterPath:
        """Everything but what is under the edge, from just past the truck that is on it."""
        pose = self._pose
        frame = QTransform().translate(pose.board_x, pose.board_y).rotate(pose.slope)
        frame.scale(copysign(1, pose.shift) * mirror_of(pose), 1)
        view = QPainterPath()
        view.addRect(QRectF(-100, -100, 200, 200))
        view.addRect(QRectF(14, -100, 86, 85 + 16 * pose.hidden))
        return frame.map(view)

    def _paint_plain(self, painter: QPainter, colour: QColor) -> None:
        top = self._points(_OUTLINE)
        bottom = self._points(_UNDERSIDE)
        rim = self._points(_RIM)
        if self.grip_showing:
            self._paint_trucks(painter, BONE)
            _face(painter, rim, INK, INK, 4.6)
            _face(painter, bottom, colour)
            _face(painter, top, _GRIP, _MAPLE, 1.1)
            _face(painter, self._points(_STRIPE), colour)
            painter.setPen(pen(_ALLOY, 1.3))
            painter.drawPoints(QPolygonF(self._points(_BOLTS)))
        else:
            _face(painter, rim, INK, INK, 4.6)
            _face(painter, top, _MAPLE)
            _face(painter, bottom, colour, lit(colour, 0.5), 1.1)
            _face(painter, self._points(_LIGHTNING), BONE, INK, 1)
            self._paint_trucks(painter, BONE)

    def _paint_printed(self, painter: QPainter, look: DeckLook) -> None:
        top = self._points(_OUTLINE)
        bottom = self._points(_UNDERSIDE)
        if self.grip_showing:
            self._paint_trucks(painter, look.wheels)
        _face(painter, self._points(_RIM), INK, INK, 4.6)
        _face(painter, bottom if self.grip_showing else top, look.rail)
        _face(painter, top if self.grip_showing else bottom, look.ground, look.rail, 1.1)
        with saved(painter):
            middle = self.point((0, 0 if self.grip_showing else -THICKNESS, 0))
            painter.setTransform(QTransform(*self._along[:2], *self._across[:2], middle.x(), middle.y()), True)
            paint_graphic(painter, look)
        if not self.grip_showing:
            self._paint_trucks(painter, look.wheels)

    def _paint_trucks(self, painter: QPainter, wheels: QColor) -> None:
        near = 1 if self._across[2] > 0 else -1
        self._paint_wheels(painter, -near, wheels)
        hangers = self._lines(
            vertex
            for end in (-TRUCK, TRUCK)
            for vertex in ((end, -3, 0), (end, AXLE, 0), (end, AXLE, -7), (end, AXLE, 7))
        )
        _rods(painter, hangers, _ALLOY, 2.6)
        self._paint_wheels(painter, near, wheels)
        painter.setPen(pen(shaded(wheels, 0.6), 2.6))
        painter.drawPoints(QPolygonF(self._points((end, AXLE, near * 11) for end in (-TRUCK, TRUCK))))

    def _paint_wheels(self, painter: QPainter, side: int, colour: QColor) -> None:
        treads = self._lines((end, AXLE, side * across) for end in (-TRUCK, TRUCK) for across in (8.5, 10))
        _rods(painter, treads, colour, 6.6)

    def _points(self, vertices: Iterable[Vertex]) -> list[QPointF]:
        x, y = self._middle
        ax, ay, _ = self._along
        ux, uy, _ = self._up
        cx, cy, _ = self._across
        return [QPointF(x + a * ax + u * ux + c * cx, y + a * ay + u * uy + c * cy) for a, u, c in vertices]

    def _lines(self, ends: Iterable[Vertex]) -> list[QLineF]:
        points = self._points(ends)
        return [QLineF(start, end) for start, end in zip(points[::2], points[1::2], strict=True)]


def _face(painter: QPainter, corners: list[QPointF], fill: QColor, rim: QColor = INK, width: float = 0) -> None:
    outline = pen(rim, width)
    # Round corners are slow to draw, and do not show on a thin line.
    if width < 2:
        outline.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    painter.setPen(outline if width else Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawPolygon(QPolygonF(corners), Qt.FillRule.WindingFill)


def _rods(painter: QPainter, lines: list[QLineF], colour: QColor, width: float) -> None:
    for ink, thickness in ((INK, width + 2.8), (colour, width)):
        painter.setPen(pen(ink, thickness))
        painter.drawLines(lines)
